/* X4 to X7. Each expected figure is worked out here from the dice. */
#include "engine/extras/asking.h"

#include <math.h>

#define DRAGON "models: 1, attacks: 0, mount: {wounds: 1, toughness: 4, attacks: 0}"
#define SURE "x: {check: [hit, wound], waive: true}"

static const Worked CASES[] = {
    {BLOWS("attacks: D3", ""), "", SLAIN, 10 * 2 / 4.},
    {BLOWS("models: 2, attacks: 2D3+1, traits: [frenzy]", ""), "", SLAIN, 2 * 10 / 4.},
    {BLOWS("models: 2, attacks: 2k3+1, traits: [frenzy]", ""), "", SLAIN, 2 * 10 / 4.},
    {BLOWS("models: 2, attacks: 2К3+1, traits: [frenzy]", ""), "", SLAIN, 2 * 10 / 4.},
    {BLOWS("models: 2, attacks: 2д3+1, traits: [frenzy]", ""), "", SLAIN, 2 * 10 / 4.},
    {BLOWS("kind: cavalry, traits: [lance], mount: {strength: 4, attacks: 2}", ""), "", SLAIN,
     2.5 * 5 / 6 + 5 * 4 / 6.},
    /* The rider strikes, then the enemy, then the mount. */
    {"melee", "rounds: 1, charged: false, unit: {models: 1, initiative: 5, mount: {initiative: 1}}, enemy: {models: 1}",
     "", SLAIN, .25 + .75 * .75 * .25},
    /* One test frightens both rider and mount. */
    {"melee", "rounds: 1, unit: {models: 1, mount: {}}, enemy: {models: 1, attacks: 0, traits: [fear]}", "", SLAIN,
     21 / 36. * (1 - .75 * .75) + 15 / 36. * (1 - 121 / 144.)},
    {"melee", "rounds: 2, unit: {models: 1}, enemy: {" DRAGON "}", "", "outcomes.enemy_destroyed", 1 / 4. / 6},
    {"melee", "rounds: 3, unit: {models: 1, aim: mount}, enemy: {" DRAGON "}", "", "outcomes.enemy_destroyed",
     1 / 6. * (1 - .75 * .75) + 5 / 6. / 6 / 4},
    {"melee", "unit: {traits: [x]}, enemy: {" DRAGON "}", SURE, "values.rounds", 2},
    {"fear", "enemy: {mount: {traits: [terror]}}", "", "outcomes.frightened", 15 / 36.},
    {VOLLEY("models: 1, aim: mount", "", DRAGON), "", KILLS, 4 / 6. * 2 / 6},
    {VOLLEY("models: 1", "", DRAGON), "", KILLS, 4 / 6. / 2},
    {VOLLEY("", "shots: D3", "models: 30"), "", KILLS, 20 / 4.},
    {VOLLEY("models: 1", "hits: D6", ""), "", KILLS, 3.5 / 4},
    {VOLLEY("models: 1", "hits: 2", "models: 1"), "", KILLS, .5 * .75},
    {VOLLEY("models: 1", "damage: D6", "wounds: 3"), "", KILLS, .25 * 4 / 6},
    /* Three hits of 2 on models of 3 wounds: the second is half wasted, so only one dies. */
    {VOLLEY("models: 3, traits: [x]", "never_misses: true, damage: 2", "wounds: 3"), SURE, KILLS, 1},
    {VOLLEY("", "ignores_save: true", "save: 2, ward: 4"), "", KILLS, 1.25},
    {VOLLEY("", "misfire: true", ""), "", "outcomes.misfires", 1 / 6.},
    {"shoot", "unit: {models: 3, weapon: {kind: machine, strength: 10, misfire: true}}", "", KILLS, 5 / 6. / 2 * 5 / 6},
    {"pursuit", "unit: {models: 30}, enemy: {kind: cavalry, mount: {attacks: 2}}", "", "values.losses_if_caught", 15},
    {"pursuit", "unit: {models: 4}, enemy: {models: 1, attacks: D6}", "", "values.losses_if_caught", 18 / 6.},
    {"move", "pace: fly, terrain: difficult, turn: 180, unit: {fly: 20}", "", "values.distance", 20},
    {"cast", "unit: {power: {name: Fire, cast: 8, hits: D6}}", "", KILLS, 15 / 36. * 3.5 * 4 / 6, "Fire on 8+"},
    {"cast", "distance: 19, unit: {power: {name: Fire, hits: D6}}", "", "outcomes.cannot_cast", 1},
    {"cast",
     "power: iron_skin, unit: {powers: [{name: Fire, hits: 1}, {name: Iron Skin, trait: thick_hide, turns: 2}]}", "",
     "values.turns", 2, "thick hide for 2 turns"},
};

