#include "dice/roll.h"

typedef struct Hand {
    Random *random;
    TableDice *table;
    Roll *roll;
} Hand;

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

static inline int32_t throw_die(Hand hand, int32_t sides, int32_t still_to_throw)
{
    int32_t face = hand.random ? random_die(hand.random, sides) : table_die(hand.table, sides, still_to_throw);
    if (hand.roll->face_count < FACES_KEPT)
        hand.roll->faces[hand.roll->face_count] = (uint8_t)face;
    hand.roll->face_count++;
    return face;
}

static int32_t throw_sum(Hand hand, Dice dice)
{
    int32_t sum = 0;
    for (int32_t left = dice.count; left > 0; left--)
        sum += throw_die(hand, dice.sides, left);
    return sum;
}

typedef struct Tally {
    int32_t reached, tops;
} Tally;

static Tally throw_pool(Hand hand, Dice dice, int32_t target)
{
    Tally tally = {0};
    for (int32_t left = dice.count; left > 0; left--) {
        int32_t face = throw_die(hand, dice.sides, left);
        tally.reached += face >= target;
        tally.tops += face == dice.sides;
    }
    return tally;
}

static Tally attempt(Hand hand, const Check *check, int32_t count)
{
    int32_t target = check_target(check);
    Dice dice = {count, check->dice.sides};
    if (check->form == CHECK_AT_MOST)
        return (Tally){.reached = throw_sum(hand, check->dice) <= target};
    if (check->form == CHECK_REACH)
        return (Tally){.reached = throw_sum(hand, check->dice) >= target};
    if (target <= dice.sides)
        return throw_pool(hand, dice, target);
    dice.count = throw_pool(hand, dice, dice.sides).reached;
    return throw_pool(hand, dice, target - FOLLOW_UP_STEP);
}

static int32_t settle(Hand hand, const Check *check)
{
    hand.roll->face_count = hand.roll->rerolled_from = 0;
    if (!check_needs_dice(check))
        return check_foregone_result(check);
    if (check->form == CHECK_TOTAL)
        return throw_sum(hand, check->dice) + check->modifier;

    int32_t tries = check->form == CHECK_AT_LEAST ? check->dice.count : 1;
    Tally first = attempt(hand, check, tries);
    Tally second = {0};
    if (check->reroll && first.reached < tries) {
        hand.roll->rerolled_from = hand.roll->face_count;
        second = attempt(hand, check, tries - first.reached);
    }
    int32_t top_weight = check->tops_apart ? TOP_WEIGHT : check->top_counts_twice;
    return first.reached + second.reached + top_weight * (first.tops + second.tops);
}

void roll_random(const Check *check, Random *random, Roll *roll)
{
    roll->result = settle((Hand){.random = random, .roll = roll}, check);
}

bool roll_from_table(const Check *check, TableDice *table, Roll *roll)
{
    roll->result = settle((Hand){.table = table, .roll = roll}, check);
    return !table_failed(table);
}
