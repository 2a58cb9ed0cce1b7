/* A playing card, and how it is written. */
#pragma once

#include "engine/base/keys.h"

/* 1 to 52 by suit and then rank, followed by two jokers. */
typedef int32_t Card;
enum { NO_CARD = 0, RANKS = 13, JOKER = 53, DECK_SIZE = 54 };

typedef enum Suit { SUIT_SPADES, SUIT_CLUBS, SUIT_HEARTS, SUIT_DIAMONDS, SUIT_COUNT } Suit;

extern const Codec CARD_CODEC;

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

/* As it is shown: "10♣". */
void card_write_symbols(Card card, char text[WORD_SIZE]);
