/* The battle, check and map commands, and what they make of a scenario file. */
#include "support/armies.h"

#include <string.h>

static const char SIDES_TEXT[] = "sides:\n"
                                 "  - name: Red\n"
                                 "    units:\n"
                                 "      - {name: Pikes, at: [10, 10]}\n"
                                 "  - name: Blue\n"
                                 "    units:\n"
                                 "      - {name: Axes, at: [10, 30]}\n";

/* The plain scenario with one piece of text replaced. */
static const char *scenario_with(const char *old, const char *new)
{
    g_autoptr(GString) text = g_string_new(SIDES_TEXT);
    assert_int_equal(g_string_replace(text, old, new, 1), 1);
    return scratch_file("s.yaml", text->str);
}

TEST(a_battle_is_told_with_its_rolls_and_rules)
{
    g_auto(Run) run = hetman("battle border-skirmish --seed 3");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.err, "");
    assert_contains(run.out, "Seed 3");
    assert_true(g_regex_match_simple("to hit .* \\(F30\\): melee \\d against \\d.*Needs \\d\\+ \\(\\d+%\\); rolled \\d",
                                     run.out, 0, 0));
    assert_true(g_regex_match_simple("^(Victory for|A draw) ", run.out, G_REGEX_MULTILINE, 0));
}

TEST(json_has_the_promised_fields)
{
    g_autoptr(json_t) json = hetman_json("battle %s --seed 1", scenario_with("sides:", "turns: 3\nsides:"));
    assert_non_null(json_at(json, "winner"));
    assert_in_range(number_at(json, "turns"), 1, 3);
    assert_int_equal(strlen(string_at(json, "digest")), 16);
    assert_string_equal(string_at(json, "sides.1.name"), "Blue");
    assert_true(number_at(json, "sides.1.score") >= 0);
    assert_string_equal(string_at(json, "sides.1.units.0.name"), "Axes");
    assert_int_equal(number_at(json, "sides.1.units.0.mustered"), 10);
    assert_in_range(number_at(json, "sides.1.units.0.models"), 0, 10);
    assert_non_null(string_at(json, "sides.1.units.0.status"));
    assert_int_equal(number_at(json, "events.0.turn"), 0);
    assert_string_equal(string_at(json, "events.0.type"), "first_turn_roll");
    assert_string_equal(string_at(json, "events.0.rule"), "H6");
    assert_contains(string_at(json, "events.0.text"), "rolled");
}

static char *digest_of(const char *options)
{
    g_autoptr(json_t) json = hetman_json("battle river-crossing %s", options);
    return g_strdup(string_at(json, "digest"));
}

TEST(the_seed_number_players_and_house_rules_decide_the_battle)
{
    static const char *const OTHERS[] = {"--seed 6", "--seed 5 --battle 1", "--seed 5 --player marchwardens=random",
                                         "--seed 5 --rule infantry_front=3"};
    g_autofree char *first = digest_of("--seed 5");
    g_autofree char *again = digest_of("--seed 5 --battle 0 --player 2=cards");
    assert_string_equal(first, again);
    for (int index = 0; index < COUNT_OF(OTHERS); index++) {
        g_autofree char *other = digest_of(OTHERS[index]);
        assert_string_not_equal(first, other);
    }
}

TEST(a_drawn_seed_is_printed_and_replays)
{
    g_autoptr(json_t) json = hetman_json("battle river-crossing");
    g_autofree char *options = g_strdup_printf("--seed %.0f", number_at(json, "seed"));
    g_autofree char *replayed = digest_of(options);
    assert_string_equal(string_at(json, "digest"), replayed);
}

