/* A scenario or army file from which a question takes its units by name, and its house rules. */
#pragma once

#include "report/answer.h"

typedef struct Source Source;

/* `path` may also be the name of a bundled example. */
Source *source_read(const char *path, GError **error);
void source_free(Source *source);
/* NULL past the last. */
const char *source_warning(const Source *source, size_t index);

/* The key under which a unit fact holds the name to look up, so that the user's changes can stand beside it. */
#define LISTED_AS "listed_as"

/* Maps merge key by key; anything else replaces what was there. */
void overlay_facts(Document *document, Node *map, const Node *changes);

/* True for a fact such as `unit` or `attacker`, which describes a whole unit. */
bool is_unit_fact(const Question *question, const char *folded_name);

/* Replaces the query's facts and rules by copies in `document`, with the source's units and house rules beneath the
 * user's own. With `source` NULL, a unit that is only named is refused. */
bool source_apply(const Source *source, Document *document, Query *query, GError **error);
