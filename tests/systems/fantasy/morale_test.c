/* F10 to F17 on the field. */
#include "arena.h"

#include <string.h>

TEST(f10_morale_is_capped_before_penalties_and_a_double_one_passes)
{
    g_autoptr(Rig) proud = duel("", "models: 11, morale: 10, command: [leader]");
    fight(proud, 1, 0);
    assert_int_equal(target_of(proud, F12_BREAK_TEST, "Blue"), 9);
    g_autoptr(Rig) hopeless = duel("", "");
    fight(hopeless, 9, 0);
    assert_int_equal(target_of(hopeless, F12_BREAK_TEST, "Blue"), 2);
    assert_near(check_chance(check_of(hopeless, F12_BREAK_TEST, "Blue", 0)), 1.0 / 36, 1e-9);
}

TEST(f11_a_fallen_general_or_ruler_shakes_the_army)
{
    static const struct {
        const char *first, *second;
        int regiment, character;
    } CASES[] = {
        {"general", "scout", 5, 6}, {"ruler", "scout", 4, 5}, {"ruler", "general", 4, 5}, {"lord", "scout", 7, 7}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autofree char *blue = g_strdup_printf(
            "{name: Blue, at: [50, 27], traits: [character, %s]}, {name: Heir, at: [30, 27], traits: [character, %s]},"
            "{name: Hero, at: [55, 27], traits: [character]}, {name: Near, at: [50, 32]}",
            CASES[index].first, CASES[index].second);
        g_autoptr(Rig) rig =
            arena("", "{name: Red, at: [50, 20], weapon: {}}, {name: Second, at: [30, 20], weapon: {}}", blue);
        shoot(rig, 1);
        rig_order(rig, aimed(rig, ORDER_SHOOT, "Second", "Heir"));
        rig_until(rig, BLUE, PROMPT_CHARGES);
        assert_case(index, target_of(rig, F17_PANIC_AT_FRIEND, "Near"), CASES[index].regiment);
        assert_case(index, target_of(rig, F17_PANIC_AT_FRIEND, "Hero"), CASES[index].character);
    }
}

TEST(f12_the_loser_tests_at_the_gap_in_results)
{
    static const struct {
        const char *red, *blue;
        int target;
    } CASES[] = {{"models: 11", "models: 13", 5},
                 {"models: 16", "models: 13", 4},
                 {"models: 15", "models: 13", 5},
                 {"models: 16, traits: [skirmish]", "models: 13", 7},
                 {"models: 11", "models: 30", 7}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = duel(CASES[index].red, CASES[index].blue);
        fight(rig, 3, 1);
        assert_case(index, target_of(rig, F12_BREAK_TEST, "Blue"), CASES[index].target);
        assert_int_equal(rig_count(rig, F12_BREAK_TEST, "Red"), 0);
    }
}

TEST(f12_equal_wounds_bring_no_test)
{
    g_autoptr(Rig) rig = duel("models: 30", "");
    fight(rig, 2, 2);
    assert_int_equal(rig_count(rig, F12_BREAK_TEST, NULL) + rig_count(rig, F12_PUSHED, NULL), 0);
}

TEST(f12_with_the_switch_the_lower_result_tests)
{
    g_autoptr(Rig) rig = apart(7, "house_rules: {break_trigger: result}", "", "models: 30");
    fight(rig, 2, 1);
    assert_int_equal(target_of(rig, F12_BREAK_TEST, "Red"), 7 - (6 - 3));
    assert_int_equal(rig_count(rig, F12_BREAK_TEST, "Blue"), 0);
}

TEST(f12_a_unit_that_holds_is_pushed_its_own_depth_and_followed)
{
    g_autoptr(Rig) rig = duel("", "models: 20");
    fight(rig, 1, 0);
    assert_near(rig_unit(rig, "Blue")->box.centre.y, WHOLE(27 + 3), 5);
    assert_true(box_gap(&rig_unit(rig, "Red")->box, &rig_unit(rig, "Blue")->box) <= TOUCHING);
    rig_until(rig, RED, PROMPT_CHARGES);
    assert_int_equal(rig_count(rig, F30_TO_HIT, "Red"), 2);
}

