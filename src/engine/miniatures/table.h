/* A field ruleset played with real miniatures: `field: none`. The players move and measure, and the ruleset's own
 * steps do the rest. Units have no places: a step that would measure or move asks has_ground(), and otherwise goes by
 * what the player has stated. Nobody deploys, so sight is never worked out and every unit stays seen. */
#pragma once

#include "engine/battle/ruleset.h"

typedef void StepRunner(Battle *battle, Step step);

enum { MAX_STEP_KINDS = 128 };

typedef struct TableRuleset {
    Ruleset ruleset;
    const Ruleset *base;
    StepKind steps[MAX_STEP_KINDS];
} TableRuleset;

/* `base` must have table_steps. */
const Ruleset *ruleset_for_table(const Ruleset *base, TableRuleset *table);

static inline bool uses_miniatures(const Ruleset *ruleset)
{
    return ruleset->on_table;
}

/* An added step has no constant, so it is found by its function: TABLE_STEP(battle, function, unit, other, a, b). */
int32_t kind_of_step(const Battle *battle, StepRunner *run);
#define TABLE_STEP(battle, run, ...) ((Step){kind_of_step(battle, run), __VA_ARGS__})
/* Does what a step does at once, and drops the steps that it would go on to. False if it ended the battle. */
bool run_without_sequel(Battle *battle, StepRunner *run, Step step);
void step_table_arrivals(Battle *battle, Step step); /* a: the side */

/* The units that one fact names. */
typedef struct UnitList {
    UnitId units[MAX_CONTACTS];
    int32_t count;
} UnitList;

#define for_each_of_party(id, party) \
    for (UnitId id##_place = 0, (id) = NO_UNIT; \
         id##_place < (party)->count && ((id) = (party)->units[id##_place], true); id##_place++)

bool party_holds(const UnitList *party, UnitId id);

/* Marks every unit that is linked to the party by contacts. */
void find_linked(const Battle *battle, const UnitList *party, bool linked[MAX_UNITS]);
