/* A game as readable JSON, and the proof of its dice. */
#pragma once

#include "game/game.h"

/* The umpire's holds everything, and can be imported. A side's holds what it knows and, once the game is over, the
 * secret and the bare numbers of every roll. */
json_t *game_export(const Game *game, int32_t side);
/* What game_import() needs of a saved game, read without playing anything. */
json_t *export_of_file(const char *path, GError **error);
/* Never overwrites. The moves before the export cannot be undone. */
Game *game_import(const json_t *export, const char *path, GError **error);

/* Derives every roll again from the secret. `hash`, unless NULL, is the one that was published. */
json_t *export_verify(const json_t *export, const char *hash, GError **error);
char *verification_text(const json_t *verification);
