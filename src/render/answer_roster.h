/* The facts of company.morale, read from a `rules: company` roster. */
#pragma once

#include "engine/battle/battle.h"
#include "formats/document.h"

/* Adds to `facts` whichever of the platoons and command teams it does not state. Its `company` says whose. `path` is
 * NULL with no --from. */
bool add_roster_facts(const char *path, Document *document, Node *facts, GError **error);

/* The fact `platoons`, for the company of that unit. The caller frees it. */
char *platoons_fact(const Battle *battle, UnitId member);
