/* What a unit may do in the rest of the turn, found by asking the rules. */
#pragma once

#include "session/game/game.h"

typedef struct Option {
    Order order;                   /* with no target or place */
    Length distance;               /* of a move */
    GArray *targets;               /* of UnitId, or NULL if it is not aimed */
    const BoardOrder *board_order; /* in a game with no field */
} Option;

#define for_each_option(option, options) \
    for (const Option *(option) = (const Option *)(options)->data; \
         (option) < (const Option *)(options)->data + (options)->len; (option)++)

/* Of Option. It is empty unless the game waits for the orders of that unit's side, and `side` may know of them. */
GArray *options_of(const Game *game, int32_t side, UnitId id);
/* How far the unit may go at that pace, before the ground and turns; 0 if it may not move. */
Length move_allowed(View view, UnitId id, Pace pace);
/* The same through the air. */
Length flight_allowed(const Battle *battle, UnitId id);
bool gains_by_running(const Battle *battle, UnitId id);

/* In English, as a player would type it. */
const char *order_verb(const Order *order);
