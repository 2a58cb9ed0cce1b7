/* One asking of a question about a game's units, which ask.c reads and throws, and odds.c gives the odds of. */
#pragma once

#include "render/answer.h"
#include "session/miniatures/table.h"

typedef struct TableQuery {
    const Game *game;
    const Miniatures *system;
    const GameQuestion *asked;
    Battle before; /* the staging's */
    Staging staging;
    Document *document; /* holds what was typed */
    Query query;
    Answer answer;
    bool is_staged; /* or else the question itself answers, since it changes nothing or its enemy is a stranger */
    bool has_own_facts;
} TableQuery;

/* odds.c. Works them out on a copy of the battle, and words them in the reply. */
bool table_query_odds(TableQuery *query, TableReply *reply, GError **error);

/* Breaks into the battle's phase with the question's steps. */
static inline Note table_query_stage(TableQuery *query, Battle *battle)
{
    query->staging.outcome = UNSETTLED;
    battle_interrupt(battle);
    return query->asked->stage(battle, &query->staging);
}

/* Once those steps are done. UNSETTLED if the question has no way to read it. */
static inline int table_query_outcome(const TableQuery *query, const Battle *after, Values *measures)
{
    const Staging *staging = &query->staging;
    return staging->outcome != UNSETTLED || !query->asked->read ? staging->outcome
                                                                : query->asked->read(after, staging, measures);
}
