/* A game played with real miniatures: questions about its units, the solo opponent, and its turns. */
#pragma once

#include "engine/miniatures/staging.h"
#include "session/game/game.h"

/* The dice for one move: the player's own faces, and with `roll` the game's for whatever they leave. */
typedef struct Hand {
    TableDice dice;
    bool roll;
} Hand;

/* What a move has to show besides its events. */
typedef struct TableReply {
    json_t *json;
    char *text;
    bool changed; /* the game, whose news then follows */
} TableReply;

void table_reply_clear(TableReply *reply);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TableReply, table_reply_clear)

/* ask.c. With no `hand` it gives the odds, and changes nothing. */
bool table_ask(Game *game, const char *question, const char *const *facts, Hand *hand, TableReply *reply,
               GError **error);
bool table_odds(const Game *game, const char *question, const char *const *facts, TableReply *reply, GError **error);
/* Settles the rolls that the battle waits for, as far as the hand goes. Unless it `may_wait`, that must be all. */
bool throw_awaited(Game *game, Hand *hand, bool may_wait, GError **error);
bool find_table_unit(const Game *game, const char *name, UnitId *id, GError **error);

/* opponent.c */
/* Deals to a side, or with NO_SIDE to those that no person commands, and lists their roles. */
bool table_deal(Game *game, int32_t side, TableReply *reply, GError **error);
/* The next question about the unit, or its order. */
bool table_order(Game *game, const char *unit, const bool *answers, size_t count, TableReply *reply, GError **error);
/* Once a computer's roles are in play, deals with whatever has changed: a new unit, a lost ward, a later turn. */
void table_keep_dealt(Game *game);
/* For a keeper's board: each unit that takes orders from its card, with as much of its role as the seat may know. */
void table_add_roles(const Game *game, int32_t seat, json_t *board);

/* turns.c */
bool table_next(Game *game, Hand *hand, GError **error);
bool table_roll(Game *game, GError **error);
typedef struct Ending {
    bool decided; /* otherwise the scores decide */
    int32_t winner;
    bool scored[SIDES];
    int64_t scores[SIDES];
} Ending;
bool table_end(Game *game, Ending ending, GError **error);
/* A character joins `host`. With NO_UNIT he leaves his regiment, and any other unit its melee. */
bool table_regroup(Game *game, UnitId id, UnitId host, GError **error);
/* Refuses a game whose units are moved by hand. */
bool takes_orders(const Game *game, GError **error);
/* Refuses a game that has a field, is over, or waits for dice. */
bool table_is_ready(const Game *game, GError **error);
/* The caller frees it. */
char *table_waiting_text(const Game *game);
/* What lasts of a unit's state, as words. */
json_t *table_states(const Game *game, UnitId id);
/* Gives the units of a report their states and enemies, in place of positions. */
void table_amend_sides(const Game *game, json_t *sides);
/* Gives the browser's board the questions that change the game, and the names of the facts that it fills in. */
void table_amend_board(const Game *game, json_t *board);

static inline bool at_table(const Game *game)
{
    return uses_miniatures(game->battle.ruleset);
}

static inline bool has_field(const Game *game)
{
    return has_ground(game->battle.ruleset);
}
