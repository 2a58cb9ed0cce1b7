/* The search player's advice to a person. */
#pragma once

#include "session/game/game.h"

/* {side, orders: [{order, text, reason}]}. `order` is in English, and `text` is the same in the reader's language.
 * An entry that only explains has neither. `level` names one of the search players, or is NULL for the usual one. */
json_t *game_hint(const Game *game, int32_t side, const char *level, GError **error);
/* An order a line, under its reason as a comment. */
char *hint_text(const json_t *hint);
