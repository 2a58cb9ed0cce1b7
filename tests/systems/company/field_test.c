/* C1 to C7 as the army morale of each field ruleset. */
#include "engine/battle/presence.h"
#include "support/rig.h"
#include "systems/company/army.h"

/* Each test runs once for each of these. */
static const char *rules;

/* Blue has A, B and C on the field, and whatever else its text adds. The enemy is far away. */
static Rig *field_battle(const char *heading, const char *blue, const char *more_units)
{
    Rig *rig = rig_new("rules: %s\nturns: 4\nfirst_turn: Blue\nfield: {width: 400, depth: 400}\n%s\n"
                       "sides:\n- {name: Blue, %s units: [{name: A, models: 10, at: [40, 30]}, "
                       "{name: B, models: 10, at: [140, 30]}, {name: C, models: 10, at: [240, 30]}, %s]}\n"
                       "- {name: Red, units: [{name: Foe, models: 10, at: [200, 380]}]}",
                       rules, heading, blue, more_units);
    rig_load_dice(rig, C5_COMPANY_TEST, NULL, 1);
    return rig;
}

#define IN_USE "army_morale: company\n"

static void lose(Rig *rig, const char *unit, Status status)
{
    set_status(&rig->battle, rig_id(rig, unit), status);
}

/* What Blue needs as its first turn begins, with A and B gone in that way; 0 if it does not test. */
static int32_t first_target(Rig *owned, Status a, Status b)
{
    g_autoptr(Rig) rig = owned;
    lose(rig, "A", a);
    lose(rig, "B", b);
    rig_until(rig, 0, PROMPT_MOVES);
    return rig_count(rig, C5_COMPANY_TEST, NULL) ? check_target(&rig_heard(rig, C5_COMPANY_TEST, NULL, 0)->check) : 0;
}

static int32_t target_after_two_losses(const char *blue, const char *more_units)
{
    return first_target(field_battle(IN_USE, blue, more_units), STATUS_DESTROYED, STATUS_DESTROYED);
}

TEST(c1_more_destroyed_than_fighting_tests_each_turn)
{
    assert_int_equal(target_after_two_losses("", "{models: 10, at: [340, 30]}"), 0);
    assert_int_equal(first_target(field_battle("", "", ""), STATUS_DESTROYED, STATUS_DESTROYED), 0);
    g_autoptr(Rig) rig = field_battle(IN_USE, "", "");
    rig_until(rig, 0, PROMPT_MOVES);
    lose(rig, "A", STATUS_DESTROYED);
    lose(rig, "B", STATUS_DESTROYED);
    rig_to_the_end(rig);
    assert_int_equal(rig_count(rig, C5_COMPANY_TEST, NULL), 3);
    assert_int_equal(rig_heard(rig, C5_COMPANY_TEST, NULL, 0)->turn, 2);
}

TEST(c2_a_unit_sent_to_the_rear_stops_counting)
{
    g_autoptr(Rig) rig = field_battle(IN_USE, "", "");
    lose(rig, "A", STATUS_DESTROYED);
    rig_until(rig, 0, PROMPT_MOVES);
    rig_order(rig, aimed(rig, ORDER_SEND_TO_REAR, "B", NULL));
    rig_until_next(rig, 0, PROMPT_MOVES);
    assert_int_equal(rig_unit(rig, "B")->status, STATUS_REAR);
    assert_int_equal(rig_heard(rig, C1_STANDING, NULL, 1)->note.values[2], 1);
    assert_int_equal(rig_count(rig, C5_COMPANY_TEST, NULL), 0);
    rig_order(rig, move_to(rig, "C", 240, 32, PACE_MARCH));
    assert_int_not_equal(rig_refusal(rig, aimed(rig, ORDER_SEND_TO_REAR, "C", NULL)), NO_NOTE);

    g_autoptr(Rig) plain = field_battle("", "", "");
    rig_until(plain, 0, PROMPT_MOVES);
    assert_int_equal(rig_refusal(plain, aimed(plain, ORDER_SEND_TO_REAR, "B", NULL)), C2_NO_REAR);
}

TEST(c3_transports_and_teams_do_not_count)
{
    assert_int_equal(target_after_two_losses("", "{models: 10, at: [340, 30], role: transport}"), 4);
    assert_int_equal(target_after_two_losses("", "{models: 10, at: [340, 30], role: independent}"), 4);
    if (g_str_equal(rules, "fantasy"))
        assert_int_equal(target_after_two_losses("", "{traits: [character], at: [340, 30]}"), 4);
}

