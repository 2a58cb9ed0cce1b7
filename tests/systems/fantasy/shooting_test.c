/* F50 to F55 on the field. */
#include "arena.h"

static Order flank_shot(const Rig *rig)
{
    Order order = shot(rig);
    order.flank = true;
    return order;
}

TEST(f50_the_weapon_and_the_horse_decide_how_fast_a_shooter_may_move)
{
    static const struct {
        const char *keys;
        Pace fastest;
    } CASES[] = {{"weapon: {kind: bow}", PACE_MARCH},
                 {"weapon: {kind: thrown}", PACE_MARCH},
                 {"weapon: {kind: other}", PACE_NONE},
                 {"kind: cavalry, weapon: {kind: bow}", PACE_RUN},
                 {"kind: light_cavalry, weapon: {kind: thrown}", PACE_RUN},
                 {"kind: cavalry, weapon: {kind: other}", PACE_MARCH}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        for (Pace pace = PACE_NONE; pace <= PACE_RUN; pace++) {
            g_autoptr(Rig) rig = apart(20, "", CASES[index].keys, "");
            if (pace != PACE_NONE)
                inches_toward(rig, 50, 22, pace);
            assert_case(index, refusal_at(rig, PROMPT_SHOOTING, shot(rig)),
                        pace > CASES[index].fastest ? F50_MOVED_TOO_FAST : NO_NOTE);
        }
    }
}

TEST(f50_nobody_shoots_unarmed_twice_or_into_or_out_of_a_melee)
{
    g_autoptr(Rig) rig = arena("",
                               "{name: Red, at: [50, 20], weapon: {}}, {name: Bows, at: [40, 20], weapon: {}},"
                               "{name: Unarmed, at: [35, 20]}",
                               "{name: Blue, at: [50, 27]}, {name: Free, at: [43, 35]}");
    charge(rig, "Red", "Blue");
    assert_int_equal(refusal_at(rig, PROMPT_SHOOTING, aimed(rig, ORDER_SHOOT, "Bows", "Blue")), F50_MELEE);
    assert_int_equal(rig_refusal(rig, aimed(rig, ORDER_SHOOT, "Red", "Free")), F50_MELEE);
    assert_int_equal(rig_refusal(rig, aimed(rig, ORDER_SHOOT, "Unarmed", "Free")), F50_NO_WEAPON);
    rig_order(rig, aimed(rig, ORDER_SHOOT, "Bows", "Free"));
    assert_int_equal(rig_refusal(rig, aimed(rig, ORDER_SHOOT, "Bows", "Free")), F50_ALREADY_SHOT);
}

TEST(f51_one_turn_to_shoot_costs_1_except_with_bows_and_forfeits_the_second_volley)
{
    static const struct {
        const char *keys;
        int target, volleys, facing;
    } CASES[] = {{"facing: 40, weapon: {kind: other}", 4, 1, 40},
                 {"facing: 80, weapon: {kind: other}", 5, 1, 35},
                 {"facing: 80, weapon: {kind: bow}", 4, 1, 35},
                 {"facing: 180, traits: [all_round], weapon: {}", 4, 2, 180}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = apart(12, "", CASES[index].keys, "");
        shoot(rig, 0);
        assert_case(index, target_of(rig, F53_TO_HIT, "Red"), CASES[index].target);
        assert_case(index, rig_count(rig, F53_TO_HIT, "Red"), CASES[index].volleys);
        assert_case(index, rig_unit(rig, "Red")->box.facing, CASES[index].facing);
    }
}

TEST(f51_a_greater_turn_or_a_move_as_well_forbids_the_shot)
{
    g_autoptr(Rig) away = apart(12, "", "facing: 110, weapon: {}", "");
    assert_int_equal(refusal_at(away, PROMPT_SHOOTING, shot(away)), F51_TOO_FAR_ROUND);
    g_autoptr(Rig) moved = apart(12, "", "facing: 90, weapon: {}", "");
    inches_toward(moved, 50.5, 20, PACE_MARCH);
    assert_int_equal(refusal_at(moved, PROMPT_SHOOTING, shot(moved)), F51_MOVED_AND_TURNED);
}

TEST(f52_half_the_riders_shoot_once_to_the_flank_without_turning)
{
    static const char *const CASES[] = {"kind: cavalry, models: 7, facing: 120, weapon: {}",
                                        "kind: cavalry, models: 7, facing: 120, weapon: {}, traits: [all_round]"};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = apart(12, "", CASES[index], "");
        give(rig, PROMPT_SHOOTING, flank_shot(rig));
        assert_int_equal(dice_of(rig, F53_TO_HIT, "Red", 0), 3);
        assert_int_equal(rig_count(rig, F53_TO_HIT, "Red"), 1);
        assert_int_equal(rig_unit(rig, "Red")->box.facing, 120);
    }
}

