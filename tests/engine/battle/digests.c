/* Prints the digests of many battles. Several builds of the core are linked to this, and must all print the same. */
#include "support/invented.h"

#include "engine/battle/branching.h"
#include "engine/battle/ruleset.h"
#include "formats/builtin.h"

#include <inttypes.h>
#include <stdio.h>

static void print_digests(const LoadedScenario *loaded, const char *name, uint32_t battles)
{
    for (uint32_t number = 0; number < battles; number++) {
        Battle battle = opening_copy(loaded);
        play_out(&battle, (PlayerKind[]){PLAYER_USUAL, PLAYER_USUAL}, (Seed){7, number}, NULL);
        printf("%s %u %016" PRIx64 "\n", name, number, battle_digest(&battle));
        g_free(battle.state);
    }
}

static bool waits_for_order(void *mean G_GNUC_UNUSED, const Battle *battle, int32_t *progress G_GNUC_UNUSED)
{
    return battle->state->waiting == WAITING_FOR_ORDER;
}

static void add_branch(void *mean, const Battle *settled, double chance)
{
    *(double *)mean += chance * (double)(battle_digest(settled) % 1000);
}

/* The odds from every so many rolls of one battle, as the mean of a number that stands for each way to settle. */
static void print_odds(const LoadedScenario *loaded, const char *name)
{
    enum { ROLLS_APART = 15 };
    Battle battle = opening_copy(loaded);
    Seed seed = {7};
    Player players[SIDES];
    for (int32_t side = 0; side < SIDES; side++)
        player_start(&players[side], loaded->staffs[side].kinds[NO_WING], seed, NULL);
    while (play_one_input(&battle, players, seed)) {
        if (battle.state->waiting != WAITING_FOR_ROLL || battle.state->rolls % ROLLS_APART != 0)
            continue;
        double mean = 0;
        Branching branching = {waits_for_order, NULL, add_branch, &mean, .work = 10000000, .most_trials = 10};
        g_autofree void *workspace = g_malloc(branching_size(&battle, &branching));
        int32_t trials = branch_battle(&battle, &branching, workspace);
        printf("%s odds at roll %u: %d %.6f\n", name, battle.state->rolls, trials, mean);
    }
    g_free(battle.state);
}

int main(void)
{
    enum { SCENARIOS_A_RULESET = 100, BATTLES_A_SCENARIO = 3, BATTLES_AN_EXAMPLE = 20 };
    g_auto(GStrv) names = example_names();
    for (char **name = names; *name; name++) {
        g_autoptr(LoadedScenario) loaded = load_scenario(*name);
        print_digests(loaded, *name, BATTLES_AN_EXAMPLE);
        print_odds(loaded, *name);
    }
    for (int index = 0; ruleset_at(index); index++) {
        for (uint32_t number = 0; number < SCENARIOS_A_RULESET; number++) {
            g_autoptr(LoadedScenario) loaded = invent_scenario(ruleset_at(index), number, NULL);
            print_digests(loaded, ruleset_at(index)->rulebooks[0]->name, BATTLES_A_SCENARIO);
        }
    }
    return 0;
}
