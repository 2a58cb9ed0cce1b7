/* A medieval unit as its army list describes it, and the plan that is written for it. */
#pragma once

#include "engine/base/keys.h"
#include "engine/extras/trait_names.h"

enum { MAX_FIGURES = 10000, USUAL_FIGURES = 20 };

typedef enum Grade { MILITIA, RECRUIT, REGULAR, MERCENARY, VETERAN, GUARD, GRADE_COUNT } Grade;
typedef enum Arm { ARM_FOOT, ARM_HORSE, ARM_KNIGHTS } Arm;
typedef enum Weight { WEIGHT_LIGHT, WEIGHT_MEDIUM, WEIGHT_HEAVY, WEIGHT_KNIGHTS } Weight;
typedef enum Stage { STAGE_ADVANCING, STAGE_STANDING, STAGE_RETREATING, STAGE_FLEEING } Stage;
typedef enum MedievalTrait { MEDIEVAL_GENERAL, MEDIEVAL_LANCE } MedievalTrait;
typedef enum MissileKind { MISSILE_BOW, MISSILE_THROWN, MISSILE_OTHER } MissileKind;

typedef struct Missile {
    MissileKind kind;
    Length range;
} Missile;

typedef struct MedievalProfile {
    Grade grade;
    Arm arm;
    Weight weight; /* as written; see weight_of() */
    int32_t models, mustered, victorious_games;
    uint32_t traits; /* of MedievalTrait */
    TraitNames named_traits;
    Missile weapon;
    bool armed, officer, dismounted_knights;
} MedievalProfile;

extern const char *const GRADE_NAMES[];
extern const char *const ARM_NAMES[];
extern const char *const STAGE_NAMES[];
extern const char *const MEDIEVAL_TRAIT_NAMES[];
extern const Key MEDIEVAL_PROFILE_KEYS[];

/* Fills the defaults that depend on other keys. */
void medieval_profile_complete(MedievalProfile *profile);
/* M2: knights are heavier than all. */
Weight weight_of(const MedievalProfile *profile);

/* M21: what is written down for a unit before the battle. */

typedef enum Intent { INTENT_UNWRITTEN, INTENT_ATTACK, INTENT_HOLD } Intent;

typedef struct Plan {
    Intent intent;
    Point to; /* where it goes first */
    int32_t from_cycle;
    bool has_goal;
} Plan;

extern const char *const INTENT_NAMES[];
extern const Key PLAN_KEYS[];