TEST(f13_some_never_test_and_all_but_the_unshakeable_give_ground)
{
    static const struct {
        const char *red, *blue;
        int rolls, pushed;
    } CASES[] = {{"", "models: 1, wounds: 5", 0, 1},
                 {"", "models: 1, mustered: 10, wounds: 5", 1, 1},
                 {"", "traits: [terror]", 0, 1},
                 {"", "traits: [stubborn]", 0, 1},
                 {"", "traits: [immune]", 0, 1},
                 {"", "traits: [unshakeable]", 0, 0},
                 {"traits: [fear]", "traits: [stupid]", 0, 1},
                 {"traits: [terror]", "traits: [stupid]", 1, 1},
                 {"", "traits: [general]", 0, 1},
                 {"", "traits: [lord]", 0, 1},
                 {"", "traits: [ruler]", 0, 1}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = duel(CASES[index].red, CASES[index].blue);
        fight(rig, 2, 0);
        assert_case(index, rolls_of(rig, F12_BREAK_TEST, "Blue"), CASES[index].rolls);
        assert_case(index, rig_unit(rig, "Blue")->box.centre.y > WHOLE(28), CASES[index].pushed);
    }
}

TEST(f13_terror_in_the_enemys_ranks_can_break_the_stupid)
{
    g_autoptr(Rig) rig = arena("", "{name: Red, at: [50, 20]}, {name: Wraith, with: Red, traits: [character, terror]}",
                               "{name: Blue, at: [50, 27], traits: [stupid]}");
    fight(rig, 2, 0);
    assert_int_equal(rolls_of(rig, F12_BREAK_TEST, "Blue"), 1);
}

TEST(f13_a_unit_with_no_room_stays)
{
    g_autoptr(Rig) rig =
        arena("", "{name: Red, at: [50, 20]}", "{name: Blue, at: [50, 27]}, {name: Behind, at: [50, 30]}");
    fight(rig, 1, 0);
    assert_int_equal(rig_unit(rig, "Blue")->box.centre.y, WHOLE(27));
    assert_true(is_engaged(rig_unit(rig, "Blue")));
}

/* Red kills one, Blue breaks and runs 7, and Red pursues. */
static void rout(Rig *rig, int32_t pursuit)
{
    rig_load_dice(rig, F12_BREAK_TEST, NULL, FAIL);
    rig_load_dice(rig, F14_PURSUIT_ROLL, NULL, pursuit);
    load_hits(rig, 1, 0);
    charge(rig, "Red", "Blue");
    give(rig, PROMPT_PURSUIT, aimed(rig, ORDER_PURSUE, "Red", "Blue"));
}

TEST(f14_a_caught_unit_loses_a_model_for_each_attack)
{
    static const struct {
        const char *setting, *red, *blue;
        int pursuit, left;
    } CASES[] = {{"", "", "models: 20", 7, 9},
                 {"", "", "models: 20", 6, 19},
                 {"", "", "", 12, 0},
                 {"", "kind: cavalry, attacks: 2", "models: 20", 7, 9},
                 {"", "front: 4", "kind: ogre, models: 6, wounds: 3", 7, 2},
                 {"house_rules: {pursuit_losses: wounds}", "front: 4", "kind: ogre, models: 6, wounds: 3", 7, 5}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = apart(7, CASES[index].setting, CASES[index].red, CASES[index].blue);
        rout(rig, CASES[index].pursuit);
        assert_case(index, rig_unit(rig, "Blue")->models, CASES[index].left);
        assert_case(index, rig_unit(rig, "Blue")->status == STATUS_DESTROYED, CASES[index].left == 0);
    }
}

