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
