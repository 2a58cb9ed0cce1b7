/* X4 to X7 in play. */
#include "arena.h"

#define DRAGON \
    "mount: {name: Dragon, strength: 6, attacks: 4, initiative: 1, wounds: 4, toughness: 5, morale: 8, traits: " \
    "[terror]}"
#define DRAGON_LORD "traits: [character, general], wounds: 2, fly: 20, " DRAGON

TEST(x4_a_mount_strikes_with_its_own_profile_at_its_own_initiative)
{
    g_autoptr(Rig) rig =
        duel("kind: cavalry, initiative: 5, traits: [two_weapons], mount: {strength: 4, initiative: 1}", "models: 20");
    rig_load_dice(rig, X4_MOUNT_TO_HIT, NULL, 2);
    fight(rig, 1, 0);
    assert_int_equal(dice_of(rig, F30_TO_HIT, "Red", 0), 10);
    assert_int_equal(dice_of(rig, X4_MOUNT_TO_HIT, "Red", 0), 5);
    assert_int_equal(target_of(rig, X4_MOUNT_TO_WOUND, "Red"), 3);
    assert_int_equal(rig_unit(rig, "Blue")->models, 17);
    rig_until(rig, RED, PROMPT_CHARGES);
    assert_true(strikes_before(rig, "Red", "Blue", 1));
    assert_true(rig_heard(rig, F30_TO_HIT, "Blue", 1) < rig_heard(rig, X4_MOUNT_TO_HIT, "Red", 1));
}

TEST(x4_x6_mounts_and_dice_count_in_a_pursuit)
{
    g_autoptr(Rig) rig = duel("kind: cavalry, attacks: D3, traits: [hatred], mount: {attacks: 2}", "models: 30");
    rig_load_dice(rig, X6_ATTACKS_ROLL, NULL, 8);
    rig_load_dice(rig, F12_BREAK_TEST, NULL, FAIL);
    rig_load_dice(rig, F14_PURSUIT_ROLL, NULL, 18);
    fight(rig, 1, 0);
    assert_int_equal(dice_of(rig, X6_ATTACKS_ROLL, "Red", 0), 5);
    assert_int_equal(dice_of(rig, F30_TO_HIT, "Red", 0), 8);
    assert_int_equal(rig_unit(rig, "Blue")->models, 29 - 8 - 10);
}

TEST(x4_a_monstrous_mount_outlives_its_rider_and_then_takes_f28)
{
    g_autoptr(Rig) rig = duel("aim: rider, weapon: {kind: other}", DRAGON_LORD);
    next_turn(rig, RED);
    assert_int_equal(rolls_of(rig, F21_TERROR_TEST, "Red"), 2);
    assert_int_equal(rolls_of(rig, F28_MONSTER_TEST, "Blue"), 0);
    shoot(rig, 5);
    assert_int_equal(target_of(rig, F53_TO_HIT, "Red"), 3);
    assert_int_equal(rig_count(rig, F11_GENERAL_FELL, "Blue"), 1);
    assert_int_equal(sheet_of(&rig->battle, rig_id(rig, "Blue"))->wounds, 4);
    rig_until(rig, BLUE, PROMPT_CHARGES);
    assert_int_equal(target_of(rig, F28_MONSTER_TEST, "Blue"), 8 - 2);
    assert_int_equal(rig_unit(rig, "Blue")->build.fly, WHOLE(20));
    shoot(rig, 4);
    assert_int_equal(rig_unit(rig, "Blue")->status, STATUS_DESTROYED);
}

TEST(x4_a_rider_whose_mount_is_slain_fights_on_afoot)
{
    g_autoptr(Rig) rig = duel("", DRAGON_LORD);
    Order order = aimed(rig, ORDER_CHARGE, "Red", "Blue");
    order.choice = HALF_MOUNT;
    load_hits(rig, 9, 0);
    give(rig, PROMPT_CHARGES, order);
    rig_until(rig, BLUE, PROMPT_CHARGES);
    assert_int_equal(target_of(rig, F30_TO_WOUND, "Red"), 6);
    assert_int_equal(term_amount(check_of(rig, F12_RESULT, "Red", 0), F12_WOUNDS_DEALT), 4);
    assert_int_equal(rig_count(rig, F30_TO_HIT, "Blue"), 1);
    assert_int_equal(rig_count(rig, X4_MOUNT_TO_HIT, "Blue"), 0);
    assert_int_equal(rig_unit(rig, "Blue")->build.fly, 0);
    rig_until(rig, RED, PROMPT_CHARGES);
    assert_int_equal(rolls_of(rig, F21_TERROR_TEST, "Red"), 2);
    assert_int_equal(rig_unit(rig, "Blue")->status, STATUS_DESTROYED);
}