TEST(f14_flight_is_away_from_the_threat_on_two_dice_or_three_if_mounted)
{
    g_autoptr(Rig) rig = duel("kind: cavalry", "");
    rout(rig, 3);
    assert_int_equal(dice_of(rig, F14_FLIGHT_ROLL, "Blue", 0), 2);
    assert_int_equal(dice_of(rig, F14_PURSUIT_ROLL, "Red", 0), 3);
    assert_near(rig_unit(rig, "Blue")->box.centre.y, WHOLE(34), WHOLE(0.5));
    assert_near(rig_heard(rig, F14_PURSUED, "Red", 0)->note.values[0], WHOLE(3), 50);
}

TEST(f14_flight_goes_round_an_obstacle)
{
    g_autoptr(Rig) rig =
        apart(7, "terrain: [{kind: impassable, area: [[49, 31], [52, 31], [52, 32], [49, 32]]}]", "", "");
    rig_load_dice(rig, F14_FLIGHT_ROLL, NULL, 12);
    rout(rig, 2);
    assert_true(rig_unit(rig, "Blue")->box.centre.y > WHOLE(33));
}

TEST(f14_a_charge_at_a_retreating_unit_is_a_pursuit_across_the_gap)
{
    for (int32_t pursuit = 11; pursuit <= 12; pursuit++) {
        g_autoptr(Rig) rig = duel("front: 4", "");
        rig_load_dice(rig, F14_PURSUIT_ROLL, NULL, pursuit);
        charge(rig, "Red", "Blue");
        give(rig, PROMPT_CHARGED, aimed(rig, ORDER_RETREAT, "Blue", NULL));
        assert_int_equal(rig_unit(rig, "Blue")->models, pursuit >= 7 + 5 ? 6 : 10);
        assert_false(is_engaged(rig_unit(rig, "Red")));
    }
}

TEST(f14_a_unit_already_fleeing_is_run_down_by_a_charge)
{
    g_autoptr(Rig) rig = duel("kind: cavalry, move: 9", "");
    rig_load_dice(rig, F14_FLIGHT_ROLL, NULL, 2);
    rig_load_dice(rig, F14_PURSUIT_ROLL, NULL, 18);
    give(rig, PROMPT_MOVES, aimed(rig, ORDER_RETREAT, "Blue", NULL));
    charge(rig, "Red", "Blue");
    assert_int_equal(rig_unit(rig, "Blue")->models, 5);
    assert_int_equal(rig_unit(rig, "Blue")->status, STATUS_FLEEING);
}

TEST(f15_a_unit_runs_on_until_it_rallies)
{
    g_autoptr(Rig) rig = duel("", "");
    rig_load_dice(rig, F15_RALLY_TEST, NULL, FAIL);
    rout(rig, 2);
    assert_int_equal(rig_count(rig, F14_FLED, "Blue"), 2);
    assert_int_equal(target_of(rig, F15_RALLY_TEST, "Blue"), 7);
    rig_load_dice(rig, F15_RALLY_TEST, NULL, PASS);
    next_turn(rig, BLUE);
    assert_int_equal(rig_count(rig, F15_RALLY_TEST, "Blue"), 2);
    assert_int_equal(rig_unit(rig, "Blue")->status, STATUS_STEADY);
    assert_int_equal(refusal_at(rig, PROMPT_MOVES, move_to(rig, "Blue", 50, 50, PACE_MARCH)), F15_REFORMING);
}

TEST(f15_off_the_field_it_has_fled_and_is_not_pursued)
{
    g_autoptr(Rig) rig = arena("", "{name: Red, at: [50, 90], traits: [hatred]}", "{name: Blue, at: [50, 97]}");
    rig_load_dice(rig, F12_BREAK_TEST, NULL, FAIL);
    fight(rig, 1, 0);
    assert_int_equal(rig_unit(rig, "Blue")->status, STATUS_FLED);
    assert_int_equal(rig_unit(rig, "Blue")->models, 9);
    assert_int_equal(rig_count(rig, F14_PURSUIT_ROLL, NULL), 0);
}

