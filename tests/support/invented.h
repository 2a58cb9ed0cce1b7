/* Random scenarios for any ruleset, made up from its keys. */
#pragma once

#include "formats/scenario.h"

/* One that Hetman accepts. `text`, unless NULL, gets its JSON, which the caller frees. */
LoadedScenario *invent_scenario(const Ruleset *ruleset, uint32_t number, char **text);
/* A bundled example by name, or a file. */
LoadedScenario *load_scenario(const char *path);
