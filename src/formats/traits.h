/* X1: traits in a scenario or an army file. Those in house rules are read with the rulebook's other keys. */
#pragma once

#include "formats/problem.h"
#include "rules/extras/book.h"

/* The book inside a rulebook's settings, or NULL if it has no traits as data. */
TraitBook *trait_book_of(const Rulebook *rulebook, const void *settings);

/* Adds an army file's `traits` node, which may be NULL. A name that is already defined otherwise is refused. */
bool traits_read(TraitBook *book, const Node *traits, GError **error);

/* Gives the book a library in place of the bundled one, and adds its memory to `memory`. With no book or no
 * `traits`, does nothing. */
bool trait_library_read(TraitBook *book, const Node *traits, GPtrArray *memory, GError **error);

/* Refuses the name that resolving a unit's traits returned, at its place in the unit's node. Returns false. */
bool refuse_unknown_trait(const TraitBook *book, const char *name, const Node *unit, GError **error);
