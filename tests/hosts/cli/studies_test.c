/* Sweeps, balance, and tables of exact odds. */
#include "support/program.h"

#define ARMIES(red, blue) \
    "turns: 3\nfield: {width: 36, depth: 24}\nobjectives: [{name: St. Anne, at: [18, 12]}]\nsides:\n" \
    "- {name: Red, units: [{name: St. Roch's Men, points: 100, " red "}, {name: Guard, points: 100, models: 20}]}\n" \
    "- {name: Blue, units: [{name: Ogres, points: 100, " blue "}, {name: Guard, points: 100, models: 20}]}\n"
#define OGRES "kind: ogre, models: 6, wounds: 3, attacks: 4, strength: 5, toughness: 5"

static const char *armies(void)
{
    return scratch_file("armies.yaml", ARMIES("models: 12", OGRES));
}

TEST(each_point_of_a_sweep_is_that_scenario_simulated)
{
    g_autoptr(json_t) sweep =
        hetman_json("sweep %s --seed 5 --battles 30 --player Blue=random --rule morale_cap=6 "
                    "--vary \"st. roch's men.models=10..30:10\" --vary break_trigger=wounds,result "
                    "--vary \"st. roch's men.points=100\"",
                    armies());
    g_autoptr(json_t) sim =
        hetman_json("sim %s --seed 5 --battles 30 --player Blue=random --rule morale_cap=6 --rule break_trigger=result",
                    scratch_file("one.yaml", ARMIES("models: 20", OGRES)));
    assert_int_equal(json_array_size(json_at(sweep, "points")), 6);
    assert_string_equal(string_at(sweep, "points.3.settings.break_trigger"), "result");
    assert_string_equal(string_at(sweep, "points.3.digest"), string_at(sim, "digest"));
    assert_string_not_equal(string_at(sweep, "points.2.digest"), string_at(sim, "digest"));
}

TEST(a_battle_is_replayed_from_a_point_of_a_sweep)
{
    const char *choices = "--seed 5 --battle 3 --swap --player Blue=random --rule morale_cap=6";
    g_autoptr(json_t) point = hetman_json("battle %s %s --set \"st. roch's men.models=20\" --set break_trigger=result "
                                          "--set \"st. roch's men.points=100\"",
                                          armies(), choices);
    g_autoptr(json_t) written = hetman_json("battle %s %s --rule break_trigger=result",
                                            scratch_file("one.yaml", ARMIES("models: 20", OGRES)), choices);
    assert_int_equal(number_at(point, "sides.0.units.0.mustered"), 20);
    assert_true(json_equal(point, written));
    assert_refused("KEY=VALUE", "battle %s --set turns", armies());
    assert_refused("'many'", "map %s %s --set Ogres.models=many", armies(), scratch_file("point.svg", NULL));
}

TEST(a_key_may_be_reached_in_several_ways)
{
    static const char *const SAME[][2] = {
        {"Blue/Guard.melee=6", "sides.2.units.guard.melee=6"},
        {"\"objectives.St. Anne.points=900\"", "objectives.1.points=900"},
        {"morale_cap=4", "house_rules.morale_cap=4"},
        {"Red.player=random", "sides.red.player=random"},
        {"\"Ogres.traits=fear,stupid;none\"", "\"Blue/Ogres.traits=stupid, fear;fear\""},
    };
    g_autoptr(json_t) plain = hetman_json("sim %s --seed 1 --battles 20", armies());
    for (int index = 0; index < COUNT_OF(SAME); index++) {
        g_autoptr(json_t) one = hetman_json("sweep %s --seed 1 --battles 20 --vary %s", armies(), SAME[index][0]);
        g_autoptr(json_t) other = hetman_json("sweep %s --seed 1 --battles 20 --vary %s", armies(), SAME[index][1]);
        assert_string_equal(string_at(one, "points.0.digest"), string_at(other, "points.0.digest"));
        assert_string_not_equal(string_at(one, "points.0.digest"), string_at(plain, "digest"));
    }
}

TEST(a_sweep_reaches_into_an_army_file_and_keeps_its_traits)
{
    scratch_file("host.yaml", "{traits: {keen: {check: hit, modify: 1}}, units: [{name: Host, traits: [keen]}]}");
    const char *path = scratch_file(
        "filed.yaml", "{field: {width: 24, depth: 24}, sides: [{army: host.yaml}, {units: [{name: Foe}]}]}");
    g_autoptr(json_t) sweep = hetman_json("sweep %s --seed 1 --battles 20 --vary Host.melee=3,6", path);
    g_autoptr(json_t) sim = hetman_json("sim %s --seed 1 --battles 20", path);
    assert_string_equal(string_at(sweep, "points.0.digest"), string_at(sim, "digest"));
    assert_string_not_equal(string_at(sweep, "points.1.digest"), string_at(sim, "digest"));
}

