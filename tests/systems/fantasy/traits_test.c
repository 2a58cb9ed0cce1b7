/* X1 to X3 in play. */
#include "arena.h"

#define TRAITS(definitions) "house_rules: {traits: {" definitions "}}"

TEST(x1_a_house_trait_works_in_play_and_the_log_names_it)
{
    g_autoptr(Rig) rig = apart(
        7, TRAITS("slayer: {check: wound, when: {enemy.kind: monster}, modify: 1}, cursed: {note: Roll for doom}"),
        "traits: [slayer, cursed]", "kind: monster, wounds: 5");
    fight(rig, 2, 0);
    assert_int_equal(target_of(rig, F30_TO_WOUND, "Red"), 3);
    g_autofree char *log = rig_log(rig, NO_SIDE);
    assert_contains(log, "+1 slayer");
    assert_contains(log, "Roll for doom");
}

TEST(x1_the_players_judge_a_charge_by_its_traits)
{
    g_autoptr(Rig) plain = duel("kind: cavalry", "");
    g_autoptr(Rig) lances = duel("kind: cavalry, traits: [lance]", "");
    /* Five attacks hit on 4+, and wound on 2+ in place of 4+. */
    assert_true(fantasy_prospect(&lances->battle, 0, 2, FACE_FRONT) >=
                fantasy_prospect(&plain->battle, 0, 2, FACE_FRONT) + WHOLE(0.8));
}

TEST(x1_a_trait_that_mirrors_a_leader_plays_the_same_battle)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Digest digests[2];
        for (int as_data = 0; as_data <= 1; as_data++) {
            g_autoptr(Rig) rig = apart(7, TRAITS("led: {check: morale, modify: 1}"), "traits: [madness]",
                                       as_data ? "models: 30, traits: [led]" : "models: 30, command: [leader]");
            g_array_set_size(rig->loaded_dice, 0);
            rig->seed = (Seed){seed};
            rig_to_the_end(rig);
            digests[as_data] = battle_digest(&rig->battle);
        }
        assert_int_equal(digests[0], digests[1]);
    }
}

TEST(x2_effects_waive_reroll_change_stats_and_grant)
{
    g_autoptr(Rig) rig = apart(7, TRAITS("oathbound: {check: break, waive: true}, keen: {check: hit, reroll: true}"),
                               "traits: [keen, two_weapons, undead, armour_piercing]", "traits: [oathbound], save: 4");
    fight(rig, 2, 0);
    assert_int_equal(check_of(rig, F30_TO_HIT, "Red", 0)->reroll, X2_REROLL);
    assert_int_equal(dice_of(rig, F30_TO_HIT, "Red", 0), 20);
    assert_int_equal(target_of(rig, F30_ARMOUR_SAVE, "Blue"), 5);
    assert_int_equal(rolls_of(rig, F20_FEAR_TEST, "Blue"), 1);
    assert_true(has_term(check_of(rig, F12_BREAK_TEST, "Blue", 0), X2_WAIVED));
}

TEST(x2_traits_change_the_order_of_blows_and_impact_comes_first)
{
    g_autoptr(Rig) rig = duel("kind: cavalry, traits: [impact_hits]", "models: 20, traits: [pike]");
    fight(rig, 0, 0);
    assert_true(strikes_before(rig, "Blue", "Red", 0));
    assert_int_equal(dice_of(rig, F30_TO_HIT, "Blue", 0), 15);
    assert_int_equal(rig_count(rig, F31_CHARGER_FIRST, NULL), 0);
    rig_until(rig, RED, PROMPT_CHARGES);
    assert_int_equal(rig_count(rig, X2_IMPACT_HITS, "Red"), 1);
}

TEST(x2_poisoned_sixes_need_no_roll_to_wound)
{
    g_autoptr(Rig) rig = duel("traits: [poison], front: 60, models: 60", "models: 100");
    load_hits(rig, 0, 0);
    g_array_set_size(rig->loaded_dice, 0);
    rig_load_dice(rig, F30_TO_WOUND, NULL, 0);
    charge(rig, "Red", "Blue");
    rig_until(rig, BLUE, PROMPT_CHARGES);
    const Heard *hits = rig_heard(rig, F30_TO_HIT, "Red", 0);
    assert_true(check_tops(&hits->check, hits->result) > 0);
    assert_int_equal(rig_unit(rig, "Blue")->models, 100 - check_tops(&hits->check, hits->result));
}

TEST(x2_traits_change_a_move)
{
    g_autoptr(Rig) rig = apart(60, EVERYWHERE("marsh"), "traits: [swift, strider]", "");
    assert_near(inches_toward(rig, 50, 50, PACE_RUN), 10, 0.02);
    assert_int_equal(rig_count(rig, X2_STAT_CHANGED, "Red"), 1);
}

TEST(x2_a_granted_frenzy_is_lost_for_good_too)
{
    g_autoptr(Rig) rig = apart(7, TRAITS("brew: {grants: frenzy}"), "move: 9", "traits: [brew]");
    rig_load_dice(rig, F12_BREAK_TEST, NULL, FAIL);
    fight(rig, 3, 0);
    fight(rig, 0, 0);
    assert_int_equal(dice_of(rig, F30_TO_HIT, "Blue", 0), 14);
    assert_int_equal(dice_of(rig, F30_TO_HIT, "Blue", 1), 7);
}

