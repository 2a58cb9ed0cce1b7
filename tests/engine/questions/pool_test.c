#include "support/program.h"

#include "formats/rulebook.h"
#include "systems/pool/clash.h"

#include <math.h>

static const char EXAMPLE[] = "ask pool.clash attacker.category=cavalry attacker.command=5 attacker.units=8 "
                              "attacker.value=6 attacker.attack=3 defender.command=3 defender.units=12 "
                              "defender.value=3 defender.attack=1 defender.defence=3 defender.advantage.Cavalry=3";

TEST(the_sources_example)
{
    g_autoptr(json_t) odds = hetman_json("%s", EXAMPLE);
    assert_int_equal(number_at(odds, "values.attacker_dice"), 72);
    assert_int_equal(number_at(odds, "values.defender_dice"), 108);
    assert_near(number_at(odds, "outcomes.defender_wins"), 0.259, 5e-4);

    g_auto(Run) told = hetman("%s attacker.successes=34 defender.successes=38", EXAMPLE);
    assert_contains(told.out, "Attacker lost 4 blocks of 8");
    assert_contains(told.out, "Defender lost 3 blocks of 12");
    assert_contains(told.out, "Defender took wear 3");
    assert_contains(told.out, "a chance of 25.9%");
}

TEST(table_dice_fill_the_pools_that_have_not_rolled)
{
    g_autoptr(json_t) json =
        hetman_json("%s quick defender.successes=3 --rule tens=double --dice 10,6,5,1,1,1,7", EXAMPLE);
    assert_string_equal(string_at(json, "result"), "attacker_wins");
    assert_int_equal(number_at(json, "result_values.attacker_successes"), 4);
    assert_int_equal(number_at(json, "result_values.attacker_losses"), 2);
    assert_int_equal(number_at(json, "result_values.defender_losses"), 5);
}

TEST(impossible_facts_are_named)
{
    assert_refused("'position'", "%s attacker.position=1 defender.position=2", EXAMPLE);
    assert_refused("'attacker.war' cannot be '0'", "%s attacker.war=0", EXAMPLE);
    assert_refused("72 dice allow at most 72", "%s attacker.successes=73", EXAMPLE);
    assert_refused("at most 144", "%s attacker.successes=145 --rule tens=double", EXAMPLE);
    assert_refused("the limit is 1000000", "%s attacker.heroes=200000", EXAMPLE);
    assert_refused("A D10 cannot show 11", "%s --dice 11", EXAMPLE);
    assert_refused("Attacker needs 'units'", "ask pool.clash");
    assert_refused("'war'", "ask pool.clash attacker.units=1 attacker.value=1");
}

static Clash clash_of(Tens tens, Detachment attacker, Detachment defender, bool quick)
{
    PoolRules rules = *(const PoolRules *)rulebook_file(&pool_rulebook)->defaults;
    rules.tens = tens;
    return clash_between(&rules, &attacker, &defender, quick);
}

static double *die_by_die(const Check *roll)
{
    double *chances = g_new0(double, 2 * roll->dice.count + 1);
    double hit = check_chance(roll);
    double twice = roll->top_counts_twice ? 0.1 : 0;
    chances[0] = 1;
    for (int32_t die = 1; die <= roll->dice.count; die++)
        for (int32_t count = 2 * die; count >= 0; count--)
            chances[count] = chances[count] * (1 - hit) + (count > 0 ? chances[count - 1] * (hit - twice) : 0) +
                             (count > 1 ? chances[count - 2] * twice : 0);
    return chances;
}

static void assert_odds_match_every_pair(const Clash *clash)
{
    g_autofree double *attacker = die_by_die(&clash->pools[ATTACKER].roll);
    g_autofree double *defender = die_by_die(&clash->pools[DEFENDER].roll);
    double verdicts[VERDICT_COUNT] = {0};
    double losses[CLASH_SIDES] = {0};
    for (int32_t a = 0; a <= check_greatest_result(&clash->pools[ATTACKER].roll); a++) {
        for (int32_t d = 0; d <= check_greatest_result(&clash->pools[DEFENDER].roll); d++) {
            ClashResult result = clash_result(clash, (int32_t[]){a, d});
            verdicts[result.verdict] += attacker[a] * defender[d];
            for (int side = 0; side < CLASH_SIDES; side++)
                losses[side] += attacker[a] * defender[d] * result.losses[side];
        }
    }
    g_autofree double *memory = g_new0(double, clash_odds_room(clash));
    ClashOdds odds = clash_odds(clash, (int32_t[]){NOT_ROLLED, NOT_ROLLED}, memory);
    for (int verdict = 0; verdict < VERDICT_COUNT; verdict++)
        assert_near(odds.verdicts[verdict], verdicts[verdict], 1e-11);
    for (int side = 0; side < CLASH_SIDES; side++)
        assert_near(odds.mean_losses[side], losses[side], 1e-10);
}

TEST(odds_match_a_sum_over_every_pair_of_scores)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int trial = 0; trial < 300; trial++) {
        Detachment sides[CLASH_SIDES];
        for (int side = 0; side < CLASH_SIDES; side++)
            sides[side] = (Detachment){.units = g_rand_int_range(random, 1, trial % 5 ? 5 : 50),
                                       .value = g_rand_int_range(random, 1, 11),
                                       .command = g_rand_int_range(random, 1, 10)};
        Clash clash = clash_of(trial % 2 ? TENS_DOUBLE : TENS_SINGLE, sides[ATTACKER], sides[DEFENDER], trial % 3 == 0);
        assert_odds_match_every_pair(&clash);
    }
}

TEST(the_largest_pools_keep_their_mean_and_variance)
{
    for (int trial = 0; trial < 18; trial++) {
        Detachment host = {.units = MAX_POOL_DICE - trial % 4, .value = 1, .command = 1 + trial / 2};
        Check roll = clash_of(trial % 2 ? TENS_DOUBLE : TENS_SINGLE, host, host, false).pools[ATTACKER].roll;
        g_autofree double *memory = g_new0(double, check_greatest_result(&roll) + 1);
        Successes successes = successes_of(&roll, memory);
        double twice = roll.top_counts_twice ? 0.1 : 0;
        double per_die = check_chance(&roll) + twice;
        double variance = 0;
        for (int32_t count = successes.first; count <= successes.last; count++)
            variance += successes.chances[count] * pow(count - host.units * per_die, 2);
        assert_near(successes_mean(successes) / host.units, per_die, 1e-13);
        assert_near(variance / host.units, per_die + 2 * twice - per_die * per_die, 1e-11);
    }
}

TEST(heroes_fall_last)
{
    PoolSheet band = {{.units = 2, .heroes = 3}};
    lose_blocks(&band, 3);
    assert_int_equal(band.detachment.units, 0);
    assert_int_equal(band.detachment.heroes, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sources_example),
        cmocka_unit_test(table_dice_fill_the_pools_that_have_not_rolled),
        cmocka_unit_test(impossible_facts_are_named),
        cmocka_unit_test(odds_match_a_sum_over_every_pair_of_scores),
        cmocka_unit_test(the_largest_pools_keep_their_mean_and_variance),
        cmocka_unit_test(heroes_fall_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
