/* The facts of company.morale, read from a `rules: company` roster. */
#pragma once

#include "formats/document.h"

/* Adds to `facts` whichever of the platoons and command teams it does not state. Its `company` says whose. `path` is
 * NULL with no --from. */
bool add_roster_facts(const char *path, Document *document, Node *facts, GError **error);
