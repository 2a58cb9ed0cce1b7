/* A game as readable JSON, and the proof of its dice. */
#pragma once

#include "formats/long_json.h"
#include "session/game/game.h"

/* The umpire's holds everything, and can be imported. A side's holds what it knows and, once the game is over, the
 * secret and the bare numbers of every roll. The caller frees it. */
char *game_export(const Game *game, int32_t side);
bool export_read(LongJson *export, const char *path, GError **error);
/* These never overwrite. The moves before cannot be undone. The second takes a saved game, and trusts it no more. */
Game *game_import(const LongJson *export, const char *path, GError **error);
Game *game_adopt(const char *saved_path, const char *path, GError **error);

/* Derives every roll again from the secret. `hash`, unless NULL, is the one that was published. */
json_t *export_verify(const LongJson *export, const char *hash, GError **error);
char *verification_text(const json_t *verification);
