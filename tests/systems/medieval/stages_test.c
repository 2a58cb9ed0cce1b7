/* What follows from a test (M3, M15 to M19), and the record that it leaves (M30 to M32). */
#include "arena.h"

#define BOWS "{name: Bows, at: [150, 160], models: 40, weapon: {kind: bow, range: 100}}"

static void fail_composure(Rig *rig, const char *unit, bool fails)
{
    rig_load_dice(rig, M15_COMPOSURE_TEST, unit, !fails);
}

TEST(m3_m15_an_advancing_unit_halts_then_retreats_then_flees)
{
    ARENA("{name: A, at: [150, 100]}", BOWS);
    fail_composure(rig, "A", true);
    rig_until(rig, RED, PROMPT_MOVES);
    rig_order(rig, move_to(rig, "A", 150, 110, PACE_MARCH));
    shoot(rig, "Bows", "A", 10);
    until_cycle(rig, 2, RED);
    assert_int_equal(shown_as(rig, "A"), M16_IS_SHAKEN);
    assert_int_equal(rig_refusal(rig, aimed(rig, ORDER_CHARGE, "A", "Bows")), M16_TOO_SHAKEN);
    until_cycle(rig, 3, RED);
    assert_int_equal(shown_as(rig, "A"), M3_IS_RETREATING);
    assert_near(rig_unit(rig, "A")->box.centre.y, WHOLE(95), 100);
    assert_int_equal(rig_unit(rig, "A")->box.facing, 0);
    until_cycle(rig, 4, RED);
    assert_int_equal(rig_unit(rig, "A")->status, STATUS_FLEEING);
    assert_near(rig_unit(rig, "A")->box.centre.y, WHOLE(72.5), 100);
}

TEST(m16_a_passed_test_ends_an_unsupported_retreat)
{
    ARENA("{name: A, at: [150, 100]}", BOWS);
    fail_composure(rig, "A", true);
    shoot(rig, "Bows", "A", 10);
    until_cycle(rig, 2, RED);
    assert_int_equal(sheet(rig, "A")->stage, STAGE_RETREATING);
    fail_composure(rig, "A", false);
    until_cycle(rig, 3, RED);
    rig_until(rig, RED, PROMPT_MOVES);
    assert_int_equal(rig_refusal(rig, move_to(rig, "A", 150, 110, PACE_MARCH)), NO_NOTE);
}

TEST(m16_a_supported_unit_goes_behind_its_line_and_is_back_as_soon_as_it_passes)
{
    ARENA("{name: A, at: [150, 100], arm: horse}, {name: Line, at: [160, 85]}", BOWS, .red_keys = "rite: true");
    fail_composure(rig, "A", true);
    shoot(rig, "Bows", "A", 10);
    until_cycle(rig, 2, RED);
    assert_int_equal(rig_heard(rig, M16_FELL_BACK_BEHIND, "A", 0)->note.other, rig_id(rig, "Line"));
    assert_true(rig_unit(rig, "A")->box.centre.y < WHOLE(85));
    fail_composure(rig, "A", false);
    until_cycle(rig, 3, RED);
    assert_int_equal(shown_as(rig, "A"), NO_NOTE);
    rig_until(rig, RED, PROMPT_MOVES);
    assert_int_equal(rig_refusal(rig, move_to(rig, "A", 130, 90, PACE_MARCH)), NO_NOTE);
}

TEST(m15_m16_a_beaten_remnant_tests_every_cycle_and_flees_only_down_the_stages)
{
    ARENA("{name: A, at: [150, 100]}", "{name: B, at: [150, 115], models: 7, mustered: 20}");
    fights_at(rig, "A", 5);
    fights_at(rig, "B", 4);
    rig_load_dice(rig, M19_ACTIVE_DEFENCE, NULL, false);
    rig_load_dice(rig, M44_CUTTING_DOWN, NULL, 0);
    fail_composure(rig, "B", false);
    charge(rig, "A", "B");
    until_cycle(rig, 2, RED);
    assert_int_equal(rig_unit(rig, "B")->models, 5);
    assert_true(is_engaged(rig_unit(rig, "B")));
    fail_composure(rig, "B", true);
    until_cycle(rig, 3, RED);
    assert_int_equal(shown_as(rig, "B"), M3_IS_RETREATING);
    until_cycle(rig, 4, RED);
    assert_int_equal(rig_unit(rig, "B")->status, STATUS_FLEEING);
    assert_int_equal(rig_count(rig, M15_COMPOSURE_TEST, "B"), 3);
    assert_int_equal(first_check(rig, M44_CUTTING_DOWN, "A")->dice.count, 3);
}

