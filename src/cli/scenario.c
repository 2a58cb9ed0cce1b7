#include "cli/scenario.h"

#include "cli/ranks.h"

#include <stdio.h>

hm_scenario *open_scenario(const Invocation *call, char **players, hm_error **error)
{
    g_autoptr(hm_scenario) scenario =
        hm_scenario_load(call->operands[0], (const char *const *)call->house_rules, error);
    if (!scenario)
        return NULL;
    for (; players && *players; players++)
        if (!hm_scenario_set_player(scenario, *players, error))
            return NULL;
    for (size_t index = 0; is_first_rank() && hm_scenario_warning(scenario, index); index++)
        print_warning(hm_scenario_warning(scenario, index));
    return g_steal_pointer(&scenario);
}

void battle_choice_clear(BattleChoice *choice)
{
    g_free(choice->seed);
    g_free(choice->number);
    g_free(choice->side);
    g_strfreev(choice->players);
}

bool read_battle_choice(const BattleChoice *choice, uint64_t *seed, uint32_t *number)
{
    uint64_t index = 0;
    if (!read_seed(choice->seed, seed) ||
        (choice->number && !read_count("--battle", choice->number, 0, INT32_MAX, &index)))
        return false;
    *number = (uint32_t)index;
    return true;
}

hm_battle *open_battle(const hm_scenario *scenario, bool swap, uint64_t seed, uint32_t number, hm_error **error)
{
    return swap ? hm_battle_new_swapped(scenario, seed, number, error) : hm_battle_new(scenario, seed, number);
}
