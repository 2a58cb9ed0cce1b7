/* F2 to F5: a unit's size and shape. */
#pragma once

#include "systems/fantasy/fighter.h"

typedef struct Footprint {
    Length width, depth;
    NoteId rule;
} Footprint;

/* Says that the size is legal (F2_LEGAL_SIZE), or why it is not. */
Note size_verdict(const FantasyRules *rules, const Profile *profile, UnitId unit);
Footprint footprint(const Profile *profile);
int32_t fighting_models(const FantasyRules *rules, const Fighter *unit);