TEST(m16_a_remnant_tests_with_no_other_cause)
{
    ARENA("{name: Few, at: [100, 100], models: 6, mustered: 20}, {name: More, at: [200, 100], models: 7, mustered: 20}",
          BOWS);
    fail_composure(rig, NULL, false);
    until_cycle(rig, 4, RED);
    assert_int_equal(rig_count(rig, M16_REMNANT, "Few"), 3);
    assert_int_equal(rig_count(rig, M15_COMPOSURE_TEST, NULL), 3);
}

static int draws_after_a_retreat(const char *side_keys)
{
    ARENA("{name: A, at: [150, 100], card: 2H}", BOWS, .red_keys = side_keys);
    fail_composure(rig, "A", true);
    shoot(rig, "Bows", "A", 10);
    until_cycle(rig, 2, RED);
    fail_composure(rig, "A", false);
    until_cycle(rig, 3, RED);
    rig_play_turn(rig, RED, PLAYER_USUAL);
    return rig_count(rig, K1_DEALT, "A");
}

TEST(k4_a_unit_that_recovers_from_a_retreat_draws_again)
{
    assert_int_equal(draws_after_a_retreat("cards: {change_of_heart: true}"), 1);
    assert_int_equal(draws_after_a_retreat(""), 0);
}

/* A breaks at the end of cycle 2, and has fled once by Red's orders in cycle 3. */
static void put_to_flight(Rig *rig)
{
    fail_composure(rig, "A", true);
    shoot(rig, "Bows", "A", 10);
    until_cycle(rig, 3, RED);
    assert_int_equal(rig_unit(rig, "A")->status, STATUS_FLEEING);
}

TEST(m17_two_cycles_of_flight_take_a_unit_off_the_field)
{
    ARENA("{name: A, at: [150, 130]}", BOWS);
    rig_load_dice(rig, M17_RALLY_TEST, NULL, false);
    put_to_flight(rig);
    until_cycle(rig, 4, RED);
    assert_int_equal(rig_unit(rig, "A")->status, STATUS_FLEEING);
    until_cycle(rig, 5, RED);
    assert_int_equal(rig_unit(rig, "A")->status, STATUS_FLED);
}

TEST(m17_nobody_rallies_near_an_enemy)
{
    ARENA("{name: A, at: [150, 130]}", BOWS, "house_rules: {safe_range: 70}");
    put_to_flight(rig);
    until_cycle(rig, 4, RED);
    assert_true(has_term(first_check(rig, M17_RALLY_TEST, "A"), M17_NOT_SAFE));
}

TEST(m17_m30_a_rallied_unit_is_demoralised)
{
    ARENA("{name: A, at: [150, 130]}", BOWS ", {name: B, at: [100, 90], facing: 90, arm: horse, models: 4}",
          "house_rules: {safe_range: 30}");
    rig_load_dice(rig, M17_RALLY_TEST, NULL, true);
    put_to_flight(rig);
    until_cycle(rig, 4, BLUE);
    assert_int_equal(shown_as(rig, "A"), M30_DEMORALISED_TROOPS);
    charge(rig, "B", "A");
    until_cycle(rig, 5, RED);
    assert_int_equal(term_amount(first_check(rig, M42_MELEE_ROLL, "A"), M30_DEMORALISED_TROOPS), -1);
}

static Status after_a_failure_between_two_enemies(const char *keys)
{
    ARENA("{name: Front, at: [150, 100]}, {name: Back, at: [150, 130], facing: 180}", "{name: B, at: [150, 115]}",
          keys);
    fights_at(rig, NULL, 5);
    fail_composure(rig, "B", true);
    rig_load_dice(rig, M18_SURROUNDED_TEST, NULL, false);
    charge(rig, "Front", "B");
    charge(rig, "Back", "B");
    until_cycle(rig, 2, BLUE);
    return rig_unit(rig, "B")->status;
}

TEST(m18_a_unit_with_no_way_out_surrenders)
{
#define WEST "{kind: impassable, area: [[120, 90], [138, 90], [138, 140], [120, 140]]}"
#define EAST "{kind: impassable, area: [[162, 90], [180, 90], [180, 140], [162, 140]]}"
    assert_int_equal(after_a_failure_between_two_enemies("terrain: [" WEST ", " EAST "]"), STATUS_SURRENDERED);
    assert_int_equal(after_a_failure_between_two_enemies("terrain: [" WEST "]"), STATUS_STEADY);
}

