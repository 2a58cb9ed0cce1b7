/* The sums that give a clash's odds are a short cut. They must agree with following every roll of the battle itself. */
#include "engine/battle/branching.h"
#include "support/rig.h"
#include "systems/pool/play/play.h"

enum { MOST_BLOCKS = 8 };

typedef struct Counted {
    const Battle *before;
    double verdicts[VERDICT_COUNT];
    double losses[CLASH_SIDES][MOST_BLOCKS + 1];
} Counted;

static bool has_settled(G_GNUC_UNUSED void *context, const Battle *battle, G_GNUC_UNUSED int32_t *progress)
{
    return battle->state->waiting != WAITING_FOR_ROLL;
}

static void count(void *context, const Battle *after, double chance)
{
    Counted *counted = context;
    const ClashSide *pair = pool_state(after)->pair;
    int32_t margin = pair[ATTACKER].successes - pair[DEFENDER].successes;
    counted->verdicts[margin > 0 ? ATTACKER_WINS : margin < 0 ? DEFENDER_WINS : CLASH_TIED] += chance;
    for (int side = 0; side < CLASH_SIDES; side++) {
        UnitId id = pair[side].unit;
        counted->losses[side][counted->before->units[id].models - after->units[id].models] += chance;
    }
}

static char *random_detachment(GRand *random)
{
    int units = g_rand_int_range(random, 0, MOST_BLOCKS - 1);
    int heroes = g_rand_int_range(random, units == 0, 3);
    int value = g_rand_int_range(random, 1, 7);
    int command = g_rand_int_range(random, 1, 10);
    int wear = g_rand_int_range(random, 0, 4);
    int position = g_rand_int_range(random, 0, 2);
    return g_strdup_printf("units: %d, heroes: %d, value: %d, command: %d, wear: %d, position: %d, attack: 1, "
                           "advantage: {heroes: 2}",
                           units, heroes, value, command, wear, position);
}

TEST(the_sums_agree_with_the_branched_battle)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(18);
    for (int trial = 0; trial < 40; trial++) {
        g_autofree char *first = random_detachment(random);
        g_autofree char *second = random_detachment(random);
        g_autoptr(Rig) rig =
            rig_new("rules: pool\nfirst_turn: A\nquick: %s\nhouse_rules: {tens: %s}\n"
                    "sides: [{name: A, units: [{name: One, %s}]}, {name: B, units: [{name: Two, %s}]}]",
                    trial % 4 == 0 ? "true" : "false", trial % 3 == 0 ? "double" : "single", first, second);
        Battle *battle = &rig->battle;
        rig_until(rig, 0, PROMPT_PAIRINGS);
        Order attack = aimed(rig, ORDER_CLASH, "One", "Two");
        assert_int_equal(battle_order(battle, &attack).id, NO_NOTE);

        Clash clash = clash_of(battle, pool_state(battle)->pair);
        g_autofree double *room = g_new0(double, clash_odds_room(&clash));
        ClashOdds odds = clash_odds(&clash, (int32_t[]){NOT_ROLLED, NOT_ROLLED}, room);
        Counted counted = {battle};
        const Branching branching = {has_settled, .count = count, .context = &counted};
        g_autofree void *workspace = g_malloc(branching_size(battle, &branching));
        assert_int_equal(branch_battle(battle, &branching, workspace), 0);

        for (int verdict = 0; verdict < VERDICT_COUNT; verdict++)
            assert_near(counted.verdicts[verdict], odds.verdicts[verdict], 1e-9);
        for (int side = 0; side < CLASH_SIDES; side++)
            for (int32_t lost = 0; lost <= clash.pools[side].blocks; lost++)
                assert_near(counted.losses[side][lost], odds.losses[side][lost], 1e-9);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_sums_agree_with_the_branched_battle)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
