#include "support/program.h"

#include <hetman/simulation.h>
#include <math.h>

#define SIM "sim river-crossing --seed 7 "

static const char *scenario(const char *red, const char *blue, const char *keys)
{
    g_autofree char *text =
        g_strdup_printf("{sides: [{name: Red, units: [%s]}, {name: Blue, units: [%s]}], %s}", red, blue, keys);
    return scratch_file("scenario.yaml", text);
}

static const char *skirmish(void)
{
    return scenario("{name: A, at: [36, 20], card: 2D}", "{name: B, at: [36, 28], card: 2D}", "turns: 2");
}

TEST(any_number_of_threads_gives_the_same_report)
{
    g_auto(Run) one = hetman(SIM "--battles 40 --swap --threads 1 --json");
    g_auto(Run) five = hetman(SIM "--battles 40 --swap --threads 5 --json");
    g_auto(Run) other = hetman("sim river-crossing --seed 8 --battles 40 --swap --json");
    g_autoptr(json_t) json = parse_json(one.out);
    assert_string_equal(one.out, five.out);
    assert_lacks(other.out, string_at(json, "digest"));
}

TEST(the_totals_are_those_of_the_battles_played_singly)
{
    enum { BATTLES = 8 };
    for (int swap = 0; swap <= 1; swap++) {
        const char *flag = swap ? "--swap" : "";
        g_autoptr(json_t) sim = hetman_json(SIM "--battles %d %s", BATTLES, flag);
        double wins = 0;
        double score = 0;
        double survivals = 0;
        for (int number = 0; number < BATTLES; number++) {
            g_autoptr(json_t) battle = hetman_json("battle river-crossing --seed 7 --battle %d %s", number, flag);
            const char *status = string_at(battle, "sides.1.units.3.status");
            wins += g_strcmp0(json_string_value(json_at(battle, "winner")), "Marchwardens") == 0;
            score += number_at(battle, "sides.1.score");
            survivals += !g_str_equal(status, "destroyed") && !g_str_equal(status, "fled");
            if (number == number_at(sim, "replays.typical.battle"))
                assert_near(number_at(battle, "sides.0.score"), number_at(sim, "replays.typical.scores.0"), 0);
        }
        assert_near(number_at(sim, "wins.Marchwardens"), wins, 0);
        assert_near(wins + number_at(sim, "wins.Ash Clans") + number_at(sim, "draws"), BATTLES, 0);
        assert_near(number_at(sim, "sides.1.score.value"), score / BATTLES, 1e-6);
        assert_near(number_at(sim, "sides.1.units.3.survives"), survivals / BATTLES, 1e-9);
    }
}

TEST(swapping_tells_the_ground_from_the_army)
{
    const char *path = scenario("{name: A, at: [10, 5], move: 1}", "{name: B, at: [62, 43], move: 1}",
                                "turns: 1, objectives: [{at: [10, 5], points: 500}]");
    g_autoptr(json_t) sim = hetman_json("sim %s --battles 37 --swap", path);
    assert_int_equal(number_at(sim, "battles"), 40);
    assert_int_equal(number_at(sim, "arrangements.1.wins.Red"), 10);
    assert_int_equal(number_at(sim, "arrangements.2.wins.Blue"), 10);
    g_auto(Run) text = hetman("sim %s --battles 4 --swap", path);
    assert_contains(text.out, "+100.0 for starting at its own edge, and +0.0 for moving first");
}

TEST(a_unit_swapped_onto_closed_ground_deploys_itself)
{
    g_auto(Run) run = hetman("sim %s --battles 4 --swap",
                             scenario("{at: [10, 5]}", "{at: [20, 43]}",
                                      "terrain: [{kind: impassable, area: [[55, 40], [70, 40], [70, 46], [55, 46]]}]"));
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "deploys itself");
}

TEST(kills_go_to_the_credit_of_the_killer)
{
    const char *path =
        scenario("{name: Idle, at: [5, 5], move: 1}, {name: Giants, at: [36, 20], card: 2D, points: 60, attacks: 10, "
                 "strength: 9, toughness: 9}",
                 "{name: Prey, at: [36, 26], points: 80, traits: [stubborn], card: 2D}", "first_turn: Red");
    g_autoptr(json_t) sim = hetman_json("sim %s --battles 20 --seed 1", path);
    assert_near(number_at(sim, "sides.0.units.1.points_earned"), 80, 0.01);
    assert_near(number_at(sim, "sides.0.units.1.earns_its_points"), 1, 0);
    assert_near(number_at(sim, "sides.0.units.0.points_earned"), 0, 0);
    assert_near(number_at(sim, "sides.1.units.0.survives"), 0, 0);
    assert_near(number_at(sim, "sides.1.units.0.breaks"), 0, 0);
    /* Wilson's interval for 20 of 20. */
    assert_near(number_at(sim, "win_shares.Red.low"), 0.83887, 1e-5);
}

