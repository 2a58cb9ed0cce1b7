/* Prints the digests of many battles. Several builds of the core are linked to this, and must all print the same. */
#include "support/invented.h"

#include "engine/battle/ruleset.h"
#include "formats/file.h"

#include <inttypes.h>
#include <stdio.h>

static void print_digests(const LoadedScenario *loaded, const char *name, uint32_t battles)
{
    for (uint32_t number = 0; number < battles; number++) {
        Battle battle = opening_copy(loaded);
        play_out(&battle, loaded->players, (Seed){7, number}, NULL);
        printf("%s %u %016" PRIx64 "\n", name, number, battle_digest(&battle));
        g_free(battle.state);
    }
}

int main(void)
{
    enum { SCENARIOS_A_RULESET = 100, BATTLES_A_SCENARIO = 3, BATTLES_AN_EXAMPLE = 20 };
    g_auto(GStrv) names = builtin_list("examples");
    for (char **name = names; *name; name++) {
        g_autoptr(LoadedScenario) loaded = load_scenario(*name);
        print_digests(loaded, *name, BATTLES_AN_EXAMPLE);
    }
    for (int index = 0; ruleset_at(index); index++) {
        for (uint32_t number = 0; number < SCENARIOS_A_RULESET; number++) {
            g_autoptr(LoadedScenario) loaded = invent_scenario(ruleset_at(index), number, NULL);
            print_digests(loaded, ruleset_at(index)->rulebooks[0]->name, BATTLES_A_SCENARIO);
        }
    }
    return 0;
}