TEST(mounts_machines_and_powers_give_the_worked_odds)
{
    assert_worked(CASES, COUNT_OF(CASES));
}

static void assert_throws_match_odds(const char *question, const char *facts, const char *value, double spread)
{
    enum { THROWS = 1000 };
    g_autofree char *exact = g_strconcat("values.", value, NULL);
    g_autofree char *thrown = g_strconcat("result_values.", value, NULL);
    g_autoptr(json_t) odds = answer_to(question, facts, "", 0);
    double sum = 0;
    for (int seed = 1; seed <= THROWS; seed++) {
        g_autoptr(json_t) answer = answer_to(question, facts, "", seed);
        sum += number_at(answer, thrown);
    }
    assert_near(sum / THROWS, number_at(odds, exact), 4 * spread / sqrt(THROWS));
}

/* The last argument bounds the standard deviation of one throw. */
TEST(throws_agree_with_the_exact_odds)
{
    assert_throws_match_odds(
        "melee",
        "rounds: 2, unit: {models: 2, wounds: 2, attacks: D3, traits: [poison, killing_blow, impact_hits], "
        "mount: {wounds: 1, initiative: 1, traits: [fear]}}, enemy: {models: 8, save: 2}",
        "enemy_losses", 1.5);
    assert_throws_match_odds(
        "shoot", "unit: {models: 2, weapon: {shots: D3, hits: D3, damage: D3, misfire: true}}, enemy: {wounds: 2}",
        "kills", 2);
    assert_throws_match_odds("cast", "unit: {power: {name: Fire, hits: 2D6}}, enemy: {save: 4}", "kills", 2.5);
}

TEST(what_cannot_be_meant_is_refused)
{
    static const char *const REFUSALS[][3] = {
        {"melee", "unit: {attacks: D6-1}", "dice such as"},
        {"melee", "unit: {attacks: 11D6}", "at most 10D20"},
        {"melee", "unit: {mount: {toughness: 5}}", "Only a mount with 'wounds'"},
        {"melee", "unit: {aim: mount}", "cannot aim at a mount"},
        {"move", "pace: fly", "cannot fly"},
        {"shoot", "unit: {models: 1000, weapon: {shots: 100, hits: 100}}", "past the limit"},
        {"cast", "unit: {power: {name: Idle}}", "either 'hits' or a 'trait'"},
        {"cast", "unit: {power: {name: Ward, trait: thik_hide}}", "'thick_hide'?"},
        {"cast", "power: Ice, unit: {power: {name: Fire, hits: 1}}", "no power of that name"},
        {"cast", "unit: {power: {name: A, hits: 1}, powers: []}", "given twice"},
    };
    for (int index = 0; index < COUNT_OF(REFUSALS); index++) {
        g_autofree char *reply = reply_to(REFUSALS[index][0], REFUSALS[index][1], "", 0);
        assert_contains(reply, REFUSALS[index][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mounts_machines_and_powers_give_the_worked_odds),
        cmocka_unit_test(throws_agree_with_the_exact_odds),
        cmocka_unit_test(what_cannot_be_meant_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
