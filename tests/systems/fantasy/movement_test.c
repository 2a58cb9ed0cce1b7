/* F40 to F42 on the field. */
#include "arena.h"

static double goes(const char *setting, const char *keys, double x, double y, Pace pace)
{
    g_autoptr(Rig) rig = apart(70, setting, keys, "");
    return inches_toward(rig, x, y, pace);
}

static double runs_ahead(const char *setting, const char *keys)
{
    return goes(setting, keys, 50, 60, PACE_RUN);
}

TEST(f40_a_march_is_the_move_and_a_run_twice_that)
{
    assert_near(goes("", "", 50, 60, PACE_MARCH), 4, 0.02);
    assert_near(runs_ahead("", "move: 4.5"), 9, 0.02);
}

TEST(f41_rough_ground_slows_only_heavy_armour)
{
    assert_near(runs_ahead(EVERYWHERE("mud"), "armour: heavy"), 6, 0.02);
    assert_near(runs_ahead(EVERYWHERE("mud"), "armour: light"), 8, 0.02);
    assert_near(runs_ahead(EVERYWHERE("mud"), "traits: [skirmish]"), 8, 0.02);
}

TEST(f41_difficult_ground_slows_all_and_skirmishers_by_an_inch)
{
    assert_near(runs_ahead(EVERYWHERE("marsh"), "armour: heavy"), 4, 0.02);
    assert_near(runs_ahead(EVERYWHERE("marsh"), ""), 6, 0.02);
    assert_near(runs_ahead(EVERYWHERE("marsh"), "traits: [skirmish], armour: heavy"), 7, 0.02);
    assert_near(goes(EVERYWHERE("marsh"), "traits: [skirmish]", 50, 60, PACE_MARCH), 3, 0.02);
}

TEST(f41_the_worst_ground_crossed_counts_for_the_whole_move)
{
    assert_near(runs_ahead("terrain: [{kind: mud, area: [[0, 21], [99, 21], [99, 22], [0, 22]]},"
                           "{kind: marsh, area: [[0, 22], [99, 22], [99, 22.5], [0, 22.5]]}]",
                           "armour: heavy"),
                4, 0.02);
}

TEST(f41_the_switch_chooses_what_is_rounded_down)
{
    assert_near(runs_ahead(EVERYWHERE("marsh"), "move: 5"), 8, 0.02);
    assert_near(runs_ahead(EVERYWHERE("marsh") ", house_rules: {terrain_rounding: distance}", "move: 5"), 7, 0.02);
}

TEST(f42_each_started_45_degrees_costs_a_quarter_of_what_the_ground_leaves)
{
    assert_near(goes("", "", 80, 50, PACE_RUN), 6, 0.02);
    assert_near(goes("", "", 80, 40, PACE_RUN), 4, 0.02);
    assert_near(goes("", "", 80, 20, PACE_RUN), 4, 0.02);
    assert_near(goes(EVERYWHERE("marsh"), "", 80, 20, PACE_RUN), 3, 0.02);
}

TEST(f42_light_cavalry_turn_90_degrees_free)
{
    assert_near(goes("", "kind: light_cavalry", 80, 20, PACE_RUN), 8, 0.02);
    assert_near(goes("", "kind: light_cavalry", 65, 5, PACE_RUN), 6, 0.02);
    assert_near(goes("", "kind: cavalry", 80, 20, PACE_RUN), 4, 0.02);
}

TEST(f42_foot_turn_on_the_spot_and_riders_wheel)
{
    for (int mounted = 0; mounted <= 1; mounted++) {
        g_autoptr(Rig) rig = apart(70, "", mounted ? "kind: cavalry" : "", "");
        Order order = move_to(rig, "Red", 50, 20, PACE_MARCH);
        order.turns = true;
        order.facing = 90;
        give(rig, PROMPT_MOVES, order);
        assert_int_equal(rig_unit(rig, "Red")->box.facing, 90);
        assert_int_equal(same_point(rig_unit(rig, "Red")->box.centre, order.to), !mounted);
    }
}

TEST(f41_rough_ground_never_costs_heavy_skirmishers_more_than_difficult)
{
    g_autoptr(Rig) rig = apart(40, EVERYWHERE("mud"), "armour: heavy, traits: [skirmish]", "");
    assert_near(inches_toward(rig, 50, 40, PACE_RUN), 7, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(f40_a_march_is_the_move_and_a_run_twice_that),
        cmocka_unit_test(f41_rough_ground_slows_only_heavy_armour),
        cmocka_unit_test(f41_difficult_ground_slows_all_and_skirmishers_by_an_inch),
        cmocka_unit_test(f41_the_worst_ground_crossed_counts_for_the_whole_move),
        cmocka_unit_test(f41_the_switch_chooses_what_is_rounded_down),
        cmocka_unit_test(f42_each_started_45_degrees_costs_a_quarter_of_what_the_ground_leaves),
        cmocka_unit_test(f42_light_cavalry_turn_90_degrees_free),
        cmocka_unit_test(f42_foot_turn_on_the_spot_and_riders_wheel),
        cmocka_unit_test(f41_rough_ground_never_costs_heavy_skirmishers_more_than_difficult),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