TEST(x4_with_no_aim_the_half_that_is_easier_to_kill_is_struck)
{
    for (int armoured = 0; armoured <= 1; armoured++) {
        g_autoptr(Rig) rig = duel("", armoured ? DRAGON_LORD ", save: 2, ward: 2" : DRAGON_LORD);
        fight(rig, 1, 0);
        assert_int_equal(rig_count(rig, armoured ? X4_AIMED_AT_MOUNT : X4_AIMED_AT_RIDER, "Red"), 1);
    }
}

TEST(x4_a_riderless_monster_leaves_its_regiment)
{
    g_autoptr(Rig) rig = arena("", "{name: Red, at: [50, 20], aim: rider}",
                               "{name: Blue, at: [50, 27]}, {name: Lord, with: Blue, " DRAGON_LORD "}");
    fight(rig, 2, 0);
    assert_true(holds_ground(rig_unit(rig, "Lord")));
    assert_false(boxes_overlap(&rig_unit(rig, "Lord")->box, &rig_unit(rig, "Blue")->box));
    assert_int_equal(rolls_of(rig, F12_BREAK_TEST, "Blue"), 1);
}

TEST(x5_a_flyer_crosses_anything_and_lands_clear)
{
    static const char CHASM[] = "terrain: [{kind: impassable, area: [[0, 25], [100, 25], [100, 32], [0, 32]]}]";
    g_autoptr(Rig) rig = apart(60, CHASM, "fly: 20", "");
    assert_near(inches_toward(rig, 50, 60, PACE_RUN), 20, 0.05);
    g_autoptr(Rig) short_of_it = apart(60, CHASM, "fly: 10", "");
    assert_true(inches_toward(short_of_it, 50, 29, PACE_RUN) <= 4.05);
    g_autoptr(Rig) raging = apart(16, CHASM, "fly: 20, traits: [frenzy]", "");
    rig_until(raging, BLUE, PROMPT_CHARGES);
    assert_true(is_engaged(rig_unit(raging, "Red")));
}

#define CANNON \
    "models: 3, weapon: {kind: machine, range: 48, strength: 10, hits: D3, damage: D6, ignores_save: true, misfire: " \
    "true}"
#define OGRES "kind: ogre, models: 4, wounds: 3, save: 2"

TEST(x6_a_cannon_shoots_once_and_each_hit_damages_one_model)
{
    g_autoptr(Rig) rig = apart(20, "", CANNON, OGRES);
    rig_load_dice(rig, X6_HITS_ROLL, NULL, 2);
    rig_load_dice(rig, X6_DAMAGE_ROLL, NULL, 6);
    rig_load_dice(rig, F30_ARMOUR_SAVE, NULL, ALL_OF_THEM);
    shoot(rig, ALL_OF_THEM);
    assert_int_equal(rig_unit(rig, "Red")->build.figure, FIGURE_MACHINE);
    assert_int_equal(dice_of(rig, F53_TO_HIT, "Red", 0), 1);
    assert_true(has_term(check_of(rig, F30_ARMOUR_SAVE, "Blue", 0), X6_IGNORES_SAVE));
    assert_int_equal(rig_unit(rig, "Blue")->models, 2);
}

TEST(x6_a_misfire_loses_the_volley)
{
    g_autoptr(Rig) rig = apart(20, "", CANNON, OGRES);
    rig_load_dice(rig, X6_MISFIRE_TEST, NULL, FAIL);
    shoot(rig, ALL_OF_THEM);
    assert_int_equal(rig_count(rig, X6_MISFIRED, "Red"), 1);
    assert_int_equal(rig_unit(rig, "Blue")->models, 4);
}

TEST(x6_breath_rolls_its_shots_and_never_misses)
{
    g_autoptr(Rig) rig = duel("models: 1, weapon: {kind: other, shots: 2D3+1, never_misses: true}", "");
    rig_load_dice(rig, X6_SHOTS_ROLL, NULL, 6);
    shoot(rig, 0);
    assert_int_equal(rig_unit(rig, "Blue")->models, 4);
}

TEST(x6_a_shot_is_worth_its_share_of_the_targets_points)
{
    g_autoptr(Rig) rig = apart(20, "", CANNON, OGRES ", points: 240");
    rig_until(rig, RED, PROMPT_SHOOTING);
    Order order = shot(rig);
    /* No misfire, 4+ to hit, two hits, 2+ to wound, and a whole ogre of 60 points for each. */
    assert_near(fantasy_shot_worth(&rig->battle, &order), WHOLE(60) * (5 / 6.0) * 0.5 * 2 * (5 / 6.0), 2);
}

TEST(x6_more_dice_than_can_be_rolled_are_refused)
{
    g_auto(ScenarioSource) source = {0};
    g_autoptr(GError) error = NULL;
    assert_true(
        scenario_source_parse(&source,
                              "sides: [{name: A, units: [{name: Horde, models: 30, weapon: {shots: 100, hits: 100}}]},"
                              "{name: B, units: [{name: Prey}]}]",
                              "test", &error));
    assert_null(scenario_read(&source, &error));
    assert_contains(error->message, "Horde could need more than 45000 dice");
}

