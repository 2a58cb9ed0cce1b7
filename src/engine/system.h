/* A rule system, which is all that one folder of src/systems/ holds. Its system.c defines NAME_system, and no file
 * outside the systems knows it by name. */
#pragma once

#include "engine/base/keys.h"

/* What a system adds to the browser's catalogue: the keys of a form with their defaults, or else a list of names. */
typedef struct CatalogueEntry {
    const char *name;
    const Key *keys;
    size_t size;
    const char *const *names;
} CatalogueEntry;

typedef struct System {
    const Rulebook *rulebook;
    const struct Phrasebook *phrases;
    const struct Question *const *questions; /* ends with NULL */
    const struct Ruleset *ruleset;           /* NULL for one that plays no battles of its own */
    bool is_usual;                           /* a scenario that names no rules is played by this one */
    bool reads_rosters;              /* other games' stat lines are imported as its units, by its import_*.yaml */
    const CatalogueEntry *catalogue; /* optional; ends with an empty one */
    /* Optional. Keys that a side may have under any ruleset, and the size of the struct that they fill. */
    const Key *side_keys;
    size_t side_size;
    const struct Miniatures *miniatures; /* for a game with no field, if it can have one */
    const struct Ruleset *table_ruleset; /* optional: one that is played with real miniatures and in no other way */
    const struct Heir *heir;             /* optional: for its games that 0.2.0 kept in a browser */
} System;

enum {
#define ENTRY(name) name##_number,
#include "systems.def"
#undef ENTRY
    SYSTEM_COUNT,
    RULEBOOK_COUNT = SYSTEM_COUNT + 3,
};

/* What `rules: NAME` gives, or NULL. */
static inline const struct Ruleset *ruleset_of(const System *system)
{
    return system->ruleset ? system->ruleset : system->table_ruleset;
}

/* Each of these gives NULL past the last. */
const System *system_at(int index);
const struct Ruleset *ruleset_at(int index); /* those that can play a battle by themselves */
const struct Question *question_at(int index);
/* The systems' rulebooks, and then the engine's own. */
const Rulebook *rulebook_at(int index);

const struct Ruleset *usual_ruleset(void);