/* B, charged in the flank and beaten, fails its test in cycle 1. */
static Rig *give_way(const char *grade, bool resists)
{
    g_autofree char *blue = g_strdup_printf("{name: B, at: [150, 115], grade: %s}", grade);
    Rig *rig = open_arena((Arena){"{name: A, at: [130, 115], facing: 90}", blue});
    fights_at(rig, "A", 4);
    fights_at(rig, "B", 3);
    fail_composure(rig, "B", true);
    rig_load_dice(rig, M19_ACTIVE_DEFENCE, NULL, resists);
    rig_load_dice(rig, M44_CUTTING_DOWN, NULL, 3);
    charge(rig, "A", "B");
    until_cycle(rig, 2, BLUE);
    fail_composure(rig, "B", false);
    return rig;
}

TEST(m19_active_defence_fights_for_half_the_cycle_and_retreats_for_half)
{
    g_autoptr(Rig) rig = give_way("regular", true);
    assert_true(is_engaged(rig_unit(rig, "B")));
    fights_at(rig, "B", 7);
    until_cycle(rig, 3, RED);
    assert_int_equal(rig_unit(rig, "A")->models, 17);
    assert_near(rig_heard(rig, M16_FELL_BACK, "B", 0)->note.values[0], WHOLE(7.5), 300);
    assert_int_equal(rig_count(rig, M44_CUTTING_DOWN, NULL), 0);
}

TEST(m19_m44_without_it_a_unit_turns_its_back_and_is_cut_down)
{
    g_autoptr(Rig) rig = give_way("regular", false);
    assert_false(is_engaged(rig_unit(rig, "B")));
    assert_int_equal(rig_unit(rig, "B")->models, 15);
    assert_true(sheet(rig, "B")->failed_before);

    g_autoptr(Rig) hired = give_way("mercenary", true);
    assert_false(is_engaged(rig_unit(hired, "B")));
    assert_true(has_term(first_check(hired, M19_ACTIVE_DEFENCE, "B"), M19_UNSTEADY));
}

TEST(m19_shooters_resist_figure_by_figure)
{
    ARENA("{name: A, at: [150, 100], weapon: {kind: bow, range: 100}}", BOWS);
    fail_composure(rig, "A", true);
    rig_load_dice(rig, M19_ACTIVE_DEFENCE, NULL, 8);
    shoot(rig, "A", "Bows", 0);
    shoot(rig, "Bows", "A", 10);
    until_cycle(rig, 2, RED);
    shoot(rig, "A", "Bows", 0);
    assert_int_equal(first_check(rig, M19_ACTIVE_DEFENCE, "A")->dice.count, 10);
    assert_int_equal(rig_heard(rig, M43_VOLLEY, "A", 1)->check.dice.count, 2);
}

TEST(m19_shooters_on_horseback_do_not_resist_knights_either)
{
    ARENA("{name: K, at: [150, 100], arm: knights, models: 4, plan: attack}",
          "{name: B, at: [150, 115], arm: horse, weapon: {kind: bow}, models: 6, mustered: 20}");
    fights_at(rig, NULL, 5);
    fail_composure(rig, "B", true);
    until_cycle(rig, 2, RED);
    assert_true(has_term(first_check(rig, M19_ACTIVE_DEFENCE, "B"), M19_RIDDEN_DOWN));
}

TEST(m12_knights_who_meet_a_charge_of_foot_are_charging_it)
{
    ARENA("{name: A, at: [150, 100]}", "{name: K, at: [150, 115], arm: knights, models: 10}");
    fights_at(rig, NULL, 5);
    charge(rig, "A", "K");
    until_cycle(rig, 2, BLUE);
    assert_int_equal(rig_count(rig, M12_KNIGHTS_CHARGE, "A"), 1);
}

/* A volley kills 3 and a round of melee 2. */
static void assert_left_after_shots_and_blows(const char *side_keys, int32_t ward, int32_t guard)
{
    ARENA("{name: Bows, at: [120, 90], weapon: {kind: bow, range: 100}}, {name: A, at: [150, 100]}",
          "{name: Ward, at: [150, 125], grade: guard, card: 2H}, {name: Guard, at: [166, 125], card: KC}",
          .blue_keys = side_keys);
    rig->battle.roles[rig_id(rig, "Guard")].ward = rig_id(rig, "Ward");
    fights_at(rig, "A", 6);
    fights_at(rig, "Ward", 5);
    shoot(rig, "Bows", "Ward", 3);
    charge(rig, "A", "Ward");
    until_cycle(rig, 3, RED);
    assert_int_equal(rig_unit(rig, "Ward")->models, ward);
    assert_int_equal(rig_unit(rig, "Guard")->models, guard);
}

TEST(k6_a_court_club_takes_its_wards_losses)
{
    assert_left_after_shots_and_blows("cards: {take_the_blow: true}", 20, 15);
    assert_left_after_shots_and_blows("", 15, 20);
}

