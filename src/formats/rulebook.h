/* The built-in rulebook.yaml files: each rulebook's numbers and switches, and the text of its rules. */
#pragma once

#include "engine/system.h"
#include "formats/document.h"
#include "referee/book.h"

typedef struct RulebookFile {
    const Rulebook *rulebook;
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
/* A copy of its defaults, for house rules to change. The caller frees it. The unused places of its trait
 * table are not initialised, so compare or hash rules by their keys. */
void *rulebook_defaults(const Rulebook *rulebook);
