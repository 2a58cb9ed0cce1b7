/* H3 and H4: finding a way, and charging. */
#include "support/rig.h"

#include "engine/battle/move.h"

/* Further keys of the scenario, and each side's units. A far-off Reserve keeps each side in the battle. */
static Rig *field_with(const char *setting, const char *ours, const char *theirs)
{
    return rig_new("first_turn: Us\nturns: 30\n%s\nsides:\n"
                   "  - {name: Us, units: [%s]}\n  - {name: Them, units: [{name: Reserve, at: [69, 46]}, %s]}\n",
                   setting, ours, theirs);
}

/* Gives the same order turn after turn. Returns how many it took to come within an inch. */
static int turns_to_reach(Rig *rig, const char *unit, double x, double y)
{
    for (int turn = 1; turn < 30; turn++) {
        rig_until_next(rig, 0, PROMPT_MOVES);
        rig_order(rig, move_to(rig, unit, x, y, PACE_RUN));
        if (points_within(rig_unit(rig, unit)->box.centre, (Point){WHOLE(x), WHOLE(y)}, ONE))
            return turn;
    }
    return INT32_MAX;
}

TEST(a_unit_goes_as_far_as_it_can_and_no_further)
{
    g_autoptr(Rig) rig = field_with("", "{name: Foot, at: [10, 5]}", "");
    rig_until(rig, 0, PROMPT_MOVES);
    rig_order(rig, move_to(rig, "Foot", 10, 40, PACE_MARCH));
    assert_int_equal(rig_unit(rig, "Foot")->box.centre.y, WHOLE(9));
    assert_int_equal(rig_refusal(rig, move_to(rig, "Foot", 10, 40, PACE_MARCH)), H3_ALREADY_MOVED);
}

TEST(it_goes_round_a_friend)
{
    g_autoptr(Rig) rig = field_with("", "{name: Foot, at: [10, 5]}, {name: Friend, models: 20, at: [10, 9]}", "");
    assert_in_range(turns_to_reach(rig, "Foot", 10, 16), 2, 4);
    assert_int_equal(rig_unit(rig, "Friend")->box.centre.y, WHOLE(9));
}

TEST(it_finds_its_way_out_of_a_dead_end)
{
    g_autoptr(Rig) rig =
        field_with("terrain: [{kind: impassable, area: [[20, 10], [22, 10], [22, 20], [34, 20], [34, 10], "
                   "[36, 10], [36, 22], [20, 22]]}]",
                   "{name: Foot, at: [28, 17]}", "");
    assert_in_range(turns_to_reach(rig, "Foot", 28, 27), 5, 10);
}

TEST(walls_admit_infantry_and_turn_riders_aside)
{
    g_autoptr(Rig) rig =
        field_with("terrain: [{kind: building, area: [[6, 10], [26, 10], [26, 14], [6, 14]]}]",
                   "{name: Foot, at: [10, 5]}, {name: Horse, kind: cavalry, move: 4, at: [20, 5]}", "");
    assert_int_equal(turns_to_reach(rig, "Foot", 10, 20), 2);
    assert_in_range(turns_to_reach(rig, "Horse", 20, 20), 4, 8);
}

TEST(a_large_building_admits_riders)
{
    g_autoptr(Rig) rig =
        field_with("terrain: [{kind: building, large: true, area: [[6, 10], [36, 10], [36, 14], [6, 14]]}]",
                   "{name: Horse, kind: cavalry, move: 4, at: [20, 5]}", "");
    assert_int_equal(turns_to_reach(rig, "Horse", 20, 20), 2);
}

TEST(a_whole_army_gets_through_one_gate)
{
    static const char *const NAMES[] = {"A", "B", "C", "D", "E"};
    g_autoptr(Rig) rig =
        field_with("terrain: [{kind: impassable, area: [[-1, 20], [33, 20], [33, 22], [-1, 22]]},"
                   " {kind: impassable, area: [[39, 20], [73, 20], [73, 22], [39, 22]]}]",
                   "{name: A, at: [36, 12]}, {name: B, at: [31, 12]}, {name: C, models: 20, at: [41, 12]},"
                   "{name: D, at: [26, 12]}, {name: E, kind: cavalry, at: [46, 12]}",
                   "");
    for (int turn = 0; turn < 10; turn++) {
        rig_until_next(rig, 0, PROMPT_MOVES);
        for (int index = 0; index < COUNT_OF(NAMES); index++)
            rig_order(rig, move_to(rig, NAMES[index], 24 + 6 * index, 34, PACE_RUN));
    }
    for (int index = 0; index < COUNT_OF(NAMES); index++)
        assert_true(rig_unit(rig, NAMES[index])->box.centre.y > WHOLE(30));
}

