/* What other games' special rules and equipment become: import_rules.yaml, and the user's files of
 * that form. Where a Mapping is NULL, ours is used alone. */
#pragma once

#include "formats/import/importer.h"

typedef struct Mapping Mapping;

Mapping *mapping_new(void);
void mapping_free(Mapping *mapping);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mapping, mapping_free)
/* Checks a file and adds it, so that it outranks the earlier ones. */
bool mapping_add(Mapping *mapping, GBytes *bytes, const char *name, GError **error);

/* An entry, in which `names`, `trait` and the other keys that can take several words are lists. */
typedef struct Meaning {
    const Node *rule;          /* NULL if there is none */
    char parameter[NAME_SIZE]; /* "5+" from "Ward (5+)" or "5+ Ward", "Orcs" from "Hates Orcs" */
    bool is_likeness;          /* so it is only an approximation */
    bool is_stated;            /* the entry was made from a roster's own figures */
} Meaning;

/* What its entry gives a key, or NULL. */
static inline const Node *meaning_entry(const Meaning *meaning, const char *key)
{
    return meaning->rule ? node_entry(meaning->rule, key) : NULL;
}

/* By one of an entry's `names`. */
Meaning mapping_known(const Mapping *mapping, const char *name);
/* Or else by one of its `words`, as "Shield of Dawn" for a shield. */
Meaning mapping_nearest(const Mapping *mapping, const char *name);
/* The entry with one of its `armies` in this name, or NULL. */
const Node *mapping_army(const Mapping *mapping, const char *name);
/* Whether an entry is the user's, or else says only that a thing needs no effect. Either holds whoever carries it. */
bool holds_for_any_bearer(const Node *rule);
/* The definition of a trait that the library lacks, or NULL. */
const Node *mapping_effects(const Mapping *mapping, const char *trait);
/* Whether an army's definition of a trait is one of import_traits.yaml. */
bool is_stock_definition(const Node *effects);
/* The list of a wizard's powers. */
const Node *stock_powers(void);
