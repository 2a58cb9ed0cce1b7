/* F30 to F34 on the field. */
#include "arena.h"

TEST(f30_the_rolls_to_hit_wound_and_save)
{
    static const struct {
        const char *red, *blue;
        NoteId roll;
        int target;
    } CASES[] = {{"melee: 4", "", F30_TO_HIT, 3},
                 {"", "melee: 6", F30_TO_HIT, 4},
                 {"", "melee: 7", F30_TO_HIT, 5},
                 {"strength: 4", "", F30_TO_WOUND, 3},
                 {"strength: 9", "", F30_TO_WOUND, 2},
                 {"", "toughness: 4", F30_TO_WOUND, 5},
                 {"", "toughness: 5", F30_TO_WOUND, 6},
                 {"", "toughness: 6", F30_TO_WOUND, 6},
                 {"", "toughness: 7", F30_TO_WOUND, 7},
                 {"strength: 2", "save: 4", F30_ARMOUR_SAVE, 4},
                 {"strength: 5", "save: 4", F30_ARMOUR_SAVE, 6},
                 {"", "save: 1", F30_ARMOUR_SAVE, 2},
                 {"strength: 9", "ward: 4", F30_WARD_SAVE, 4},
                 {"", "ward: 1", F30_WARD_SAVE, 2}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = duel(CASES[index].red, CASES[index].blue);
        fight(rig, 2, 0);
        bool saves = CASES[index].roll == F30_ARMOUR_SAVE || CASES[index].roll == F30_WARD_SAVE;
        assert_case(index, target_of(rig, CASES[index].roll, saves ? "Blue" : "Red"), CASES[index].target);
        assert_case(index, rig_unit(rig, "Blue")->models, CASES[index].target == 7 ? 10 : 8);
    }
}

TEST(f30_what_gets_past_save_and_ward_kills_whole_models_in_turn)
{
    g_autoptr(Rig) rig = duel("", "kind: ogre, models: 4, wounds: 3, save: 4, ward: 4");
    rig_load_dice(rig, F30_TO_WOUND, NULL, 8);
    rig_load_dice(rig, F30_ARMOUR_SAVE, NULL, 2);
    rig_load_dice(rig, F30_WARD_SAVE, NULL, 1);
    fight(rig, 9, 0);
    assert_int_equal(dice_of(rig, F30_WARD_SAVE, "Blue", 0), 6);
    assert_int_equal(rig_unit(rig, "Blue")->models, 3);
    rig_until(rig, RED, PROMPT_CHARGES);
    assert_int_equal(rig_unit(rig, "Blue")->models, 1);
}

TEST(f30_wounds_beyond_the_last_do_not_count)
{
    g_autoptr(Rig) rig = arena("", "{name: Red, at: [50, 20]}",
                               "{name: Blue, at: [50, 27]}, {name: Hero, with: Blue, traits: [character]}");
    fight(rig, 3, 0);
    assert_int_equal(term_amount(check_of(rig, F12_RESULT, "Red", 0), F12_WOUNDS_DEALT), 1 + 3);
}

TEST(f31_a_charger_strikes_first_and_then_initiative_decides)
{
    g_autoptr(Rig) rig = duel("", "initiative: 9");
    fight(rig, 4, 3);
    assert_int_equal(dice_of(rig, F30_TO_HIT, "Blue", 0), 6);
    assert_int_equal(rig_count(rig, F30_TO_HIT, NULL), 2);
    rig_until(rig, RED, PROMPT_CHARGES);
    assert_true(strikes_before(rig, "Blue", "Red", 1));
    assert_int_equal(dice_of(rig, F30_TO_HIT, "Red", 1), 4);
}

TEST(f31_equals_strike_together_even_as_they_die)
{
    g_autoptr(Rig) rig = duel("", "");
    fight(rig, 0, 0);
    load_hits(rig, 10, 10);
    rig_until(rig, RED, PROMPT_CHARGES);
    assert_int_equal(rig_unit(rig, "Red")->status, STATUS_DESTROYED);
    assert_int_equal(rig_unit(rig, "Blue")->status, STATUS_DESTROYED);
}

