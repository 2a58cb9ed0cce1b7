/* P1 to P10 in play. */
#include "support/rig.h"
#include "systems/pool/play/play.h"

#define FOOT \
    "{name: Foot, category: heavy infantry, command: 3, units: 12, value: 3, points: 36, attack: 1, defence: 3, " \
    "advantage: {light infantry: 1, cavalry: 3}}"
#define HORSE "{name: Horse, category: cavalry, command: 5, units: 8, value: 6, points: 48, attack: 3}"
#define BOWS "{name: Bows, category: archers, command: 2, units: 4, value: 5}"
#define CHARGE "{attacker: Horse, defender: Foot}"
#define SCORING(horse, foot) \
    "{attacker: {name: Horse, successes: " #horse "}, defender: {name: Foot, successes: " #foot "}}"

static Rig *armies(const char *legion, const char *riders, const char *more)
{
    return rig_new("rules: pool\nsides: [{name: Legion, units: [%s]}, {name: Riders, units: [%s]}]\n%s", legion, riders,
                   more);
}

static Rig *settled(const char *legion, const char *riders, const char *more)
{
    Rig *rig = armies(legion, riders, more);
    rig_to_the_end(rig);
    return rig;
}

static const Check *pool_roll(const Rig *rig, const char *unit, int nth)
{
    return &rig_heard(rig, P2_POOL_ROLL, unit, nth)->check;
}

static const Detachment *detachment(const Rig *rig, const char *unit)
{
    return detachment_of(&rig->battle, rig_id(rig, unit));
}

TEST(the_worked_example_comes_out_as_in_the_source)
{
    g_autoptr(Rig) rig = armies(FOOT, HORSE, "clashes: [" CHARGE "]");
    rig_load_dice(rig, P2_POOL_ROLL, "Foot", 38);
    rig_load_dice(rig, P2_POOL_ROLL, "Horse", 34);
    rig_to_the_end(rig);
    assert_int_equal(pool_roll(rig, "Foot", 0)->dice.count, 108);
    assert_int_equal(pool_roll(rig, "Horse", 0)->dice.count, 72);
    assert_int_equal(rig_unit(rig, "Foot")->models, 12 - 3);
    assert_int_equal(rig_unit(rig, "Horse")->models, 8 - 4);
    assert_int_equal(detachment(rig, "Foot")->wear, 3);
    assert_int_equal(rig_unit(rig, "Horse")->status, STATUS_FLEEING);
    assert_int_equal(rig_heard(rig, P6_CHANCE, NULL, 0)->note.values[0], 25900);
    assert_int_equal(rig->battle.state->winner, 0);
    assert_int_equal(rig->battle.state->sides[0].score, WHOLE(4 * 6 + 4 * 6 / 2));
    assert_int_equal(rig->battle.state->sides[1].score, WHOLE(3 * 3));
}

TEST(p1_heroes_join_as_blocks_or_fight_alone)
{
    g_autoptr(Rig) rig =
        settled(FOOT ", {name: Pair, heroes: 2, value: 9, command: 5}, {name: Loner, heroes: 1, value: 9, command: 5}",
                "{name: Hunters, units: 5, value: 2, command: 3, advantage: {heroes: 3}}, " HORSE,
                "clashes: [{merge: Pair, into: Foot}, " CHARGE ", {attacker: Loner, defender: Hunters}]");
    assert_int_equal(pool_roll(rig, "Foot", 0)->dice.count, 14 * 9);
    assert_int_equal(pool_roll(rig, "Loner", 0)->dice.count, 9);
    assert_int_equal(pool_roll(rig, "Hunters", 0)->dice.count, 5 * (2 + 3));
}

TEST(p2_the_commander_sets_the_target)
{
    g_autoptr(Rig) rig = settled("{name: Foot, units: 4, value: 3, war: 3, wits: 4}",
                                 "{name: Horse, units: 4, value: 3, war: 3, wits: 4, nature: exalt}",
                                 "house_rules: {tens: double}\nclashes: [" CHARGE "]");
    assert_int_equal(check_target(pool_roll(rig, "Foot", 0)), 8);
    assert_int_equal(check_target(pool_roll(rig, "Horse", 0)), 7);
    assert_true(pool_roll(rig, "Foot", 0)->top_counts_twice);
}

TEST(p3_losses_bring_a_detachment_back_within_the_span)
{
    g_autoptr(Rig) rig = settled("{name: Foot, units: 12, heroes: 2, value: 9, war: 2, wits: 4}", HORSE,
                                 "clashes: [" SCORING(41, 42) ", {rally: Horse}, " CHARGE "]");
    assert_int_equal(check_target(pool_roll(rig, "Foot", 0)), 9);
    assert_int_equal(check_target(pool_roll(rig, "Foot", 1)), 8);
}

