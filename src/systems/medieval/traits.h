/* X1 to X3: the checks, stats and facts that medieval offers to traits. */
#pragma once

#include "engine/extras/traits.h"
#include "systems/medieval/profile.h"

typedef enum MedievalCheck {
    AT_MORALE,
    AT_COMPOSURE,
    AT_RALLY,
    AT_SURROUNDED,
    AT_ENTHUSIASM,
    AT_ACTIVE_DEFENCE,
    AT_MELEE,
    AT_SHOOT,
    AT_DUEL,
    AT_PURSUIT,
} MedievalCheck;

typedef enum MedievalStat { MEDIEVAL_MOVE, MEDIEVAL_FRONT } MedievalStat;

/* A unit as the fighting rules and its traits see it. With no traits, `bearing` is zero. */
typedef struct Troops {
    Grade grade;
    Arm arm;
    Weight weight;     /* as weight_of() gives it */
    uint32_t built_in; /* of MedievalTrait */
    ActiveTraits bearing;
    bool charging, first_round, fieldworks, supported;
} Troops;

extern const TraitLanguage MEDIEVAL_LANGUAGE;
extern const Key MEDIEVAL_TRAIT_KEYS[];

/* Looks up the traits that a profile names, and adds what they grant. Returns a name that the book lacks, or NULL. */
const char *medieval_profile_resolve(const TraitBook *book, MedievalProfile *profile);
Troops troops_from(const MedievalProfile *profile, ActiveTraits bearing);
/* `checks` has a BIT for each MedievalCheck. `enemy` may be NULL. */
void troops_alter(Check *check, uint32_t checks, const Troops *unit, const Troops *enemy);
int32_t troops_stat(MedievalStat stat, int32_t value, const Troops *unit, const Troops *enemy, Check *reasons);
