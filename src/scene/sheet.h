/* A unit's profile, ready to show. */
#pragma once

#include "game/game.h"

/* By id, for each unit that the seat knows or that `met` marks. `met` may be NULL. */
json_t *sheets_json(View view, const bool *met);
/* Adds to those what a game knows besides: standing orders, and states at a real table. */
void amend_sheets(json_t *sheets, const Game *game, int32_t seat);