/* As a saved game does it: the phase is asked again afterwards. */
static void umpire(Rig *rig, void (*call)(Battle *, UnitId, int32_t), const char *unit, int32_t amount)
{
    Prompt prompt = rig->battle.state->prompt;
    rig->battle.state->waiting = WAITING_FOR_NOTHING;
    battle_push(&rig->battle, STEP(ask_phase, .a = (int32_t)prompt.kind, .b = prompt.side));
    call(&rig->battle, rig_id(rig, unit), amount);
    rig_until(rig, prompt.side, prompt.kind);
}

TEST(m15_the_umpire_may_mark_losses_and_call_tests)
{
    ARENA("{name: A, at: [150, 100]}, {name: B, at: [200, 100]}, {name: C, at: [100, 100]}", BOWS);
    const Ruleset *ruleset = rig->battle.ruleset;
    fail_composure(rig, NULL, true);
    rig_load_dice(rig, M20_ENTHUSIASM_TEST, NULL, false);
    until_cycle(rig, 1, RED);
    umpire(rig, ruleset->call_test, "B", choice_index(ruleset->test_names, "composure"));
    assert_int_equal(shown_as(rig, "B"), M16_IS_SHAKEN);
    umpire(rig, ruleset->call_test, "C", choice_index(ruleset->test_names, "enthusiasm"));
    assert_int_equal(shown_as(rig, "C"), M20_IS_HEADLONG);
    assert_true(rig_unit(rig, "C")->box.centre.y > WHOLE(100));
    umpire(rig, ruleset->take_losses, "A", 10);
    until_cycle(rig, 2, BLUE);
    assert_int_equal(rig_count(rig, M11_SHOT_CRITICAL, "A"), 1);
}

TEST(m31_m32_two_fights_won_give_a_bonus_and_a_grade)
{
    ARENA("{name: A, at: [150, 100], grade: recruit}",
          "{name: B, at: [150, 112], models: 1}, "
          "{name: C, at: [150, 124], models: 1}, {name: D, at: [150, 138]}");
    fights_at(rig, NULL, 2);
    fights_at(rig, "A", ALL_OF_THEM);
    fail_composure(rig, NULL, false);
    static const char *const FOES[] = {"B", "C", "D"};
    for (int32_t index = 0; index < COUNT_OF(FOES); index++) {
        assert_int_equal(shown_as(rig, "A"), index < 2 ? NO_NOTE : M31_VICTORIOUS_TROOPS);
        charge(rig, "A", FOES[index]);
        until_cycle(rig, index + 2, RED);
        assert_int_equal(term_amount(&rig_heard(rig, M42_MELEE_ROLL, "A", index)->check, M31_VICTORIOUS_TROOPS),
                         index == 2);
    }
    assert_true(unit_morale(&rig->battle, rig_id(rig, "A")).support == BIT(SUPPORT_WON_FIGHT));
    rig_load_dice(rig, M20_ENTHUSIASM_TEST, NULL, true);
    rig_to_the_end(rig);
    assert_int_equal(rig_count(rig, M32_PROMOTED, "A"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m3_m15_an_advancing_unit_halts_then_retreats_then_flees),
        cmocka_unit_test(m16_a_passed_test_ends_an_unsupported_retreat),
        cmocka_unit_test(m16_a_supported_unit_goes_behind_its_line_and_is_back_as_soon_as_it_passes),
        cmocka_unit_test(m15_m16_a_beaten_remnant_tests_every_cycle_and_flees_only_down_the_stages),
        cmocka_unit_test(m16_a_remnant_tests_with_no_other_cause),
        cmocka_unit_test(k4_a_unit_that_recovers_from_a_retreat_draws_again),
        cmocka_unit_test(m17_two_cycles_of_flight_take_a_unit_off_the_field),
        cmocka_unit_test(m17_nobody_rallies_near_an_enemy),
        cmocka_unit_test(m17_m30_a_rallied_unit_is_demoralised),
        cmocka_unit_test(m18_a_unit_with_no_way_out_surrenders),
        cmocka_unit_test(m19_active_defence_fights_for_half_the_cycle_and_retreats_for_half),
        cmocka_unit_test(m19_m44_without_it_a_unit_turns_its_back_and_is_cut_down),
        cmocka_unit_test(m19_shooters_resist_figure_by_figure),
        cmocka_unit_test(m19_shooters_on_horseback_do_not_resist_knights_either),
        cmocka_unit_test(m12_knights_who_meet_a_charge_of_foot_are_charging_it),
        cmocka_unit_test(k6_a_court_club_takes_its_wards_losses),
        cmocka_unit_test(m15_the_umpire_may_mark_losses_and_call_tests),
        cmocka_unit_test(m31_m32_two_fights_won_give_a_bonus_and_a_grade),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