#define RED_AND_FLANKER(keys) "{name: Red, at: [50, 20]}, {name: Flanker, at: [57, 27], facing: 270, " keys "}"

TEST(f31_in_a_great_melee_the_front_is_split_and_each_side_adds_up)
{
    g_autoptr(Rig) rig =
        arena("", RED_AND_FLANKER("models: 15, command: [standard]"), "{name: Blue, at: [50, 27], models: 15}");
    rig_load_dice(rig, F30_TO_HIT, "Flanker", 2);
    charge(rig, "Flanker", "Blue");
    fight(rig, 1, 0);
    assert_int_equal(dice_of(rig, F30_TO_HIT, "Blue", 0), 5);
    assert_int_equal(dice_of(rig, F30_TO_HIT, "Blue", 1), 5);
    /* Three wounds, three for numbers, a standard and a flank, against two for numbers. */
    assert_int_equal(term_amount(check_of(rig, F12_BREAK_TEST, "Blue", 0), F12_LOST_MELEE), 2 - 8);
    load_hits(rig, 0, 3);
    rig_until(rig, RED, PROMPT_CHARGES);
    assert_int_equal(rolls_of(rig, F12_BREAK_TEST, "Red"), 1);
    assert_int_equal(rolls_of(rig, F12_BREAK_TEST, "Flanker"), 1);
}

TEST(f31_each_pair_has_its_own_first_round)
{
    g_autoptr(Rig) rig = arena("", RED_AND_FLANKER("initiative: 1"), "{name: Blue, at: [50, 27], initiative: 5}");
    fight(rig, 0, 0);
    charge(rig, "Flanker", "Blue");
    rig_until(rig, BLUE, PROMPT_CHARGES);
    assert_true(rig_heard(rig, F30_TO_HIT, "Flanker", 0) < rig_heard(rig, F30_TO_HIT, "Blue", 2));
    assert_true(strikes_before(rig, "Blue", "Red", 2));
}

TEST(f31_three_bloodless_rounds_running_part_the_melee)
{
    g_autoptr(Rig) rig = duel("", "");
    fight(rig, 0, 0);
    load_hits(rig, 1, 1);
    rig_until(rig, RED, PROMPT_CHARGES);
    load_hits(rig, 0, 0);
    next_turn(rig, RED);
    assert_true(is_engaged(rig_unit(rig, "Red")));
    rig_until(rig, BLUE, PROMPT_CHARGES);
    assert_false(is_engaged(rig_unit(rig, "Red")));
    assert_near(box_gap(&rig_unit(rig, "Red")->box, &rig_unit(rig, "Blue")->box), ONE, 20);
}

TEST(f32_a_unit_charged_after_a_run_does_not_strike_back_for_a_round)
{
    for (Pace pace = PACE_MARCH; pace <= PACE_RUN; pace++) {
        g_autoptr(Rig) rig = apart(12, "", "", "");
        inches_toward(rig, 50, 24, pace);
        charge(rig, "Blue", "Red");
        rig_until(rig, RED, PROMPT_CHARGES);
        assert_int_equal(rig_count(rig, F30_TO_HIT, "Blue"), 1);
        assert_int_equal(rig_count(rig, F30_TO_HIT, "Red"), pace == PACE_MARCH);
        rig_until(rig, BLUE, PROMPT_CHARGES);
        assert_int_equal(rig_count(rig, F30_TO_HIT, "Red"), 1 + (pace == PACE_MARCH));
    }
}

TEST(f32_a_charge_that_finds_nobody_is_a_run)
{
    g_autoptr(Rig) rig =
        arena("", "{name: Red, at: [50, 20]}", "{name: Blue, at: [50, 27]}, {name: Ambush, at: [57, 22], facing: 270}");
    charge(rig, "Red", "Blue");
    give(rig, PROMPT_CHARGED, aimed(rig, ORDER_RETREAT, "Blue", NULL));
    charge(rig, "Ambush", "Red");
    rig_until(rig, RED, PROMPT_CHARGES);
    assert_int_equal(rig_count(rig, F32_CAUGHT_RUNNING, "Red"), 1);
    assert_int_equal(rig_count(rig, F30_TO_HIT, "Red"), 0);
}

