/* The briefings that one reader may see: a side its own, the umpire (NO_SIDE) both, and anyone the common one. */
#pragma once

#include "engine/battle/battle.h"
#include "formats/json.h"

/* A list of {"side", "title", "text"}, in which the common one comes first with a null side. NULL if there are none. */
json_t *briefings_json(const Scenario *scenario, int32_t reader);
/* Each after a blank line, under its title. */
void write_briefings(FILE *out, const Scenario *scenario, int32_t reader);
