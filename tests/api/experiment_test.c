/* However an experiment's battles are shared out, it finds what hm_simulate() and hm_sweep() do. */
#include "session/game/games.h"
#include "studies/simulation/batch.h"

#include <hetman/experiment.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_scenario, hm_scenario_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_study, hm_study_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_experiment, hm_experiment_free)

#define DUEL_TEXT \
    "{turns: 2, sides: [{name: Red, units: [{name: A, at: [36, 20], card: 2D}]}," \
    "{name: Blue, units: [{name: B, at: [36, 28]}]}]}"
static const hm_subject DUEL = {"duel", .text = DUEL_TEXT};
static const char *const KEYS[] = {"A.models=10..30:10", "turns=1,2", NULL};

static hm_scenario *duel(void)
{
    return hm_scenario_parse(DUEL.text, DUEL.path, NULL, NULL);
}

/* A sweep, if there is no scenario. */
static hm_experiment *begin(const hm_scenario *scenario, hm_plan plan)
{
    return scenario ? hm_experiment_new(scenario, &plan, NULL) : hm_experiment_new_sweep(&DUEL, KEYS, &plan, NULL);
}

static hm_batch deal(hm_experiment *owner)
{
    hm_batch batch;
    assert_true(hm_experiment_deal(owner, &batch, NULL));
    return batch;
}

static GBytes *play(hm_experiment *worker, hm_batch batch)
{
    size_t size = 0;
    void *bytes = hm_experiment_play(worker, batch, &size, NULL);
    assert_non_null(bytes);
    return g_bytes_new_with_free_func(bytes, size, hm_free, bytes);
}

static void take(hm_experiment *owner, GBytes *played)
{
    assert_true(hm_experiment_take(owner, g_bytes_get_data(played, NULL), g_bytes_get_size(played), NULL));
}

/* Takes the study. */
static char *all_of(hm_study *study)
{
    g_autoptr(hm_study) owned = study;
    g_autofree char *json = hm_study_report(owned, HM_JSON);
    g_autofree char *csv = hm_study_csv(owned);
    return g_strconcat(json, csv, hm_study_warning(study, 0), NULL);
}

/* Batches are cut into pieces, which come back in any order, and some of them twice. */
static void share_out(hm_experiment *owner, hm_experiment *const workers[2], GRand *random)
{
    g_autoptr(GPtrArray) out = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    while (!hm_experiment_is_over(owner)) {
        for (hm_batch rest = deal(owner); rest.count > 0;) {
            hm_batch piece = {rest.point, rest.first, (uint32_t)g_rand_int_range(random, 1, (int32_t)rest.count + 1)};
            g_ptr_array_add(out, play(workers[g_rand_boolean(random)], piece));
            rest = (hm_batch){rest.point, rest.first + piece.count, rest.count - piece.count};
        }
        for (int count = g_rand_int_range(random, 0, 4); count > 0 && out->len > 0; count--) {
            guint index = (guint)g_rand_int_range(random, 0, (int32_t)out->len);
            take(owner, out->pdata[index]);
            if (g_rand_int_range(random, 0, 5) > 0)
                g_ptr_array_remove_index(out, index);
        }
    }
    assert_near(hm_experiment_progress(owner), 1, 0);
    assert_int_equal(deal(owner).count, 0);
}

TEST(any_split_and_order_gives_the_same_study)
{
    static const hm_plan PLANS[] = {{.seed = 1, .battles = 45, .threads = 1},
                                    {.seed = 2, .battles = 37, .swap = true, .threads = 1},
                                    {.seed = 3, .battles = 300, .precision = 0.1, .threads = 1},
                                    {.seed = 4, .battles = 10, .precision = 0.01, .swap = true, .threads = 2}};
    g_autoptr(hm_scenario) loaded = duel();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int sweeps = 0; sweeps <= 1; sweeps++)
        for (const hm_plan *plan = PLANS; plan < PLANS + COUNT_OF(PLANS); plan++) {
            const hm_scenario *scenario = sweeps ? NULL : loaded;
            g_autofree char *whole =
                all_of(sweeps ? hm_sweep(&DUEL, KEYS, plan, NULL) : hm_simulate(scenario, plan, NULL));
            g_autoptr(hm_experiment) owner = begin(scenario, *plan);
            g_autoptr(hm_experiment) twin = begin(scenario, *plan);
            share_out(owner, (hm_experiment *[]){owner, twin}, random);
            g_autofree char *shared = all_of(hm_experiment_study(owner));
            assert_string_equal(shared, whole);
        }
}

