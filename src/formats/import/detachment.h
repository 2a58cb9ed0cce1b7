/* One entry of a roster may be several units on the table: a regiment and its detachments, or a group. */
#pragma once

#include "formats/import/selection.h"

/* Adds to `units` a selection for each. Between them they hold all that `selection` did, and its points once. */
void split_into_units(Document *document, const Node *selection, GPtrArray *units);
