/* H5 to H7: deployment, the turn and victory; and the machine's own door. */
#include "support/rig.h"

#include "engine/battle/presence.h"
#include "engine/battle/score.h"

static Rig *battle_of(const char *setting, const char *ours, const char *theirs)
{
    return rig_new("turns: 2\n%s\nsides:\n  - {name: Us, units: [%s]}\n  - {name: Them, units: [%s]}\n", setting, ours,
                   theirs);
}

static Order deploy(const Rig *rig, const char *unit, double x, double y)
{
    return (Order){ORDER_DEPLOY, rig_id(rig, unit), .to = {WHOLE(x), WHOLE(y)}};
}

TEST(units_deploy_in_their_own_quarter_and_scouts_in_their_half)
{
    g_autoptr(Rig) rig = battle_of("", "{name: Foot}, {name: More}, {name: Scouts, traits: scout}", "{name: Foe}");
    rig_until(rig, 0, PROMPT_DEPLOYMENT);
    assert_int_equal(rig_refusal(rig, deploy(rig, "Foot", 10, 11.5)), H5_OUTSIDE_ZONE);
    assert_int_equal(rig_refusal(rig, deploy(rig, "Foe", 10, 11)), H6_NOT_YOURS);
    rig_order(rig, deploy(rig, "Foot", 10, 11));
    assert_int_equal(rig_refusal(rig, deploy(rig, "More", 11, 11)), H5_NO_ROOM);
    rig_order(rig, deploy(rig, "Scouts", 10, 22));

    rig_until(rig, 1, PROMPT_DEPLOYMENT);
    assert_null(view_unit((View){&rig->battle, 1}, rig_id(rig, "Foot")));
    rig_until(rig, 0, PROMPT_MOVES);
    assert_int_equal(rig_unit(rig, "More")->status, STATUS_STEADY);
    assert_true(rig_unit(rig, "Foe")->box.centre.y >= WHOLE(37));
    assert_int_equal(rig_unit(rig, "Foe")->box.facing, 180);
}

TEST(a_unit_with_no_room_waits_and_enters_later)
{
    g_autoptr(Rig) rig = battle_of("first_turn: Us\nfield: {width: 6, depth: 40}\nhouse_rules: {deployment_percent: 1}",
                                   "{name: First, models: 20}, {name: Second, models: 20}", "{name: Foe}");
    rig_until(rig, 0, PROMPT_MOVES);
    assert_true(rig_count(rig, H5_WAITS, "Second") > 0);
    rig_order(rig, move_to(rig, "First", 3, 20, PACE_RUN));
    rig_until_next(rig, 0, PROMPT_MOVES);
    assert_int_equal(rig_unit(rig, "Second")->status, STATUS_STEADY);
}

TEST(a_die_decides_the_first_turn)
{
    for (int32_t face = 3; face <= 4; face++) {
        g_autoptr(Rig) rig = battle_of("", "{at: [10, 5]}", "{at: [10, 40]}");
        rig_load_dice(rig, H6_FIRST_TURN_ROLL, NULL, face);
        rig_to_the_end(rig);
        assert_int_equal(rig_heard(rig, TURN_BEGAN, NULL, 0)->note.values[1], face == 4);
        assert_int_equal(rig_count(rig, TURN_BEGAN, NULL), 4);
    }
}

TEST(the_score_counts_the_lost_the_halved_and_objectives)
{
    g_autoptr(Rig) rig = battle_of(
        "objectives: [{at: [10, 12], points: 70}, {at: [40, 24], points: 900}]", "{at: [10, 5]}, {at: [40, 20]}",
        "{name: Dead, points: 300, at: [10, 40]}, {name: Thin, points: 50, models: 4, mustered: 10, at: [20, 40]},"
        "{name: Half, models: 5, mustered: 10, at: [40, 28]}, {name: Running, points: 100, at: [50, 40]}");
    rig_until(rig, 0, PROMPT_MOVES);
    set_status(&rig->battle, rig_id(rig, "Dead"), STATUS_DESTROYED);
    set_status(&rig->battle, rig_id(rig, "Running"), STATUS_FLEEING);
    assert_int_equal(side_score(&rig->battle, 0), WHOLE(300 + 25 + 50 + 70));
    assert_int_equal(side_score(&rig->battle, 1), 0);
}

static int32_t winner_with_objective(int points)
{
    g_autofree char *setting = g_strdup_printf("objectives: [{at: [10, 5], points: %d}]", points);
    g_autoptr(Rig) rig = battle_of(setting, "{points: 400, at: [10, 5]}", "{points: 1000, at: [10, 40]}");
    rig_to_the_end(rig);
    return rig->battle.state->winner;
}

TEST(a_lead_under_a_twentieth_of_the_larger_army_is_a_draw)
{
    assert_int_equal(winner_with_objective(49), NO_SIDE);
    assert_int_equal(winner_with_objective(50), 0);
}

TEST(a_side_with_nothing_left_loses_whatever_the_score)
{
    g_autoptr(Rig) rig = battle_of("first_turn: Us", "{name: Last, points: 1, at: [10, 5]}",
                                   "{name: Dear, points: 900, at: [10, 40]}, {at: [20, 40]}");
    rig_until(rig, 0, PROMPT_MOVES);
    set_status(&rig->battle, rig_id(rig, "Dear"), STATUS_DESTROYED);
    set_status(&rig->battle, rig_id(rig, "Last"), STATUS_FLED);
    rig_to_the_end(rig);
    assert_int_equal(rig->battle.state->winner, 1);
    assert_int_equal(rig->battle.state->turn, 1);
}

TEST(a_refused_input_changes_nothing)
{
    g_autoptr(Rig) rig = battle_of("", "{name: Foot, at: [10, 5]}", "{name: Foe, at: [10, 40]}");
    Battle *battle = &rig->battle;
    size_t size = battle_size(battle->ruleset, battle->state->capacity);
    battle_advance(battle);
    g_autofree void *rolling = g_memdup2(battle->state, size);
    assert_int_equal(battle_answer(battle, &(Roll){.result = 7}).id, H6_IMPOSSIBLE_RESULT);
    assert_int_equal(battle_order(battle, &(Order){ORDER_DONE}).id, H6_NOT_WAITING);
    assert_memory_equal(rolling, battle->state, size);

    rig_until(rig, 0, PROMPT_CHARGES);
    g_autofree void *asking = g_memdup2(battle->state, size);
    Order move = move_to(rig, "Foot", 10, 9, PACE_MARCH);
    assert_int_equal(battle_order(battle, &move).id, H6_WRONG_ORDER);
    assert_int_equal(battle_answer(battle, &(Roll){.result = 1}).id, H6_NOT_WAITING);
    assert_memory_equal(asking, battle->state, size);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(units_deploy_in_their_own_quarter_and_scouts_in_their_half),
        cmocka_unit_test(a_unit_with_no_room_waits_and_enters_later),
        cmocka_unit_test(a_die_decides_the_first_turn),
        cmocka_unit_test(the_score_counts_the_lost_the_halved_and_objectives),
        cmocka_unit_test(a_lead_under_a_twentieth_of_the_larger_army_is_a_draw),
        cmocka_unit_test(a_side_with_nothing_left_loses_whatever_the_score),
        cmocka_unit_test(a_refused_input_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