static double widest_reach(const json_t *sim)
{
    static const char *const SHARES[] = {"win_shares.Red", "win_shares.Blue", "draw_share"};
    double widest = 0;
    for (int index = 0; index < COUNT_OF(SHARES); index++)
        widest = fmax(widest,
                      number_at(json_at(sim, SHARES[index]), "high") - number_at(json_at(sim, SHARES[index]), "low"));
    return widest / 2;
}

TEST(until_stops_as_soon_as_it_is_precise_enough)
{
    g_autoptr(json_t) sim = hetman_json("sim %s --seed 1 --until 4%% --threads 3", skirmish());
    int battles = (int)number_at(sim, "battles");
    g_autoptr(json_t) same = hetman_json("sim %s --seed 1 --battles %d --threads 1", skirmish(), battles);
    g_autoptr(json_t) fewer = hetman_json("sim %s --seed 1 --battles %d", skirmish(), battles - 100);
    assert_true(json_equal(sim, same));
    assert_true(widest_reach(sim) <= 0.04 && widest_reach(fewer) > 0.04);
    assert_true(number_at(sim, "sides.0.units.0.breaks") > 0.1);
    g_auto(Run) capped = hetman("sim %s --until 1%% --battles 50", skirmish());
    assert_contains(capped.err, "ran out");
}

static bool stop_at_third_call(void *calls, double done)
{
    assert_true(done > 0 && done < 1);
    return ++*(int *)calls < 3;
}

TEST(a_stopped_run_is_a_shorter_run)
{
    hm_scenario *loaded = hm_scenario_load(skirmish(), NULL, NULL);
    int calls = 0;
    hm_study *study = hm_simulate(
        loaded,
        &(hm_plan){
            .seed = 3, .battles = HM_BATTLE_LIMIT, .threads = 1, .progress = stop_at_third_call, .context = &calls},
        NULL);
    hm_scenario_free(loaded);
    g_autofree char *report = hm_study_report(study, HM_JSON);
    assert_true(hm_study_was_stopped(study));
    hm_study_free(study);
    g_autoptr(json_t) stopped = parse_json(report);
    g_autoptr(json_t) whole = hetman_json("sim %s --seed 3 --battles %.0f", skirmish(), number_at(stopped, "battles"));
    assert_string_equal(string_at(stopped, "digest"), string_at(whole, "digest"));
}

TEST(names_stay_text_in_a_spreadsheet)
{
    g_auto(Run) run = hetman("sim %s --battles 2 --csv -", scenario("{name: '=1+1', points: 100}, {name: '-2+3'}",
                                                                    "{name: '@x, \"y\"'}", "turns: 1"));
    assert_contains(run.out, "\n\"Red\",\"'=1+1\",100,");
    assert_contains(run.out, "\"'-2+3\"");
    assert_contains(run.out, "\"'@x, \"\"y\"\"\"");
}

TEST(every_ruleset_is_simulated_and_charted)
{
    static const char *const EXAMPLES[] = {"river-crossing", "wagon-fort", "salt-gate"};
    for (int index = 0; index < COUNT_OF(EXAMPLES); index++) {
        const char *path = scratch_file("chart.svg", "");
        g_auto(Run) run = hetman("sim %s --battles 5 --chart %s", EXAMPLES[index], path);
        g_autofree char *picture = NULL;
        assert_contains(run.out, "Typical");
        assert_true(g_file_get_contents(path, &picture, NULL, NULL));
        assert_contains(picture, "</svg>");
    }
}

TEST(bad_input_is_refused)
{
    assert_refused("--battles cannot be '0'", SIM "--battles 0");
    assert_refused("--threads", SIM "--threads 0");
    assert_refused("percent sign", SIM "--until 0.05");
    assert_refused("--until", SIM "--until nan%%");
    assert_refused(".png", SIM "--chart odds.gif");
    assert_refused("Only one", SIM "--csv - --json");
    assert_refused("overwrite", "sim %s --csv %s", skirmish(), skirmish());
    assert_refused("no edges", "sim salt-gate --swap");
    assert_refused("no edges", "battle salt-gate --swap");
}

TEST(with_no_score_the_typical_battle_has_the_usual_result)
{
    for (int seed = 1; seed <= 8; seed++) {
        g_autoptr(json_t) sim = hetman_json("sim hedgerows --seed %d --battles 200", seed);
        assert_true(number_at(sim, "draws") > 100);
        assert_true(json_is_null(json_at(sim, "replays.typical.winner")));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_score_the_typical_battle_has_the_usual_result),
        cmocka_unit_test(any_number_of_threads_gives_the_same_report),
        cmocka_unit_test(the_totals_are_those_of_the_battles_played_singly),
        cmocka_unit_test(swapping_tells_the_ground_from_the_army),
        cmocka_unit_test(a_unit_swapped_onto_closed_ground_deploys_itself),
        cmocka_unit_test(kills_go_to_the_credit_of_the_killer),
        cmocka_unit_test(until_stops_as_soon_as_it_is_precise_enough),
        cmocka_unit_test(a_stopped_run_is_a_shorter_run),
        cmocka_unit_test(names_stay_text_in_a_spreadsheet),
        cmocka_unit_test(every_ruleset_is_simulated_and_charted),
        cmocka_unit_test(bad_input_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
