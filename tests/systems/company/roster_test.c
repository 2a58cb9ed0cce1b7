/* C1 to C7 on a roster with no field. */
#include "support/rig.h"
#include "systems/company/roster.h"

#define DEAD(name) "{name: " name ", status: destroyed}"
#define SHAKEN "units: [" DEAD("A") "," DEAD("B") ", {name: C}]"

static Rig *roster(const char *blue)
{
    return rig_new("rules: company\nsides: [{name: Blue, %s}, {name: Red, units: [{name: Foe}]}]", blue);
}

/* Plays the file's marks, with every test coming out so. */
static Rig *refereed(const char *blue, bool passes)
{
    Rig *rig = roster(blue);
    rig_load_dice(rig, C5_COMPANY_TEST, NULL, passes);
    while (rig->battle.state->waiting != BATTLE_OVER) {
        rig_play_turn(rig, 0, PLAYER_USUAL);
        rig_play_turn(rig, 1, PLAYER_USUAL);
    }
    return rig;
}

static int32_t test_target(const char *blue)
{
    g_autoptr(Rig) rig = refereed(blue, true);
    return rig_count(rig, C5_COMPANY_TEST, NULL) ? check_target(&rig_heard(rig, C5_COMPANY_TEST, NULL, 0)->check) : 0;
}

TEST(c1_marks_bring_a_test_at_the_start_of_each_turn)
{
    g_autoptr(Rig) rig = roster("units: [{name: A}, {name: B}, {name: C}, {name: D}]");
    rig_load_dice(rig, C5_COMPANY_TEST, NULL, 1);
    rig_until(rig, 1, PROMPT_PAIRINGS);
    assert_int_equal(rig_heard(rig, C1_LOSSES_TO_TEST, NULL, 0)->note.values[0], 3);
    rig_order(rig, aimed(rig, ORDER_CLASH, "Foe", "A"));
    rig_order(rig, aimed(rig, ORDER_CLASH, "Foe", "B"));
    assert_int_equal(rig_heard(rig, C1_LOSSES_IN_HAND, NULL, 1)->note.values[0], 1);
    rig_until(rig, 0, PROMPT_PAIRINGS);
    rig_order(rig, (Order){ORDER_RECOVER, rig_id(rig, "C"), .choice = PLATOON_DESTROYED});
    assert_int_equal(rig_count(rig, C1_TEST_AHEAD, NULL), 1);
    assert_int_equal(rig_count(rig, C5_COMPANY_TEST, NULL), 0);
    rig_until_next(rig, 0, PROMPT_PAIRINGS);
    rig_until_next(rig, 0, PROMPT_PAIRINGS);
    assert_int_equal(rig_count(rig, C5_COMPANY_TEST, NULL), 2);
}

TEST(c2_platoons_off_the_table_count_on_neither_side)
{
    assert_int_equal(test_target("units: [" DEAD("A") ", {status: reserve}, {status: rear}]"), 4);
    assert_int_equal(test_target("units: [" DEAD("A") ", {name: B}, {status: reserve}, {status: rear}]"), 0);
    assert_int_equal(test_target("units: [" DEAD("A") ", {name: B, rear_on: 3}]"), 4);
}

TEST(c3_transports_and_teams_count_on_neither_side)
{
    assert_int_equal(test_target("units: [" DEAD("A") ", {role: transport}, {role: warrior}, {role: independent}]"), 4);
    assert_int_equal(test_target("units: [" DEAD("A") ", {name: B}, {role: transport, status: destroyed}]"), 0);
}

TEST(c4_losses_before_the_game_count_on_neither_side)
{
    assert_int_equal(test_target("units: [" DEAD("A") ", {name: B}, {status: lost_before_game}]"), 0);
    assert_int_equal(test_target("units: [" DEAD("A") ", {lost_before_game: true}]"), 4);
}

TEST(c5_higher_command_tests_while_it_is_there)
{
    assert_int_equal(test_target("commander: fearless, " SHAKEN), 3);
    assert_int_equal(test_target("commander: fearless, higher_command: reluctant, " SHAKEN), 5);
    assert_int_equal(test_target("higher_command: fearless, higher_command_with: c, " SHAKEN), 3);
    assert_int_equal(test_target("higher_command: fearless, higher_command_with: a, " SHAKEN), 4);
}

