/* What the umpire may set of a unit's Role, which a ruleset with no field lacks. */
#pragma once

#include "session/game/game.h"

typedef struct Recast {
    char wing[NAME_SIZE], ward[NAME_SIZE];
    Plan plan;
    Card card, manner;
} Recast;

extern const Key RECAST_KEYS[];

bool has_any_key(const Node *map, const Key *keys);
/* What he leaves unsaid stays as it was, unless it was only the computer's idea. */
Recast recast_as_it_stands(const Role *role);
/* `map` holds the keys that he gave. */
bool recast_unit(Game *game, UnitId id, const Node *map, const Recast *recast, GError **error);