TEST(f32_a_unit_taken_in_the_rear_does_not_strike_back_for_a_round)
{
    g_autoptr(Rig) rig = duel("", "facing: 0");
    fight(rig, 0, 0);
    assert_int_equal(rig_count(rig, F30_TO_HIT, "Blue"), 0);
    rig_until(rig, RED, PROMPT_CHARGES);
    assert_int_equal(rig_count(rig, F30_TO_HIT, "Blue"), 1);
}

TEST(f32_a_charge_reaches_as_far_as_a_run)
{
    for (int beyond = 0; beyond <= 1; beyond++) {
        g_autoptr(Rig) rig = apart(10 + 0.2 * beyond, "", "", "");
        assert_int_equal(refusal_at(rig, PROMPT_CHARGES, aimed(rig, ORDER_CHARGE, "Red", "Blue")),
                         beyond ? H4_TOO_FAR : NO_NOTE);
    }
}

/* Red is about to wipe out three units in a row, and to roll 8 for a breakthrough. */
static Rig *overrun(const char *setting, const char *keys)
{
    g_autofree char *red = g_strdup_printf("{name: Red, at: [50, 20], %s}", keys);
    Rig *rig = arena(setting, red,
                     "{name: Blue, at: [50, 25], traits: [immune]}, {name: Next, at: [50, 31], traits: [immune]},"
                     "{name: Last, at: [50, 37], traits: [immune]}");
    rig_load_dice(rig, F33_BREAKTHROUGH_ROLL, NULL, 8);
    load_hits(rig, 10, 0);
    charge(rig, "Red", "Blue");
    return rig;
}

TEST(f33_a_charger_breaks_through_once_a_turn_and_only_hand_to_hand)
{
    g_autoptr(Rig) rig = overrun("", "weapon: {}");
    assert_int_equal(refusal_at(rig, PROMPT_BREAKTHROUGH, aimed(rig, ORDER_SHOOT, "Red", "Next")), H6_WRONG_ORDER);
    rig_order(rig, aimed(rig, ORDER_CHARGE, "Red", "Next"));
    rig_until(rig, BLUE, PROMPT_CHARGES);
    assert_int_equal(rig_unit(rig, "Next")->status, STATUS_DESTROYED);
    assert_int_equal(rig_count(rig, F33_BREAKTHROUGH_ROLL, "Red"), 1);
    assert_int_equal(dice_of(rig, F33_BREAKTHROUGH_ROLL, "Red", 0), 2);
}

TEST(f33_terrain_slows_a_breakthrough)
{
    g_autoptr(Rig) rig = apart(5, EVERYWHERE("marsh"), "armour: heavy", "");
    rig_load_dice(rig, F33_BREAKTHROUGH_ROLL, NULL, 10);
    load_hits(rig, 10, 0);
    charge(rig, "Red", "Blue");
    give(rig, PROMPT_BREAKTHROUGH, move_to(rig, "Red", 50, 60, PACE_MARCH));
    assert_near(rig_unit(rig, "Red")->box.centre.y, WHOLE(23 + 5), 50);
}

TEST(f33_only_rage_must_break_through)
{
    static const char *const CASES[] = {"", "traits: [frenzy]", "traits: [madness]"};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = overrun("", CASES[index]);
        rig_until(rig, BLUE, PROMPT_CHARGES);
        assert_case(index, rig_unit(rig, "Next")->status == STATUS_DESTROYED, index > 0);
    }
}