TEST(bad_usage_is_refused)
{
    assert_refused("needs SCENARIO", "battle");
    assert_refused("--seed cannot be", "battle river-crossing --seed 9007199254740992");
    assert_refused("Did you mean 'Ash Clans'?", "battle river-crossing --player 'Ash Clan=random'");
    assert_refused("Did you mean 'random'?", "battle river-crossing --player 1=rnadom");
    assert_refused("Did you mean 'break_trigger'?", "battle river-crossing --rule break_triger=result");
    assert_refused("river-crossing", "battle river");
    assert_refused("cannot be read", "battle no/such.yaml");
    assert_refused(".png", "battle river-crossing --map end.jpg");
}

TEST(help_shows_options_where_they_go)
{
    g_auto(Run) asked = hetman("game orders --help");
    g_auto(Run) named = hetman("help game orders");
    assert_contains(asked.out, "hetman game orders [OPTION…] FILE");
    assert_string_equal(named.out, asked.out);
    assert_refused("no command 'batle'", "help batle");
}

TEST(no_output_takes_the_place_of_a_scenario_or_a_save)
{
    const char *scenario = scratch_file("kept.yaml", SIDES_TEXT);
    const char *game = scratch_file("war.html", NULL);
    const char *campaign = scratch_file("war.campaign", NULL);
    json_decref(hetman_json("game new %s %s", scenario, game));
    json_decref(hetman_json("campaign new %s %s", scenario, campaign));
    assert_refused("must end in .html", "battle %s --report %s", scenario, scenario);
    assert_refused("must end in .html", "game export %s --report %s", game, campaign);
    assert_refused("will not be overwritten", "import %s -o %s", scratch_file("a.csv", "Name\nPikes\n"), game);
    g_auto(Run) sim = hetman("sim %s --battles 1 --csv %s", scenario, campaign);
    assert_int_equal(sim.status, 2);
    json_decref(hetman_json("campaign show %s", campaign));
    assert_refused("needs quotes", "game orders %s march pikes north 3", game);
}

TEST(errors_give_the_place_the_cause_and_the_nearest_name)
{
    static const char *const FAULTS[][3] = {
        {"name: Axes", "name: Axes, moral: 8", "s.yaml:7:22: Unknown key 'moral'. Did you mean 'morale'?"},
        {"name: Axes", "name: Axes, kind: cavelry", "s.yaml:7:28: 'kind' cannot be 'cavelry'"},
        {"name: Axes", "name: Axes, traits: [fear, teror]", "Did you mean 'terror'?"},
        {"name: Axes", "name: Axes, models: 0", "from 1 to 1000"},
        {"name: Axes", "name: Axes, models: 12, Models: 14", "'Models' is given twice"},
        {"name: Axes", "name: Axes, models: 12, mustered: 10", "cannot have 12 models when it mustered 10"},
        {"name: Axes", "name: \"Ax\\e[2Jes\"", "control character"},
        {"name: Axes", "name: Axes, with: Pikes", "This side has no unit 'Pikes'"},
        {"[10, 30]", "[11, 11]", "s.yaml:7:26: Axes, which covers 3\" by 2\", overlaps Pikes"},
        {"[10, 30]", "[10, 47.5]", "over the edge"},
        {"[10, 30]", "[10]", "a point [x, y]"},
        {"[10, 30]}", "[10, 30]", "bracket is never closed"},
        {"name: Blue", "name: red", "Both sides are called"},
        {"  - name: Blue", "  - {units: [{}]}\n  - name: Blue", "two sides"},
        {"      - {name: Axes, at: [10, 30]}\n", "", "Blue has no units"},
        {"sides:", "rules: fantsy\nsides:", "s.yaml:1:8: There is no ruleset 'fantsy'. Did you mean 'fantasy'?"},
        {"sides:", "turn: 4\nsides:", "Did you mean 'turns'?"},
        {"sides:", "first_turn: Bleu\nsides:", "Did you mean 'Blue'?"},
        {"sides:", "house_rules: {terror_failure: run}\nsides:", "one of: halt, flee"},
        {"sides:", "objectives: [{at: [80, 5]}]\nsides:", "lies off the field"},
        {"sides:", "terrain: [{kind: forrest, area: [[1, 1], [5, 1], [5, 5]]}]\nsides:", "Did you mean 'forest'?"},
        {"sides:", "terrain: [{kind: mud, area: [[1, 1], [5, 5], [5, 1], [1, 5]]}]\nsides:", "crosses itself"},
        {"sides:", "terrain: [{kind: impassable, area: [[1, 1], [20, 1], [9, 20]]}]\nsides:", "closed to it"},
        {"    units:\n      - {name: Axes, at: [10, 30]}", "    army: gone.yaml", "gone.yaml: The file cannot be read"},
    };
    for (int index = 0; index < COUNT_OF(FAULTS); index++)
        assert_refused(FAULTS[index][2], "check %s", scenario_with(FAULTS[index][0], FAULTS[index][1]));
}

