/* Counter-based randomness: any draw of any battle can be made again from its coordinates alone. */
#pragma once

#include "engine/base/basics.h"

/* The referee's dice and each player's choices never share a stream. */
typedef enum Stream { STREAM_DICE, STREAM_FIRST_PLAYER, STREAM_SECOND_PLAYER } Stream;

typedef struct Seed {
    uint64_t value;
    uint32_t battle; /* which of the seed's battles */
} Seed;

typedef struct Random {
    uint32_t key[2], counter[4], words[4];
    int32_t words_left;
    uint32_t digits; /* what is left of the word that the latest dice came from */
    int32_t digits_left, digit_sides;
} Random;

/* `draw` numbers the draws of one stream; each may take as many values as it needs. */
Random random_at(Seed seed, Stream stream, uint32_t draw);
uint32_t random_word(Random *random);
void random_load_digits(Random *random, int32_t sides);

static inline int32_t peel_die(uint32_t *digits, int32_t sides)
{
    uint64_t scaled = (uint64_t)*digits * (uint32_t)sides;
    *digits = (uint32_t)scaled;
    return (int32_t)(scaled >> 32) + 1;
}

/* Makes ready up to `wanted` dice, and says how many. The caller peels just that many off random->digits. */
static inline int32_t random_reserve(Random *random, int32_t sides, int32_t wanted)
{
    if (random->digits_left == 0 || random->digit_sides != sides)
        random_load_digits(random, sides);
    int32_t count = lesser(wanted, random->digits_left);
    random->digits_left -= count;
    return count;
}

/* 1 to `sides`, without bias. Several dice come from each word. */
static inline int32_t random_die(Random *random, int32_t sides)
{
    random_reserve(random, sides, 1);
    return peel_die(&random->digits, sides);
}

static inline int32_t random_below(Random *random, int32_t bound)
{
    return random_die(random, bound) - 1;
}
