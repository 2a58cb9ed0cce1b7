/* The tables of keys that a scenario's own parts are read by, beside those of its ruleset. */
#pragma once

#include "engine/base/bind.h"
#include "engine/battle/ruleset.h"

#include <string.h>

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

/* The key of that name or alias, within groups too; or NULL. `keys` may be NULL. */
const Key *key_spelt(const Key *keys, const char *name);
/* The same among all that a unit can have. */
const Key *unit_key(const Ruleset *ruleset, const char *name);
/* The one that says how many models a unit has, or NULL. */
const Key *size_key(const Key *keys);

/* These two take NULL, for a key that is not known. */
static inline KeyScope scope_of(const Key *key)
{
    return key ? key->scope : SCOPE_LASTING;
}

static inline bool key_refers_to(const Key *key, const char *list)
{
    return key && key->refers_to && strcmp(key->refers_to, list) == 0;
}
