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
    ActiveTraits active; /* see apply_traits() */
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

/* X4: a rider and a mount, each as a fighter of its own. */

/* The mount as a unit in its own right. A monstrous one is a monster with no rider, and so takes F28. */
void mount_profile(const FantasyRules *rules, const Profile *rider, Profile *mount);

/* Each half of a unit, without the traits that belong only to the other. `mount` is from mount_profile(). */
Fighter rider_alone(const Fighter *unit);
Fighter mount_alone(const Fighter *unit, const Profile *mount);

/* X1 to X3: every check and stat passes through here, at the cost of a branch for a unit with no traits. */

/* Looks up the traits that a profile, its mount and its powers name, and adds what they grant. Call it before
 * profile_complete(). Returns the first name that the book lacks, or NULL. */
const char *profile_resolve(const TraitBook *book, Profile *profile);
/* The traits that a unit starts with: its own and its mount's. */
TraitSet profile_held(const Profile *profile);
/* The words for a label in a note about this unit. */
const char *profile_label(const TraitBook *book, const Profile *profile, Label label);

/* Gives a fighter these traits, with the built-in ones that they grant and that its mount lends. */
void apply_traits(Fighter *unit, ActiveTraits active);

static inline bool has_data_traits(const Fighter *unit)
{
    return unit && unit->active.book;
}

int32_t alter_by_traits(Check *check, uint32_t checks, const Fighter *roller, const Fighter *other);
int32_t stat_by_traits(Stat stat, int32_t value, const Fighter *unit, const Fighter *enemy, Check *reasons);

/* As traits_alter(), with a BIT for each FantasyCheck. Either fighter may be NULL. */
static inline int32_t alter(Check *check, uint32_t checks, const Fighter *roller, const Fighter *other)
{
    return has_data_traits(roller) || has_data_traits(other) ? alter_by_traits(check, checks, roller, other) : 0;
}

/* `value` is the profile's own figure. `enemy` may be NULL. */
static inline int32_t stat_of(Stat stat, int32_t value, const Fighter *unit, const Fighter *enemy)
{
    return has_data_traits(unit) ? stat_by_traits(stat, value, unit, enemy, NULL) : value;
}

/* Names, among a check's terms, the traits that changed a stat on which it rests. */
static inline void cite_stat(Check *check, Stat stat, int32_t value, const Fighter *unit, const Fighter *enemy)
{
    if (has_data_traits(unit))
        stat_by_traits(stat, value, unit, enemy, check);
}

/* Tells each change to a stat on which no check rests. */
void announce_stat(Stat stat, int32_t value, const Fighter *unit, UnitId id, NoteHandler *handle, void *context);

static inline int32_t initiative_of(const Fighter *unit)
{
    return stat_of(STAT_INITIATIVE, unit->profile->initiative, unit, NULL);
}
