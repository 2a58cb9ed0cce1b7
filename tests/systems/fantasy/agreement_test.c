/* X1, X4, X6: what happens on the field is what the questions' exact odds foretell. */
#include "arena.h"
#include "engine/extras/asking.h"

#include <math.h>

enum { BATTLES = 3000 };

/* Holds the mean of Blue's losses, over many seeds, to within four standard errors of the exact one. */
static void assert_losses(const char *red, const char *blue, bool shoots, double exact)
{
    g_autoptr(Rig) rig = duel(red, blue);
    int32_t mustered = rig_unit(rig, "Blue")->models;
    double sum = 0;
    double squares = 0;
    g_array_set_size(rig->loaded_dice, 0);
    for (uint64_t seed = 1; seed <= BATTLES; seed++) {
        rig->battle = battle_copy(&rig->loaded->opening, rig->battle.state);
        rig->seed = (Seed){seed};
        give(rig, shoots ? PROMPT_SHOOTING : PROMPT_CHARGES,
             aimed(rig, shoots ? ORDER_SHOOT : ORDER_CHARGE, "Red", "Blue"));
        if (!shoots)
            next_turn(rig, RED);
        double lost = mustered - rig_unit(rig, "Blue")->models;
        sum += lost;
        squares += lost * lost;
    }
    double mean = sum / BATTLES;
    assert_near(mean, exact, 4 * sqrt((squares / BATTLES - mean * mean) / BATTLES));
}

TEST(two_rounds_of_melee_kill_as_the_odds_say)
{
    static const char *const CASES[][2] = {
        {"kind: cavalry, traits: [lance, impact_hits, poison], mount: {strength: 4, initiative: 2}",
         "models: 20, save: 5, traits: [pike, shield_wall]"},
        {"traits: [character], wounds: 2, attacks: 3, initiative: 2, mount: {attacks: D3+2, strength: 6, wounds: 3, "
         "toughness: 4, initiative: 1, traits: [terror]}",
         "models: 20, aim: mount, traits: [great_weapon]"},
        {"models: 15, aim: rider, traits: [killing_blow]",
         "traits: [character], wounds: 2, save: 4, mount: {attacks: 3, wounds: 2, traits: [regeneration, fear]}"},
    };
    for (int index = 0; index < COUNT_OF(CASES); index++) {
        g_autofree char *facts =
            g_strdup_printf("rounds: 2, unit: {%s}, enemy: {%s}", CASES[index][0], CASES[index][1]);
        g_autoptr(json_t) answer = answer_to("melee", facts, "", 0);
        assert_losses(CASES[index][0], CASES[index][1], false, number_at(answer, SLAIN));
    }
}

TEST(a_machine_kills_as_the_odds_say)
{
    static const char RED_KEYS[] = "traits: [armour_piercing], weapon: {kind: machine, strength: 5, shots: D3, hits: "
                                   "D3, damage: D3, misfire: true}";
    static const char BLUE_KEYS[] = "kind: ogre, models: 6, wounds: 3, save: 2, ward: 6";
    g_autofree char *facts = g_strdup_printf("distance: 5, unit: {%s}, enemy: {%s}", RED_KEYS, BLUE_KEYS);
    g_autoptr(json_t) answer = answer_to("shoot", facts, "", 0);
    assert_losses(RED_KEYS, BLUE_KEYS, true, number_at(answer, KILLS));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_rounds_of_melee_kill_as_the_odds_say),
        cmocka_unit_test(a_machine_kills_as_the_odds_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
