/* A question as the user put it, and why one is refused. */
#pragma once

#include "engine/questions/question.h"
#include "formats/document.h"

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

/* More than an error says, for a form to show. It starts zeroed. */
typedef struct Objection {
    Fault fault; /* unless there is a sentence */
    char *sentence;
    /* The next throw, when a table's dice ran out. */
    struct {
        int32_t count, sides;
        char *purpose;
    } needs;
} Objection;

void objection_clear(Objection *objection);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Objection, objection_clear)
/* Sets the error, clears the objection, and returns false. */
bool refuse_objection(GError **error, Objection *objection);

/* In any case. The error suggests the nearest name. */
const Question *question_named(const char *name, GError **error);

/* Reads {"ask", "facts", "rules"}, with an optional "seed" or "dice". The query points into the tree's document. */
bool query_read(Document *document, const Node *tree, Query *query, Objection *objection);
