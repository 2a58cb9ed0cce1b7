/* A question takes its units by name from a scenario or army file, and its house rules too. */
#pragma once

#include "formats/source.h"
#include "render/answer.h"

/* The key under which a unit fact holds the name to look up, so that the user's changes can stand beside it. */
#define LISTED_AS "listed_as"

/* Maps merge key by key; anything else replaces what was there. */
void overlay_facts(Document *document, Node *map, const Node *changes);

/* True for a fact such as `unit` or `attacker`, which describes a whole unit. */
bool is_unit_fact(const Question *question, const char *folded_name);

/* Replaces the query's facts and rules by copies in `document`, with the source's units and house rules beneath the
 * user's own. With `source` NULL, a unit that is only named is refused. */
bool source_apply(const Source *source, Document *document, Query *query, GError **error);
