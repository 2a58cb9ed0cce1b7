/* Who commands in a game, and whom it waits for. */
#pragma once

#include "session/game/game.h"

/* The members of a new game's setup that say who commands. */
json_t *choose_players(const LoadedScenario *loaded, const char *const *appointments, GError **error);
/* Not in free play, where nothing would make it stop. */
bool computer_may_play(const Scenario *scenario, GError **error);
/* From the game's setup. */
bool seat_commanders(Game *game, GError **error);
void free_commanders(Game *game);
/* Makes his player forget its plan, and its place among its units. */
void restart_player(const Game *game, Commander *commander);

/* "Saxons" or "Saxons/left". A side's name also stands for the only person on that side. */
bool seat_named(const Game *game, const char *name, Seat *seat, GError **error);
/* NULL unless the game has just one person. */
const Commander *sole_person(const Game *game);
bool is_solo_player(const Game *game, Seat seat);
/* Refuses any seat but a person's. */
bool is_a_person(const Game *game, Seat seat, GError **error);

/* The side's prompt, unless that is a decision for an ally's unit. */
const Prompt *seat_prompt(const Game *game, Seat seat);
/* Whether the game cannot go on without him, or for a computer's roll without one of those who may make it. */
bool is_awaited(const Game *game, const Commander *commander);
/* NULL if nobody is. */
const Commander *first_awaited(const Game *game);
/* Whether it is his move: he is awaited, or only an ally keeps him from the rest of his turn. */
bool has_the_move(const Game *game, const Commander *commander);
/* The umpire gives the orders of whoever is awaited first. Any other seat is itself. */
Seat acting_seat(const Game *game, Seat seat);

/* The caller frees this text. */
/* For a reader: "Saxons", or "Saxons (Left wing)". */
char *commander_title(const Game *game, Seat seat);
/* Whom the game waits for, as far as the side may know. */
char *awaited_titles(const Game *game, int32_t side);

/* Whether `of_side` has several commanders, and `side` may know of them: they are as secret as its wings. */
bool knows_allies(const Game *game, int32_t side, int32_t of_side);
/* [{name, label, side, wing, player, awaited}] of those, or NULL if there are none. */
json_t *commanders_json(const Game *game, int32_t side);