TEST(f52_a_flank_shot_needs_riders_the_arc_and_half_a_move)
{
    static const struct {
        const char *keys;
        double moved;
        NoteId refusal;
    } CASES[] = {{"facing: 90, weapon: {}", 0, F52_NOT_MOUNTED},
                 {"kind: cavalry, facing: 40, weapon: {}", 0, F52_OUT_OF_ARC},
                 {"kind: cavalry, facing: 150, weapon: {}", 0, F52_OUT_OF_ARC},
                 {"kind: cavalry, models: 1, facing: 90, weapon: {}", 0, F52_LONE_RIDER},
                 {"kind: cavalry, facing: 90, weapon: {}", 4, NO_NOTE},
                 {"kind: cavalry, facing: 90, weapon: {}", 4.5, F52_MOVED_TOO_FAR}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = apart(12, "", CASES[index].keys, "");
        if (CASES[index].moved > 0)
            inches_toward(rig, 50 + CASES[index].moved, 20, PACE_RUN);
        assert_case(index, refusal_at(rig, PROMPT_SHOOTING, flank_shot(rig)), CASES[index].refusal);
    }
}

#define OVER_BLUE(kind) "terrain: [{kind: " kind ", area: [[45, 32.5], [55, 32.5], [55, 40], [45, 40]]}]"

TEST(f53_range_cover_and_size_modify_the_roll)
{
    static const struct {
        double centres;
        const char *setting, *red, *blue;
        int target;
    } CASES[] = {{14, "", "weapon: {}", "", 4},
                 {14.2, "", "weapon: {}", "", 5},
                 {14, OVER_BLUE("scrub"), "weapon: {}", "", 5},
                 {14, OVER_BLUE("fieldworks"), "weapon: {}", "", 6},
                 {14, "", "weapon: {}", "kind: large", 3},
                 {14, "", "weapon: {}", "kind: monster", 3},
                 {14, "", "weapon: {}", "traits: [large_target]", 3},
                 {14, "", "weapon: {}", "kind: ogre", 4},
                 {14, "", "weapon: {}, shooting: 9", "", 2}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = apart(CASES[index].centres, CASES[index].setting, CASES[index].red, CASES[index].blue);
        shoot(rig, 0);
        assert_case(index, target_of(rig, F53_TO_HIT, "Red"), CASES[index].target);
    }
}

TEST(f53_past_6_a_second_die_is_needed_and_10_cannot_hit)
{
    for (int skill = 0; skill <= 3; skill++) {
        g_autofree char *red = g_strdup_printf("weapon: {}, shooting: %d", skill);
        g_autoptr(Rig) rig = apart(16, OVER_BLUE("fieldworks"), red, "");
        shoot(rig, 1);
        assert_near(check_chance(check_of(rig, F53_TO_HIT, "Red", 0)), skill / 36.0, 1e-9);
        assert_int_equal(rig_unit(rig, "Blue")->models, skill ? 9 : 10);
    }
}

TEST(f53_a_shot_has_the_weapons_range_and_strength)
{
    g_autoptr(Rig) far = apart(26.2, "", "weapon: {}", "");
    assert_int_equal(refusal_at(far, PROMPT_SHOOTING, shot(far)), F53_OUT_OF_RANGE);
    g_autoptr(Rig) rig = apart(26, "", "strength: 1, weapon: {strength: 4}", "save: 4");
    shoot(rig, 1);
    assert_int_equal(target_of(rig, F30_TO_WOUND, "Red"), 3);
    assert_int_equal(target_of(rig, F30_ARMOUR_SAVE, "Blue"), 5);
}

TEST(f54_only_bows_at_long_range_shoot_over_a_friend)
{
    static const char *const CASES[] = {"kind: bow", "kind: bow, range: 40", "kind: thrown", "kind: other"};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autofree char *red =
            g_strdup_printf("{name: Red, at: [50, 20], weapon: {%s}}, {name: Friend, at: [50, 25]}", CASES[index]);
        g_autoptr(Rig) rig = arena("", red, "{name: Blue, at: [50, 40]}");
        assert_case(index, refusal_at(rig, PROMPT_SHOOTING, shot(rig)), index ? F54_FRIEND_IN_THE_WAY : NO_NOTE);
    }
}

