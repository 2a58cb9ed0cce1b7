/* A unit's profile, ready to show. */
#pragma once

#include "session/game/game.h"

/* By id, for each unit that `wanted` marks. */
json_t *profiles_json(View view, const bool *wanted);
/* Adds to those what a game knows besides: standing orders, and states at a real table. */
void amend_profiles(json_t *sheets, const Game *game, int32_t seat);
