/* A question's answer, as JSON and as text for the table. */
#pragma once

#include "formats/army.h"
#include "formats/json.h"
#include "studies/answer.h"

/* One line, with its newline. */
char *answer_json(const Answer *answer);
char *answer_text(const Answer *answer);

/* A question takes its units by name from a scenario or army file, and its house rules too. */

/* The key under which a unit fact holds the name to look up, so that the user's changes can stand beside it. */
#define LISTED_AS "listed_as"

/* True for a fact such as `unit` or `attacker`, which describes a whole unit. */
bool is_unit_fact(const Question *question, const char *folded_name);

/* Replaces the query's facts and rules by copies in `document`, with the source's units and house rules beneath the
 * user's own. With `source` NULL, a unit that is only named is refused. */
bool source_apply(const Source *source, Document *document, Query *query, GError **error);
