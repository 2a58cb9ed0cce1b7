/* C7: a fantasy army under company morale. */
#include "arena.h"

#include "systems/company/army.h"

/* Red shoots two of Blue's three units dead, and then it is Blue's turn. */
static Rig *massacre(const char *setting, int32_t test)
{
    Rig *rig = arena(setting, "{name: Red, at: [50, 20], weapon: {}}, {name: Second, at: [30, 20], weapon: {}}",
                     "{name: Blue, at: [50, 27]}, {name: Next, at: [30, 27]}, {name: Last, at: [70, 60]}");
    rig_load_dice(rig, C5_COMPANY_TEST, NULL, test);
    shoot(rig, 10);
    rig_order(rig, aimed(rig, ORDER_SHOOT, "Second", "Next"));
    rig_order(rig, (Order){ORDER_DONE});
    return rig;
}

TEST(c7_an_army_whose_company_breaks_is_beaten)
{
    g_autoptr(Rig) broken = massacre("army_morale: company", FAIL);
    assert_int_equal(broken->battle.state->waiting, BATTLE_OVER);
    assert_int_equal(broken->battle.state->winner, RED);
    g_autoptr(Rig) held = massacre("army_morale: company", PASS);
    assert_int_equal(rig_count(held, C5_COMPANY_HELD, NULL), 1);
    assert_int_equal(held->battle.state->prompt.side, BLUE);
    g_autoptr(Rig) unasked = massacre("", FAIL);
    assert_int_equal(rig_count(unasked, C5_COMPANY_TEST, NULL), 0);
}

TEST(c2_only_company_morale_has_a_rear_to_go_to)
{
    g_autoptr(Rig) plain = duel("", "");
    assert_int_not_equal(refusal_at(plain, PROMPT_MOVES, aimed(plain, ORDER_SEND_TO_REAR, "Red", NULL)), NO_NOTE);
    g_autoptr(Rig) rig = apart(7, "army_morale: company", "", "");
    give(rig, PROMPT_MOVES, aimed(rig, ORDER_SEND_TO_REAR, "Red", NULL));
    assert_int_equal(rig_unit(rig, "Red")->status, STATUS_REAR);
}

/* Two of Red's three units retreat by order, toward the edge behind them. */
static Rig *retreating(int32_t flight)
{
    Rig *rig = rig_new("army_morale: company\nfirst_turn: Red\nsides:\n"
                       "- {name: Red, commander_with: One, units: [{name: One, at: [10, 3]}, {name: Two, at: [30, 3]}, "
                       "{at: [50, 10]}]}\n- {name: Blue, units: [{at: [20, 40]}]}");
    rig_load_dice(rig, F14_FLIGHT_ROLL, NULL, flight);
    rig_load_dice(rig, F15_RALLY_TEST, NULL, FAIL);
    give(rig, PROMPT_MOVES, aimed(rig, ORDER_RETREAT, "One", NULL));
    give(rig, PROMPT_MOVES, aimed(rig, ORDER_RETREAT, "Two", NULL));
    return rig;
}

TEST(c2_c7_units_that_leave_by_order_are_ignored)
{
    for (int32_t flight = 2; flight <= 8; flight += 6) {
        g_autoptr(Rig) rig = retreating(flight);
        rig_to_the_end(rig);
        assert_int_equal(rig_unit(rig, "One")->status, STATUS_FLED);
        assert_int_equal(rig_unit(rig, "Two")->status, STATUS_FLED);
        assert_int_equal(rig_count(rig, C5_COMPANY_TEST, NULL), 0);
        assert_int_equal(teams_at_hand(&rig->battle, rig_id(rig, "One")).commander, CONFIDENT);
    }
}

TEST(c7_a_unit_that_rallied_from_an_ordered_retreat_can_still_be_routed_off)
{
    g_autoptr(Rig) rig = retreating(2);
    rig_load_dice(rig, F15_RALLY_TEST, NULL, PASS);
    rig_until_next(rig, RED, PROMPT_MOVES);
    assert_int_equal(rig_unit(rig, "One")->status, STATUS_STEADY);
    rig_load_dice(rig, F15_RALLY_TEST, NULL, FAIL);
    set_status(&rig->battle, rig_id(rig, "One"), STATUS_FLEEING);
    rig_to_the_end(rig);
    assert_int_equal(rig_unit(rig, "One")->status, STATUS_FLED);
    assert_int_equal(platoon_status(&rig->battle, rig_id(rig, "One")), PLATOON_DESTROYED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(c7_an_army_whose_company_breaks_is_beaten),
        cmocka_unit_test(c2_only_company_morale_has_a_rear_to_go_to),
        cmocka_unit_test(c2_c7_units_that_leave_by_order_are_ignored),
        cmocka_unit_test(c7_a_unit_that_rallied_from_an_ordered_retreat_can_still_be_routed_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
