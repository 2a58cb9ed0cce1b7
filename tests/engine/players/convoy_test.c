/* How the computer brings a convoy through, and how it stops one. */
#include "support/rig.h"

#include "systems/cards/notes.h"

enum { ESCORT, RAIDERS };

static Rig *convoy(const char *first, int32_t turns, const char *escort, const char *raiders)
{
    return rig_new("turns: %d\nfirst_turn: %s\nvictory: {leave: east, unit: Wagons}\nsides:\n"
                   "- {name: Escort, units: [{name: Wagons, at: [30, 24], facing: 90}, %s]}\n"
                   "- {name: Raiders, plan: attack, units: [%s]}\n",
                   turns, first, escort, raiders);
}

static const char FAR_ESCORT[] = "{name: Guards, card: 7H, at: [6, 4]}";

TEST(it_swerves_from_a_charge)
{
    g_autoptr(Rig) rig = convoy("Escort", 10, FAR_ESCORT, "{name: Foe, at: [40, 34]}");
    rig_play_turn(rig, ESCORT, PLAYER_USUAL);
    const Unit *wagons = rig_unit(rig, "Wagons");
    assert_true(wagons->box.centre.x > WHOLE(34));
    assert_true(box_gap(&wagons->box, &rig_unit(rig, "Foe")->box) > rig_unit(rig, "Foe")->build.reach);
}

TEST(it_waits_for_a_barred_road_only_while_it_has_time)
{
    for (int32_t turns = 6; turns <= 10; turns += 4) {
        g_autoptr(Rig) rig = convoy("Escort", turns, FAR_ESCORT, "{name: Foe, at: [44, 24], facing: 270}");
        rig_play_turn(rig, ESCORT, PLAYER_USUAL);
        assert_int_equal(rig_count(rig, K2_WAITS_FOR_ESCORT, "Wagons"), turns == 10);
        assert_int_equal(rig_unit(rig, "Wagons")->box.centre.x == WHOLE(30), turns == 10);
    }
}

TEST(a_guard_takes_it_as_his_ward)
{
    g_autoptr(Rig) rig = convoy(
        "Escort", 10, "{name: Guards, card: 3C, at: [24, 24]}, {name: Elite, slot: special, card: 7H, at: [24, 19]}",
        "{name: Foe, at: [60, 44]}");
    rig_play_turn(rig, ESCORT, PLAYER_USUAL);
    assert_int_equal(rig->battle.roles[rig_id(rig, "Guards")].ward, rig_id(rig, "Wagons"));
}

TEST(raiders_charge_it_and_shoot_at_it_before_a_nearer_enemy)
{
    static const char NEARER[] = "{name: Guards, melee: 1, at: [34, 27]}";
    g_autoptr(Rig) charge = convoy("Raiders", 10, NEARER, "{name: Foe, card: 7H, at: [30, 32]}");
    rig_play_turn(charge, RAIDERS, PLAYER_USUAL);
    assert_int_equal(rig_heard(charge, H4_DECLARED, "Foe", 0)->note.other, rig_id(charge, "Wagons"));
    g_autoptr(Rig) shot =
        convoy("Raiders", 10, NEARER, "{name: Foe, card: 3S, weapon: {kind: bow, range: 24}, at: [30, 42]}");
    rig_play_turn(shot, RAIDERS, PLAYER_USUAL);
    assert_int_equal(rig_heard(shot, K2_WORTHIEST_TARGET, "Foe", 0)->note.other, rig_id(shot, "Wagons"));
}

TEST(riders_head_it_off)
{
    g_autoptr(Rig) rig =
        convoy("Raiders", 10, FAR_ESCORT, "{name: Foe, card: 7D, kind: cavalry, models: 5, move: 7, at: [28, 46]}");
    rig_play_turn(rig, RAIDERS, PLAYER_USUAL);
    assert_true(rig_unit(rig, "Foe")->box.centre.x > WHOLE(31));
}

TEST(one_that_no_order_reaches_still_leaves)
{
    g_autoptr(Rig) rig = rig_new(
        "rules: medieval\nvictory: {leave: east, unit: Wagons}\nsides:\n"
        "- {units: [{name: Wagons, role: transport, at: [130, 60], facing: 90}, {traits: general, at: [10, 10]}]}\n"
        "- {units: [{at: [10, 110]}]}\n");
    rig_to_the_end(rig);
    assert_int_equal(rig_count(rig, X8_LEFT, "Wagons"), 1);
    assert_int_equal(rig->battle.state->winner, ESCORT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_swerves_from_a_charge),
        cmocka_unit_test(it_waits_for_a_barred_road_only_while_it_has_time),
        cmocka_unit_test(a_guard_takes_it_as_his_ward),
        cmocka_unit_test(raiders_charge_it_and_shoot_at_it_before_a_nearer_enemy),
        cmocka_unit_test(riders_head_it_off),
        cmocka_unit_test(one_that_no_order_reaches_still_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
