/* An army file does not name its ruleset, so each ruleset's keys for a unit are tried in turn. */
#pragma once

#include "formats/json.h"

typedef struct Ruleset Dialect;

/* Every dialect, the usual one first, and NULL past the last. */
const Dialect *dialect_at(int index);
/* The one that rosters, special rules and equipment are read into. */
const Dialect *fantasy_dialect(void);

/* The key at a path such as "melee" or "weapon.range", or NULL. */
const Key *dialect_key(const Dialect *dialect, const char *path);
bool dialect_accepts(const Dialect *dialect, const char *path, const char *text);

/* The keys that each of an army's units gives, in their usual form. NULL unless it takes all their keys and traits. */
json_t *units_in_dialect(const Dialect *dialect, const Node *army, GError **error);
/* The same in the first dialect that does. */
json_t *units_to_json(const Node *army, GError **error);