TEST(what_is_doubtful_is_a_warning_and_the_battle_is_played)
{
    static const char *const DOUBTS[][3] = {
        {"name: Axes", "name: Axes, models: 40", "s.yaml:7:30: Axes musters 40, outside the legal 10 to 30 (F2)"},
        {"name: Axes", "name: Axes, hidden: true", "starts in view"},
        {"name: Axes", "name: Axes, facing: 22.5", "faces 23°"},
        {"name: Axes", "name: Axes, arrives: {turn: 9}", "the battle ends after turn 6"},
        {"{name: Axes,", "{name: AXES}\n      - {name: Axes,", "this one is 'Axes 2'"},
    };
    for (int index = 0; index < COUNT_OF(DOUBTS); index++) {
        g_auto(Run) run = hetman("battle %s", scenario_with(DOUBTS[index][0], DOUBTS[index][1]));
        assert_int_equal(run.status, 0);
        assert_contains(run.err, DOUBTS[index][2]);
    }
}

TEST(a_file_as_people_type_it_reads_like_a_clean_one)
{
    g_autoptr(json_t) clean = hetman_json(
        "check %s",
        scenario_with("name: Axes", "name: 'No', kind: light_cavalry, move: 8, save: 4, traits: [fear, cold_blooded]"));
    g_autoptr(json_t) typed = hetman_json(
        "check %s",
        scenario_with("name: Axes",
                      "Name: No, KIND: Light Cavalry, move: '8\"', save: 4+, Traits: 'Cold-blooded, Fear'"));
    assert_true(json_equal(clean, typed));
    assert_string_equal(string_at(typed, "sides.1.units.0.name"), "No");
    assert_int_equal(number_at(typed, "sides.1.units.0.move"), 8);
}

TEST(check_shows_the_ways_to_win)
{
    g_auto(Run) run = hetman("check siege-sortie");
    assert_contains(run.out, "victory [{kill: Old Widow}, {side: Besiegers, hold: The gate, turns: 2}]");
}

TEST(a_map_can_be_of_a_swapped_battle)
{
    const char *const commands[] = {"battle border-skirmish --swap --map", "map border-skirmish --swap --turn 9",
                                    "map border-skirmish --turn 9"};
    g_autoptr(GPtrArray) pictures = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (int index = 0; index < COUNT_OF(commands); index++) {
        const char *path = scratch_file("swapped.png", NULL);
        g_auto(Run) run = hetman("%s %s --seed 1 --battle 2", commands[index], path);
        assert_int_equal(run.status, 0);
        char *data = NULL;
        gsize size = 0;
        assert_true(g_file_get_contents(path, &data, &size, NULL));
        g_ptr_array_add(pictures, g_bytes_new_take(data, size));
    }
    assert_true(g_bytes_equal(pictures->pdata[0], pictures->pdata[1]));
    assert_false(g_bytes_equal(pictures->pdata[1], pictures->pdata[2]));
}