TEST(p4_a_block_brings_at_least_one_die)
{
    g_autoptr(Rig) rig =
        settled("{name: Foot, units: 7, value: 1, wear: 3, command: 3}", HORSE, "clashes: [" CHARGE "]");
    assert_int_equal(pool_roll(rig, "Foot", 0)->dice.count, 7);
}

TEST(p5_circumstances_last_for_one_clash)
{
    g_autoptr(Rig) rig = settled(FOOT "," BOWS, "{name: Horse, command: 5, units: 8, value: 6, position: 1}",
                                 "clashes:\n- attacker: {name: horse, under_fire: bows, charms: -1, successes: 1}\n"
                                 "  defender: {name: Foot, position: 2, under_fire: 3, successes: 1}\n"
                                 "- {rest: Horse}\n- {rest: Foot}\n- " CHARGE);
    assert_int_equal(pool_roll(rig, "Horse", 0)->dice.count, 8 * (6 - 2 - 1));
    assert_int_equal(pool_roll(rig, "Foot", 0)->dice.count, 12 * (3 + 3 + 2 - 1));
    assert_int_equal(pool_roll(rig, "Horse", 1)->dice.count, 8 * (6 + 1));
    assert_int_equal(pool_roll(rig, "Foot", 1)->dice.count, 12 * (3 + 3));
}

TEST(p5_broken_shooters_do_not_shoot)
{
    g_autoptr(Rig) rig =
        settled(FOOT "," BOWS, HORSE,
                "clashes:\n- {attacker: {name: Horse, successes: 5}, defender: {name: Bows, successes: 0}}\n"
                "- {attacker: {name: Horse, under_fire: Bows}, defender: Foot}");
    assert_int_equal(rig_count(rig, P10_NO_FIRE, "Horse"), 1);
    assert_false(has_term(&rig_heard(rig, P5_WORTH, "Horse", 1)->check, P5_UNDER_FIRE));
}

TEST(p6_a_tie_costs_both_and_breaks_neither)
{
    g_autoptr(Rig) rig = settled(FOOT, HORSE, "clashes: [" SCORING(35, 35) "]");
    assert_int_equal(rig_unit(rig, "Foot")->models, 9);
    assert_int_equal(rig_unit(rig, "Horse")->models, 5);
    assert_int_equal(rig_unit(rig, "Horse")->status, STATUS_STEADY);
    assert_int_equal(rig->battle.state->winner, 0);
}

TEST(p7_wear_goes_by_the_odds_and_replaces_the_old)
{
    g_autoptr(Rig) rig = settled("{name: Foot, units: 8, value: 3, command: 3}," BOWS,
                                 "{name: Horse, command: 5, units: 8, value: 9, wear: 3}",
                                 "clashes: [" SCORING(9, 1) ", {attacker: Horse, defender: Bows}]");
    assert_int_equal(pool_roll(rig, "Horse", 0)->dice.count, 8 * (9 - 3));
    assert_int_equal(pool_roll(rig, "Horse", 1)->dice.count, 8 * (9 - 2));
}

static int32_t wear_after_beating_ten_dice(int32_t dice)
{
    g_autofree char *horse = g_strdup_printf("{name: Horse, command: 5, units: %d, value: 1}", dice);
    g_autoptr(Rig) rig =
        settled("{name: Foot, units: 10, value: 1, command: 3}", horse, "clashes: [" SCORING(5, 1) "]");
    assert_int_equal(rig_count(rig, P7_NO_WEAR, "Horse"), detachment(rig, "Horse")->wear == 0);
    return detachment(rig, "Horse")->wear;
}

TEST(p7_wear_goes_by_the_nearest_ratio_and_ends_beyond_threefold)
{
    static const int32_t DICE_AND_WEAR[][2] = {{5, 3}, {15, 3}, {16, 2}, {25, 2}, {26, 1}, {30, 1}, {31, 0}, {39, 0}};
    for (int index = 0; index < COUNT_OF(DICE_AND_WEAR); index++)
        assert_int_equal(wear_after_beating_ten_dice(DICE_AND_WEAR[index][0]), DICE_AND_WEAR[index][1]);
}