TEST(f16_a_unit_may_retreat_unless_it_cannot_panic_or_is_in_melee)
{
    g_autoptr(Rig) willing = duel("", "");
    give(willing, PROMPT_MOVES, aimed(willing, ORDER_RETREAT, "Red", NULL));
    assert_int_equal(rig_unit(willing, "Red")->status, STATUS_FLEEING);
    assert_near(rig_unit(willing, "Red")->box.centre.y, WHOLE(13), WHOLE(0.5));

    g_autoptr(Rig) proud = duel("", "traits: [stubborn]");
    assert_int_equal(refusal_at(proud, PROMPT_MOVES, aimed(proud, ORDER_RETREAT, "Blue", NULL)), F16_NEVER_RETREATS);
    charge(proud, "Red", "Blue");
    assert_int_equal(proud->battle.state->prompt.kind, PROMPT_CHARGES);
    assert_int_equal(refusal_at(proud, PROMPT_MOVES, aimed(proud, ORDER_RETREAT, "Red", NULL)), H3_IN_MELEE);
}

TEST(f17_a_quarter_shot_brings_a_panic_test)
{
    static const struct {
        const char *blue;
        int rolls;
    } CASES[] = {
        {"models: 16", 1},         {"models: 17", 0},       {"traits: [immune]", 0}, {"traits: [unshakeable]", 0},
        {"traits: [stubborn]", 0}, {"traits: [terror]", 0}, {"traits: [stupid]", 0}, {"traits: [cold_blooded]", 0}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = duel("weapon: {}", CASES[index].blue);
        rig_load_dice(rig, F17_PANIC_AT_LOSSES, NULL, FAIL);
        shoot(rig, 2);
        rig_until(rig, BLUE, PROMPT_CHARGES);
        assert_case(index, rolls_of(rig, F17_PANIC_AT_LOSSES, "Blue"), CASES[index].rolls);
        assert_case(index, rig_count(rig, F14_FLED, "Blue"), CASES[index].rolls);
    }
}

TEST(f17_losses_of_different_turns_do_not_add_up)
{
    g_autoptr(Rig) rig = duel("weapon: {}", "models: 12");
    shoot(rig, 1);
    next_turn(rig, RED);
    shoot(rig, 1);
    next_turn(rig, RED);
    assert_int_equal(rig_count(rig, F17_PANIC_AT_LOSSES, NULL), 0);
}

TEST(f17_a_friend_lost_within_6_brings_one_test_out_of_melee)
{
    g_autoptr(Rig) rig = arena("", "{name: Red, at: [50, 20]}, {name: Second, at: [44, 20]}",
                               "{name: Blue, at: [50, 27]}, {name: Near, at: [59, 27], traits: [cold_blooded]},"
                               "{name: Far, at: [63, 27]}, {name: Busy, at: [44, 27]}");
    charge(rig, "Second", "Busy");
    rig_load_dice(rig, F14_FLIGHT_ROLL, NULL, 2);
    rout(rig, 12);
    assert_int_equal(rig_unit(rig, "Blue")->status, STATUS_DESTROYED);
    assert_int_equal(rolls_of(rig, F17_PANIC_AT_FRIEND, "Near"), 1);
    assert_int_equal(rig_count(rig, F17_PANIC_AT_FRIEND, NULL), 1);
}

TEST(f17_a_broken_friend_is_cause_enough)
{
    g_autoptr(Rig) rig =
        arena("", "{name: Red, at: [50, 20]}", "{name: Blue, at: [50, 27]}, {name: Near, at: [59, 27]}");
    rout(rig, 2);
    assert_int_equal(rolls_of(rig, F17_PANIC_AT_FRIEND, "Near"), 1);
}

TEST(f17_there_is_one_test_a_turn)
{
    g_autoptr(Rig) rig = arena("", "{name: Red, at: [44, 20], weapon: {}}, {name: Second, at: [50, 20]}",
                               "{name: Blue, at: [44, 27]}, {name: Doomed, at: [50, 27]}");
    rig_load_dice(rig, F30_TO_HIT, "Second", 10);
    charge(rig, "Second", "Doomed");
    shoot(rig, 2);
    rig_until(rig, BLUE, PROMPT_CHARGES);
    assert_int_equal(rig_unit(rig, "Doomed")->status, STATUS_DESTROYED);
    assert_int_equal(rig_count(rig, F17_PANIC_AT_LOSSES, "Blue"), 1);
    assert_int_equal(rig_count(rig, F17_PANIC_AT_FRIEND, "Blue"), 0);
}

