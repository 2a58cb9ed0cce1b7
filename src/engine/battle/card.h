/* A playing card, as the solo opponent deals them (K1). */
#pragma once

#include "engine/base/keys.h"

/* 1 to 52 by suit and then rank, followed by two jokers. */
typedef int32_t Card;
enum { NO_CARD = 0, RANKS = 13, JOKER = 53, DECK_SIZE = 54 };

typedef enum Suit { SUIT_SPADES, SUIT_CLUBS, SUIT_HEARTS, SUIT_DIAMONDS, SUIT_COUNT } Suit;
typedef enum Band { BAND_LOW, BAND_MIDDLE, BAND_COURT, BAND_COUNT } Band;

extern const Codec CARD_CODEC;

/* K4 to K6 */
typedef struct CardOptions {
    bool change_of_heart, two_cards, take_the_blow;
} CardOptions;

/* The numbers of its rulebook.yaml. Distances are inches. */
typedef struct CardRules {
    Length support_distance, ward_reach, flank_guard_distance, take_the_blow_distance, post_distance;
    Decimal clear_advantage;
} CardRules;

extern const Key CARD_OPTION_KEYS[];
extern const Rulebook cards_rulebook;

static inline bool card_is_joker(Card card)
{
    return card >= JOKER;
}

static inline Suit card_suit(Card card)
{
    return (Suit)((card - 1) / RANKS);
}

/* 0 for a two, up to 12 for an ace. */
static inline int32_t card_rank(Card card)
{
    return (card - 1) % RANKS;
}

/* K1: low is 2 to 5, middle 6 to 10, court the rest. */
static inline Band card_band(Card card)
{
    int32_t pips = card_rank(card) + 2;
    return pips <= 5 ? BAND_LOW : pips <= 10 ? BAND_MIDDLE : BAND_COURT;
}

/* K5: the manner is the second card's, if there is one and it is no joker. */
static inline Band band_of(Card card, Card manner)
{
    return card_band(manner != NO_CARD && !card_is_joker(manner) ? manner : card);
}

/* As it is shown: "10♣". */
void card_write_symbols(Card card, char text[WORD_SIZE]);
