/* F1 to F8 on the field. */
#include "arena.h"

TEST(f1_a_unit_with_no_keys_has_the_usual_profile)
{
    g_autoptr(Rig) rig = duel("", "");
    fight(rig, 1, 0);
    assert_int_equal(dice_of(rig, F30_TO_HIT, "Red", 0), 10);
    assert_int_equal(target_of(rig, F30_TO_HIT, "Red"), 4);
    assert_int_equal(target_of(rig, F30_TO_WOUND, "Red"), 4);
    assert_int_equal(rig_count(rig, F30_ARMOUR_SAVE, NULL) + rig_count(rig, F30_WARD_SAVE, NULL), 0);
    assert_int_equal(rig_unit(rig, "Blue")->models, 9);
    assert_int_equal(rig_unit(rig, "Blue")->mustered, 10);
    assert_int_equal(check_of(rig, F12_BREAK_TEST, "Blue", 0)->base, 7);
}

TEST(f1_armour_is_no_protection)
{
    g_autoptr(Rig) rig = duel("", "armour: heavy");
    rig_load_dice(rig, F30_ARMOUR_SAVE, NULL, ALL_OF_THEM);
    fight(rig, 3, 0);
    assert_int_equal(rig_unit(rig, "Blue")->models, 7);
}

TEST(f2_an_odd_size_is_a_warning_and_still_fights)
{
    static const struct {
        const char *keys;
        int fewest, most;
    } CASES[] = {{"", 10, 30},
                 {"slot: special", 5, 20},
                 {"slot: rare", 5, 20},
                 {"kind: cavalry", 5, 20},
                 {"kind: light_cavalry, slot: rare", 5, 10},
                 {"kind: ogre", 3, 9},
                 {"kind: ogre, slot: special", 3, 6},
                 {"kind: large", 2, 6},
                 {"kind: monster", 1, 1},
                 {"traits: [character]", 1, 1}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        const int sizes[] = {greater(CASES[index].fewest - 1, 1), CASES[index].fewest, CASES[index].most,
                             CASES[index].most + 1};
        for (int size = 0; size < COUNT_OF(sizes); size++) {
            g_autofree char *keys = g_strdup_printf("models: %d, %s", sizes[size], CASES[index].keys);
            g_autoptr(Rig) rig = duel(keys, "");
            assert_case(index, (int)rig->loaded->warnings->len,
                        sizes[size] < CASES[index].fewest || sizes[size] > CASES[index].most);
            fight(rig, 1, 0);
            assert_int_equal(rig_unit(rig, "Blue")->models, 9);
        }
    }
}

TEST(f3_the_mustered_size_fixes_the_footprint)
{
    static const struct {
        const char *keys;
        double width, depth;
    } CASES[] = {{"models: 15", 3, 2},
                 {"models: 16", 4, 3},
                 {"models: 8, mustered: 16", 4, 3},
                 {"kind: cavalry", 4, 3},
                 {"kind: light_cavalry, models: 11", 5, 4},
                 {"kind: ogre, models: 16", 3, 2},
                 {"kind: cavalry, traits: [character]", 3, 2},
                 {"models: 20, traits: [bodyguard]", 2.5, 2.5},
                 {"kind: cavalry, traits: [all_round]", 2.5, 2.5}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = duel("", CASES[index].keys);
        fight(rig, 1, 0);
        assert_case(index, 2 * rig_unit(rig, "Blue")->box.half_width, WHOLE(CASES[index].width));
        assert_case(index, 2 * rig_unit(rig, "Blue")->box.half_depth, WHOLE(CASES[index].depth));
    }
}

TEST(f4_a_square_has_no_rear_and_only_a_bodyguard_is_stubborn)
{
    static const char *const CASES[] = {"facing: 0, traits: [bodyguard]", "facing: 0, traits: [all_round]"};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = duel("", CASES[index]);
        fight(rig, 2, 0);
        assert_int_equal(dice_of(rig, F30_TO_HIT, "Blue", 0), 8);
        assert_false(has_term(check_of(rig, F12_RESULT, "Red", 0), F34_REAR));
        assert_int_equal(rolls_of(rig, F12_BREAK_TEST, "Blue"), index);
    }
}

TEST(f4_a_square_moves_any_way_without_turning)
{
    g_autoptr(Rig) rig = duel("traits: [bodyguard]", "");
    assert_near(inches_toward(rig, 50, 5, PACE_MARCH), 4, 0.05);
    assert_int_equal(rig_unit(rig, "Red")->box.facing, 0);
}

