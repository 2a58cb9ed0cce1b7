/* F20 to F28 on the field. */
#include "arena.h"

TEST(f20_fear_is_tested_once_and_the_frightened_need_sixes_for_a_round)
{
    g_autoptr(Rig) rig = duel("melee: 5", "traits: [fear]");
    rig_load_dice(rig, F20_FEAR_TEST, NULL, FAIL);
    fight(rig, 0, 0);
    rig_until(rig, RED, PROMPT_CHARGES);
    assert_int_equal(rolls_of(rig, F20_FEAR_TEST, NULL), 1);
    assert_int_equal(target_of(rig, F30_TO_HIT, "Red"), 6);
    assert_int_equal(check_target(check_of(rig, F30_TO_HIT, "Red", 1)), 3);
    assert_true(rig_heard(rig, F20_FEAR_TEST, "Red", 0) < rig_heard(rig, F30_TO_HIT, NULL, 0));
}

/* The tests that Blue rolls in two rounds of melee against Red. */
static int tests_in_two_rounds(const char *red, const char *blue)
{
    g_autoptr(Rig) rig = duel(red, blue);
    fight(rig, 0, 0);
    rig_until(rig, RED, PROMPT_CHARGES);
    return rolls_of(rig, F20_FEAR_TEST, "Blue") + rolls_of(rig, F21_TERROR_TEST, "Blue");
}

TEST(f20_the_fearsome_do_not_fear_each_other)
{
    assert_int_equal(tests_in_two_rounds("traits: [fear]", ""), 1);
    assert_int_equal(tests_in_two_rounds("traits: [fear]", "traits: [fear]"), 0);
}

TEST(f21_terror_is_tested_every_round_but_is_only_fear_to_the_fearsome_and_stupid)
{
    assert_int_equal(tests_in_two_rounds("traits: [terror]", ""), 2);
    assert_int_equal(tests_in_two_rounds("traits: [terror]", "traits: [fear]"), 1);
    assert_int_equal(tests_in_two_rounds("traits: [terror]", "traits: [stupid]"), 1);
    assert_int_equal(tests_in_two_rounds("traits: [terror]", "traits: [terror]"), 0);
}

TEST(f21_terror_is_felt_within_12)
{
    for (int beyond = 0; beyond <= 1; beyond++) {
        g_autoptr(Rig) rig = apart(14 + 0.2 * beyond, "", "", "traits: [terror]");
        next_turn(rig, RED);
        assert_int_equal(rolls_of(rig, F21_TERROR_TEST, "Red"), beyond ? 0 : 2);
    }
}

TEST(f21_the_frightened_dare_not_charge_or_come_nearer_that_turn)
{
    g_autoptr(Rig) rig = arena("", "{name: Red, at: [50, 20]}, {name: Hero, at: [50, 15], traits: [character]}",
                               "{name: Blue, at: [50, 27], traits: [terror]}");
    rig_load_dice(rig, F21_TERROR_TEST, NULL, FAIL);
    assert_int_equal(refusal_at(rig, PROMPT_CHARGES, aimed(rig, ORDER_CHARGE, "Red", "Blue")), F21_DARES_NOT);
    assert_int_equal(refusal_at(rig, PROMPT_MOVES, move_to(rig, "Red", 50, 22, PACE_MARCH)), F21_DARES_NOT);
    assert_int_equal(rig_refusal(rig, aimed(rig, ORDER_JOIN, "Hero", "Red")), F21_DARES_NOT);
    assert_int_equal(rig_refusal(rig, move_to(rig, "Red", 40, 19, PACE_RUN)), NO_NOTE);
    rig_load_dice(rig, F21_TERROR_TEST, NULL, PASS);
    next_turn(rig, RED);
    assert_int_equal(rig_refusal(rig, aimed(rig, ORDER_CHARGE, "Red", "Blue")), NO_NOTE);
}

