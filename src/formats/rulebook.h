/* The built-in rulebook.yaml files: each rulebook's numbers and switches, and the text of its rules. */
#pragma once

#include "engine/battle/ruleset.h"
#include "formats/json.h"
#include "referee/book.h"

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
Book rulebook_book(const Rulebook *rulebook);
/* A copy of its defaults, for house rules to change. The caller frees it. The unused places of its list
 * of traits are not initialised, so compare or hash rules by their keys. */
void *rulebook_defaults(const Rulebook *rulebook);

/* All the settings that a scenario is played by, changed or not. */
json_t *house_rules_json(const Scenario *scenario);
/* Leaves in a scenario's "house_rules" only those that differ from their rulebooks'. */
void drop_usual_rules(json_t *saved, const Ruleset *ruleset);
