/* What the parts of the API that take a game share. */
#pragma once

#include "api/bridge.h"
#include "session/game/game.h"

#include <hetman/game.h>

static inline Game *as_game(const hm_game *game)
{
    return (Game *)game;
}

bool read_game_options(const hm_game_options *given, GameOptions *options, hm_error **error);
/* With no name, the first gives NO_SIDE, and the second the side whose orders are awaited. */
bool find_side(const hm_game *game, const char *name, int32_t *side, hm_error **error);
bool find_commander(const hm_game *game, const char *name, int32_t *side, hm_error **error);
/* Takes text that was made from the log, and returns it unless some of that could not be read. */
char *if_log_was_read(const hm_game *game, char *text, hm_error **error);
/* Refuses to write over the game itself. */
bool is_other_file(const hm_game *game, const char *path, hm_error **error);
