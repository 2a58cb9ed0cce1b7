/* The settings that a scenario is played by, as JSON. */
#pragma once

#include "engine/battle/ruleset.h"
#include "formats/json.h"

/* All of them, changed or not. */
json_t *house_rules_json(const Scenario *scenario);
/* Leaves in a scenario's "house_rules" only those that differ from their rulebooks'. */
void drop_usual_rules(json_t *saved, const Ruleset *ruleset);
