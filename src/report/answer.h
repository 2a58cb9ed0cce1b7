/* A question put and answered, as text for the table or as JSON. */
#pragma once

#include "formats/json.h"
#include "questions/answer.h"

/* A question as the user put it. */
typedef struct Query {
    const Question *question;
    const Node *facts, *rules; /* either may be NULL */
    enum { ODDS_ONLY, ROLLED, TABLE_DICE } dice;
    uint64_t seed;
    const int32_t *faces;
    int32_t face_count;
    bool draws_spreads;
} Query;

typedef struct Reason {
    NoteId cited;
    char *text;
} Reason;

typedef struct Answer {
    const Query *query;
    Odds odds;
    Throw thrown;
    bool itemised;
    GArray *why, *story; /* of Reason */
    void *rules, *facts, *workspace;
} Answer;

const Question *question_named(const char *name, GError **error);

/* `itemised` gives a reason for each term of a check, where otherwise the check is one reason. */
Answer *answer_query(const Query *query, bool itemised, GError **error);
void answer_free(Answer *answer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Answer, answer_free)

char *answer_text(const Answer *answer);
/* One line, with its newline. */
char *answer_json(const Answer *answer);

/* A small bar chart, or nothing where one count is all but certain. */
void write_spread(FILE *out, const Spread *spread);

typedef struct CountRange {
    int32_t first, last;
} CountRange;

/* What is left when each end loses no more than `tail` of the chance. */
CountRange spread_bulk(const Spread *spread, double tail);