TEST(a_unit_with_no_room_to_turn_sidesteps_out)
{
    g_autoptr(Rig) rig = field_with("terrain: [{kind: impassable, area: [[4, 2], [16, 2], [16, 3.9], [4, 3.9]]},"
                                    " {kind: impassable, area: [[4, 6.1], [16, 6.1], [16, 8], [4, 8]]}]",
                                    "{name: Foot, at: [10, 5]}", "");
    assert_in_range(turns_to_reach(rig, "Foot", 22, 5), 2, 4);
}

TEST(a_blocked_line_goes_aslant_only_if_that_brings_it_nearer)
{
    g_autoptr(Rig) rig = rig_new(
        "rules: medieval\nfirst_turn: Us\nfield: {width: 180, depth: 120}\nsides:\n"
        "- {name: Us, units: [{name: Line, weight: heavy, models: 24, at: [85.6, 88.5], facing: 159},"
        " {name: Ahead, models: 16, at: [81.1, 77.2], facing: 131}, {name: Beside, models: 24, at: [68.6, 87.8],"
        " facing: 190}, {name: Second, models: 24, at: [150, 20]}, {name: First, models: 24, at: [150, 26]}]}\n"
        "- {name: Them, units: [{name: Foe, arm: knights, models: 12, at: [94.3, 66]}]}\n");
    const Box *line = &rig_unit(rig, "Line")->box;
    Point foe = rig_unit(rig, "Foe")->box.centre;
    Length before = distance(line->centre, foe);
    rig_until(rig, 0, PROMPT_MOVES);
    rig_order(rig, move_to(rig, "Line", 94.3, 66, PACE_MARCH));
    assert_in_range(before - distance(line->centre, foe), WHOLE(2), WHOLE(10));

    rig_order(rig, move_to(rig, "Second", 150, 26, PACE_MARCH));
    assert_true(same_point(rig_unit(rig, "Second")->box.centre, (Point){WHOLE(150), WHOLE(20)}));
}

TEST(a_move_ends_an_inch_from_the_enemy)
{
    g_autoptr(Rig) rig = field_with("", "{name: Foot, at: [10, 5]}", "{name: Foe, at: [10, 12]}");
    rig_until(rig, 0, PROMPT_MOVES);
    rig_order(rig, move_to(rig, "Foot", 10, 12, PACE_RUN));
    assert_in_range(box_gap(&rig_unit(rig, "Foot")->box, &rig_unit(rig, "Foe")->box), ONE - TOUCHING, 2 * ONE);
}

TEST(a_flyer_crosses_anything_and_lands_on_clear_ground)
{
    g_autoptr(Rig) rig = field_with("terrain: [{kind: impassable, area: [[0, 8], [72, 8], [72, 12], [0, 12]]},"
                                    " {kind: marsh, area: [[0, 20], [72, 20], [72, 30], [0, 30]]}]",
                                    "{name: Foot, at: [10, 5]}", "");
    rig_unit(rig, "Foot")->build.fly = WHOLE(18);
    rig_until(rig, 0, PROMPT_MOVES);
    rig_order(rig, move_to(rig, "Foot", 10, 40, PACE_MARCH));
    assert_in_range(rig_unit(rig, "Foot")->box.centre.y, WHOLE(18), WHOLE(20));
}

static Face face_charged(const char *ours, const char *theirs)
{
    g_autoptr(Rig) rig = field_with("", ours, theirs);
    rig_until(rig, 0, PROMPT_CHARGES);
    rig_order(rig, aimed(rig, ORDER_CHARGE, "Foot", "Foe"));
    rig_until(rig, 0, PROMPT_CHARGES);
    assert_true(box_gap(&rig_unit(rig, "Foot")->box, &rig_unit(rig, "Foe")->box) <= TOUCHING);
    assert_int_equal(turn_between(rig_unit(rig, "Foot")->box.facing, rig_unit(rig, "Foe")->box.facing) % 90, 0);
    return rig_unit(rig, "Foe")->contacts[0].face;
}

