/* The parts of the umpire's commands, which umpire.c reads. */
#pragma once

#include "game/words.h"

/* umpire_powers.c */
typedef struct UmpirePower UmpirePower;
/* The power that the words begin with, or NULL. */
const UmpirePower *take_power(Span *words);
bool use_power(Game *game, const UmpirePower *power, Span rest, GError **error);
/* Refuses a game that waits for dice, or for one unit's answer. */
bool is_between_orders(const Game *game, GError **error);

/* umpire_keys.c: changes written KEY=VALUE. */
/* With NO_UNIT, to the ruleset's own state. */
bool umpire_set(Game *game, UnitId id, const char *assignments, GError **error);
bool umpire_add(Game *game, int32_t side, const char *assignments, GError **error);
/* Puts a unit anywhere that has room for it. */
bool umpire_place(Game *game, UnitId id, Point at, Angle facing, GError **error);