TEST(checked_armies_read_back_as_a_scenario)
{
    g_autoptr(json_t) first = hetman_json("check river-crossing");
    json_t *sides = json_array();
    for (size_t side = 0; side < 2; side++) {
        const json_t *army = json_array_get(json_at(first, "sides"), side);
        json_array_append_new(sides,
                              json_pack("{sOsO}", "name", json_at(army, "name"), "units", json_at(army, "units")));
    }
    g_autofree char *text = json_finish(json_pack("{so}", "sides", sides));
    g_autoptr(json_t) second = hetman_json("check %s", scratch_file("again.json", text));
    assert_true(json_equal(json_at(first, "sides"), json_at(second, "sides")));
}

TEST(an_army_file_is_found_beside_its_scenario)
{
    scratch_file("blue.csv", "Name;Models;WS\nAxes;14;4\n");
    g_autoptr(json_t) json =
        hetman_json("check %s", scenario_with("    units:\n      - {name: Axes, at: [10, 30]}", "    army: blue.csv"));
    assert_int_equal(number_at(json, "sides.1.units.0.models"), 14);
    assert_int_equal(number_at(json, "sides.1.units.0.melee"), 4);
}

TEST(two_real_rosters_fight)
{
    g_autofree char *orcs = outside_roster("whfb6-aggro-orks.ros");
    g_autofree char *vampires = outside_roster("whfb6-blood-dragons.ros");
    g_autofree char *text = g_strdup_printf("sides:\n  - {army: '%s'}\n  - {army: '%s'}\n", orcs, vampires);
    g_autoptr(json_t) json = hetman_json("battle %s --seed 1", scratch_file("rosters.yaml", text));
    assert_int_equal(json_array_size(json_at(json, "sides.0.units")), 16);
    assert_int_equal(json_array_size(json_at(json, "sides.1.units")), 14);
    assert_true(number_at(json, "sides.0.score") + number_at(json, "sides.1.score") > 0);
}

static char *drawn(const char *command, const char *name)
{
    const char *path = scratch_file(name, NULL);
    g_auto(Run) run = hetman("%s %s", command, path);
    char *content = NULL;
    assert_int_equal(run.status, 0);
    assert_true(g_file_get_contents(path, &content, NULL, NULL));
    return content;
}

TEST(maps_are_drawn_in_each_format_and_from_each_side)
{
    g_autofree char *png = drawn("battle border-skirmish --map", "end.png");
    g_autofree char *pdf = drawn("map border-skirmish --turn 2", "second.PDF");
    g_autofree char *umpire = drawn("map night-ambush --seed 1", "all.svg");
    g_autofree char *column = drawn("map night-ambush --seed 1 --side 1", "column.svg");
    assert_true(g_str_has_prefix(png, "\x89PNG"));
    assert_true(g_str_has_prefix(pdf, "%PDF"));
    assert_contains(umpire, "<svg");
    assert_true(strlen(column) < strlen(umpire));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_battle_is_told_with_its_rolls_and_rules),
        cmocka_unit_test(json_has_the_promised_fields),
        cmocka_unit_test(the_seed_number_players_and_house_rules_decide_the_battle),
        cmocka_unit_test(a_drawn_seed_is_printed_and_replays),
        cmocka_unit_test(bad_usage_is_refused),
        cmocka_unit_test(help_shows_options_where_they_go),
        cmocka_unit_test(no_output_takes_the_place_of_a_scenario_or_a_save),
        cmocka_unit_test(errors_give_the_place_the_cause_and_the_nearest_name),
        cmocka_unit_test(what_is_doubtful_is_a_warning_and_the_battle_is_played),
        cmocka_unit_test(a_file_as_people_type_it_reads_like_a_clean_one),
        cmocka_unit_test(check_shows_the_ways_to_win),
        cmocka_unit_test(a_map_can_be_of_a_swapped_battle),
        cmocka_unit_test(checked_armies_read_back_as_a_scenario),
        cmocka_unit_test(an_army_file_is_found_beside_its_scenario),
        cmocka_unit_test(two_real_rosters_fight),
        cmocka_unit_test(maps_are_drawn_in_each_format_and_from_each_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
