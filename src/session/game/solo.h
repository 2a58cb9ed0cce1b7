/* For one person at a prompt. The caller frees all text. */
#pragma once

#include "session/game/typed_orders.h"

/* solo.c. `side` may be NULL. */
Game *solo_create(const LoadedScenario *scenario, const char *side, GameOptions options, const char *path,
                  GError **error);
bool suits_the_prompt(const Scenario *scenario, GError **error);
bool solo_delegate(Game *game, int32_t side, GError **error);

/* advice.c */
/* typed_orders_read(), with a kinder word for an order whose phase has passed. */
bool draft_preview(TypedOrders *draft, const Game *game, int32_t side, const char *text, GError **error);
/* Appends a line for each kind of order that this one would put out of reach. */
void warn_of_lost_chances(GString *text, const Game *game, int32_t side, const Directive *first);
char *preview_orders(const Game *game, int32_t side, const char *text, GError **error);
char *completions(const Game *game, int32_t side, const char *start);

char *spell_out_order(const Game *game, int32_t side, const char *text);

/* typed_roll.c */
bool is_typed_roll(const char *typed);
bool enter_typed_roll(Game *game, const char *typed, GError **error);