TEST(f12_with_the_switch_only_wounds_and_the_losers_own_bonuses_count)
{
    static const struct {
        const char *setting, *blue;
        int target;
    } CASES[] = {{"", "", 7 - 4},
                 {"house_rules: {break_penalty: wounds}", "", 7 - 1 + 2},
                 {"house_rules: {break_penalty: wounds}", "traits: [cold_blooded]", 7 + 2},
                 {"house_rules: {break_penalty: wounds, numbers_cap: 1}", "", 7 - 1 + 1},
                 {"house_rules: {numbers_cap: 3}", "", 7 - 2},
                 {"house_rules: {numbers_cap: 0}", "", 7 - 1},
                 {"house_rules: {numbers_cap: none}", "", 7 - 4}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autofree char *blue = g_strconcat("models: 13, ", CASES[index].blue, NULL);
        g_autoptr(Rig) rig = apart(7, CASES[index].setting, "models: 27", blue);
        fight(rig, 3, 2);
        assert_case(index, target_of(rig, F12_BREAK_TEST, "Blue"), CASES[index].target);
    }
}

/* Red breaks Blue, which outruns it and never rallies. Plays on to Blue's turn. */
static Rig *after_a_rout(const char *red)
{
    Rig *rig = apart(7, "", red, "models: 30");
    rig_load_dice(rig, F12_BREAK_TEST, NULL, FAIL);
    rig_load_dice(rig, F15_RALLY_TEST, NULL, FAIL);
    load_hits(rig, 1, 0);
    charge(rig, "Red", "Blue");
    if (!strstr(red, "traits"))
        give(rig, PROMPT_PURSUIT, (Order){ORDER_PURSUE, rig_id(rig, "Red")});
    rig_until(rig, BLUE, PROMPT_CHARGES);
    assert_int_equal(rig_count(rig, F14_ESCAPED, "Blue"), 1);
    return rig;
}

static Length gap_between(const Rig *rig)
{
    return box_gap(&rig_unit(rig, "Red")->box, &rig_unit(rig, "Blue")->box);
}

TEST(f14_a_pursuer_may_roll_again_each_turn_however_far_behind)
{
    for (int roll = 5; roll <= 6; roll++) {
        g_autoptr(Rig) rig = after_a_rout("");
        rig_until(rig, RED, PROMPT_CHARGES);
        assert_near(gap_between(rig), 6 * ONE, 40);
        rig_load_dice(rig, F14_PURSUIT_ROLL, NULL, roll);
        charge(rig, "Red", "Blue");
        assert_int_equal(rig_count(rig, F14_FLIGHT_ROLL, "Blue"), 2);
        assert_int_equal(rig_count(rig, F14_PURSUIT_ROLL, "Red"), 2);
        assert_int_equal(rig_unit(rig, "Blue")->models, roll == 6 ? 19 : 29);
        rig_load_dice(rig, F14_FLIGHT_ROLL, NULL, 12);
        next_turn(rig, RED);
        assert_true(gap_between(rig) > 8 * ONE);
        assert_int_equal(rig_refusal(rig, aimed(rig, ORDER_CHARGE, "Red", "Blue")), NO_NOTE);
    }
}

TEST(f14_a_pursuit_ends_when_it_is_given_up_or_the_quarry_rallies)
{
    g_autoptr(Rig) rig = after_a_rout("");
    rig_until(rig, RED, PROMPT_CHARGES);
    next_turn(rig, RED);
    assert_int_equal(rig_refusal(rig, aimed(rig, ORDER_CHARGE, "Red", "Blue")), H4_TOO_FAR);

    g_autoptr(Rig) rallied = after_a_rout("traits: [hatred]");
    rig_load_dice(rallied, F15_RALLY_TEST, NULL, PASS);
    rig_until(rallied, RED, PROMPT_CHARGES);
    next_turn(rallied, RED);
    assert_int_equal(rig_count(rallied, F14_PURSUIT_ROLL, "Red"), 2);
}