#define WIZARD \
    "traits: [character], powers: [{name: Fireball, range: 18, cast: 6, hits: D6, strength: 5}, {name: Hex, trait: " \
    "strikes_last}, {name: Ward, trait: thick_hide}]"

static Order cast(const Rig *rig, int32_t power, const char *target)
{
    Order order = aimed(rig, ORDER_CAST, "Red", target);
    order.choice = power;
    return order;
}

TEST(x7_a_power_makes_its_hits_if_cast_once_a_turn)
{
    for (int32_t result = FAIL; result <= PASS; result++) {
        g_autoptr(Rig) rig = apart(20, "", WIZARD, "");
        rig_load_dice(rig, X7_CASTING_ROLL, NULL, result);
        rig_load_dice(rig, X6_HITS_ROLL, NULL, 4);
        give(rig, PROMPT_SHOOTING, cast(rig, 0, "Blue"));
        assert_int_equal(target_of(rig, X7_CASTING_ROLL, "Red"), 6);
        assert_int_equal(rig_unit(rig, "Blue")->models, result == PASS ? 6 : 10);
        assert_int_equal(rig_refusal(rig, cast(rig, 0, "Blue")), X7_ALREADY_USED);
        assert_int_equal(rig_refusal(rig, cast(rig, 1, "Blue")), NO_NOTE);
        next_turn(rig, RED);
        assert_int_equal(rig_count(rig, F17_PANIC_AT_LOSSES, "Blue"), result == PASS);
        assert_int_equal(refusal_at(rig, PROMPT_SHOOTING, cast(rig, 0, "Blue")), NO_NOTE);
    }
}

TEST(x7_a_power_needs_range_and_its_hits_an_enemy_out_of_melee)
{
    g_autoptr(Rig) far = apart(20.2, "", WIZARD, "");
    assert_int_equal(refusal_at(far, PROMPT_SHOOTING, cast(far, 0, "Blue")), X7_OUT_OF_RANGE);
    assert_int_equal(rig_refusal(far, cast(far, 0, "Red")), H6_NOT_AN_ENEMY);
    assert_int_equal(rig_refusal(far, cast(far, 3, "Blue")), X7_NO_SUCH_POWER);
    assert_int_equal(rig_refusal(far, cast(far, -1, "Blue")), X7_NO_SUCH_POWER);
    g_autoptr(Rig) fighting = duel(WIZARD, "");
    charge(fighting, "Red", "Blue");
    assert_int_equal(refusal_at(fighting, PROMPT_SHOOTING, cast(fighting, 0, "Blue")), X7_IN_MELEE);
    assert_int_equal(rig_refusal(fighting, cast(fighting, 1, "Blue")), NO_NOTE);
}

TEST(x7_a_curse_is_worth_casting_on_an_enemy_and_a_blessing_on_a_friend)
{
    g_autoptr(Rig) rig = duel(WIZARD, "");
    rig_until(rig, RED, PROMPT_SHOOTING);
    const Order orders[] = {cast(rig, 1, "Blue"), cast(rig, 2, "Red"), cast(rig, 1, "Red"), cast(rig, 2, "Blue")};
    for (int index = 0; index < COUNT_OF(orders); index++)
        assert_case(index, fantasy_shot_worth(&rig->battle, &orders[index]) > 0, index < 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(x4_a_mount_strikes_with_its_own_profile_at_its_own_initiative),
        cmocka_unit_test(x4_x6_mounts_and_dice_count_in_a_pursuit),
        cmocka_unit_test(x4_a_monstrous_mount_outlives_its_rider_and_then_takes_f28),
        cmocka_unit_test(x4_a_rider_whose_mount_is_slain_fights_on_afoot),
        cmocka_unit_test(x4_with_no_aim_the_half_that_is_easier_to_kill_is_struck),
        cmocka_unit_test(x4_a_riderless_monster_leaves_its_regiment),
        cmocka_unit_test(x5_a_flyer_crosses_anything_and_lands_clear),
        cmocka_unit_test(x6_a_cannon_shoots_once_and_each_hit_damages_one_model),
        cmocka_unit_test(x6_a_misfire_loses_the_volley),
        cmocka_unit_test(x6_breath_rolls_its_shots_and_never_misses),
        cmocka_unit_test(x6_a_shot_is_worth_its_share_of_the_targets_points),
        cmocka_unit_test(x6_more_dice_than_can_be_rolled_are_refused),
        cmocka_unit_test(x7_a_power_makes_its_hits_if_cast_once_a_turn),
        cmocka_unit_test(x7_a_power_needs_range_and_its_hits_an_enemy_out_of_melee),
        cmocka_unit_test(x7_a_curse_is_worth_casting_on_an_enemy_and_a_blessing_on_a_friend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