TEST(a_bad_sweep_is_refused_before_it_starts)
{
    static const char *const CASES[][2] = {
        {"Ogers.models=3..5", "'Ogres'"},
        {"Ogres.modles=3", "'models'"},
        {"Guard.models=10", "Both sides"},
        {"turns=2..0", "With turns=0"},
        {"turns=1..x", "not a range"},
        {"turns=1..5:0", "not a range"},
        {"turns", "KEY=3..8"},
        {"turns=1,,2", "empty value"},
        {"turns=1..999999", "limit"},
        {"turns.x=1", "no keys"},
        {"Red.name=A", "cannot be varied"},
        {"turns=1 --vary Turns=2", "twice"},
        {"objectives.9.points=1", "no item"},
        {"Red.units=1", "cannot be varied"},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++)
        assert_refused(CASES[index][1], "sweep %s --battles 1000000000 --vary %s", armies(), CASES[index][0]);
    assert_refused("--vary", "sweep %s", armies());
}

static void assert_holds(const json_t *estimate, double truth, double widest)
{
    assert_true(number_at(estimate, "low") <= truth && truth <= number_at(estimate, "high"));
    assert_true(number_at(estimate, "high") - number_at(estimate, "low") < widest);
}

TEST(a_unit_is_even_with_its_twin_at_its_own_size)
{
    const char *path =
        scratch_file("twins.yaml", "{rules: pool, sides: [{units: [{name: A, units: 3, value: 4, command: 4}]}, "
                                   "{units: [{name: B, units: 14, value: 4, command: 4}]}]}");
    g_autoptr(json_t) pool = hetman_json("balance size %s --unit a --enemy b --seed 1 --battles 400", path);
    assert_holds(json_at(pool, "size"), 14, 3);
    g_autoptr(json_t) field =
        hetman_json("balance size %s --unit \"St. Roch's Men\" --enemy Blue/Guard --seed 1 --battles 200", armies());
    assert_holds(json_at(field, "size"), 20, 15);
}

TEST(match_ups_take_a_scenario_or_two_lists)
{
    g_autoptr(json_t) table = hetman_json("balance matchups %s --seed 1 --battles 100", armies());
    assert_string_equal(string_at(table, "matchups.2.unit"), "Guard");
    assert_string_equal(string_at(table, "matchups.2.enemy"), "Ogres");
    assert_true(number_at(table, "matchups.2.share.high") < 0.3);
    assert_holds(json_at(table, "matchups.3.share"), 0.5, 0.3);

    g_auto(Run) lists =
        hetman("balance matchups %s %s --battles 4 --csv -", scratch_file("a.csv", "name,models\nPikes,20\nLevy,30\n"),
               scratch_file("b.yaml", "units: [{name: Trolls}]"));
    assert_contains(lists.out, "\n\"Pikes\",\"Trolls\",4,");
    assert_contains(lists.out, "\n\"Levy\",\"Trolls\",4,");
}

TEST(a_copy_of_the_troops_costs_what_they_do_whatever_it_is_listed_at)
{
    const char *side = "{units: [{name: Foot, units: 10, value: 4, command: 4, points: 100}, {units: 10, value: 4, "
                       "command: 4, points: 100},"
                       "{units: 10, value: 4, command: 4, points: 100}]}";
    g_autofree char *text = g_strdup_printf("{rules: pool, sides: [%s, %s]}", side, side);
    const char *recruit = scratch_file("new.yaml", "units: [{name: New, units: 4, value: 4, command: 4, points: 90}]");
    g_autoptr(json_t) cost = hetman_json("balance cost %s --from %s --unit New --seed 1 --battles 200",
                                         scratch_file("ref.yaml", text), recruit);
    assert_holds(json_at(cost, "points"), 40, 50);
    assert_int_equal(number_at(cost, "listed_points"), 90);

    g_auto(Run) field = hetman("balance cost %s --unit Ogres --troops Red/Guard --seed 1 --battles 8", armies());
    assert_contains(field.out, "Tried with Blue, in place of Guard at 5 points a model.");
}

