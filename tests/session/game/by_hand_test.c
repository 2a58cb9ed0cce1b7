/* Games that list one side alone, and the umpire's changes to their lists. */
#include "session/game/tables.h"

#include <string.h>

#define COMPANY \
    "{rules: company, sides: [{name: Blue, commander: reluctant, units: [{name: First, status: destroyed}, " \
    "{name: Second, status: destroyed}, {name: Third}]}, {name: Red, units: none}]}"

TEST(only_a_game_at_a_table_may_leave_a_side_unlisted)
{
    static const char *const CASES[][2] = {
        {"{sides: [{units: none}, {units: [{name: A}]}]}", "Only a game with 'field: none'"},
        {"{field: none, sides: [{units: none}, {units: none}]}", "Only one side"},
        {"{field: none, sides: [{units: []}, {units: [{name: A}]}]}", "has no units"},
        {"{rules: cards, field: {width: 48}, sides: [{units: none}, {units: [{name: A}]}]}", "can only be 'none'"},
        {"{free_play: true, sides: [{units: [{name: B}]}, {units: [{name: A}]}]}", "free_play"},
        {COMPANY, "needs a person to run it"},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++)
        assert_refused(CASES[index][1], "sim %s", scratch_file("unlisted.yaml", CASES[index][0]));
}

TEST(a_company_alone_is_marked_freely_and_tests_when_it_is_asked_to)
{
    g_autoptr(hm_game) game = table_game(1, COMPANY);
    hm_error *error = NULL;
    static const char *const MARKS[] = {"First arrives", "First reserve", "withdraw First", "First lost"};
    for (int index = 0; index < COUNT_OF(MARKS); index++) {
        hm_game_post(game, NULL, MARKS[index], &error);
        assert_no_error(error);
    }
    const char *const facts[] = {"company=Blue", NULL};
    g_autoptr(json_t) thrown = granted_json(
        hm_game_ask(game, "company.morale", facts, &(hm_dice){(const int32_t[]){4}, 1}, HM_JSON, &error), &error);
    assert_string_equal(string_at(thrown, "result"), "breaks");
    assert_int_equal(hm_game_waits_for(game), HM_WAIT_NOTHING);
}

static void assert_holds(hm_game *game, const char *company, double chance)
{
    hm_error *error = NULL;
    g_autofree char *fact = g_strconcat("company=", company, NULL);
    g_autoptr(json_t) odds =
        granted_json(hm_game_ask(game, "company.morale", (const char *[]){fact, NULL}, NULL, HM_JSON, &error), &error);
    assert_float_equal(json_number_value(json_at(odds, "outcomes.holds")), chance, 1e-4);
}

TEST(a_change_of_command_teams_lasts_and_is_for_one_company)
{
    g_autoptr(hm_game) game =
        table_game(1, "{rules: company, sides: [{name: Blue, units: [{name: A, company: Foot, status: destroyed}, "
                      "{name: B, company: Foot, status: reserve}, {name: C, company: Horse, status: destroyed}, "
                      "{name: D, company: Horse, status: reserve}]}, {units: none}]}");
    overrule(game, "set Foot commander=none");
    assert_shows(game, NULL, HM_GAME_LOG, "The umpire changed Foot: commander=none.");
    assert_holds(game, "Foot", 0);
    assert_holds(game, "Horse", 3 / 6.0);
    overrule(game, "set B higher_command=reluctant");
    assert_holds(game, "Foot", 2 / 6.0);

    hm_error *error = NULL;
    g_autofree char *text = hm_game_export(game, NULL, NULL);
    g_autoptr(hm_game) copy = hm_game_import(scratch_file("teams.json", text), NULL, &error);
    assert_no_error(error);
    assert_holds(copy, "Foot", 2 / 6.0);

    assert_true(hm_game_undo(game, NULL, &error));
    assert_holds(game, "Foot", 0);
    assert_overruling_refused(game, "set Foot commander=bold", "'bold'");
    assert_overruling_refused(game, "set A commander=fearless role=warrior", "'role'");
    assert_holds(game, "Foot", 0);
    overrule(game, "set Foot commander=as_listed");
    assert_holds(game, "Foot", 3 / 6.0);
}

TEST(a_skipped_turn_has_no_heading)
{
    static const char *const RULES[] = {"cards", "fantasy", "medieval"};
    static const char *const PROFILES[] = {"", ", models: 10", ", models: 10"};
    for (int index = 0; index < COUNT_OF(RULES); index++) {
        g_autoptr(hm_game) game =
            table_game(1,
                       "{rules: %s, field: none, first_turn: 1, sides: [{name: You, units: none}, "
                       "{name: Enemy, units: [{name: A%s}]}]}",
                       RULES[index], PROFILES[index]);
        g_autofree char *log = hm_game_show(game, NULL, HM_GAME_LOG, HM_STYLE_TEXT, NULL);
        assert_contains(log, "1: Enemy");
        assert_null(strstr(log, ": You"));
    }
}

TEST(the_umpire_renames_units_and_adds_many_but_none_to_the_unlisted_side)
{
    g_autoptr(hm_game) game = table_game(1, COMPANY);
    for (int number = 1; number <= 20; number++) {
        g_autofree char *command = g_strdup_printf("add Blue name=\"Troop %d\" company=Hussars", number);
        overrule(game, command);
    }
    overrule(game, "set Third name=\"Łucznicy, 3\" role=transport");
    assert_shows(game, NULL, HM_GAME_REPORT, "Łucznicy, 3");
    assert_overruling_refused(game, "set First name=second", "already has a unit called");
    assert_overruling_refused(game, "set First name=", "name");
    assert_overruling_refused(game, "add Red name=Foe", "keeps no record of Red");
    assert_true(hm_game_undo(game, NULL, NULL));
    assert_shows(game, NULL, HM_GAME_REPORT, "Third");

    g_autoptr(hm_game) on_a_field = table_game(1, SKIRMISH);
    assert_overruling_refused(on_a_field, "set Ogres name=Trolls", "keeps its name");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_game_at_a_table_may_leave_a_side_unlisted),
        cmocka_unit_test(a_company_alone_is_marked_freely_and_tests_when_it_is_asked_to),
        cmocka_unit_test(a_change_of_command_teams_lasts_and_is_for_one_company),
        cmocka_unit_test(a_skipped_turn_has_no_heading),
        cmocka_unit_test(the_umpire_renames_units_and_adds_many_but_none_to_the_unlisted_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