TEST(the_figures_so_far_are_of_whole_sets_before_the_first_gap)
{
    g_autoptr(hm_scenario) scenario = duel();
    g_autoptr(hm_experiment) owner = begin(scenario, (hm_plan){.battles = 100, .swap = true, .threads = 1});
    for (int count = 0; count < 20; count++)
        assert_int_equal(deal(owner).count, 1);
    g_autoptr(GBytes) start = play(owner, (hm_batch){0, 0, 3});
    g_autoptr(GBytes) middle = play(owner, (hm_batch){0, 2, 8});
    g_autoptr(GBytes) beyond = play(owner, (hm_batch){0, 11, 9});
    take(owner, beyond);
    take(owner, start);
    assert_near(hm_experiment_progress(owner), 0, 0);
    assert_null(hm_experiment_study(owner));

    take(owner, middle);
    assert_near(hm_experiment_progress(owner), 0.08, 1e-9);
    g_autoptr(hm_study) so_far = hm_experiment_study(owner);
    g_autoptr(hm_study) shorter = hm_simulate(scenario, &(hm_plan){.battles = 8, .swap = true}, NULL);
    g_autofree char *found = hm_study_csv(so_far);
    g_autofree char *expected = hm_study_csv(shorter);
    assert_true(hm_study_was_stopped(so_far));
    assert_string_equal(found, expected);
}

TEST(a_missing_batch_holds_up_the_dealing)
{
    g_autoptr(hm_scenario) scenario = duel();
    g_autoptr(hm_experiment) owner = begin(scenario, (hm_plan){.battles = HM_BATTLE_LIMIT, .threads = 1});
    g_autoptr(GBytes) first = play(owner, deal(owner));
    size_t bytes_out = 0;
    for (hm_batch batch = deal(owner); batch.count > 0; batch = deal(owner)) {
        bytes_out += batch.count * trial_size(2);
        assert_true(bytes_out <= 16 << 20);
    }
    take(owner, first);
    assert_true(deal(owner).count > 0);
}

TEST(a_sweep_checks_every_point_before_it_deals)
{
    const char *const keys[] = {"A.models=40..0", NULL};
    g_autoptr(hm_experiment) owner = hm_experiment_new_sweep(&DUEL, keys, NULL, NULL);
    hm_error *error = NULL;
    int calls = 0;
    for (hm_batch batch; hm_experiment_deal(owner, &batch, &error); calls++)
        assert_int_equal(batch.count, 0);
    assert_true(calls > 0);
    assert_error_says(&error, "With A.models=0");
}

static void assert_not_taken(hm_experiment *owner, const void *bytes, size_t size)
{
    hm_error *error = NULL;
    assert_false(hm_experiment_take(owner, bytes, size, &error));
    assert_true(hm_error_is_bad_input(error));
    assert_error_says(&error, "damaged");
}

