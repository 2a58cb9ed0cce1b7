#include "engine/battle/ruleset.h"

#include <string.h>

const void *scenario_rules(const Scenario *scenario, const Rulebook *rulebook)
{
    for (int index = 0; index < MAX_RULEBOOKS; index++)
        if (scenario->ruleset->rulebooks[index] == rulebook)
            return scenario->rules[index];
    return NULL;
}

size_t scenario_copy_size(const Ruleset *ruleset)
{
    return aligned_size(sizeof(Scenario)) + SIDES * aligned_size(ruleset->side_size);
}

const Scenario *scenario_copy(const Scenario *scenario, void *room, void *settings[SIDES])
{
    Scenario *copy = memcpy(room, scenario, sizeof *copy);
    size_t size = scenario->ruleset->side_size;
    for (int32_t side = 0; side < SIDES; side++) {
        settings[side] = (char *)room + aligned_size(sizeof *copy) + side * aligned_size(size);
        if (size > 0)
            copy->sides[side].setting = memcpy(settings[side], scenario->sides[side].setting, size);
    }
    return copy;
}
