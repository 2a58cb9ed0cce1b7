/* The facts that the rules need about a unit, whether a user stated them or they were read off the field. */
#pragma once

#include "engine/dice/check.h"
#include "engine/extras/traits.h"
#include "systems/fantasy/rules.h"

typedef enum Fallen { FALLEN_NONE, FALLEN_GENERAL, FALLEN_RULER } Fallen;
extern const char *const FALLEN_NAMES[];

typedef enum AttackSort { ATTACK_NONE, ATTACK_MELEE, ATTACK_SHOOTING, ATTACK_POWER } AttackSort;

/* X3: what a trait's `when` may ask about the moment. */
typedef struct Circumstances {
    uint8_t attack; /* an AttackSort */
    uint8_t cover;  /* a Cover */
    bool charging, charged, first_round, long_range, moved;
} Circumstances;

typedef struct Fighter {
    const Profile *profile;
    Traits traits; /* as they stand now */
    int32_t models;
    Fallen fallen;
    bool near_banner;

    /* The extras, all zero for a unit with none. */
    bool unhorsed; /* its monstrous mount is dead */
    bool calmed;   /* F26: no trait can give it frenzy again */
    Circumstances circumstances;
    ActiveTraits bearing; /* see fighter_bear() */
} Fighter;

/* F7 */
#define COMMANDER_TRAITS (BIT(GENERAL) | BIT(LORD) | BIT(RULER))

static inline bool has_trait(const Fighter *unit, Trait trait)
{
    return unit->traits & BIT(trait);
}

/* F11: who has fallen, if this one does. */
static inline Fallen rank_of(const Profile *profile)
{
    return profile->traits & BIT(RULER) ? FALLEN_RULER : profile->traits & BIT(GENERAL) ? FALLEN_GENERAL : FALLEN_NONE;
}

/* F4 */
static inline bool faces_all_round(const Fighter *unit)
{
    return unit->traits & (BIT(BODYGUARD) | BIT(ALL_ROUND));
}

/* F25, F26 */
#define BERSERK_TRAITS (BIT(MADNESS) | BIT(FRENZY))

static inline bool is_berserk(const Fighter *unit)
{
    return unit->traits & BERSERK_TRAITS;
}

/* F30: a wounded model fights on. */
static inline int32_t models_with(const Profile *profile, int32_t wounds_left)
{
    return divide_up(wounds_left, profile->wounds);
}