TEST(f14_hatred_and_rage_must_go_on_pursuing)
{
    static const char *const CASES[] = {"traits: [hatred]", "traits: [madness]", "traits: [frenzy]"};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = after_a_rout(CASES[index]);
        for (int rolls = 2; rolls <= 4; rolls++) {
            next_turn(rig, RED);
            assert_case(index, rig_count(rig, F14_PURSUIT_ROLL, "Red"), rolls);
            assert_case(index, refusal_at(rig, PROMPT_MOVES, move_to(rig, "Red", 50, 10, PACE_MARCH)),
                        H3_ALREADY_MOVED);
        }
    }
}

TEST(f14_a_quarry_that_broke_in_its_own_turn_runs_before_its_pursuer_rolls_again)
{
    g_autoptr(Rig) rig = apart(7, "", "traits: [hatred]", "models: 30");
    fight(rig, 0, 0);
    rig_load_dice(rig, F12_BREAK_TEST, NULL, FAIL);
    load_hits(rig, 1, 0);
    rig_until(rig, RED, PROMPT_CHARGES);
    assert_int_equal(rig_count(rig, F14_FLIGHT_ROLL, "Blue"), 2);
    assert_int_equal(rig_count(rig, F14_PURSUIT_ROLL, "Red"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(f10_morale_is_capped_before_penalties_and_a_double_one_passes),
        cmocka_unit_test(f11_a_fallen_general_or_ruler_shakes_the_army),
        cmocka_unit_test(f12_the_loser_tests_at_the_gap_in_results),
        cmocka_unit_test(f12_equal_wounds_bring_no_test),
        cmocka_unit_test(f12_with_the_switch_the_lower_result_tests),
        cmocka_unit_test(f12_a_unit_that_holds_is_pushed_its_own_depth_and_followed),
        cmocka_unit_test(f13_some_never_test_and_all_but_the_unshakeable_give_ground),
        cmocka_unit_test(f13_terror_in_the_enemys_ranks_can_break_the_stupid),
        cmocka_unit_test(f13_a_unit_with_no_room_stays),
        cmocka_unit_test(f14_a_caught_unit_loses_a_model_for_each_attack),
        cmocka_unit_test(f14_flight_is_away_from_the_threat_on_two_dice_or_three_if_mounted),
        cmocka_unit_test(f14_flight_goes_round_an_obstacle),
        cmocka_unit_test(f14_a_charge_at_a_retreating_unit_is_a_pursuit_across_the_gap),
        cmocka_unit_test(f14_a_unit_already_fleeing_is_run_down_by_a_charge),
        cmocka_unit_test(f15_a_unit_runs_on_until_it_rallies),
        cmocka_unit_test(f15_off_the_field_it_has_fled_and_is_not_pursued),
        cmocka_unit_test(f16_a_unit_may_retreat_unless_it_cannot_panic_or_is_in_melee),
        cmocka_unit_test(f17_a_quarter_shot_brings_a_panic_test),
        cmocka_unit_test(f17_losses_of_different_turns_do_not_add_up),
        cmocka_unit_test(f17_a_friend_lost_within_6_brings_one_test_out_of_melee),
        cmocka_unit_test(f17_a_broken_friend_is_cause_enough),
        cmocka_unit_test(f17_there_is_one_test_a_turn),
        cmocka_unit_test(f12_with_the_switch_only_wounds_and_the_losers_own_bonuses_count),
        cmocka_unit_test(f14_a_pursuer_may_roll_again_each_turn_however_far_behind),
        cmocka_unit_test(f14_a_pursuit_ends_when_it_is_given_up_or_the_quarry_rallies),
        cmocka_unit_test(f14_hatred_and_rage_must_go_on_pursuing),
        cmocka_unit_test(f14_a_quarry_that_broke_in_its_own_turn_runs_before_its_pursuer_rolls_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
