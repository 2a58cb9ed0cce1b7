/* The search for even odds, in invented worlds whose true odds are known. No battle is played. */
#include "studies/generate/evening.h"
#include "support/testing.h"

#include <math.h>

enum { SPREAD_OF_LEADS = 250, STEPS_TO_A_JUMP = 12 };

/* A battle's log-odds rise with the tilt, by jumps, from a start that differs widely among proposals. */
typedef struct World {
    guint32 seed;
    int32_t share, orders, most_tilt;
    double bias, on_points; /* the second is the part of the battles that the score settles */
    int64_t battles;
} World;

static double unevenness(const World *world, int32_t proposal, int32_t stretch)
{
    Random random = random_at((Seed){world->seed, (uint32_t)proposal}, STREAM_DICE, (uint32_t)stretch);
    return random_between(&random, -ONE, ONE) / (double)ONE;
}

static double log_odds_in(const World *world, Candidate candidate)
{
    int32_t stretch = (candidate.tilt + MOST_TILT) / STEPS_TO_A_JUMP;
    return world->bias + 2.5 * unevenness(world, candidate.proposal, TILTS) + 0.03 * candidate.tilt +
           0.7 * unevenness(world, candidate.proposal, stretch);
}

static double true_share(const World *world, Candidate candidate)
{
    double outright = 1 / (1 + exp(-log_odds_in(world, candidate)));
    double scored = 1 / (1 + exp(-log_odds_in(world, candidate) - (double)candidate.head_start / SPREAD_OF_LEADS));
    return 100 * (world->on_points * scored + (1 - world->on_points) * outright);
}

static bool size_up(void *context, Candidate candidate, Stakes *stakes)
{
    *stakes = (Stakes){.units = 20, .areas = 12, .most_head_start = 200, .least_lead = 1};
    return abs(candidate.tilt) <= ((const World *)context)->most_tilt;
}

static Tally *play(World *world, Visit visit, GRand *dice)
{
    Candidate candidate = candidate_in(visit.cell);
    double middle = log_odds_in(world, candidate);
    Tally *tally = tally_new(0, 1);
    for (uint32_t battle = 0; battle < visit.battles; battle++) {
        double luck = g_rand_double_range(dice, 1e-9, 1);
        Trial trial = {.orders = world->orders, .on_points = g_rand_double(dice) < world->on_points};
        trial.scores[0] = (int64_t)((middle + log(luck / (1 - luck))) * SPREAD_OF_LEADS * ONE);
        trial.winner = trial.scores[0] + (trial.on_points ? WHOLE(candidate.head_start) : 0) < 0;
        tally_add(tally, NULL, &trial);
    }
    world->battles += visit.battles;
    return tally;
}

static Candidate even_out(World *world, double *miss)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(world->seed);
    Evening *evening = evening_new(&(EveningTask){world->share, .size_up = size_up, .context = world});
    g_autofree Tally *last = NULL;
    Visit visit = {0};
    for (;;) {
        g_autoptr(GArray) visits = g_array_new(false, false, sizeof(Visit));
        Tour tour = {visits, last, 1};
        evening_plan(evening, &tour);
        if (visits->len == 0)
            break;
        assert_true(tour.done > 0 && tour.done <= 1);
        visit = g_array_index(visits, Visit, 0);
        g_free(last);
        last = play(world, visit, dice);
    }
    Candidate choice = evening_choice(evening);
    assert_int_equal(visit.cell, cell_of(choice));
    assert_int_equal(visit.first, 0);
    *miss = evening_miss(evening);
    evening_free(evening);
    return choice;
}

static int count_within_seven(World given, int worlds)
{
    int within = 0;
    for (int index = 0; index < worlds; index++) {
        World world = given;
        world.seed = (guint32)index;
        double miss = 0;
        within += fabs(true_share(&world, even_out(&world, &miss)) - world.share) <= 7;
    }
    return within;
}

TEST(it_finds_the_odds_that_were_asked_for)
{
    assert_int_equal(count_within_seven((World){0, 50, 200, MOST_TILT, .on_points = 0.8}, 20), 20);
    assert_int_equal(count_within_seven((World){0, 70, 200, MOST_TILT, .bias = -1, .on_points = 0.8}, 10), 10);
}

TEST(it_needs_no_head_start_where_the_score_settles_nothing)
{
    assert_in_range(count_within_seven((World){0, 50, 200, MOST_TILT}, 10), 9, 10);
    assert_int_equal(even_out(&(World){1, 50, 200, MOST_TILT}, &(double){0}).head_start, 0);
}

TEST(a_hopeless_side_gets_what_help_there_is_and_the_miss_is_owned)
{
    World world = {3, 50, 200, MOST_TILT, .bias = 9, .on_points = 1};
    double miss = 0;
    assert_true(even_out(&world, &miss).tilt <= -MOST_TILT / 2);
    assert_true(miss > 20);
    assert_in_range(world.battles, 1, 2500);
}

TEST(what_cannot_be_made_is_not_chosen)
{
    World world = {4, 50, 200, .most_tilt = 10, .bias = -5, .on_points = 1};
    assert_in_range(abs(even_out(&world, &(double){0}).tilt), 0, 10);
}

TEST(dear_battles_are_few)
{
    World world = {5, 50, 200000, MOST_TILT, .on_points = 1};
    even_out(&world, &(double){0});
    assert_in_range(world.battles, 50, 100);
}

TEST(a_head_start_turns_only_battles_that_the_score_settled)
{
    const Specimen played[] = {{.result = 1, .scores = {WHOLE(10), WHOLE(40)}, .on_points = true},
                               {.result = 1, .scores = {WHOLE(10), WHOLE(60)}, .on_points = true},
                               {.result = 1, .scores = {WHOLE(10), WHOLE(20)}},
                               {.result = 1, .scores = {0, WHOLE(90)}, .on_points = true}};
    g_autoptr(GArray) battles =
        g_array_append_vals(g_array_new(false, false, sizeof(Specimen)), played, COUNT_OF(played));
    Stakes stakes = {.most_head_start = 100, .least_lead = WHOLE(10)};
    int64_t results[RESULTS];
    count_results(battles, &stakes, 45, results);
    assert_memory_equal(results, ((int64_t[]){1, 2, 1}), sizeof results);
    assert_int_equal(fit_head_start(battles, &stakes, 50), 60);
}

TEST(the_stand_ins_for_libm_are_close_to_it)
{
    assert_near(log_odds(70, 30), log(70.0 / 30), 1e-4);
    assert_near(log_odds(0.5, 900), log(0.5 / 900), 1e-3);
    assert_near(chance_within((Belief){1, 4}, 1, 2), erf(1 / sqrt(2)), 0.02);
    assert_near(chance_within((Belief){-3, 1}, 0, 3), 0.5, 0.02);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_the_odds_that_were_asked_for),
        cmocka_unit_test(it_needs_no_head_start_where_the_score_settles_nothing),
        cmocka_unit_test(a_hopeless_side_gets_what_help_there_is_and_the_miss_is_owned),
        cmocka_unit_test(what_cannot_be_made_is_not_chosen),
        cmocka_unit_test(dear_battles_are_few),
        cmocka_unit_test(a_head_start_turns_only_battles_that_the_score_settled),
        cmocka_unit_test(the_stand_ins_for_libm_are_close_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
