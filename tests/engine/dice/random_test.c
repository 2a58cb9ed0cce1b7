#include "engine/dice/roll.h"
#include "support/testing.h"

#include <math.h>

enum { THROWS = 200000, MOST_CELLS = 100 };

static const Seed SEED = {1410, 7};
static const int32_t SIDES[] = {3, 6, 10};

/* By the Wilson-Hilferty cube root, chi-square is near normal. Fair dice stay within four deviations either way. */
static double deviations_from_even(const int *counts, int cells)
{
    double expected = (double)THROWS / cells;
    double chi_square = 0;
    for (int cell = 0; cell < cells; cell++)
        chi_square += pow(counts[cell] - expected, 2) / expected;
    double variance = 2.0 / (9 * (cells - 1));
    return (cbrt(chi_square / (cells - 1)) - (1 - variance)) / sqrt(variance);
}

static int32_t face_index(Random *random, int32_t sides)
{
    int32_t face = random_die(random, sides);
    assert_in_range(face, 1, sides);
    return face - 1;
}

TEST(every_face_is_equally_likely)
{
    for (int die = 0; die < COUNT_OF(SIDES); die++) {
        Random random = random_at(SEED, STREAM_DICE, 0);
        int counts[MOST_CELLS] = {0};
        for (int turn = 0; turn < THROWS; turn++)
            counts[face_index(&random, SIDES[die])]++;
        assert_near(deviations_from_even(counts, SIDES[die]), 0, 4);
    }
}

TEST(a_slightly_loaded_die_would_be_noticed)
{
    Random random = random_at(SEED, STREAM_DICE, 0);
    int counts[6] = {0};
    for (int turn = 0; turn < THROWS; turn++)
        counts[turn % 100 ? face_index(&random, 6) : 5]++;
    assert_true(deviations_from_even(counts, 6) > 4);
}

/* Dice share a word, so each place in it is paired with the next, for like dice and unlike. */
TEST(a_die_says_nothing_of_the_next)
{
    for (int pair = 0; pair < COUNT_OF(SIDES) * COUNT_OF(SIDES); pair++) {
        int32_t first = SIDES[pair / COUNT_OF(SIDES)];
        int32_t second = SIDES[pair % COUNT_OF(SIDES)];
        Random random = random_at(SEED, STREAM_DICE, pair);
        int counts[MOST_CELLS] = {0};
        for (int turn = 0; turn < THROWS; turn++) {
            int32_t row = face_index(&random, first);
            counts[row * second + face_index(&random, second)]++;
            if (turn % 3 == 0)
                random_die(&random, first);
        }
        assert_near(deviations_from_even(counts, first * second), 0, 4);
    }
}

TEST(neighbouring_seeds_battles_streams_and_draws_are_independent)
{
    int counts[5][36] = {0};
    for (uint32_t turn = 0; turn < THROWS; turn++) {
        uint32_t draw = 2 * turn;
        Random base = random_at(SEED, STREAM_DICE, draw);
        Random neighbours[] = {
            random_at((Seed){SEED.value + 1, SEED.battle}, STREAM_DICE, draw),
            random_at((Seed){SEED.value + (UINT64_C(1) << 32), SEED.battle}, STREAM_DICE, draw),
            random_at((Seed){SEED.value, SEED.battle + 1}, STREAM_DICE, draw),
            random_at(SEED, STREAM_FIRST_PLAYER, draw),
            random_at(SEED, STREAM_DICE, draw + 1),
        };
        int32_t row = face_index(&base, 6);
        for (int index = 0; index < COUNT_OF(neighbours); index++)
            counts[index][row * 6 + face_index(&neighbours[index], 6)]++;
    }
    for (int index = 0; index < COUNT_OF(counts); index++)
        assert_near(deviations_from_even(counts[index], 36), 0, 4);
}

/* Without rejection, one remainder in three would come half as often again as the others. */
TEST(a_bound_near_the_size_of_a_word_has_no_bias)
{
    Random random = random_at(SEED, STREAM_DICE, 0);
    int counts[3] = {0};
    for (int turn = 0; turn < THROWS; turn++)
        counts[random_below(&random, 3 << 29) % 3]++;
    assert_near(deviations_from_even(counts, 3), 0, 4);
    assert_int_equal(random_below(&random, 1), 0);
}

/* The published answer of Philox 4x32-10 to a key and counter of zero: a seed must never change its meaning. */
TEST(the_generator_is_philox)
{
    static const uint32_t WORDS[] = {0x9b00dbd8, 0xbc57ac4c, 0xe169c58d, 0x6627e8d5};
    Random random = random_at((Seed){0}, STREAM_DICE, 0);
    for (int index = 0; index < COUNT_OF(WORDS); index++)
        assert_int_equal(random_word(&random), WORDS[index]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_face_is_equally_likely),
        cmocka_unit_test(a_slightly_loaded_die_would_be_noticed),
        cmocka_unit_test(a_die_says_nothing_of_the_next),
        cmocka_unit_test(neighbouring_seeds_battles_streams_and_draws_are_independent),
        cmocka_unit_test(a_bound_near_the_size_of_a_word_has_no_bias),
        cmocka_unit_test(the_generator_is_philox),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