TEST(f55_standing_bows_shoot_twice_at_short_range)
{
    static const struct {
        const char *keys;
        bool marches;
    } CASES[] = {
        {"weapon: {}", false}, {"weapon: {}", true}, {"weapon: {range: 18}", false}, {"weapon: {kind: thrown}", false}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = apart(12, "", CASES[index].keys, "");
        if (CASES[index].marches)
            inches_toward(rig, 50, 21, PACE_MARCH);
        shoot(rig, 1);
        assert_case(index, rig_unit(rig, "Blue")->models, index ? 9 : 8);
    }
}

static void turn_to(Rig *rig, Angle facing)
{
    Order order = move_to(rig, "Red", 50, 20, PACE_MARCH);
    order.turns = true;
    order.facing = facing;
    give(rig, PROMPT_MOVES, order);
}

TEST(f51_an_ordered_turn_counts_like_one_that_the_shot_brings)
{
    static const struct {
        const char *keys;
        Angle facing;
        int target; /* 0 if it cannot shoot */
    } CASES[] = {{"facing: 180, weapon: {kind: bow}", 0, 0},
                 {"facing: 80, weapon: {kind: thrown}", 0, 0},
                 {"facing: 80, weapon: {kind: thrown}", 35, 5},
                 {"facing: 75, weapon: {kind: other}", 30, 5},
                 {"facing: 75, weapon: {kind: other}", 65, 5},
                 {"facing: 120, weapon: {kind: other}", 75, 0},
                 {"facing: 75, weapon: {kind: bow}", 30, 4},
                 {"facing: 180, traits: [all_round], weapon: {kind: other}", 0, 4}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = apart(12, "", CASES[index].keys, "");
        turn_to(rig, CASES[index].facing);
        assert_case(index, refusal_at(rig, PROMPT_SHOOTING, shot(rig)),
                    CASES[index].target ? NO_NOTE : F51_TOO_FAR_ROUND);
        if (!CASES[index].target)
            continue;
        shoot(rig, 0);
        assert_case(index, target_of(rig, F53_TO_HIT, "Red"), CASES[index].target);
        assert_case(index, rig_count(rig, F53_TO_HIT, "Red"), 1);
    }
}

TEST(f51_a_turn_made_on_the_march_cannot_bring_a_target_into_the_arc)
{
    static const struct {
        const char *keys;
        NoteId refusal;
    } CASES[] = {{"facing: 30, weapon: {}", NO_NOTE},
                 {"facing: 80, weapon: {}", F51_MOVED_AND_TURNED},
                 {"facing: 130, weapon: {}", F51_TOO_FAR_ROUND},
                 {"facing: 80, kind: cavalry, weapon: {}", F51_MOVED_AND_TURNED},
                 {"facing: 80, kind: light_cavalry, weapon: {}", NO_NOTE}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = apart(12, "", CASES[index].keys, "");
        assert_near(inches_toward(rig, 50, 20.5, PACE_MARCH), 0.5, 0.01);
        assert_case(index, refusal_at(rig, PROMPT_SHOOTING, shot(rig)), CASES[index].refusal);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(f50_the_weapon_and_the_horse_decide_how_fast_a_shooter_may_move),
        cmocka_unit_test(f50_nobody_shoots_unarmed_twice_or_into_or_out_of_a_melee),
        cmocka_unit_test(f51_one_turn_to_shoot_costs_1_except_with_bows_and_forfeits_the_second_volley),
        cmocka_unit_test(f51_a_greater_turn_or_a_move_as_well_forbids_the_shot),
        cmocka_unit_test(f52_half_the_riders_shoot_once_to_the_flank_without_turning),
        cmocka_unit_test(f52_a_flank_shot_needs_riders_the_arc_and_half_a_move),
        cmocka_unit_test(f53_range_cover_and_size_modify_the_roll),
        cmocka_unit_test(f53_past_6_a_second_die_is_needed_and_10_cannot_hit),
        cmocka_unit_test(f53_a_shot_has_the_weapons_range_and_strength),
        cmocka_unit_test(f54_only_bows_at_long_range_shoot_over_a_friend),
        cmocka_unit_test(f55_standing_bows_shoot_twice_at_short_range),
        cmocka_unit_test(f51_an_ordered_turn_counts_like_one_that_the_shot_brings),
        cmocka_unit_test(f51_a_turn_made_on_the_march_cannot_bring_a_target_into_the_arc),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
