#include "support/testing.h"

#include "engine/battle/ruleset.h"

#include <hetman/battle.h>
#include <hetman/draft.h>
#include <string.h>

static json_t *draft_of(const char *text)
{
    g_autofree char *draft = hm_draft_read(text, strlen(text), "a.yaml", NULL);
    assert_non_null(draft);
    return parse_json(draft);
}

static json_t *checked(const char *text)
{
    g_autofree char *answer = hm_draft_check(text, strlen(text), NULL);
    assert_non_null(answer);
    return parse_json(answer);
}

static void assert_json(const json_t *json, const char *path, const char *expected)
{
    g_autofree char *text = json_dumps(json_at(json, path), JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    assert_non_null(text);
    assert_string_equal(text, expected);
}

/* The armies as read, and a whole battle with its digest. */
static char *outcome_of(const char *text)
{
    hm_scenario *scenario = hm_scenario_parse(text, "a.yaml", NULL, NULL);
    assert_non_null(scenario);
    hm_battle *battle = hm_battle_new(scenario, 7, 0);
    assert_true(hm_battle_play(battle, NULL));
    g_autofree char *armies = hm_scenario_describe(scenario, HM_JSON);
    g_autofree char *report = hm_battle_report(battle, NULL, HM_JSON, NULL);
    assert_contains(report, "\"digest\"");
    hm_battle_free(battle);
    hm_scenario_free(scenario);
    return g_strconcat(armies, report, NULL);
}

static void assert_loses_nothing(const char *text)
{
    g_autofree char *draft = hm_draft_read(text, strlen(text), "a.yaml", NULL);
    assert_non_null(draft);
    g_autoptr(json_t) saved = checked(draft);
    assert_non_null(json_at(saved, "sketch"));
    g_autofree char *before = outcome_of(text);
    g_autofree char *after = outcome_of(string_at(saved, "text"));
    assert_string_equal(before, after);
    g_autoptr(json_t) again = checked(string_at(saved, "text"));
    assert_string_equal(string_at(again, "text"), string_at(saved, "text"));
}

static void assert_folder_loses_nothing(const char *folder)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    int count = 0;
    for (const char *name = NULL; files && (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *text = NULL;
        if (!g_str_has_suffix(name, ".yaml"))
            continue;
        assert_true(g_file_get_contents(path, &text, NULL, NULL));
        assert_loses_nothing(text);
        count++;
    }
    assert_true(count > 0);
}

TEST(every_example_is_the_same_battle_once_opened_and_saved)
{
    assert_folder_loses_nothing("examples");
}

TEST(so_is_every_reference_scenario)
{
    assert_folder_loses_nothing("tests/scenarios");
}

static const char LOOSE[] = "\uFEFF---\r\n# One line\r\n#and another\r\n"
                            "Sides:\n"
                            "  - NAME: 1.10\n"
                            "    Player: Search Quick\n"
                            "    units:\n"
                            "      - &first {Name: '007', Save: 4+, Move: 4.5\", Traits: 'Fear, Great-Weapon',\n"
                            "                at: '9, 4', Kind: Light Cavalry, attacks: D3, models: 5}\n"
                            "      - {<<: *first, name: No, at: none}\n"
                            "  - units: [{name: 'a: b #c', card: Q♠, models: 1, traits: character,\n"
                            "             power: {name: Bolt, range: 12, cast: 7, hits: 1, strength: 4}}]\n"
                            "Night: yes\nRules: Fantasy\nFirst Turn: 1.10\nHouse-Rules: {Break Trigger: Result}\n";

TEST(keys_and_values_take_their_usual_form)
{
    g_autoptr(json_t) draft = draft_of(LOOSE);
    assert_string_equal(string_at(draft, "about"), "One line\nand another");
    assert_json(draft, "rules", "\"fantasy\"");
    assert_json(draft, "night", "true");
    assert_json(draft, "first_turn", "\"1.10\"");
    assert_json(draft, "house_rules", "{\"break_trigger\":\"result\"}");
    assert_json(draft, "sides.0.player", "\"search_quick\"");
    assert_json(draft, "sides.0.units.0.name", "\"007\"");
    assert_json(draft, "sides.0.units.0.at", "[9,4]");
    assert_json(draft, "sides.0.units.0.kind", "\"light_cavalry\"");
    assert_json(draft, "sides.0.units.1.save", "4");
    assert_json(draft, "sides.0.units.1.move", "4.5");
    assert_json(draft, "sides.0.units.1.traits", "[\"fear\",\"great_weapon\"]");
    assert_json(draft, "sides.1.units.0.card", "\"QS\"");
    assert_json(draft, "sides.1.units.0.powers.0.range", "12");
    assert_loses_nothing(LOOSE);
}

TEST(the_yaml_has_a_line_for_each_unit_and_area)
{
    g_autoptr(json_t) answer =
        checked("{sides: [{units: [{models: '12', name: Pikes}], name: A}, {units: [{}]}], about: \"One\\u2028turns: "
                "1\", terrain: [{area: [[1,1],[5,1],[5,5]], name: W, kind: forest}], field: {depth: 30, width: 40}, "
                "house_rules: {dense_sight: '3'}, name: X}");
    assert_string_equal(string_at(answer, "text"),
                        "# One\n# turns: 1\nname: X\nfield: {width: 40, depth: 30}\n"
                        "house_rules:\n  dense_sight: 3\n"
                        "terrain:\n- {kind: forest, name: W, area: [[1, 1], [5, 1], [5, 5]]}\n"
                        "sides:\n- name: A\n  units:\n  - {name: Pikes, models: 12}\n"
                        "- units:\n  - {}\n");
}

static void assert_problem(const char *text, const char *path, const char *start, bool fatal)
{
    g_autoptr(json_t) answer = checked(text);
    assert_json(answer, "problems.0.at", path);
    assert_true(g_str_has_prefix(string_at(answer, "problems.0.text"), start));
    assert_json(answer, "problems.0.fatal", fatal ? "true" : "false");
}

TEST(a_problem_has_the_path_of_its_cause)
{
    assert_problem("sides: [{units: [{}]}, {units: [{}, {name: Żuk, weapon: {range: far}}]}]",
                   "[\"sides\",1,\"units\",1,\"weapon\",\"range\"]", "'range' cannot be 'far'", true);
    assert_problem("sides: [{units: [{modles: 3}]}, {units: [{}]}]", "[\"sides\",0,\"units\",0,\"modles\"]", "", true);
    assert_problem("sides: [{units: [{}]}, {name: B}]", "[\"sides\",1]", "B has no units", true);
    assert_problem("sides: [{army: /etc/hostname}, {units: [{}]}]", "[\"sides\",0,\"army\"]", "This scenario cannot",
                   true);
    assert_problem("sides: [{units: [{name: A}, {name: A}]}, {units: [{}]}]", "[\"sides\",0,\"units\",1]",
                   "Another unit", false);
}

TEST(an_empty_side_does_not_hide_the_other_sides_faults)
{
    g_autoptr(json_t) answer = checked("sides: [{}, {units: [{models: many}]}]");
    assert_int_equal(json_array_size(json_at(answer, "problems")), 2);
    assert_json(answer, "problems.1.at", "[\"sides\",1,\"units\",0,\"models\"]");
    g_autoptr(json_t) pool = checked("{rules: pool, sides: [{units: [{units: 3, value: 4, command: 3}]}, {}]}");
    assert_int_equal(json_array_size(json_at(pool, "problems")), 1);
}

TEST(units_keep_their_sizes_while_the_draft_is_unplayable)
{
    g_autoptr(json_t) answer =
        checked("sides: [{units: [{at: [9, 9], models: 20, points: 150}, {at: [9, 9], models: 5, points: 100}]}, "
                "{name: B}]");
    assert_json(answer, "problems.0.fatal", "true");
    assert_json(answer, "points", "[250,0]");
    assert_true(number_at(answer, "sketch.position.pieces.0.place.depth") >
                number_at(answer, "sketch.position.pieces.1.place.depth"));
    for (const char *const *rules = (const char *const[]){"fantasy", "medieval", NULL}; *rules; rules++) {
        g_autofree char *blank = g_strdup_printf("{rules: %s, sides: [{}, {}]}", *rules);
        g_autoptr(json_t) empty = checked(blank);
        assert_json(empty, "points", "[0,0]");
    }
}

static void assert_draft_refused(const char *text, const char *cause)
{
    hm_error *error = NULL;
    assert_null(hm_draft_read(text, strlen(text), "a.yaml", &error));
    assert_contains(hm_error_message(error), cause);
    hm_error_free(error);
}

TEST(what_a_draft_could_not_hold_is_refused)
{
    assert_draft_refused("", "a.yaml");
    assert_draft_refused("units: [{name: A}]", "not a scenario");
    assert_draft_refused("sides: [{}]", "two sides");
    assert_draft_refused("rules: fantasi\nsides: [{}, {}]", "fantasy");
    assert_draft_refused("sides: [{name: A, Name: B}, {}]", "a.yaml:1:19");
}

TEST(each_ruleset_has_its_own_keys)
{
    g_autofree char *text = hm_draft_keys();
    g_autoptr(json_t) keys = parse_json(text);
    size_t index = 0;
    json_t *ruleset = NULL;
    json_array_foreach (json_at(keys, "rulesets"), index, ruleset) {
        g_autofree char *units = json_dumps(json_at(ruleset, "units"), JSON_COMPACT);
        assert_int_equal(strstr(units, "\"name\":\"wing\"") != NULL,
                         json_is_true(json_at(ruleset, "has_field")) ||
                             g_str_equal(string_at(ruleset, "name"), "cards"));
        assert_int_equal(strstr(units, "\"name\":\"grade\"") != NULL,
                         g_str_equal(string_at(ruleset, "name"), "medieval"));
    }
    assert_true(index == SYSTEM_COUNT);
}

TEST(a_check_says_whether_comments_would_be_lost)
{
    g_autoptr(json_t) kept = checked("## Opening #1\nsides: [{name: 'A #1'}, {name: B#2}]\n");
    assert_json(kept, "drops_comments", "false");
    g_autoptr(json_t) lost = checked("# Opening\nsides: [{name: 'A #1'}, {name: B}] # to do\n");
    assert_json(lost, "drops_comments", "true");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_check_says_whether_comments_would_be_lost),
        cmocka_unit_test(every_example_is_the_same_battle_once_opened_and_saved),
        cmocka_unit_test(so_is_every_reference_scenario),
        cmocka_unit_test(keys_and_values_take_their_usual_form),
        cmocka_unit_test(the_yaml_has_a_line_for_each_unit_and_area),
        cmocka_unit_test(a_problem_has_the_path_of_its_cause),
        cmocka_unit_test(an_empty_side_does_not_hide_the_other_sides_faults),
        cmocka_unit_test(units_keep_their_sizes_while_the_draft_is_unplayable),
        cmocka_unit_test(what_a_draft_could_not_hold_is_refused),
        cmocka_unit_test(each_ruleset_has_its_own_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