TEST(p8_the_broken_fight_again_only_when_rallied)
{
#define TWICE "clashes: [" SCORING(34, 38) ", " CHARGE ", {rally: Horse}, " CHARGE "]"
    g_autoptr(Rig) stays = settled(FOOT, HORSE, TWICE);
    g_autoptr(Rig) out = settled(FOOT, HORSE, "house_rules: {broken: out}\n" TWICE);
    assert_int_equal(rig_count(stays, P8_NOT_RALLIED, "Horse"), 1);
    assert_int_equal(pool_roll(stays, "Horse", 1)->dice.count, 4 * (9 - 3));
    assert_int_equal(rig_count(out, P2_POOL_ROLL, "Horse"), 1);
    assert_int_equal(out->battle.state->sides[0].score, WHOLE(8 * 6));
}

TEST(p9_quick_play_rolls_a_tenth)
{
    g_autoptr(Rig) rig = settled(FOOT, HORSE, "quick: true\nclashes: [" SCORING(3, 4) "]");
    assert_int_equal(pool_roll(rig, "Foot", 0)->dice.count, 11);
    assert_int_equal(pool_roll(rig, "Horse", 0)->dice.count, 7);
    assert_int_equal(rig_unit(rig, "Foot")->models, 12 - 2);
    assert_int_equal(rig_unit(rig, "Horse")->models, 8 - 5);
}

TEST(p10_a_split_can_fight_and_merge_again)
{
    g_autoptr(Rig) rig = settled(FOOT, HORSE,
                                 "clashes:\n- {split: Foot, units: 4, name: Wing}\n"
                                 "- {attacker: {name: Horse, successes: 10}, defender: {name: wing, successes: 10}}\n"
                                 "- {merge: Wing, into: Foot}");
    assert_int_equal(pool_roll(rig, "Wing", 0)->dice.count, 4 * 9);
    assert_int_equal(rig_unit(rig, "Foot")->models, 11);
    assert_int_equal(rig_unit(rig, "Foot")->mustered, 12);
    assert_int_equal(detachment(rig, "Foot")->wear, 3);
    assert_int_equal(rig->battle.state->sides[1].score, WHOLE(3));
}

TEST(p10_a_split_that_losses_forbid_is_passed_over_with_its_clashes)
{
    g_autoptr(Rig) rig =
        settled(FOOT, HORSE,
                "clashes: [" SCORING(35, 35) ", {split: Foot, units: 9, name: Wing}, "
                                             "{split: Foot, units: 2, name: Rump}, {rest: Wing}, {rest: Rump}]");
    assert_int_equal(rig_count(rig, P10_TOO_FEW_TO_SPLIT, "Foot"), 1);
    assert_int_equal(rig_count(rig, P10_NEVER_FORMED, NULL), 1);
    assert_int_equal(rig_count(rig, P10_RESTED, "Rump"), 1);
}

TEST(p10_named_heroes_fall_last_and_may_be_spared)
{
#define BAND "{name: Foot, units: 1, heroes: 3, hero_names: [Ilka, Ansel], value: 5, command: 3}"
    g_autoptr(Rig) fallen = settled(BAND, HORSE, "clashes: [" SCORING(15, 0) "]");
    g_autofree char *log = rig_log(fallen, NO_SIDE);
    assert_contains(log, "Ansel went down");
    assert_lacks(log, "Ilka went down");
    g_autoptr(Rig) spared =
        settled(BAND, HORSE, "clashes: [" SCORING(20, 0) ", {spare: Foot}, {split: Foot, hero: ansel}, {rest: Ansel}]");
    assert_int_equal(rig_unit(spared, "Ansel")->models, 1);
    assert_string_equal(detachment(spared, "Foot")->named.names[0], "Ilka");
    assert_int_equal(rig_count(spared, P10_RESTED, "Ansel"), 1);
}

TEST(a_detachment_takes_one_order_a_turn)
{
    g_autoptr(Rig) rig = armies(FOOT "," BOWS, HORSE ", {name: Scouts, units: 2, value: 2, command: 2}", "");
    rig_load_dice(rig, P2_POOL_ROLL, NULL, 0);
    rig_until(rig, 0, PROMPT_PAIRINGS);
    assert_int_equal(rig_refusal(rig, aimed(rig, ORDER_CLASH, "Foot", "Bows")), P10_SAME_SIDE);
    assert_int_equal(rig_refusal(rig, aimed(rig, ORDER_CLASH, "Foot", NULL)), P10_NEEDS_TARGET);
    assert_int_equal(rig_refusal(rig, aimed(rig, ORDER_JOIN, "Bows", "Foot")), P1_UNLIKE_TROOPS);
    rig_order(rig, aimed(rig, ORDER_CLASH, "Foot", "Horse"));
    assert_int_equal(rig_refusal(rig, aimed(rig, ORDER_RECOVER, "Foot", NULL)), P10_ALREADY_ACTED);
    rig_order(rig, (Order){ORDER_DEPLOY, rig_id(rig, "Bows"), .choice = 1});
    assert_int_equal(rig_refusal(rig, aimed(rig, ORDER_CLASH, "Bows 2", "Horse")), P10_ALREADY_ACTED);
    rig_until_next(rig, 0, PROMPT_PAIRINGS);
    rig_order(rig, aimed(rig, ORDER_RECOVER, "Foot", NULL));
    assert_int_equal(detachment(rig, "Foot")->wear, 0);
}