TEST(bad_bytes_are_refused_and_change_nothing)
{
    g_autoptr(hm_scenario) scenario = duel();
    hm_plan plan = {.seed = 5, .battles = 2, .threads = 1};
    g_autoptr(hm_experiment) owner = begin(scenario, plan);
    hm_batch first = deal(owner);
    g_autoptr(GBytes) good = play(owner, first);
    size_t size = g_bytes_get_size(good);
    g_autofree char *bytes = memcpy(g_malloc0(size + 8), g_bytes_get_data(good, NULL), size);
    for (size_t bit = 0; bit < size * 8; bit++) {
        bytes[bit / 8] ^= (char)(1 << bit % 8);
        assert_not_taken(owner, bytes, size);
        bytes[bit / 8] ^= (char)(1 << bit % 8);
    }
    for (size_t other = 0; other <= size + 8; other++)
        if (other != size)
            assert_not_taken(owner, bytes, other);

    g_autoptr(hm_experiment) reseeded = begin(scenario, (hm_plan){.seed = 6});
    g_autoptr(hm_experiment) swapped = begin(scenario, (hm_plan){.seed = 5, .swap = true});
    g_autoptr(hm_experiment) sweep = begin(NULL, plan);
    GBytes *strangers[] = {play(reseeded, first), play(swapped, first), play(sweep, first),
                           play(owner, (hm_batch){0, 1, 1})};
    for (int index = 0; index < COUNT_OF(strangers); index++) {
        assert_not_taken(owner, g_bytes_get_data(strangers[index], NULL), g_bytes_get_size(strangers[index]));
        g_bytes_unref(strangers[index]);
    }
    assert_near(hm_experiment_progress(owner), 0, 0);

    g_autoptr(GBytes) last = play(owner, deal(owner));
    take(owner, last);
    take(owner, good);
    g_autofree char *found = all_of(hm_experiment_study(owner));
    g_autofree char *whole = all_of(hm_simulate(scenario, &plan, NULL));
    assert_string_equal(found, whole);
}

TEST(a_good_seal_does_not_excuse_an_impossible_battle)
{
    const Trial *const trials[] = {&(Trial){.winner = NO_SIDE}, &(Trial){.winner = SIDES}, &(Trial){.winner = -2},
                                   &(Trial){.turns = -1}, &(Trial){.scores = {0, INT64_MIN}}};
    g_autofree PlayedBatch *played = g_malloc0(sizeof *played + trial_size(0));
    *played = (PlayedBatch){.batch.count = 1, .microseconds = 1};
    for (int index = 0; index < COUNT_OF(trials); index++) {
        *batch_trial(played, 0) = *trials[index];
        batch_seal(played, 7);
        g_autofree PlayedBatch *read = batch_read(played, batch_size(played), 0, 7);
        assert_int_equal(read != NULL, index == 0);
    }
}

TEST(only_its_own_battles_can_be_played)
{
    static const hm_batch OUTSIDE[] = {{6, 0, 1}, {0, 0, 0}, {0, 9, 2}, {0, UINT32_MAX, 2}, {UINT32_MAX, 0, 1}};
    g_autoptr(hm_experiment) sweep = begin(NULL, (hm_plan){.battles = 10});
    for (int index = 0; index < COUNT_OF(OUTSIDE); index++) {
        hm_error *error = NULL;
        assert_null(hm_experiment_play(sweep, OUTSIDE[index], &(size_t){0}, &error));
        assert_error_says(&error, "no such batch");
    }
}

static void *play_long_batch(void *experiment)
{
    hm_error *error = NULL;
    hm_free(hm_experiment_play(experiment, (hm_batch){0, 0, 1000}, &(size_t){0}, &error));
    return error;
}

/* Played out, the batch would take longer than a test may. */
TEST(abandoning_ends_a_batch_on_another_thread)
{
    g_autoptr(hm_scenario) scenario = hm_scenario_load("river-crossing", NULL, NULL);
    assert_true(hm_scenario_set_player(scenario, "1=search", NULL) &&
                hm_scenario_set_player(scenario, "2=search", NULL));
    g_autoptr(hm_experiment) experiment = begin(scenario, (hm_plan){.threads = 1});
    GThread *player = g_thread_new("player", play_long_batch, experiment);
    g_usleep(10 * G_TIME_SPAN_MILLISECOND);
    hm_experiment_abandon(experiment);
    hm_error *error = g_thread_join(player);
    assert_non_null(error);
    assert_contains(hm_error_message(error), "stopped");
    hm_error_free(error);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_split_and_order_gives_the_same_study),
        cmocka_unit_test(the_figures_so_far_are_of_whole_sets_before_the_first_gap),
        cmocka_unit_test(a_missing_batch_holds_up_the_dealing),
        cmocka_unit_test(a_sweep_checks_every_point_before_it_deals),
        cmocka_unit_test(bad_bytes_are_refused_and_change_nothing),
        cmocka_unit_test(a_good_seal_does_not_excuse_an_impossible_battle),
        cmocka_unit_test(abandoning_ends_a_batch_on_another_thread),
        cmocka_unit_test(only_its_own_battles_can_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
