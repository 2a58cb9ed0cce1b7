/* P10: the game master's `clashes`, and what he does between them. */
#pragma once

#include "engine/base/node.h"
#include "engine/battle/posting.h"
#include "systems/pool/odds.h"

enum { MAX_ENTRIES = MAX_TURNS, MAX_SPLITS = 8 };

typedef enum ScriptAction {
    SCRIPT_CLASH,
    SCRIPT_RALLY,
    SCRIPT_REST,
    SCRIPT_SPARE,
    SCRIPT_SPLIT,
    SCRIPT_MERGE,
    SCRIPT_COUNT
} ScriptAction;

/* As written. Exactly one action names its detachment; for a clash, that is the attacker. */
typedef struct ScriptEntry {
    const Node *actions[SCRIPT_COUNT];
    const Node *defender, *into, *hero;
    char name[NAME_SIZE];
    int32_t units, heroes;
} ScriptEntry;

typedef struct PoolSetting {
    bool quick;
    ScriptEntry entries[MAX_ENTRIES];
    int32_t entry_count;
} PoolSetting;

/* An attacker or defender as written. What it leaves out is NOT_STATED. */
typedef struct ScriptedParty {
    const Node *name, *fire;
    const Node *shooters; /* `fire`, if that is a name */
    PoolCircumstances circumstances;
    int32_t successes;
} ScriptedParty;

enum { NOT_STATED = INT32_MIN };

/* The detachments that an entry names. Ids past the listed units count the splits before it. */
typedef struct EntryUnits {
    UnitId units[CLASH_SIDES], shooters[CLASH_SIDES];
    int32_t hero; /* a hero_code() among the listings, or -1 */
} EntryUnits;

extern const Key POOL_SETTING_KEYS[];

ScriptAction action_of(const ScriptEntry *entry);
/* For a clash that was read without fault. */
ScriptedParty party_of(const ScriptEntry *entry, int side);