TEST(the_umpires_losses_can_end_the_battle)
{
    g_autoptr(Rig) rig = armies(FOOT, HORSE, "");
    rig_until(rig, 0, PROMPT_PAIRINGS);
    rig->battle.state->waiting = WAITING_FOR_NOTHING;
    pool_ruleset.take_losses(&rig->battle, rig_id(rig, "Horse"), 8);
    battle_advance(&rig->battle);
    assert_int_equal(rig_unit(rig, "Horse")->status, STATUS_DESTROYED);
    assert_int_equal(rig->battle.state->winner, 0);
}

TEST(the_cards_attack_what_they_can_beat)
{
    g_autoptr(Rig) rig = armies("{name: Pikes, units: 20, value: 6, command: 5}," BOWS, HORSE, "");
    rig_until(rig, 1, PROMPT_PAIRINGS);
    rig_play_turn(rig, 1, PLAYER_USUAL);
    assert_int_equal(rig_heard(rig, P10_ATTACKED, "Horse", 0)->note.other, rig_id(rig, "Bows"));
}

TEST(players_fight_until_an_army_breaks_and_the_cards_beat_chance)
{
    enum { BATTLES = 200 };
    g_autoptr(Rig) rig = armies(FOOT "," HORSE "," BOWS ", {name: Hero, hero_names: [Ilka], value: 10, command: 6}",
                                FOOT "," HORSE "," BOWS ", {name: Hero, hero_names: [Oru], value: 10, command: 6}", "");
    int wins = 0;
    for (uint32_t number = 0; number < 2 * BATTLES; number++) {
        Battle battle = battle_copy(&rig->loaded->opening, rig->battle.state);
        play_out(&battle, (PlayerKind[]){PLAYER_USUAL, number < BATTLES ? PLAYER_RANDOM : PLAYER_USUAL},
                 (Seed){1, number}, NULL);
        assert_true(army_is_broken(&battle, 0) || army_is_broken(&battle, 1));
        int32_t mustered = 0;
        for_each_unit (id, &battle)
            mustered += battle.units[id].mustered;
        assert_int_equal(mustered, 2 * (12 + 8 + 4 + 1));
        wins += number < BATTLES && battle.state->winner == 0;
    }
    print_message("The cards won %d of %d.\n", wins, BATTLES);
    assert_true(wins > BATTLES * 3 / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_worked_example_comes_out_as_in_the_source),
        cmocka_unit_test(p1_heroes_join_as_blocks_or_fight_alone),
        cmocka_unit_test(p2_the_commander_sets_the_target),
        cmocka_unit_test(p3_losses_bring_a_detachment_back_within_the_span),
        cmocka_unit_test(p4_a_block_brings_at_least_one_die),
        cmocka_unit_test(p5_circumstances_last_for_one_clash),
        cmocka_unit_test(p5_broken_shooters_do_not_shoot),
        cmocka_unit_test(p6_a_tie_costs_both_and_breaks_neither),
        cmocka_unit_test(p7_wear_goes_by_the_odds_and_replaces_the_old),
        cmocka_unit_test(p7_wear_goes_by_the_nearest_ratio_and_ends_beyond_threefold),
        cmocka_unit_test(p8_the_broken_fight_again_only_when_rallied),
        cmocka_unit_test(p9_quick_play_rolls_a_tenth),
        cmocka_unit_test(p10_a_split_can_fight_and_merge_again),
        cmocka_unit_test(p10_a_split_that_losses_forbid_is_passed_over_with_its_clashes),
        cmocka_unit_test(p10_named_heroes_fall_last_and_may_be_spared),
        cmocka_unit_test(a_detachment_takes_one_order_a_turn),
        cmocka_unit_test(the_umpires_losses_can_end_the_battle),
        cmocka_unit_test(the_cards_attack_what_they_can_beat),
        cmocka_unit_test(players_fight_until_an_army_breaks_and_the_cards_beat_chance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
