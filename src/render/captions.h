/* The words on a map, whether it is drawn here or in a browser. */
#pragma once

#include "engine/battle/unit.h"
#include "engine/field/terrain.h"

/* What is written on an area: its name, or that of a kind of the scenario's own. NULL for any other, and for all
 * stretches of a wall but the middle one. */
const char *terrain_caption(const Field *field, const Area *area);
/* In the reader's language. */
const char *terrain_title(const Area *area);
const char *status_words(Status status);
