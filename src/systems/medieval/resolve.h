/* The one test that all of a medieval unit's morale comes down to (M10, M13, M14). */
#pragma once

#include "engine/dice/check.h"
#include "systems/medieval/rules.h"

/* In the order of their notes. */
typedef enum Support {
    SUPPORT_FLANK_HEAVIER,
    SUPPORT_FLANK_MASSES,
    SUPPORT_FLANK_KNIGHTS,
    SUPPORT_ADVANCE,
    SUPPORT_WON_FIGHT,
    SUPPORT_CAMP,
    SUPPORT_FIELDWORKS,
    SUPPORT_COMMANDER,
    SUPPORT_RITE,
    SUPPORT_DISMOUNTED_KNIGHTS,
    SUPPORT_COUNT,
} Support;

extern const char *const SUPPORT_NAMES[];

typedef struct Resolve {
    Grade grade;
    Arm arm;
    uint32_t support; /* of Support: all that is present, whether or not it helps this unit now */
    int32_t cycle, providence;
    uint32_t built_in;                         /* of MedievalTrait */
    TraitSet held, from_friends, from_enemies; /* a Bearing without its pointer, so that a sheet can hold this */
} Resolve;

void take_traits(Resolve *resolve, const Troops *unit);
Troops troops_under_test(const MedievalRules *rules, const Resolve *resolve);

bool is_greater_mass(const MedievalRules *rules, int32_t friends, int32_t own_figures);
bool is_supported(const MedievalRules *rules, const Resolve *resolve);
Check resolve_test(const MedievalRules *rules, const Resolve *resolve, NoteId subject);
