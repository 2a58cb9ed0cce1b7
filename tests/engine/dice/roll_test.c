#include "engine/dice/distribution.h"
#include "engine/dice/roll.h"
#include "support/testing.h"

#include <math.h>

enum { ROLLS = 10000, SOME_NOTE = 1 };

static Check at_least(Dice dice, int32_t target, bool reroll, bool follow_up)
{
    Check check = check_at_least(SOME_NOTE, dice, target, NO_NOTE);
    check.reroll = reroll ? SOME_NOTE : NO_NOTE;
    check.follow_up = follow_up;
    return check;
}

static Check at_most(Dice dice, int32_t target, bool reroll)
{
    Check check = check_at_most(SOME_NOTE, dice, target, NO_NOTE);
    check.reroll = reroll ? SOME_NOTE : NO_NOTE;
    return check;
}

/* Within 4.5 standard errors, and exactly for what is certain or impossible. */
static void assert_frequency(int count, double chance)
{
    assert_near((double)count / ROLLS, chance, 4.5 * sqrt(chance * (1 - chance) / ROLLS) + 1e-12);
}

enum { MOST_RESULT = 40 };

static void tally_rolls(const Check *check, int counts[MOST_RESULT + 1])
{
    Random random = random_at((Seed){1410}, STREAM_DICE, (uint32_t)check->base);
    for (int turn = 0; turn < ROLLS; turn++) {
        Roll roll;
        roll_random(check, &random, &roll);
        assert_in_range(roll.result, check_least_result(check), check_greatest_result(check));
        counts[roll.result]++;
    }
}

static void assert_rolls_as_its_chance(Check check)
{
    int counts[MOST_RESULT + 1] = {0};
    double chances[MOST_RESULT + 1];
    tally_rolls(&check, counts);
    binomial_capped(check.form == CHECK_AT_LEAST ? check.dice.count : 1, check_chance(&check), MOST_RESULT, chances);
    for (int result = 0, fewer = 0; result < 3; result++) {
        fewer += counts[result];
        assert_frequency(fewer, fmin(chances[0] + (result > 0) * chances[1] + (result > 1) * chances[2], 1));
    }
}

TEST(chances_are_those_worked_by_hand)
{
    const struct {
        Check check;
        double chance;
    } cases[] = {
        {at_most(TWO_D6, 7, false), 21 / 36.0},
        {at_most(TWO_D6, 7, true), 1 - 15 * 15 / 1296.0},
        {at_most(D6S(3), 10, false), 0.5},
        {at_least(ONE_D6, 5, false, false), 1 / 3.0},
        {at_least(ONE_D6, 4, true, false), 0.75},
        {at_least(ONE_D6, 7, false, false), 0},
        {at_least(ONE_D6, 7, false, true), 1 / 12.0},
        {at_least(ONE_D6, 9, false, true), 1 / 36.0},
        {at_least(ONE_D6, 10, true, true), 0},
        {at_least(ONE_D6, -2, false, false), 1},
    };
    for (int index = 0; index < COUNT_OF(cases); index++)
        assert_near(check_chance(&cases[index].check), cases[index].chance, 1e-12);
}

TEST(sums_pass_as_often_as_their_chance)
{
    static const Dice DICE[] = {{1, 6}, {2, 6}, {3, 6}, {1, 10}};
    for (int index = 0; index < COUNT_OF(DICE); index++)
        for (int32_t target = 0; target <= DICE[index].count * DICE[index].sides + 1; target++)
            for (int reroll = 0; reroll < 2; reroll++)
                assert_rolls_as_its_chance(at_most(DICE[index], target, reroll));
}

TEST(pools_succeed_as_often_as_their_chance)
{
    static const Dice DICE[] = {{1, 6}, {4, 6}, {3, 10}};
    for (int index = 0; index < COUNT_OF(DICE); index++)
        for (int32_t target = 0; target <= DICE[index].sides + FOLLOW_UP_STEP + 1; target++)
            for (int options = 0; options < 4; options++)
                assert_rolls_as_its_chance(at_least(DICE[index], target, options & 1, options & 2));
}

TEST(totals_fall_as_often_as_their_chance)
{
    Check check = check_total(SOME_NOTE, D6S(3));
    check_modify(&check, 2, SOME_NOTE);
    int counts[MOST_RESULT + 1] = {0};
    tally_rolls(&check, counts);
    for (int total = 0; total <= MOST_RESULT; total++)
        assert_frequency(counts[total], total_chance(&check, total));
    assert_near(total_chance(&check, 12), 27 / 216.0, 1e-12);
}

TEST(modifiers_favour_the_roller_within_the_limits)
{
    Check low = at_most(TWO_D6, 7, false);
    Check high = at_least(ONE_D6, 4, false, false);
    check_modify(&low, 1, SOME_NOTE);
    check_modify(&high, 1, SOME_NOTE);
    assert_int_equal(check_target(&low), 8);
    assert_int_equal(check_target(&high), 3);
    check_modify(&high, 5, SOME_NOTE);
    check_limit(&high, 2, 6);
    assert_near(check_chance(&high), 5 / 6.0, 1e-12);
    assert_rolls_as_its_chance(high);
}

#define TABLE(...) ((TableDice){(int32_t[]){__VA_ARGS__}, COUNT_OF(((int32_t[]){__VA_ARGS__}))})

