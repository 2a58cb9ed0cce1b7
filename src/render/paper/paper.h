/* All that a scenario's paper says, as the `Paper` of web/src/api/paper.ts. The browser lays it out, and so does
 * render/pdf/. */
#pragma once

#include "formats/json.h"
#include "formats/scenario.h"

typedef enum PaperPart { PART_MAP, PART_BRIEFING, PART_CARD, PART_REFERENCE, PART_COUNT } PaperPart;
enum { EVERY_PART = (1 << PART_COUNT) - 1 };

/* Reads a list such as "map, briefings" into a BIT for each part. NULL is all of them. */
bool paper_parts_named(const char *names, uint32_t *parts, GError **error);

/* Of the battle before it begins. `sides` has a BIT for each side whose secrets it may hold. */
json_t *paper_json(const LoadedScenario *loaded, uint32_t sides, uint32_t parts);
