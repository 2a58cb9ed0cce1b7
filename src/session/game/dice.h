/* A game's dice: derived from its secret, thrown by a person, or overruled by the umpire. */
#pragma once

#include "session/game/game.h"

/* Both are 64 hexadecimal digits, which the caller frees. A secret made from a seed is as easy to guess as the seed. */
char *secret_new(const uint64_t *seed, GError **error);
char *secret_hash(const char *secret);
Seed players_seed(const char *secret);
/* Roll `number` of the game, counted from 1. */
void roll_by_secret(const char *secret, int32_t number, const Check *check, Roll *roll);

/* Applies the umpire's word to the pending roll. True if that settled it. */
bool roll_by_ruling(Game *game);
/* Settles the pending roll, unless it is for a person to throw. */
bool roll_unaided(Game *game);
/* The dice that the pending roll still needs. */
Dice dice_wanted(const Game *game);
/* Faces in the order thrown. Too few are kept until the rest come. */
bool game_enter_faces(Game *game, const int32_t *faces, size_t count, GError **error);
/* The hits, the total, or 1 for a pass and 0 for a failure. */
bool game_enter_result(Game *game, int32_t result, GError **error);

/* Refuses a game that does not. */
bool awaits_dice(const Game *game, GError **error);
/* Answers the awaited roll from the secret. */
Note input_secret_roll(Game *game);

/* A roll as it is typed at a table: its faces, its result, or "roll" for the game to throw it. */
bool is_typed_roll(const char *typed);
bool enter_typed_roll(Game *game, const char *typed, GError **error);