TEST(bad_balances_are_refused)
{
    const char *roster =
        scratch_file("roster.yaml", "{rules: company, sides: [{units: [{name: A}]}, {units: [{name: B}]}]}");
    assert_refused("Say what to find", "balance");
    assert_refused("not 'sise'", "balance sise %s", armies());
    assert_refused("--enemy NAME", "balance size %s --unit Ogres", armies());
    assert_refused("'Ogres'", "balance size %s --unit Ogers --enemy Red/Guard", armies());
    assert_refused("Both sides", "balance cost %s --unit Guard", armies());
    assert_refused("is a scenario", "balance matchups %s %s", armies(), armies());
    assert_refused("no size", "balance size %s --unit A --enemy B", roster);
    assert_refused("no unit with 'points'", "balance cost %s --unit A",
                   scratch_file("free.yaml", "units: [{name: A, points: 0}]"));
}

TEST(a_table_of_odds_holds_the_single_answers)
{
    g_autoptr(json_t) table =
        hetman_json("ask fantasy.melee --vary unit.models=10..30:10 --vary house_rules.break_trigger=wounds,result");
    g_autoptr(json_t) one = hetman_json("ask fantasy.melee unit.models=20 --rule break_trigger=result");
    assert_near(number_at(table, "points.3.outcomes.enemy_flees"), number_at(one, "outcomes.enemy_flees"), 1e-12);
    assert_near(number_at(table, "points.3.values.rounds"), number_at(one, "values.rounds"), 1e-12);

    g_auto(Run) line = hetman("ask fantasy.rally --vary unit.morale=6..7 --show rallies");
    assert_string_equal(line.out, "  unit.morale  rallies\n            6    41.7%\n            7    58.3%\n");
    g_auto(Run) plane = hetman("ask fantasy.break --vary lost=1..2 --vary unit.morale=7,9 --show target");
    assert_contains(plane.out, "Target:\n  lost \\ unit.morale  7  9\n                   1  6  8\n");
    assert_refused("'rallies'", "ask fantasy.rally --vary unit.morale=6..7 --show ralies");
    assert_refused("With unit.morale=99", "ask fantasy.rally --vary unit.morale=6,99");
    assert_refused("twice", "ask fantasy.rally unit.morale=6 --vary unit.morale=6..7");
    assert_refused("cannot go", "ask fantasy.rally --vary unit.morale=6..7 --roll");
}

TEST(whole_distributions_go_to_csv)
{
    g_auto(Run) run = hetman("ask fantasy.melee unit.models=30 --csv -");
    g_auto(GStrv) lines = g_strsplit(run.out, "\n", -1);
    double total = 0;
    for (char **line = lines; *line; line++)
        total += g_str_has_prefix(*line, "\"spread\",\"rounds\",") ? g_ascii_strtod(strrchr(*line, ',') + 1, NULL) : 0;
    assert_near(total, 1, 1e-9);
}

TEST(every_kind_of_chart_is_drawn)
{
    static const char *const COMMANDS[] = {
        "ask fantasy.melee",
        "ask fantasy.move --vary unit.move=4",
        "ask fantasy.melee --vary unit.kind=infantry,cavalry",
        "ask fantasy.break --vary lost=0..40 --vary dealt=0..3 --show target",
        "sweep salt-gate --battles 5 --vary loss_divisor=5..10",
        "sweep salt-gate --battles 5 --vary loss_divisor=5,10 --vary span=3,4 --vary tens=single,double",
        "balance matchups salt-gate --battles 5",
    };
    for (int index = 0; index < COUNT_OF(COMMANDS); index++) {
        const char *path = scratch_file("chart.png", "");
        g_auto(Run) run = hetman("%s --chart %s", COMMANDS[index], path);
        g_autofree char *picture = NULL;
        assert_string_equal(run.err, "");
        assert_true(g_file_get_contents(path, &picture, NULL, NULL) && g_str_has_prefix(picture, "\x89PNG"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_point_of_a_sweep_is_that_scenario_simulated),
        cmocka_unit_test(a_battle_is_replayed_from_a_point_of_a_sweep),
        cmocka_unit_test(a_key_may_be_reached_in_several_ways),
        cmocka_unit_test(a_sweep_reaches_into_an_army_file_and_keeps_its_traits),
        cmocka_unit_test(a_bad_sweep_is_refused_before_it_starts),
        cmocka_unit_test(a_unit_is_even_with_its_twin_at_its_own_size),
        cmocka_unit_test(match_ups_take_a_scenario_or_two_lists),
        cmocka_unit_test(a_copy_of_the_troops_costs_what_they_do_whatever_it_is_listed_at),
        cmocka_unit_test(bad_balances_are_refused),
        cmocka_unit_test(a_table_of_odds_holds_the_single_answers),
        cmocka_unit_test(whole_distributions_go_to_csv),
        cmocka_unit_test(every_kind_of_chart_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
