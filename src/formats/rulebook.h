/* Each rulebook's built-in numbers, switches and text, and the traits that scenarios and armies add to them. */
#pragma once

#include "engine/battle/ruleset.h"
#include "engine/extras/book.h"
#include "formats/document.h"
#include "formats/json.h"

typedef struct RulebookFile {
    const Rulebook *rulebook;
    Document *document;
    const char *title, *credit;
    bool centimetres;
    const Node *settings; /* as written */
    const Node *library;  /* its traits, or NULL */
    const Node *rules;    /* a map from each rule's number to its title, text and ruling */
    const void *defaults; /* the settings, as the rulebook's struct */
} RulebookFile;

const Rulebook *rulebook_named(const char *name, Place place, GError **error);
/* Read once, and kept. */
const RulebookFile *rulebook_file(const Rulebook *rulebook);
/* A copy of its defaults, for house rules to change. The caller frees it. The unused places of its list
 * of traits are not initialised, so compare or hash rules by their keys. */
void *rulebook_defaults(const Rulebook *rulebook);

/* All the settings that a scenario is played by, changed or not. */
json_t *house_rules_json(const Scenario *scenario);
/* Leaves in a scenario's "house_rules" only those that differ from their rulebooks'. */
void drop_usual_rules(json_t *saved, const Ruleset *ruleset);

/* X1: traits in a scenario or an army file. Those in house rules are read with the rulebook's other keys. */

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