static Roll settled(Check check, TableDice table)
{
    Roll roll;
    assert_true(roll_from_table(&check, &table, &roll));
    assert_int_equal(table.used, table.count);
    assert_int_equal(roll.face_count, table.count);
    for (int32_t index = 0; index < table.count; index++)
        assert_int_equal(roll.faces[index], table.faces[index]);
    return roll;
}

TEST(table_dice_are_read_as_dice_then_follow_ups_then_rerolls)
{
    assert_int_equal(settled(at_most(TWO_D6, 7, true), TABLE(3, 4)).result, 1);
    assert_int_equal(settled(at_most(TWO_D6, 7, true), TABLE(4, 4, 6, 2)).result, 0);
    assert_int_equal(settled(at_least(D6S(3), 8, false, true), TABLE(6, 5, 6, 4, 5)).result, 1);
    Roll roll = settled(at_least(D6S(3), 7, true, true), TABLE(6, 6, 1, 4, 3, 6, 2, 5));
    assert_int_equal(roll.result, 2);
    assert_int_equal(roll.rerolled_from, 5);

    Check doubled = at_least(D6S(3), 4, true, false);
    doubled.top_counts_twice = true;
    assert_int_equal(settled(doubled, TABLE(6, 4, 1, 6)).result, 5);
}

TEST(a_foregone_check_takes_no_dice)
{
    assert_int_equal(settled(check_waived(SOME_NOTE, SOME_NOTE), (TableDice){0}).result, 1);
    assert_int_equal(settled(at_least(D6S(5), 7, true, false), (TableDice){0}).result, 0);
    assert_int_equal(settled(at_least(D6S(0), 2, true, false), (TableDice){0}).result, 0);
}

TEST(the_table_is_told_what_is_missing_or_impossible)
{
    Check check = at_least(D6S(4), 4, true, false);
    Roll roll;
    TableDice few = TABLE(1, 2, 3, 6, 5);
    assert_false(roll_from_table(&check, &few, &roll));
    assert_int_equal(few.missing.count, 2);
    assert_int_equal(few.missing.sides, 6);
    for (int32_t face = 0; face <= 7; face += 7) {
        TableDice odd = TABLE(4, face, 9, 4);
        assert_false(roll_from_table(&check, &odd, &roll));
        assert_int_equal(odd.bad_face, face);
        assert_int_equal(odd.bad_sides, 6);
    }
}

TEST(a_large_pool_counts_more_faces_than_it_keeps)
{
    Check check = at_least(D6S(10 * FACES_KEPT), 1, false, false);
    Random random = random_at((Seed){1}, STREAM_DICE, 0);
    Roll roll;
    roll_random(&check, &random, &roll);
    assert_int_equal(roll.result, 10 * FACES_KEPT);
    assert_int_equal(roll.face_count, 10 * FACES_KEPT);
}

static double binomial(int tries, double chance, int count)
{
    return exp(lgamma(tries + 1) - lgamma(count + 1) - lgamma(tries - count + 1) + count * log(chance) +
               (tries - count) * log1p(-chance));
}

TEST(a_capped_binomial_matches_the_formula_where_powers_would_underflow)
{
    enum { MOST = 5000 };
    static const int TRIES[] = {0, 1, 7, 60, MOST};
    static const double CHANCES[] = {1e-9, 1 / 36.0, 0.5, 5 / 6.0, 1 - 1e-9};
    static double chances[MOST + 3];
    for (int index = 0; index < COUNT_OF(TRIES) * COUNT_OF(CHANCES); index++) {
        int tries = TRIES[index / COUNT_OF(CHANCES)];
        double chance = CHANCES[index % COUNT_OF(CHANCES)];
        const int caps[] = {0, tries / 2, tries + 2};
        for (const int *cap = caps; cap < caps + COUNT_OF(caps); cap++) {
            binomial_capped(tries, chance, *cap, chances);
            double rest = 1;
            for (int count = 0; count < *cap; count++) {
                double expected = count <= tries ? binomial(tries, chance, count) : 0;
                assert_near(chances[count], expected, 1e-9);
                rest -= expected;
            }
            assert_near(chances[*cap], rest, 1e-9);
        }
    }
}

TEST(a_capped_binomial_of_a_certainty)
{
    double chances[4];
    binomial_capped(9, 0, 3, chances);
    assert_memory_equal(chances, ((double[]){1, 0, 0, 0}), sizeof chances);
    binomial_capped(9, 1, 3, chances);
    assert_memory_equal(chances, ((double[]){0, 0, 0, 1}), sizeof chances);
    binomial_capped(2, 1, 3, chances);
    assert_memory_equal(chances, ((double[]){0, 0, 1, 0}), sizeof chances);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chances_are_those_worked_by_hand),
        cmocka_unit_test(sums_pass_as_often_as_their_chance),
        cmocka_unit_test(pools_succeed_as_often_as_their_chance),
        cmocka_unit_test(totals_fall_as_often_as_their_chance),
        cmocka_unit_test(modifiers_favour_the_roller_within_the_limits),
        cmocka_unit_test(table_dice_are_read_as_dice_then_follow_ups_then_rerolls),
        cmocka_unit_test(a_foregone_check_takes_no_dice),
        cmocka_unit_test(the_table_is_told_what_is_missing_or_impossible),
        cmocka_unit_test(a_large_pool_counts_more_faces_than_it_keeps),
        cmocka_unit_test(a_capped_binomial_matches_the_formula_where_powers_would_underflow),
        cmocka_unit_test(a_capped_binomial_of_a_certainty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
