/* The parts of the umpire's commands, which umpire.c reads. */
#pragma once

#include "session/game/log.h"
#include "session/game/words.h"

/* The umpire, or a solo player, whose commands can name and be refused for only what his side knows. */
static inline int32_t overruler(const Game *game)
{
    return game->latest.side;
}

/* As log_say(), for whoever knows of the unit. */
#define log_say_of(game, id, type, ...) \
    do { \
        json_t *said_entry = log_add(game, audience_of(&(game)->battle, id), type); \
        json_object_set_new(said_entry, "unit", json_integer(id)); \
        in_each_language (own_language) \
            log_word(said_entry, __VA_ARGS__); \
    } while (0)

/* Refuses a game that waits for dice, or for one unit's answer. */
bool is_between_orders(const Game *game, GError **error);

/* umpire_keys.c: changes written KEY=VALUE. */
/* With NO_UNIT, to the ruleset's own state. */
bool umpire_set(Game *game, UnitId id, const char *assignments, GError **error);
bool umpire_add(Game *game, int32_t side, const char *assignments, GError **error);
/* Puts a unit anywhere that has room for it. */
bool umpire_place(Game *game, UnitId id, Point at, Angle facing, GError **error);
