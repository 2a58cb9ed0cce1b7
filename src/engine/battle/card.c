#include "engine/battle/card.h"

#include <string.h>

static const char *const RANKS_WRITTEN[RANKS] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
static const char *const RANKS_FOLDED[RANKS] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k", "a"};
static const char *const SUIT_LETTERS[SUIT_COUNT] = {"S", "C", "H", "D"};
static const char *const SUIT_SYMBOLS[SUIT_COUNT] = {"♠", "♣", "♥", "♦"};

/* A phone's keyboard follows a suit with the emoji selector, U+FE0F. */
static const char *const SUIT_SPELLINGS[SUIT_COUNT][5] = {
    {"s", "♠", "♤", "♠\xEF\xB8\x8F"},
    {"c", "♣", "♧", "♣\xEF\xB8\x8F"},
    {"h", "♥", "♡", "♥\xEF\xB8\x8F"},
    {"d", "♦", "♢", "♦\xEF\xB8\x8F"},
};

static bool read_card(const char *folded, Card *card)
{
    *card = JOKER;
    if (strcmp(folded, "joker") == 0)
        return true;
    for (*card = 1; *card < JOKER; ++*card) {
        const char *rank = RANKS_FOLDED[card_rank(*card)];
        size_t length = strlen(rank);
        if (strncmp(folded, rank, length) == 0 &&
            choice_index(SUIT_SPELLINGS[card_suit(*card)], folded + length + (folded[length] == '_')) >= 0)
            return true;
    }
    return false;
}

static void write_with(const char *const suits[SUIT_COUNT], Card card, char text[WORD_SIZE])
{
    const char *rank = card_is_joker(card) ? "joker" : RANKS_WRITTEN[card_rank(card)];
    const char *suit = card_is_joker(card) ? "" : suits[card_suit(card)];
    size_t length = strlen(rank);
    memcpy(text, rank, length + 1);
    memcpy(text + length, suit, strlen(suit) + 1);
}

static void write_card(Card card, char text[WORD_SIZE])
{
    write_with(SUIT_LETTERS, card, text);
}

void card_write_symbols(Card card, char text[WORD_SIZE])
{
    write_with(SUIT_SYMBOLS, card, text);
}

const Codec CARD_CODEC = {N_("a card such as QS, 10C, Q♠ or joker"), read_card, write_card};

const Key CARD_OPTION_KEYS[] = {
    {"change_of_heart", KEY_FLAG, offsetof(CardOptions, change_of_heart),
     .help = N_("A unit that rallies, or recovers from a retreat, draws again (K4)")},
    {"two_cards", KEY_FLAG, offsetof(CardOptions, two_cards), .help = N_("A second card gives the manner (K5)")},
    {"take_the_blow", KEY_FLAG, offsetof(CardOptions, take_the_blow),
     .help = N_("Court Clubs take their ward's losses (K6)")},
    {0},
};

#define NUMBER(field) KEY_DECIMAL, offsetof(CardRules, field), .max = WHOLE(1000)

static const Key KEYS[] = {
    {"support_distance", NUMBER(support_distance), .help = N_("How near a friend gives support (K3, K10, K11, K12)")},
    {"ward_reach", NUMBER(ward_reach), .help = N_("How near to a ward an enemy provokes its guard (K11)")},
    {"flank_guard_distance", NUMBER(flank_guard_distance), .help = N_("How near a flank guard keeps (K13)")},
    {"take_the_blow_distance", NUMBER(take_the_blow_distance), .help = N_("How near it must be to take losses (K6)")},
    {"post_distance", NUMBER(post_distance), .help = N_("How near a unit is at its post (K16, K17)")},
    {"clear_advantage", NUMBER(clear_advantage),
     .help = N_("The expected lead in a round that makes an enemy much weaker, or unstoppable (K10, K14, K15)")},
    {0},
};

const Rulebook cards_rulebook = {"cards", KEYS, sizeof(CardRules)};
