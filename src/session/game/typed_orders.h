/* What people type at a game: a commander's orders, which are applied all together or not at all, and the umpire's
 * commands. And advice on what to type. */
#pragma once

#include "session/game/parse.h"

typedef struct TypedOrders {
    GStrv lines;
    GArray *directives;
    GPtrArray *faults; /* for each line, a complaint or NULL */
    View view;         /* of the battle that they are for: the game's, or `resumed` */
    Battle resumed;    /* while an ally's dice or answer are awaited, a copy that has gone on to the next phase */
} TypedOrders;

void typed_orders_clear(TypedOrders *typed);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TypedOrders, typed_orders_clear)

/* Changes nothing. The error has a line for each line that is at fault. */
bool typed_orders_read(TypedOrders *typed, const Game *game, Seat seat, const char *text, GError **error);
/* Takes the reason, which may be NULL. A line keeps its first. */
void fault_line(TypedOrders *typed, int32_t line, char *reason);
/* groups.c: adds the directives that the Clauses come to. */
void spell_out(TypedOrders *typed, const Reader *reader, const GArray *clauses);
/* That its unit is passed over, or holds its line back; or NULL. The caller frees it. */
char *remark_on(const Game *game, const TypedOrders *typed, const Directive *directive);
/* With `whole_turn`, units without orders hold or keep to their plans, and the turn passes. Otherwise the game goes
 * only as far as the orders take it. */
bool game_give_orders(Game *game, Seat seat, const char *text, bool whole_turn, GError **error);

/* umpire.c: his commands, one a line. `seat` is his, or a solo player's. */
bool game_overrule(Game *game, Seat seat, const char *text, GError **error);
/* The umpire, or that player, whose commands can name and be refused for only what his side knows. */
static inline Seat overruler(const Game *game)
{
    return game->latest.by;
}

/* umpire_keys.c: changes written KEY=VALUE. */
/* With NO_UNIT, to the ruleset's own state. */
bool umpire_set(Game *game, UnitId id, const char *assignments, GError **error);
/* Whether they are keys of a whole group, and not of one unit. */
bool sets_a_group(const Game *game, const char *assignments);
bool umpire_set_group(Game *game, UnitId member, const char *assignments, GError **error);
bool umpire_add(Game *game, int32_t side, const char *assignments, GError **error);
/* Puts a unit anywhere that has room for it. */
bool umpire_place(Game *game, UnitId id, Point at, Angle facing, GError **error);

/* odds.c: what would come of an order, going by what the side knows. */
json_t *game_odds(const Game *game, Seat seat, const char *text, GError **error);
char *odds_text(const json_t *odds);

/* hint.c. The search player's: {side, orders: [{order, text, reason}]}. `order` is in English, and `text` is the same
 * in the reader's language. An entry that only explains has neither. `level` names one of the search players, or is
 * NULL for the usual one. */
json_t *game_hint(const Game *game, Seat seat, const char *level, GError **error);
/* An order a line, under its reason as a comment. */
char *hint_text(const json_t *hint);

/* solo.c: for one person at a prompt. The caller frees all text. `side` names a commander, or is NULL. */
Game *solo_create(const LoadedScenario *scenario, const char *side, GameOptions options, const char *path,
                  GError **error);
bool suits_the_prompt(const Scenario *scenario, GError **error);
bool solo_delegate(Game *game, Seat seat, GError **error);
/* typed_orders_read(), with a kinder word for an order whose phase has passed. */
bool typed_orders_preview(TypedOrders *typed, const Game *game, Seat seat, const char *text, GError **error);
/* Appends a line for each kind of order that these would put out of reach. */
void warn_of_lost_chances(GString *text, const Game *game, Seat seat, const TypedOrders *typed);
char *preview_orders(const Game *game, Seat seat, const char *text, GError **error);
char *completions(const Game *game, Seat seat, const char *start);
char *spell_out_order(const Game *game, Seat seat, const char *text);