TEST(f33_a_later_round_or_a_defender_earns_no_breakthrough)
{
    g_autoptr(Rig) late = duel("", "traits: [stubborn]");
    fight(late, 5, 0);
    rig_until(late, RED, PROMPT_CHARGES);
    assert_int_equal(rig_unit(late, "Blue")->status, STATUS_DESTROYED);
    g_autoptr(Rig) repulsed = duel("", "");
    fight(repulsed, 0, 10);
    assert_int_equal(rig_count(late, F33_BREAKTHROUGH_ROLL, NULL) + rig_count(repulsed, F33_BREAKTHROUGH_ROLL, NULL),
                     0);
}

TEST(f34_flank_and_rear_count_until_the_enemy_turns)
{
    static const char *const CASES[] = {"facing: 180", "facing: 90", "facing: 0"};
    for (int bonus = 0; bonus < COUNT_OF(CASES); bonus++) {
        g_autoptr(Rig) rig = duel("", CASES[bonus]);
        fight(rig, 0, 0);
        rig_until(rig, RED, PROMPT_CHARGES);
        assert_int_equal(check_of(rig, F12_RESULT, "Red", 0)->modifier, 2 + bonus);
        assert_int_equal(check_of(rig, F12_RESULT, "Red", 1)->modifier, 2);
        assert_int_equal(rig_unit(rig, "Blue")->box.facing, 180);
    }
}

TEST(f34_a_pinned_enemy_cannot_turn_and_the_bonus_lasts)
{
    g_autoptr(Rig) rig = arena("", RED_AND_FLANKER(""), "{name: Blue, at: [50, 27]}");
    charge(rig, "Flanker", "Blue");
    fight(rig, 1, 0);
    rig_until(rig, RED, PROMPT_CHARGES);
    assert_int_equal(term_amount(check_of(rig, F12_BREAK_TEST, "Blue", 1), F12_LOST_MELEE), 1 - (1 + 2 + 1));
}

static void assert_at(const Rig *rig, const char *unit, double x, double y)
{
    assert_near(rig_unit(rig, unit)->box.centre.x, x * ONE, 20);
    assert_near(rig_unit(rig, unit)->box.centre.y, y * ONE, 20);
}

#define BLUE_AT_27 "{name: Blue, at: [50, 27]}"

TEST(f31_the_loser_of_a_great_melee_is_pushed_from_its_front_and_all_the_winners_follow)
{
    g_autoptr(Rig) rig = arena("", RED_AND_FLANKER(""), BLUE_AT_27);
    charge(rig, "Flanker", "Blue");
    Point flanker = rig_unit(rig, "Flanker")->box.centre;
    fight(rig, 1, 0);
    assert_at(rig, "Blue", 50, 29);
    assert_at(rig, "Red", 50, 27);
    assert_near(rig_unit(rig, "Flanker")->box.centre.y, flanker.y + 2 * ONE, 20);
    assert_int_equal(rig_unit(rig, "Blue")->contact_count, 2);
}

TEST(f31_a_winner_that_cannot_follow_is_out_of_the_melee)
{
    g_autoptr(Rig) rig = arena("terrain: [{kind: impassable, area: [[40, 29], [48.4, 29], [48.4, 35], [40, 35]]},"
                               "{kind: impassable, area: [[51.6, 29], [60, 29], [60, 35], [51.6, 35]]}]",
                               RED_AND_FLANKER(""), BLUE_AT_27);
    charge(rig, "Flanker", "Blue");
    fight(rig, 1, 0);
    assert_at(rig, "Blue", 50, 29);
    assert_int_equal(rig_count(rig, F31_LEFT_BEHIND, "Flanker"), 1);
    assert_false(is_engaged(rig_unit(rig, "Flanker")));
    assert_true(is_engaged(rig_unit(rig, "Red")));
}

TEST(f31_an_enemy_in_the_rear_leaves_no_room_to_give_ground)
{
    g_autoptr(Rig) rig = arena("", "{name: Red, at: [50, 20]}, {name: Behind, at: [50, 34], facing: 180}", BLUE_AT_27);
    charge(rig, "Behind", "Blue");
    fight(rig, 1, 0);
    assert_at(rig, "Blue", 50, 27);
    assert_int_equal(rig_count(rig, F13_NO_ROOM, "Blue"), 1);
    assert_int_equal(rig_unit(rig, "Blue")->contact_count, 2);
}

