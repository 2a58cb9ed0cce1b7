/* The tables of keys that a scenario's own parts are read by, beside those of its ruleset. */
#pragma once

#include "engine/base/bind.h"
#include "engine/battle/ruleset.h"

typedef struct KeyTable {
    const Key *keys;
    size_t size; /* of the struct that they describe */
} KeyTable;

extern const KeyTable HEADING_TABLE, FIELD_HEADING_TABLE, SIZE_TABLE, AREA_TABLE, OBJECTIVE_TABLE, SIDE_TABLE;

/* What a unit has besides its ruleset's own keys. */
static inline KeyTable common_unit_table(const Ruleset *ruleset)
{
    return ruleset->field ? (KeyTable){POSTING_KEYS, sizeof(Posting)} : (KeyTable){IDENTITY_KEYS, sizeof(Identity)};
}
