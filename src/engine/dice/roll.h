/* Settles a check with dice from a generator or from a real table. */
#pragma once

#include "engine/dice/check.h"

/* Counter-based randomness: any draw of any battle can be made again from its coordinates alone. */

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

enum { FACES_KEPT = 120 };

/* Faces stand in the order rolled: the dice, their follow-ups, then re-rolls. A large handful keeps only the first. */
typedef struct Roll {
    int32_t result;
    int32_t face_count;    /* all that were rolled; 0 if only the result was given */
    int32_t rerolled_from; /* the index of the first re-rolled face, or 0 */
    uint8_t faces[FACES_KEPT];
} Roll;

/* Dice that a person rolled, used up in order. */
typedef struct TableDice {
    const int32_t *faces;
    int32_t count, used;
    Dice missing;     /* the next throw, if the faces ran out */
    int32_t bad_face; /* the first face that its die does not have, or 0 */
    int32_t bad_sides;
} TableDice;

void roll_random(const Check *check, Random *random, Roll *roll);
/* False if the dice ran out or one was impossible; `table` says which. */
bool roll_from_table(const Check *check, TableDice *table, Roll *roll);

/* One thing that a referee would say: a note, or a check with or without its dice. */
typedef struct Account {
    Note note;          /* for a check: its subject, who rolls and against whom */
    const Check *check; /* or NULL */
    const Roll *roll;   /* NULL where the check is only explained */
} Account;

static inline Account account_of_check(UnitId unit, UnitId other, const Check *check, const Roll *roll)
{
    return (Account){NOTE(check->subject, unit, other, check->dice.count), check, roll};
}
