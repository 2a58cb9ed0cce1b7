/* A question put and answered. */
#pragma once

#include "engine/questions/question.h"
#include "referee/book.h"
#include "referee/reply.h"

/* A question as the user put it. */
typedef struct Query {
    const Question *question;
    const Node *facts, *rules; /* either may be NULL */
    enum { ODDS_ONLY, ROLLED, TABLE_DICE } dice;
    uint64_t seed;
    const int32_t *faces;
    int32_t face_count;
    bool draws_spreads;
    const void *known; /* the question's facts as a scenario gives them, in place of their defaults; or NULL */
} Query;

/* The question of that name, in any case; or NULL, with the nearest name in the objection. */
const Question *question_find(const char *name, Objection *objection);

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
Answer *answer_new(const Query *query, BookFinder *find_book, bool itemised, Objection *objection);
void answer_free(Answer *answer);

/* The stages of answer_new(), for a game, which has its own rules and fills in the facts. */
bool question_bind(const Question *question, const Node *stated, void *facts, Fault *fault);
bool answer_allows(const Answer *answer, Note refusal, Objection *objection);
void answer_find_odds(Answer *answer);
void answer_add_reason(Answer *answer, const Voice *voice, const Account *account);
void answer_clear(Answer *answer);

/* One line, with its newline. */
char *answer_json(const Answer *answer);

typedef struct CountRange {
    int32_t first, last;
} CountRange;

/* What is left when each end loses no more than `tail` of the chance. */
CountRange spread_bulk(const Spread *spread, double tail);
