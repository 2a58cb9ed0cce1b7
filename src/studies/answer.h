/* A question put and answered. */
#pragma once

#include "engine/wording/say.h"
#include "formats/query.h"

typedef struct Reason {
    NoteId cited;
    char *text;
} Reason;

typedef struct Reasons {
    Reason *items;
    int32_t count, room;
} Reasons;

typedef struct Answer {
    const Query *query;
    Odds odds;
    Throw thrown;
    bool itemised, centimetres;
    Reasons why, story;
    const void *rules;
    void *house_rules, *facts, *workspace; /* its own, if it has them */
} Answer;

/* `itemised` gives a reason for each term of a check, where otherwise the check is one reason. */
Answer *answer_new(const Query *query, bool itemised, Objection *objection);
/* The same, for a caller that wants only a message. */
Answer *answer_query(const Query *query, bool itemised, GError **error);
void answer_free(Answer *answer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Answer, answer_free)

/* The stages of answer_new(), for a game, which has its own rules and fills in the facts. */
bool question_bind(const Question *question, const Node *stated, void *facts, Fault *fault);
bool answer_allows(const Answer *answer, Note refusal, Objection *objection);
void answer_find_odds(Answer *answer);
void answer_add_reason(Answer *answer, const Voice *voice, const Account *account);
void answer_clear(Answer *answer);

typedef struct CountRange {
    int32_t first, last;
} CountRange;

/* What is left when each end loses no more than `tail` of the chance. */
CountRange spread_bulk(const Spread *spread, double tail);
