/* A side's orders as text: read, checked, and then applied all together or not at all. */
#pragma once

#include "session/game/parse.h"

typedef struct TypedOrders {
    GStrv lines;
    GArray *directives;
    GPtrArray *faults; /* for each line, a complaint or NULL */
} TypedOrders;

void typed_orders_clear(TypedOrders *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TypedOrders, typed_orders_clear)

/* Changes nothing. The error has a line for each line that is at fault. */
bool typed_orders_read(TypedOrders *draft, const Game *game, int32_t side, const char *text, GError **error);
/* With `whole_turn`, units without orders hold and the turn passes. Otherwise the game goes only as far as the orders
 * take it. */
bool game_give_orders(Game *game, int32_t side, const char *text, bool whole_turn, GError **error);

/* The umpire's commands, one a line. `side` is NO_SIDE, or a solo player's. */
bool game_overrule(Game *game, int32_t side, const char *text, GError **error);

/* What would come of one order, going by what the side knows. */
json_t *game_odds(const Game *game, int32_t side, const char *text, GError **error);
char *odds_text(const json_t *odds);