TEST(x3_when_reads_the_round_and_the_shot)
{
    g_autoptr(Rig) rig = duel("traits: [lance]", "traits: [shield_wall], save: 3");
    fight(rig, 1, 0);
    rig_until(rig, RED, PROMPT_CHARGES);
    assert_int_equal(target_of(rig, F30_TO_WOUND, "Red"), 2);
    assert_int_equal(target_of(rig, F30_ARMOUR_SAVE, "Blue"), 4);
    assert_int_equal(check_target(check_of(rig, F30_TO_WOUND, "Red", 1)), 4);
    assert_int_equal(check_target(check_of(rig, F30_ARMOUR_SAVE, "Blue", 1)), 3);

    for (int far = 0; far <= 1; far++) {
        g_autoptr(Rig) shots = apart(far ? 20 : 7, TRAITS("hawk: {check: shoot, modify: 2, when: {long_range: true}}"),
                                     "traits: [hawk], weapon: {}", "");
        shoot(shots, 0);
        assert_int_equal(target_of(shots, F53_TO_HIT, "Red"), far ? 3 : 4);
    }
}

TEST(x3_when_reads_the_round_in_a_morale_test)
{
    g_autoptr(Rig) rig = apart(7, TRAITS("braced: {check: morale, modify: 2, when: {charged: true}}"), "traits: [fear]",
                               "traits: [braced]");
    fight(rig, 1, 0);
    assert_int_equal(term_amount(check_of(rig, F20_FEAR_TEST, "Blue", 0), X2_MODIFIER), 2);
    assert_int_equal(term_amount(check_of(rig, F12_BREAK_TEST, "Blue", 0), X2_MODIFIER), 2);
}

TEST(x3_a_radius_reaches_friends_or_enemies_and_counts_once)
{
    static const struct {
        const char *red, *blue;
        int modifier;
    } CASES[] = {
        {"", ", {name: Priest, at: [59, 27], traits: [inspiring]}", 1},
        {"", ", {name: Priest, at: [59.2, 27], traits: [inspiring]}", 0},
        {"", ", {name: Priest, at: [59, 27], traits: [inspiring]}, {name: Abbot, at: [41, 27], traits: [inspiring]}",
         1},
        {", {name: Priest, at: [59, 27], traits: [inspiring]}", "", 0},
        {", {name: Ghoul, at: [59, 27], traits: [dread]}", "", -2},
        {"", ", {name: Ghoul, at: [59, 27], traits: [dread]}", 0}};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autofree char *red = g_strconcat("{name: Red, at: [50, 20]}", CASES[index].red, NULL);
        g_autofree char *blue = g_strconcat("{name: Blue, at: [50, 27]}", CASES[index].blue, NULL);
        g_autoptr(Rig) rig = arena(TRAITS("inspiring: {check: morale, modify: 1, radius: 6},"
                                          "dread: {check: morale, modify: -2, radius: 6, affects: enemies}"),
                                   red, blue);
        fight(rig, 1, 0);
        assert_case(index, term_amount(check_of(rig, F12_BREAK_TEST, "Blue", 0), X2_MODIFIER), CASES[index].modifier);
    }
}

TEST(x3_x7_a_given_trait_lasts_its_turns)
{
    static const char *const CASES[] = {"powers: {name: Haste, trait: two_weapons, turns: 2}",
                                        "powers: {name: Rage, trait: frenzy, turns: 2}"};
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autoptr(Rig) rig = duel(CASES[index], "models: 30, traits: [unshakeable]");
        load_hits(rig, 1, 0);
        charge(rig, "Red", "Blue");
        give(rig, PROMPT_SHOOTING, aimed(rig, ORDER_CAST, "Red", "Red"));
        for (int turn = 0; turn < 3; turn++)
            next_turn(rig, RED);
        for (int round = 0; round < 5; round++)
            assert_case(index, dice_of(rig, F30_TO_HIT, "Red", round), round < 4 ? 20 : 10);
        assert_int_equal(rig_count(rig, X3_WORE_OFF, "Red"), 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(x1_a_house_trait_works_in_play_and_the_log_names_it),
        cmocka_unit_test(x1_the_players_judge_a_charge_by_its_traits),
        cmocka_unit_test(x1_a_trait_that_mirrors_a_leader_plays_the_same_battle),
        cmocka_unit_test(x2_effects_waive_reroll_change_stats_and_grant),
        cmocka_unit_test(x2_traits_change_the_order_of_blows_and_impact_comes_first),
        cmocka_unit_test(x2_poisoned_sixes_need_no_roll_to_wound),
        cmocka_unit_test(x2_traits_change_a_move),
        cmocka_unit_test(x2_a_granted_frenzy_is_lost_for_good_too),
        cmocka_unit_test(x3_when_reads_the_round_and_the_shot),
        cmocka_unit_test(x3_when_reads_the_round_in_a_morale_test),
        cmocka_unit_test(x3_a_radius_reaches_friends_or_enemies_and_counts_once),
        cmocka_unit_test(x3_x7_a_given_trait_lasts_its_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