TEST(f21_with_the_switch_only_the_test_within_12_brings_flight)
{
    g_autoptr(Rig) near = apart(7, "house_rules: {terror_failure: flee}", "", "traits: [terror]");
    rig_load_dice(near, F21_TERROR_TEST, NULL, FAIL);
    rig_until(near, RED, PROMPT_CHARGES);
    assert_int_equal(rig_unit(near, "Red")->status, STATUS_FLEEING);

    g_autoptr(Rig) fighting = apart(7, "house_rules: {terror_failure: flee}", "traits: [terror]", "");
    rig_load_dice(fighting, F21_TERROR_TEST, NULL, FAIL);
    fight(fighting, 0, 0);
    assert_true(is_engaged(rig_unit(fighting, "Blue")));
    assert_int_equal(target_of(fighting, F30_TO_HIT, "Blue"), 6);
}

TEST(f21_each_volley_at_a_terror_needs_a_test)
{
    for (int32_t result = FAIL; result <= PASS; result++) {
        g_autoptr(Rig) rig = duel("weapon: {}", "traits: [terror]");
        rig_load_dice(rig, F21_TERROR_BEFORE_VOLLEY, NULL, result);
        shoot(rig, 1);
        assert_int_equal(rolls_of(rig, F21_TERROR_BEFORE_VOLLEY, "Red"), 2);
        assert_int_equal(rig_unit(rig, "Blue")->models, result == PASS ? 8 : 10);
    }
}

TEST(f22_the_immune_unshakeable_and_stubborn_are_not_frightened)
{
    assert_int_equal(tests_in_two_rounds("traits: [terror]", "traits: [immune]"), 0);
    assert_int_equal(tests_in_two_rounds("traits: [terror]", "traits: [unshakeable]"), 0);
    assert_int_equal(tests_in_two_rounds("traits: [terror]", "traits: [stubborn]"), 0);
    g_autoptr(Rig) rig = duel("traits: [stupid, immune]", "traits: [stupid, stubborn]");
    rig_until(rig, BLUE, PROMPT_CHARGES);
    assert_int_equal(rolls_of(rig, F23_STUPIDITY_TEST, "Red"), 0);
    assert_int_equal(rolls_of(rig, F23_STUPIDITY_TEST, "Blue"), 1);
}

TEST(f23_the_stupid_idle_on_1_and_stumble_on_2)
{
    for (int32_t roll = 1; roll <= 3; roll++) {
        g_autoptr(Rig) rig = apart(30, "", "traits: [stupid]", "");
        rig_load_dice(rig, F23_STUPIDITY_TEST, NULL, roll);
        assert_int_equal(refusal_at(rig, PROMPT_MOVES, move_to(rig, "Red", 50, 30, PACE_MARCH)),
                         roll < 3 ? F23_SENSELESS : NO_NOTE);
        assert_near(rig_unit(rig, "Red")->box.centre.y, WHOLE(roll == 2 ? 22 : 20), 5);
    }
}

TEST(f23_the_stupid_fight_on_in_melee_and_ignore_fear)
{
    g_autoptr(Rig) rig = duel("traits: [fear]", "traits: [stupid]");
    rig_load_dice(rig, F23_STUPIDITY_TEST, NULL, 1);
    fight(rig, 0, 0);
    rig_until(rig, RED, PROMPT_CHARGES);
    assert_int_equal(rig_count(rig, F23_IDLE, NULL) + rolls_of(rig, F20_FEAR_TEST, NULL), 0);
    assert_int_equal(rig_count(rig, F30_TO_HIT, "Blue"), 2);
}

TEST(f24_hatred_is_fearless_of_what_it_hates)
{
    assert_int_equal(tests_in_two_rounds("traits: [terror]", "traits: [hatred]"), 0);
    assert_int_equal(tests_in_two_rounds("traits: [terror], tags: [orc]", "hates: [elf, orc]"), 0);
    assert_int_equal(tests_in_two_rounds("traits: [terror], tags: [orc]", "hates: [elf]"), 2);
}

