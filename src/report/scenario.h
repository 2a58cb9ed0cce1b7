/* A scenario as it was read. */
#pragma once

#include "formats/json.h"
#include "formats/scenario.h"

char *scenario_text(const LoadedScenario *loaded);
json_t *scenario_json(const LoadedScenario *loaded);