TEST(f5_only_the_front_fights)
{
    static const struct {
        const char *keys;
        int attacks;
    } CASES[] = {{"models: 20", 10},           {"kind: cavalry", 5},          {"kind: light_cavalry", 5},
                 {"kind: ogre, models: 6", 3}, {"kind: large, models: 6", 3}, {"kind: monster, models: 2", 1},
                 {"front: 4, attacks: 2", 8}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = duel(CASES[index].keys, "");
        fight(rig, 0, 0);
        assert_case(index, dice_of(rig, F30_TO_HIT, "Red", 0), CASES[index].attacks);
    }
}

TEST(f5_survivors_step_up_at_once)
{
    g_autoptr(Rig) rig = duel("", "models: 14");
    fight(rig, 4, 0);
    assert_int_equal(dice_of(rig, F30_TO_HIT, "Blue", 0), 10);
}

TEST(f5_all_models_shoot)
{
    g_autoptr(Rig) rig = duel("models: 25, weapon: {}", "");
    shoot(rig, 0);
    assert_int_equal(dice_of(rig, F53_TO_HIT, "Red", 0), 25);
}

TEST(f6_the_command_group_counts_to_the_last_model)
{
    g_autoptr(Rig) rig = duel("", "command: [leader, standard, musician]");
    fight(rig, 9, 0);
    assert_int_equal(term_amount(check_of(rig, F12_RESULT, "Blue", 0), F6_STANDARD), 1);
    assert_int_equal(term_amount(check_of(rig, F12_RESULT, "Blue", 0), F6_MUSICIAN), 1);
    assert_int_equal(term_amount(check_of(rig, F12_BREAK_TEST, "Blue", 0), F6_LEADER), 1);
    assert_int_equal(term_amount(check_of(rig, F12_BREAK_TEST, "Blue", 0), F12_LOST_MELEE), 2 - (9 + 2));
}

TEST(f7_a_banner_within_12_gives_a_second_break_test)
{
    static const struct {
        const char *blue;
        bool rerolls;
    } CASES[] = {
#define BANNER(x, trait) "{name: Blue, at: [50, 27]}, {name: Chief, at: [" x ", 27], traits: [" trait "]}"
        {BANNER("65", "general"), true},
        {BANNER("65", "lord"), true},
        {BANNER("65", "ruler"), true},
        {BANNER("65.2", "general"), false},
        {BANNER("65", "stubborn"), false}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig =
            arena("", "{name: Red, at: [50, 20]}, {name: Foe, at: [44, 20], traits: [general]}", CASES[index].blue);
        fight(rig, 1, 0);
        assert_case(index, check_of(rig, F12_BREAK_TEST, "Blue", 0)->reroll == F7_BANNER, CASES[index].rerolls);
    }
}

#define WITH_HERO(keys) "{name: Blue, at: [50, 27]}, {name: Hero, with: Blue, " keys "}"

TEST(f8_a_character_fights_with_his_own_profile_and_draws_three_models)
{
    g_autoptr(Rig) rig = arena("", "{name: Red, at: [50, 20]}", WITH_HERO("traits: [character], attacks: 4, melee: 7"));
    fight(rig, 0, 0);
    assert_int_equal(dice_of(rig, F30_TO_HIT, "Hero", 0), 4);
    assert_int_equal(target_of(rig, F30_TO_HIT, "Hero"), 3);
    assert_int_equal(rig_heard(rig, F30_TO_HIT, "Red", 0)->note.other, rig_id(rig, "Hero"));
    assert_int_equal(dice_of(rig, F30_TO_HIT, "Red", 0), 3);
    assert_int_equal(target_of(rig, F30_TO_HIT, "Red"), 5);
    assert_int_equal(dice_of(rig, F30_TO_HIT, "Red", 1), 7);
}

TEST(f8_a_general_makes_his_regiment_stubborn_while_he_lives)
{
    g_autoptr(Rig) rig = arena("", "{name: Red, at: [50, 20]}", WITH_HERO("traits: [character, general], wounds: 2"));
    fight(rig, 1, 0);
    assert_true(has_term(check_of(rig, F12_BREAK_TEST, "Blue", 0), F7_COMMANDER));
    rig_until(rig, RED, PROMPT_CHARGES);
    assert_int_equal(rig_unit(rig, "Hero")->status, STATUS_DESTROYED);
    assert_int_equal(rolls_of(rig, F12_BREAK_TEST, "Blue"), 1);
}

