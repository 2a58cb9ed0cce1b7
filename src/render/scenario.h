/* A scenario as it was read. */
#pragma once

#include "formats/json.h"
#include "formats/scenario.h"

char *scenario_text(const LoadedScenario *loaded);
json_t *scenario_json(const LoadedScenario *loaded);
int64_t army_points(const Battle *battle, int32_t side);
/* In a profile, numbers always show, so that it reads whole. Anything else shows if it is not the default. */
bool key_is_notable(const Key *key, const void *record, const void *defaults, bool profile);
/* Such keys of a record, each with its value, on one line. The caller frees it. */
char *details_text(const Key *keys, const void *record, const void *defaults, bool profile);
