/* The tables of keys that a scenario's own parts are read by, beside those of its ruleset. */
#pragma once

#include "formats/import/dialect.h"

extern const KeyTable HEADING_TABLE, FIELD_HEADING_TABLE, SIZE_TABLE, AREA_TABLE, OBJECTIVE_TABLE, SIDE_TABLE;
