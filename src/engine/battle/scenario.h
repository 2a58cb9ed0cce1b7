/* Everything about a battle that never changes, shared by all its copies. */
#pragma once

#include "engine/battle/unit.h"
#include "engine/field/rules.h"
#include "engine/system.h"

typedef struct Ruleset Ruleset;

enum { MAX_RULEBOOKS = 6 };

typedef struct Objective {
    char name[NAME_SIZE];
    Point at;
    Decimal points;
} Objective;

typedef struct SideSetup {
    char name[NAME_SIZE];
    const void *setting;                       /* by the ruleset's side_keys */
    const void *system_settings[SYSTEM_COUNT]; /* by each system's side_keys, or NULL */
} SideSetup;

/* A unit as the scenario lists it. */
typedef struct Listing {
    int32_t side;
    Posting posting;
    const void *sheet; /* by the ruleset's unit_keys */
} Listing;

typedef struct Scenario {
    char name[NAME_SIZE];
    const Ruleset *ruleset;
    const void *rules[MAX_RULEBOOKS]; /* the settings of each of the ruleset's rulebooks, after house rules */
    const FieldRules *field_rules;    /* one of those, for a ruleset with a field */
    const void *setting;              /* by the ruleset's setting_keys */

    Field field;
    const Objective *objectives;
    int32_t objective_count, turns;
    int32_t first_side; /* or NO_SIDE, to roll for it */

    SideSetup sides[SIDES];
    const Listing *listings;
    int32_t listing_count;
    int32_t first_side_count; /* its listings come first */
} Scenario;

/* The settings of one of its rulebooks, or NULL if it does not use that one. */
const void *scenario_rules(const Scenario *scenario, const Rulebook *rulebook);

/* A copy with its own setting for each side, so that one side's plans can be wiped from what the other imagines. */
size_t scenario_copy_size(const Ruleset *ruleset);
const Scenario *scenario_copy(const Scenario *scenario, void *room, void *settings[SIDES]);