TEST(f31_of_two_losers_the_winner_follows_the_one_on_its_front_unless_the_other_holds_it)
{
    for (int unshakeable = 0; unshakeable <= 1; unshakeable++) {
        g_autofree char *reds =
            g_strdup_printf("{name: Red, at: [50, 20]}, {name: Flanker, at: [42, 27], facing: 90%s}",
                            unshakeable ? ", traits: [unshakeable]" : "");
        g_autoptr(Rig) rig = arena("", reds, BLUE_AT_27);
        charge(rig, "Flanker", "Blue");
        fight(rig, 0, 1);
        assert_at(rig, "Red", 50, 23);
        assert_near(rig_unit(rig, "Blue")->box.centre.y, (unshakeable ? 27 : 25) * ONE, 20);
        assert_int_equal(is_engaged(rig_unit(rig, "Red")), !unshakeable);
        assert_int_equal(is_engaged(rig_unit(rig, "Flanker")), unshakeable);
    }
}

TEST(f32_a_pursuit_is_a_run)
{
    g_autoptr(Rig) rig = arena("", "{name: Red, at: [50, 20], traits: [hatred]}",
                               "{name: Blue, at: [50, 27]}, {name: Avenger, at: [58, 29], facing: 270}");
    rig_load_dice(rig, F12_BREAK_TEST, "Blue", FAIL);
    rig_load_dice(rig, F14_PURSUIT_ROLL, NULL, 4);
    fight(rig, 1, 0);
    charge(rig, "Avenger", "Red");
    rig_until(rig, RED, PROMPT_CHARGES);
    assert_int_equal(rig_count(rig, F32_CAUGHT_RUNNING, "Red"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(f30_the_rolls_to_hit_wound_and_save),
        cmocka_unit_test(f30_what_gets_past_save_and_ward_kills_whole_models_in_turn),
        cmocka_unit_test(f30_wounds_beyond_the_last_do_not_count),
        cmocka_unit_test(f31_a_charger_strikes_first_and_then_initiative_decides),
        cmocka_unit_test(f31_equals_strike_together_even_as_they_die),
        cmocka_unit_test(f31_in_a_great_melee_the_front_is_split_and_each_side_adds_up),
        cmocka_unit_test(f31_each_pair_has_its_own_first_round),
        cmocka_unit_test(f31_three_bloodless_rounds_running_part_the_melee),
        cmocka_unit_test(f32_a_unit_charged_after_a_run_does_not_strike_back_for_a_round),
        cmocka_unit_test(f32_a_charge_that_finds_nobody_is_a_run),
        cmocka_unit_test(f32_a_unit_taken_in_the_rear_does_not_strike_back_for_a_round),
        cmocka_unit_test(f32_a_charge_reaches_as_far_as_a_run),
        cmocka_unit_test(f33_a_charger_breaks_through_once_a_turn_and_only_hand_to_hand),
        cmocka_unit_test(f33_terrain_slows_a_breakthrough),
        cmocka_unit_test(f33_only_rage_must_break_through),
        cmocka_unit_test(f33_a_later_round_or_a_defender_earns_no_breakthrough),
        cmocka_unit_test(f34_flank_and_rear_count_until_the_enemy_turns),
        cmocka_unit_test(f34_a_pinned_enemy_cannot_turn_and_the_bonus_lasts),
        cmocka_unit_test(f31_the_loser_of_a_great_melee_is_pushed_from_its_front_and_all_the_winners_follow),
        cmocka_unit_test(f31_a_winner_that_cannot_follow_is_out_of_the_melee),
        cmocka_unit_test(f31_an_enemy_in_the_rear_leaves_no_room_to_give_ground),
        cmocka_unit_test(f31_of_two_losers_the_winner_follows_the_one_on_its_front_unless_the_other_holds_it),
        cmocka_unit_test(f32_a_pursuit_is_a_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