TEST(c5_with_no_team_the_test_fails)
{
    g_autoptr(Rig) rig = refereed("commander_with: A, " SHAKEN, true);
    assert_int_equal(rig_count(rig, C5_COMMANDER_LOST, "A"), 1);
    assert_int_equal(rig_unit(rig, "C")->status, STATUS_DESTROYED);
    assert_int_equal(rig->battle.state->winner, 1);
}

TEST(c6_one_company_loses_the_game)
{
    g_autoptr(Rig) rig = refereed("companies: [{name: Żuławy}, {name: Guard, commander: fearless}], units: ["
                                  "{name: G, company: Guard}, {name: H, company: guard}, {name: X, company: żuławy},"
                                  "{company: ŻUŁAWY, status: destroyed}, {company: Żuławy, destroyed_on: 2}]",
                                  false);
    assert_int_equal(rig->battle.state->winner, 1);
    assert_int_equal(rig->battle.state->turn, 3);
    assert_int_equal(rig_unit(rig, "X")->status, STATUS_DESTROYED);
    assert_int_equal(rig_unit(rig, "G")->status, STATUS_STEADY);
}

TEST(c7_the_test_comes_before_reserves)
{
    g_autoptr(Rig) rig = refereed("units: [" DEAD("A") ", {name: B, arrives_on: 1}]", true);
    assert_int_equal(rig_count(rig, C5_COMPANY_TEST, NULL), 1);
    assert_int_equal(rig_unit(rig, "B")->status, STATUS_STEADY);
    assert_int_equal(rig->battle.state->winner, NO_SIDE);
}

TEST(statuses_alone_are_refereed_once)
{
    g_autoptr(Rig) rig = refereed(SHAKEN, true);
    assert_int_equal(rig_count(rig, C5_COMPANY_TEST, NULL), 1);
    assert_int_equal(rig_count(rig, C1_TESTS_EACH_TURN, NULL), 1);
}

TEST(marks_cannot_go_round_in_circles)
{
    g_autoptr(Rig) rig = roster("units: [{name: A}, {name: B, status: lost_before_game}]");
    rig_until(rig, 0, PROMPT_PAIRINGS);
    assert_int_equal(rig_refusal(rig, aimed(rig, ORDER_RECOVER, "A", NULL)), C1_ALREADY_MARKED);
    assert_int_equal(rig_refusal(rig, aimed(rig, ORDER_RECOVER, "B", NULL)), C4_NOT_IN_THE_GAME);
    rig_order(rig, aimed(rig, ORDER_SEND_TO_REAR, "A", NULL));
    assert_int_equal(rig_refusal(rig, aimed(rig, ORDER_RECOVER, "A", NULL)), C1_ONE_MARK_A_TURN);
    rig_until_next(rig, 0, PROMPT_PAIRINGS);
    rig_order(rig, aimed(rig, ORDER_RECOVER, "A", NULL));
    assert_int_equal(rig_unit(rig, "A")->status, STATUS_STEADY);
}

TEST(random_marks_end_with_a_broken_company)
{
    g_autoptr(Rig) rig = roster("units: [{name: A}, {name: B}, {status: reserve}, {role: warrior}]");
    for (uint32_t number = 0; number < 200; number++) {
        Battle battle = battle_copy(&rig->loaded->opening, rig->battle.state);
        play_out(&battle, (PlayerKind[]){PLAYER_RANDOM, number % 2 ? PLAYER_RANDOM : PLAYER_USUAL}, (Seed){1, number},
                 NULL);
        assert_int_not_equal(battle.state->winner, NO_SIDE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(c1_marks_bring_a_test_at_the_start_of_each_turn),
        cmocka_unit_test(c2_platoons_off_the_table_count_on_neither_side),
        cmocka_unit_test(c3_transports_and_teams_count_on_neither_side),
        cmocka_unit_test(c4_losses_before_the_game_count_on_neither_side),
        cmocka_unit_test(c5_higher_command_tests_while_it_is_there),
        cmocka_unit_test(c5_with_no_team_the_test_fails),
        cmocka_unit_test(c6_one_company_loses_the_game),
        cmocka_unit_test(c7_the_test_comes_before_reserves),
        cmocka_unit_test(statuses_alone_are_refereed_once),
        cmocka_unit_test(marks_cannot_go_round_in_circles),
        cmocka_unit_test(random_marks_end_with_a_broken_company),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
