#include "hosts/cli/scenario.h"

#include "hosts/cli/ranks.h"

#include <hetman/balance.h>

static hm_scenario *with_warnings_printed(hm_scenario *scenario)
{
    for (size_t index = 0; scenario && is_first_rank() && hm_scenario_warning(scenario, index); index++)
        print_warning(hm_scenario_warning(scenario, index));
    return scenario;
}

hm_scenario *open_scenario(const Invocation *call, char **players, hm_error **error)
{
    g_autoptr(hm_scenario) scenario =
        hm_scenario_load(call->operands[0], (const char *const *)call->house_rules, error);
    if (!scenario)
        return NULL;
    for (; players && *players; players++)
        if (!hm_scenario_set_player(scenario, *players, error))
            return NULL;
    return with_warnings_printed(g_steal_pointer(&scenario));
}

hm_scenario *open_chosen_scenario(const Invocation *call, const BattleChoice *choice, hm_error **error)
{
    if (!choice->settings)
        return open_scenario(call, choice->players, error);
    hm_subject subject = {call->operands[0], .house_rules = (const char *const *)call->house_rules,
                          .players = (const char *const *)choice->players};
    return with_warnings_printed(hm_sweep_point(&subject, (const char *const *)choice->settings, error));
}

void battle_choice_clear(BattleChoice *choice)
{
    g_free(choice->seed);
    g_free(choice->number);
    g_free(choice->side);
    g_strfreev(choice->players);
    g_strfreev(choice->settings);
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
