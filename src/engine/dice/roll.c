#include "engine/dice/roll.h"

#include <string.h>

/* Philox 4x32 needs neither of these, and Random123 knows no WebAssembly. */
#define R123_USE_PHILOX_64BIT 0
#define R123_USE_SSE 0
#include <Random123/philox.h>

Random random_at(Seed seed, Stream stream, uint32_t draw)
{
    return (Random){
        .key = {(uint32_t)seed.value, (uint32_t)(seed.value >> 32)},
        .counter = {0, draw, seed.battle, stream},
    };
}

uint32_t random_word(Random *random)
{
    if (random->words_left == 0) {
        philox4x32_ctr_t counter;
        philox4x32_key_t key;
        memcpy(counter.v, random->counter, sizeof counter.v);
        memcpy(key.v, random->key, sizeof key.v);
        philox4x32_ctr_t block = philox4x32(counter, key);
        memcpy(random->words, block.v, sizeof random->words);
        random->counter[0]++;
        random->words_left = COUNT_OF(random->words);
    }
    return random->words[--random->words_left];
}

/* A word times sides^n spreads evenly over the n dice once the first 2^32 mod sides^n remainders are thrown away. */
void random_load_digits(Random *random, int32_t sides)
{
    enum { D6S_A_WORD = 10, WAYS_OF_D6S = 60466176, MOST_WAYS = 1 << 27 };
    uint32_t ways = sides == 6 ? WAYS_OF_D6S : (uint32_t)sides;
    int32_t count = sides == 6 ? D6S_A_WORD : 1;
    for (; sides > 1 && (uint64_t)ways * (uint32_t)sides <= MOST_WAYS; count++)
        ways *= (uint32_t)sides;

    uint32_t unfair = (0U - ways) % ways;
    do
        random->digits = random_word(random);
    while (random->digits * ways < unfair);
    random->digits_left = count;
    random->digit_sides = sides;
}

typedef struct RollInProgress {
    Random *random;
    TableDice *table;
    Roll *roll;
} RollInProgress;

static bool table_failed(const TableDice *table)
{
    return table->missing.count > 0 || table->bad_sides > 0;
}

static int32_t table_die(TableDice *table, int32_t sides, int32_t still_to_throw)
{
    if (table_failed(table))
        return 1;
    if (table->used == table->count) {
        table->missing = (Dice){still_to_throw, sides};
        return 1;
    }
    int32_t face = table->faces[table->used++];
    if (face >= 1 && face <= sides)
        return face;
    table->bad_face = face;
    table->bad_sides = sides;
    return 1;
}

static inline int32_t throw_die(RollInProgress rolling, int32_t sides, int32_t still_to_throw)
{
    int32_t face = rolling.random ? random_die(rolling.random, sides) : table_die(rolling.table, sides, still_to_throw);
    if (rolling.roll->face_count < FACES_KEPT)
        rolling.roll->faces[rolling.roll->face_count] = (uint8_t)face;
    rolling.roll->face_count++;
    return face;
}

static int32_t throw_sum(RollInProgress rolling, Dice dice)
{
    int32_t sum = 0;
    for (int32_t left = dice.count; left > 0; left--)
        sum += throw_die(rolling, dice.sides, left);
    return sum;
}

typedef struct SuccessCount {
    int32_t reached, tops;
} SuccessCount;

static inline void count_face(SuccessCount *tally, int32_t face, int32_t sides, int32_t target)
{
    tally->reached += face >= target;
    tally->tops += face == sides;
}

/* Most of a battle's dice are thrown here, a word's worth at a time. */
static SuccessCount draw_handful(Random *random, Roll *roll, Dice dice, int32_t target)
{
    SuccessCount tally = {0};
    int32_t thrown = roll->face_count;
    roll->face_count += dice.count;
    for (int32_t last = roll->face_count; thrown < last;) {
        int32_t end = thrown + random_reserve(random, dice.sides, last - thrown);
        uint32_t digits = random->digits;
        for (; thrown < end; thrown++) {
            int32_t face = peel_die(&digits, dice.sides);
            count_face(&tally, face, dice.sides, target);
            if (thrown < FACES_KEPT)
                roll->faces[thrown] = (uint8_t)face;
        }
        random->digits = digits;
    }
    return tally;
}

static SuccessCount throw_handful(RollInProgress rolling, Dice dice, int32_t target)
{
    if (rolling.random)
        return draw_handful(rolling.random, rolling.roll, dice, target);
    SuccessCount tally = {0};
    for (int32_t left = dice.count; left > 0; left--)
        count_face(&tally, throw_die(rolling, dice.sides, left), dice.sides, target);
    return tally;
}

static SuccessCount attempt(RollInProgress rolling, const Check *check, int32_t count)
{
    int32_t target = check_target(check);
    Dice dice = {count, check->dice.sides};
    if (check->form == CHECK_AT_MOST)
        return (SuccessCount){.reached = throw_sum(rolling, check->dice) <= target};
    if (check->form == CHECK_REACH)
        return (SuccessCount){.reached = throw_sum(rolling, check->dice) >= target};
    if (target <= dice.sides)
        return throw_handful(rolling, dice, target);
    dice.count = throw_handful(rolling, dice, dice.sides).reached;
    return throw_handful(rolling, dice, target - FOLLOW_UP_STEP);
}

static int32_t settle(RollInProgress rolling, const Check *check)
{
    rolling.roll->face_count = rolling.roll->rerolled_from = 0;
    if (!check_needs_dice(check))
        return check_foregone_result(check);
    if (check->form == CHECK_TOTAL)
        return throw_sum(rolling, check->dice) + check->modifier;

    int32_t tries = check->form == CHECK_AT_LEAST ? check->dice.count : 1;
    SuccessCount first = attempt(rolling, check, tries);
    SuccessCount second = {0};
    if (check->reroll && first.reached < tries) {
        rolling.roll->rerolled_from = rolling.roll->face_count;
        second = attempt(rolling, check, tries - first.reached);
    }
    int32_t top_weight = check->tops_apart ? TOP_WEIGHT : check->top_counts_twice;
    return first.reached + second.reached + top_weight * (first.tops + second.tops);
}

void roll_random(const Check *check, Random *random, Roll *roll)
{
    roll->result = settle((RollInProgress){.random = random, .roll = roll}, check);
}

bool roll_from_table(const Check *check, TableDice *table, Roll *roll)
{
    roll->result = settle((RollInProgress){.table = table, .roll = roll}, check);
    return !table_failed(table);
}