TEST(c4_losses_before_the_game_neither_count_nor_score)
{
    const char *absent = "{name: D, models: 10, points: 90, lost_before_game: true}";
    assert_int_equal(first_target(field_battle(IN_USE, "", absent), STATUS_DESTROYED, STATUS_REAR), 0);
    assert_int_equal(target_after_two_losses("", absent), 4);
    g_autoptr(Rig) rig = field_battle(IN_USE, "", absent);
    rig_to_the_end(rig);
    assert_int_equal(rig_count(rig, H5_DEPLOYED, "D"), 0);
    assert_int_equal(rig->battle.state->sides[1].score, 0);
}

TEST(c5_the_commander_or_higher_command_tests)
{
    assert_int_equal(target_after_two_losses("commander: reluctant,", ""), 5);
    assert_int_equal(target_after_two_losses("commander_with: A, higher_command: fearless,", ""), 3);
    g_autoptr(Rig) rig = field_battle(IN_USE, "commander_with: A,", "");
    lose(rig, "A", STATUS_FLED);
    lose(rig, "B", STATUS_DESTROYED);
    rig_to_the_end(rig);
    assert_true(has_term(&rig_heard(rig, C5_COMPANY_TEST, NULL, 0)->check, C5_NO_COMMAND));
    assert_int_equal(rig->battle.state->winner, 1);
}

TEST(c6_one_company_loses_the_battle)
{
    g_autoptr(Rig) rig = field_battle(IN_USE, "",
                                      "{name: D, company: Wing, models: 10, at: [340, 30]}, "
                                      "{name: E, company: wing, models: 10, arrives: {turn: 3}}");
    rig_load_dice(rig, C5_COMPANY_TEST, NULL, 0);
    lose(rig, "D", STATUS_DESTROYED);
    rig_to_the_end(rig);
    g_autofree char *log = rig_log(rig, 1);
    assert_contains(log, "Wing broke");
    assert_int_equal(rig->battle.state->winner, 1);
    assert_int_equal(rig_unit(rig, "E")->status, STATUS_DESTROYED);
    assert_int_equal(rig_unit(rig, "A")->status, STATUS_STEADY);
}

TEST(c7_the_test_comes_before_reserves)
{
    g_autoptr(Rig) rig = field_battle(IN_USE, "", "{name: D, models: 10, arrives: {turn: 2}}");
    lose(rig, "A", STATUS_DESTROYED);
    lose(rig, "B", STATUS_DESTROYED);
    rig_to_the_end(rig);
    assert_int_equal(rig_heard(rig, H5_ARRIVED, "D", 0)->turn, 2);
    assert_int_equal(rig_count(rig, C5_COMPANY_TEST, NULL), 2);
}

TEST(c7_the_fled_and_the_surrendered_are_destroyed)
{
    assert_int_equal(first_target(field_battle(IN_USE, "", ""), STATUS_SURRENDERED, STATUS_FLED), 4);
    assert_int_equal(first_target(field_battle(IN_USE, "", ""), STATUS_DESTROYED, STATUS_FLEEING), 0);
    assert_int_equal(first_target(field_battle(IN_USE "house_rules: {fled_units: ignored}", "", ""), STATUS_SURRENDERED,
                                  STATUS_FLED),
                     0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(c1_more_destroyed_than_fighting_tests_each_turn),
        cmocka_unit_test(c2_a_unit_sent_to_the_rear_stops_counting),
        cmocka_unit_test(c3_transports_and_teams_do_not_count),
        cmocka_unit_test(c4_losses_before_the_game_neither_count_nor_score),
        cmocka_unit_test(c5_the_commander_or_higher_command_tests),
        cmocka_unit_test(c6_one_company_loses_the_battle),
        cmocka_unit_test(c7_the_test_comes_before_reserves),
        cmocka_unit_test(c7_the_fled_and_the_surrendered_are_destroyed),
    };
    rules = "medieval";
    int failures = cmocka_run_group_tests_name(rules, tests, NULL, NULL);
    rules = "fantasy";
    return failures + cmocka_run_group_tests_name(rules, tests, NULL, NULL);
}
