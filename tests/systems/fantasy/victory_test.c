/* X8 in play. */
#include "arena.h"

static bool is_won_by(const Rig *rig, int32_t side)
{
    return rig->battle.state->waiting == BATTLE_OVER && rig->battle.state->winner == side &&
           rig_count(rig, X8_ACHIEVED, NULL) == 1;
}

TEST(x8_a_unit_arrives_on_its_turn_by_its_edge)
{
    g_autoptr(Rig) rig = arena("", "{name: Red, arrives: {turn: 2, edge: east}}", "{name: Blue, at: [50, 50]}");
    rig_until(rig, RED, PROMPT_CHARGES);
    assert_int_equal(rig_unit(rig, "Red")->status, STATUS_RESERVE);
    next_turn(rig, RED);
    assert_int_equal(rig_unit(rig, "Red")->status, STATUS_STEADY);
    assert_true(rig_unit(rig, "Red")->box.centre.x > WHOLE(95));
    assert_int_equal(rig_unit(rig, "Red")->box.facing, 270);
}

TEST(x8_killing_the_named_unit_wins_that_turn_whatever_the_points)
{
    g_autoptr(Rig) rig = apart(7, "victory: {kill: blue}", "points: 1000", "points: 1");
    assert_int_equal(side_goal(&rig->battle, RED, 0)->unit, rig_id(rig, "Blue"));
    assert_null(side_goal(&rig->battle, BLUE, 0));
    load_hits(rig, 10, 0);
    charge(rig, "Red", "Blue");
    rig_to_the_end(rig);
    assert_true(is_won_by(rig, RED));
    assert_int_equal(rig->battle.state->turn, 1);
}

#define SHRINE "objectives: [{name: Shrine, at: [50, 18], points: 1}], "

TEST(x8_a_place_is_held_at_the_end_or_for_turns_running)
{
    g_autoptr(Rig) at_the_end = apart(30, SHRINE "victory: {hold: Shrine}", "", "");
    rig_to_the_end(at_the_end);
    assert_true(is_won_by(at_the_end, RED));
    assert_int_equal(at_the_end->battle.state->turn, 9);

    g_autoptr(Rig) rig = apart(30, SHRINE "victory: {hold: Shrine, turns: 2}", "traits: [all_round]", "");
    next_turn(rig, RED);
    inches_toward(rig, 50, 28, PACE_RUN);
    next_turn(rig, RED);
    inches_toward(rig, 50, 20, PACE_RUN);
    rig_to_the_end(rig);
    assert_true(is_won_by(rig, RED));
    assert_int_equal(rig->battle.state->turn, 4);

    g_autoptr(Rig) not_theirs = apart(30, SHRINE "victory: {side: Blues, hold: Shrine}", "", "");
    rig_to_the_end(not_theirs);
    assert_int_equal(not_theirs->battle.state->winner, NO_SIDE);
}

static Order leaving(const Rig *rig, const char *unit)
{
    return aimed(rig, ORDER_SEND_TO_REAR, unit, NULL);
}

#define RUNNERS \
    "{name: Red, at: [50, 94]}, {name: Second, at: [40, 94]}, {name: Slow, at: [30, 90]}, {name: Envoy, with: " \
    "Second, traits: [character]}"

TEST(x8_enough_units_leaving_by_the_edge_win_at_once)
{
    g_autoptr(Rig) rig = arena("victory: {side: Reds, leave: enemy, units: 2}", RUNNERS, "{name: Blue, at: [50, 4]}");
    assert_int_equal(refusal_at(rig, PROMPT_MOVES, leaving(rig, "Slow")), X8_OUT_OF_REACH);
    rig_order(rig, leaving(rig, "Red"));
    assert_int_equal(rig_unit(rig, "Red")->status, STATUS_REAR);
    assert_false(is_won_by(rig, RED));
    rig_order(rig, leaving(rig, "Second"));
    assert_true(is_won_by(rig, RED));
}

TEST(x8_a_named_character_may_leave_with_his_regiment)
{
    g_autoptr(Rig) rig =
        arena("victory: [{kill: Envoy}, {leave: north, unit: Envoy}]", RUNNERS, "{name: Blue, at: [50, 4]}");
    Point place;
    assert_true(goal_place((View){&rig->battle, RED}, side_goal(&rig->battle, RED, 0), rig_id(rig, "Second"), &place));
    assert_true(same_point(place, (Point){WHOLE(40), WHOLE(100)}));
    assert_int_not_equal(refusal_at(rig, PROMPT_MOVES, leaving(rig, "Red")), NO_NOTE);
    rig_order(rig, leaving(rig, "Second"));
    assert_true(is_won_by(rig, RED));
}

TEST(x8_a_mistaken_condition_is_refused)
{
    static const char *const CASES[][2] = {{"{kill: Nobody}", "Nobody"},
                                           {"{kill: One, side: A}", "One"},
                                           {"{hold: Hill}", "No objective"},
                                           {"{kill: One, hold: Hill}", "one of"},
                                           {"{leave: north}", "which 'side'"},
                                           {"{leave: north, side: A, units: 2}", "too few units"},
                                           {"{kill: One, turns: 2}", "Only 'hold'"}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_auto(ScenarioSource) source = {0};
        g_autoptr(GError) error = NULL;
        g_autofree char *text = g_strconcat(
            "sides: [{name: A, units: [{name: One}]}, {name: B, units: [{name: Two}]}]\nvictory: ", CASES[index][0],
            NULL);
        assert_true(scenario_source_parse(&source, text, "test", &error));
        assert_null(scenario_read(&source, &error));
        assert_contains(error->message, "test:2:");
        assert_contains(error->message, CASES[index][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(x8_a_unit_arrives_on_its_turn_by_its_edge),
        cmocka_unit_test(x8_killing_the_named_unit_wins_that_turn_whatever_the_points),
        cmocka_unit_test(x8_a_place_is_held_at_the_end_or_for_turns_running),
        cmocka_unit_test(x8_enough_units_leaving_by_the_edge_win_at_once),
        cmocka_unit_test(x8_a_named_character_may_leave_with_his_regiment),
        cmocka_unit_test(x8_a_mistaken_condition_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
