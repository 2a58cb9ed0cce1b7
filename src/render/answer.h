/* A question put and answered, with errors as GErrors, and as text for the table. */
#pragma once

#include "formats/json.h"
#include "referee/answer.h"

const Question *question_named(const char *name, GError **error);

/* Sets the error, clears the objection, and returns false. */
bool refuse_objection(GError **error, Objection *objection);

/* answer_new(), by the built-in rulebooks. */
Answer *answer_query(const Query *query, bool itemised, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Answer, answer_free)

char *answer_text(const Answer *answer);

/* A small bar chart, or nothing where one count is all but certain. */
void write_spread(FILE *out, const Spread *spread);
