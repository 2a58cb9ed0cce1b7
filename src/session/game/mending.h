/* A game that waits for a person's dice is saved as the rolls since its last order. If the rules have changed since,
 * those may lead elsewhere. The game then goes on from the last that still fits, and the rest are rolled again. */
#pragma once

#include "session/game/game.h"

typedef bool PositionLoader(Game *game, const json_t *position, GError **error);

/* Sets `astray` in the game if the position did not lead back to a roll. It may take inputs out of `position`. */
bool load_what_fits(Game *game, json_t *position, PositionLoader *load, GError **error);
/* In a change: unless the game is sound, strikes out what no longer happened, says so, and plays on. */
bool game_mend(Game *game, GError **error);
