/* The umpire's changes to a unit's keys, written KEY=VALUE. */
#pragma once

#include "game/words.h"

/* With NO_UNIT, to the ruleset's own state. */
bool umpire_set(Game *game, UnitId id, const char *assignments, GError **error);
bool umpire_add(Game *game, int32_t side, const char *assignments, GError **error);
/* Puts a unit anywhere that has room for it. */
bool umpire_place(Game *game, UnitId id, Point at, Angle facing, GError **error);
