/* X1 to X3 in fantasy: every check and stat passes through here, at the cost of a branch for a unit with no traits. */
#pragma once

#include "systems/fantasy/fighter.h"
#include "systems/fantasy/language.h"

/* Looks up the traits that a profile, its mount and its powers name, and adds what they grant. Call it before
 * profile_complete(). Returns the first name that the book lacks, or NULL. */
const char *profile_resolve(const TraitBook *book, Profile *profile);
/* The traits that a unit starts with: its own and its mount's. */
TraitSet profile_held(const Profile *profile);
/* The words for a label in a note about this unit. */
const char *profile_label(const TraitBook *book, const Profile *profile, Label label);

/* Puts traits to bear on a fighter, with the built-in ones that they grant and that its mount lends. */
void fighter_bear(Fighter *unit, ActiveTraits bearing);

static inline bool bears_traits(const Fighter *unit)
{
    return unit && unit->bearing.book;
}

int32_t alter_by_traits(Check *check, uint32_t checks, const Fighter *roller, const Fighter *other);
int32_t stat_by_traits(Stat stat, int32_t value, const Fighter *unit, const Fighter *enemy, Check *reasons);

/* As traits_alter(), with a BIT for each FantasyCheck. Either fighter may be NULL. */
static inline int32_t alter(Check *check, uint32_t checks, const Fighter *roller, const Fighter *other)
{
    return bears_traits(roller) || bears_traits(other) ? alter_by_traits(check, checks, roller, other) : 0;
}

/* `value` is the profile's own figure. `enemy` may be NULL. */
static inline int32_t stat_of(Stat stat, int32_t value, const Fighter *unit, const Fighter *enemy)
{
    return bears_traits(unit) ? stat_by_traits(stat, value, unit, enemy, NULL) : value;
}

/* Names, among a check's terms, the traits that changed a stat on which it rests. */
static inline void cite_stat(Check *check, Stat stat, int32_t value, const Fighter *unit, const Fighter *enemy)
{
    if (bears_traits(unit))
        stat_by_traits(stat, value, unit, enemy, check);
}

/* Tells each change to a stat on which no check rests. */
void announce_stat(Stat stat, int32_t value, const Fighter *unit, UnitId id, NoteHandler *handle, void *context);

static inline int32_t initiative_of(const Fighter *unit)
{
    return stat_of(STAT_INITIATIVE, unit->profile->initiative, unit, NULL);
}