TEST(f8_no_blow_is_wasted_on_a_character_already_slain)
{
    g_autoptr(Rig) rig = arena("", "{name: Red, at: [50, 20]}, {name: Second, at: [57, 27], facing: 270}",
                               WITH_HERO("traits: [character]"));
    charge(rig, "Second", "Blue");
    rig_load_dice(rig, F30_TO_HIT, "Second", 1);
    fight(rig, 1, 0);
    int dice = 0;
    for (int nth = 0; nth < rig_count(rig, F30_TO_HIT, NULL); nth++) {
        const Heard *blows = rig_heard(rig, F30_TO_HIT, NULL, nth);
        dice += rig->battle.units[blows->note.unit].side == RED ? blows->check.dice.count : 0;
    }
    assert_int_equal(dice, 20);
}

TEST(f8_shots_cannot_pick_a_character_out)
{
    g_autoptr(Rig) rig = arena("", "{name: Red, at: [50, 20], weapon: {}}", WITH_HERO("traits: [character]"));
    assert_int_equal(refusal_at(rig, PROMPT_SHOOTING, aimed(rig, ORDER_SHOOT, "Red", "Hero")), F8_SHELTERED);
    shoot(rig, 10);
    assert_int_equal(rig_unit(rig, "Blue")->status, STATUS_DESTROYED);
    assert_true(holds_ground(rig_unit(rig, "Hero")));
}

TEST(f8_a_character_joins_as_a_move_goes_along_and_leaves_as_a_move)
{
    g_autoptr(Rig) rig = arena("",
                               "{name: Red, at: [50, 20]}, {name: Hero, at: [50, 15], traits: [character]},"
                               "{name: Far, at: [50, 5], traits: [character]}",
                               "{name: Blue, at: [50, 80]}");
    assert_int_equal(refusal_at(rig, PROMPT_MOVES, aimed(rig, ORDER_JOIN, "Far", "Red")), F8_TOO_FAR);
    rig_order(rig, aimed(rig, ORDER_JOIN, "Hero", "Red"));
    assert_int_equal(rig_refusal(rig, move_to(rig, "Hero", 50, 30, PACE_RUN)), H3_ALREADY_MOVED);
    next_turn(rig, RED);
    inches_toward(rig, 50, 40, PACE_MARCH);
    assert_int_equal(rig_unit(rig, "Hero")->box.centre.y, WHOLE(24));
    next_turn(rig, RED);
    give(rig, PROMPT_MOVES, move_to(rig, "Hero", 50, 40, PACE_RUN));
    assert_int_equal(rig_unit(rig, "Hero")->host, NO_UNIT);
    assert_int_equal(rig_unit(rig, "Red")->box.centre.y, WHOLE(24));
}

TEST(f8_a_character_shares_his_regiments_flight)
{
    g_autoptr(Rig) rig = arena("", "{name: Red, at: [50, 20]}", WITH_HERO("traits: [character], wounds: 3"));
    rig_load_dice(rig, F12_BREAK_TEST, NULL, FAIL);
    rig_load_dice(rig, F15_RALLY_TEST, NULL, FAIL);
    fight(rig, 1, 0);
    assert_int_equal(rig_unit(rig, "Hero")->status, STATUS_FLEEING);
    assert_true(same_point(rig_unit(rig, "Hero")->box.centre, rig_unit(rig, "Blue")->box.centre));
    assert_int_equal(rig_count(rig, F15_RALLY_TEST, "Hero"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(f1_a_unit_with_no_keys_has_the_usual_profile),
        cmocka_unit_test(f1_armour_is_no_protection),
        cmocka_unit_test(f2_an_odd_size_is_a_warning_and_still_fights),
        cmocka_unit_test(f3_the_mustered_size_fixes_the_footprint),
        cmocka_unit_test(f4_a_square_has_no_rear_and_only_a_bodyguard_is_stubborn),
        cmocka_unit_test(f4_a_square_moves_any_way_without_turning),
        cmocka_unit_test(f5_only_the_front_fights),
        cmocka_unit_test(f5_survivors_step_up_at_once),
        cmocka_unit_test(f5_all_models_shoot),
        cmocka_unit_test(f6_the_command_group_counts_to_the_last_model),
        cmocka_unit_test(f7_a_banner_within_12_gives_a_second_break_test),
        cmocka_unit_test(f8_a_character_fights_with_his_own_profile_and_draws_three_models),
        cmocka_unit_test(f8_a_general_makes_his_regiment_stubborn_while_he_lives),
        cmocka_unit_test(f8_no_blow_is_wasted_on_a_character_already_slain),
        cmocka_unit_test(f8_shots_cannot_pick_a_character_out),
        cmocka_unit_test(f8_a_character_joins_as_a_move_goes_along_and_leaves_as_a_move),
        cmocka_unit_test(f8_a_character_shares_his_regiments_flight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