TEST(f24_hatred_holds_on_10_rerolls_its_opening_and_is_no_help_to_rally)
{
    g_autoptr(Rig) rig = duel("", "traits: [hatred], morale: 5, command: [leader], models: 20");
    fight(rig, 6, 0);
    rig_load_dice(rig, F12_BREAK_TEST, NULL, FAIL);
    next_turn(rig, BLUE);
    assert_int_equal(target_of(rig, F12_BREAK_TEST, "Blue"), 10);
    assert_int_equal(check_of(rig, F30_TO_HIT, "Blue", 0)->reroll, F24_REROLL);
    assert_int_equal(check_of(rig, F30_TO_HIT, "Blue", 1)->reroll, NO_NOTE);
    assert_int_equal(target_of(rig, F15_RALLY_TEST, "Blue"), 6);
}

/* What Blue loses to a pursuit that Red is not ordered to make. */
static int32_t cut_down_unbidden(const char *red)
{
    g_autoptr(Rig) rig = duel(red, "models: 30");
    rig_load_dice(rig, F12_BREAK_TEST, NULL, FAIL);
    rig_load_dice(rig, F14_PURSUIT_ROLL, NULL, 12);
    fight(rig, 1, 0);
    return 29 - rig_unit(rig, "Blue")->models;
}

TEST(f24_f25_f26_pursuit_is_compulsory_and_rage_doubles_it_once)
{
    assert_int_equal(cut_down_unbidden(""), 0);
    assert_int_equal(cut_down_unbidden("traits: [hatred]"), 10);
    assert_int_equal(cut_down_unbidden("traits: [madness]"), 20);
    assert_int_equal(cut_down_unbidden("traits: [frenzy]"), 20);
    assert_int_equal(cut_down_unbidden("traits: [madness, frenzy]"), 20);
}

TEST(f25_f26_rage_must_charge_with_double_attacks_and_only_madness_is_stubborn)
{
    static const char *const CASES[] = {"traits: [madness]", "traits: [frenzy]"};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = duel(CASES[index], "");
        load_hits(rig, 0, 2);
        rig_until(rig, BLUE, PROMPT_CHARGES);
        assert_int_equal(dice_of(rig, F30_TO_HIT, "Red", 0), 20);
        assert_int_equal(rolls_of(rig, F12_BREAK_TEST, "Red"), index);
    }
}

TEST(f25_the_first_line_must_run_at_the_enemy)
{
    g_autoptr(Rig) rig = arena("",
                               "{name: Red, at: [50, 20], traits: [madness]}, {name: Screen, at: [30, 24]},"
                               "{name: Second line, at: [30, 20], traits: [madness]}",
                               "{name: Blue, at: [50, 60]}");
    assert_int_equal(refusal_at(rig, PROMPT_MOVES, move_to(rig, "Red", 50, 10, PACE_MARCH)), H3_ALREADY_MOVED);
    assert_near(rig_unit(rig, "Red")->box.centre.y, WHOLE(28), 50);
    assert_int_equal(rig_unit(rig, "Second line")->box.centre.y, WHOLE(20));
}

TEST(f26_frenzy_is_fearless)
{
    assert_int_equal(tests_in_two_rounds("traits: [terror]", "traits: [frenzy]"), 0);
}

TEST(f26_frenzy_is_lost_for_good_by_breaking_or_panic)
{
    for (int panics = 0; panics <= 1; panics++) {
        g_autoptr(Rig) rig = duel("move: 9, weapon: {kind: other}", "traits: [frenzy]");
        rig_load_dice(rig, panics ? F17_PANIC_AT_LOSSES : F12_BREAK_TEST, NULL, FAIL);
        (panics ? shoot(rig, 3) : fight(rig, 3, 0));
        next_turn(rig, RED);
        fight(rig, 0, 0);
        assert_int_equal(dice_of(rig, F30_TO_HIT, "Blue", !panics), 7);
    }
}

TEST(f27_the_cold_blooded_ignore_fear_and_losses_but_not_a_fallen_general)
{
    assert_int_equal(tests_in_two_rounds("traits: [terror]", "traits: [cold_blooded]"), 0);
    g_autoptr(Rig) rig = arena("", "{name: Red, at: [50, 20]}",
                               "{name: Blue, at: [50, 27], traits: [cold_blooded]},"
                               "{name: Chief, with: Blue, traits: [character, general]}");
    fight(rig, 5, 0);
    assert_int_equal(target_of(rig, F12_BREAK_TEST, "Blue"), 7 - 2);
}