TEST(a_charge_ends_flush_against_the_face_of_its_arc)
{
    assert_int_equal(face_charged("{name: Foot, at: [10, 5]}", "{name: Foe, at: [11, 12], facing: 200}"), FACE_FRONT);
    assert_int_equal(face_charged("{name: Foot, at: [10, 5]}", "{name: Foe, at: [10, 12], facing: 80}"), FACE_RIGHT);
    assert_int_equal(face_charged("{name: Foot, at: [10, 5]}", "{name: Foe, at: [10, 12], facing: 280}"), FACE_LEFT);
    assert_int_equal(face_charged("{name: Foot, at: [10, 5]}", "{name: Foe, at: [10, 12], facing: 10}"), FACE_REAR);
}

static NoteId charge_refusal_with(const char *setting, const char *ours, const char *theirs)
{
    g_autoptr(Rig) rig = field_with(setting, ours, theirs);
    rig_until(rig, 0, PROMPT_CHARGES);
    return rig_refusal(rig, aimed(rig, ORDER_CHARGE, "Foot", "Foe"));
}

TEST(a_charge_reaches_exactly_a_run_less_its_turns_and_detours)
{
    const char *foot = "{name: Foot, at: [10, 5]}";
    assert_int_equal(charge_refusal_with("", foot, "{name: Foe, at: [10, 15]}"), NO_NOTE);
    assert_int_equal(charge_refusal_with("", foot, "{name: Foe, at: [10, 15.1]}"), H4_TOO_FAR);
    assert_int_equal(charge_refusal_with("", "{name: Foot, at: [10, 5], facing: 40}", "{name: Foe, at: [10, 14]}"),
                     H4_TOO_FAR);
    assert_int_equal(charge_refusal_with("", "{name: Foot, at: [10, 5], facing: 40}", "{name: Foe, at: [10, 12]}"),
                     NO_NOTE);
    assert_int_equal(
        charge_refusal_with("", "{name: Foot, at: [10, 5]}, {name: Friend, at: [10, 9]}", "{name: Foe, at: [10, 14]}"),
        H4_NO_ROOM);
}

TEST(an_unseen_enemy_is_refused_like_one_that_does_not_exist)
{
    g_autoptr(Rig) rig = field_with("terrain: [{kind: hill, area: [[0, 7], [20, 7], [20, 9], [0, 9]]}]",
                                    "{name: Foot, at: [10, 5]}", "{name: Foe, at: [10, 12]}");
    rig_until(rig, 0, PROMPT_CHARGES);
    assert_int_equal(rig_refusal(rig, aimed(rig, ORDER_CHARGE, "Foot", "Foe")), H2_UNKNOWN_TARGET);
    assert_int_equal(rig_refusal(rig, (Order){ORDER_CHARGE, rig_id(rig, "Foot"), 900}), H2_UNKNOWN_TARGET);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_unit_goes_as_far_as_it_can_and_no_further),
        cmocka_unit_test(it_goes_round_a_friend),
        cmocka_unit_test(it_finds_its_way_out_of_a_dead_end),
        cmocka_unit_test(walls_admit_infantry_and_turn_riders_aside),
        cmocka_unit_test(a_large_building_admits_riders),
        cmocka_unit_test(a_whole_army_gets_through_one_gate),
        cmocka_unit_test(a_unit_with_no_room_to_turn_sidesteps_out),
        cmocka_unit_test(a_blocked_line_goes_aslant_only_if_that_brings_it_nearer),
        cmocka_unit_test(a_move_ends_an_inch_from_the_enemy),
        cmocka_unit_test(a_flyer_crosses_anything_and_lands_on_clear_ground),
        cmocka_unit_test(a_charge_ends_flush_against_the_face_of_its_arc),
        cmocka_unit_test(a_charge_reaches_exactly_a_run_less_its_turns_and_detours),
        cmocka_unit_test(an_unseen_enemy_is_refused_like_one_that_does_not_exist),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
