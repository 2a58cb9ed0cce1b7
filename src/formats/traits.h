/* X1: traits in a scenario or an army file. Those in house rules are read with the rulebook's other keys. */
#pragma once

#include "engine/extras/book.h"
#include "formats/document.h"

/* The book inside a rulebook's settings, or NULL if it has no traits as data. */
TraitBook *trait_book_of(const Rulebook *rulebook, const void *settings);

/* Adds an army file's `traits` node, which may be NULL. A name that is already defined otherwise is refused. */
bool traits_read(TraitBook *book, const Node *traits, GError **error);

/* Adds the `traits` nodes of a game's armies, and returns a map of what it added, or NULL on error. Those that
 * importing gave yield to the user's own: to one of the same name, as the library's would, and for room. The names of
 * those that find none go to `crowded_out`. */
Node *army_traits_read(TraitBook *book, Document *document, const GPtrArray *trait_maps, GPtrArray *crowded_out,
                       GError **error);
/* Takes a trait from a unit and its mount. Returns whether either had it. */
bool withdraw_trait(Document *document, const Node *unit, const char *trait);

/* Refuses the name that resolving a unit's traits returned, at its place in the unit's node. Returns false. */
bool refuse_unknown_trait(const TraitBook *book, const char *name, const Node *unit, GError **error);