TEST(f28_a_monster_that_fails_leaves_idles_or_attacks)
{
    for (int32_t whim = 1; whim <= 6; whim++) {
        g_autoptr(Rig) rig = duel("kind: monster", "");
        rig_load_dice(rig, F28_MONSTER_TEST, NULL, FAIL);
        rig_load_dice(rig, F28_WHIM, NULL, whim);
        assert_int_equal(refusal_at(rig, PROMPT_MOVES, move_to(rig, "Red", 50, 10, PACE_MARCH)),
                         whim == 1 ? H6_NOT_ON_FIELD : F28_OUT_OF_HAND);
        assert_int_equal(rig_unit(rig, "Red")->status, whim == 1 ? STATUS_FLED : STATUS_STEADY);
        assert_int_equal(is_engaged(rig_unit(rig, "Red")), whim == 6);
    }
}

TEST(f28_a_monster_tests_each_turn_unless_ridden_immune_or_in_melee)
{
    static const char *const CASES[] = {"kind: monster", "kind: monster, traits: [ridden]",
                                        "kind: monster, traits: [immune]", "kind: monster, traits: [unshakeable]",
                                        "kind: large, models: 2"};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = duel(CASES[index], "");
        next_turn(rig, RED);
        fight(rig, 0, 0);
        next_turn(rig, RED);
        assert_case(index, rolls_of(rig, F28_MONSTER_TEST, "Red"), index == 0 ? 2 : 0);
    }
}

TEST(f24_only_a_fallen_general_or_ruler_lowers_the_10_of_hatred)
{
    for (Fallen fallen = FALLEN_NONE; fallen <= FALLEN_RULER; fallen++) {
        g_autoptr(Rig) rig = duel("", "traits: [hatred], command: [leader]");
        state_of(&rig->battle)->fallen[BLUE] = fallen;
        fight(rig, 4, 0);
        assert_int_equal(target_of(rig, F12_BREAK_TEST, "Blue"), ((int[]){10, 8, 7})[fallen]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(f20_fear_is_tested_once_and_the_frightened_need_sixes_for_a_round),
        cmocka_unit_test(f20_the_fearsome_do_not_fear_each_other),
        cmocka_unit_test(f21_terror_is_tested_every_round_but_is_only_fear_to_the_fearsome_and_stupid),
        cmocka_unit_test(f21_terror_is_felt_within_12),
        cmocka_unit_test(f21_the_frightened_dare_not_charge_or_come_nearer_that_turn),
        cmocka_unit_test(f21_with_the_switch_only_the_test_within_12_brings_flight),
        cmocka_unit_test(f21_each_volley_at_a_terror_needs_a_test),
        cmocka_unit_test(f22_the_immune_unshakeable_and_stubborn_are_not_frightened),
        cmocka_unit_test(f23_the_stupid_idle_on_1_and_stumble_on_2),
        cmocka_unit_test(f23_the_stupid_fight_on_in_melee_and_ignore_fear),
        cmocka_unit_test(f24_hatred_is_fearless_of_what_it_hates),
        cmocka_unit_test(f24_hatred_holds_on_10_rerolls_its_opening_and_is_no_help_to_rally),
        cmocka_unit_test(f24_f25_f26_pursuit_is_compulsory_and_rage_doubles_it_once),
        cmocka_unit_test(f25_f26_rage_must_charge_with_double_attacks_and_only_madness_is_stubborn),
        cmocka_unit_test(f25_the_first_line_must_run_at_the_enemy),
        cmocka_unit_test(f26_frenzy_is_fearless),
        cmocka_unit_test(f26_frenzy_is_lost_for_good_by_breaking_or_panic),
        cmocka_unit_test(f27_the_cold_blooded_ignore_fear_and_losses_but_not_a_fallen_general),
        cmocka_unit_test(f28_a_monster_that_fails_leaves_idles_or_attacks),
        cmocka_unit_test(f28_a_monster_tests_each_turn_unless_ridden_immune_or_in_melee),
        cmocka_unit_test(f24_only_a_fallen_general_or_ruler_lowers_the_10_of_hatred),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
