#include "systems/medieval/questions/facts.h"

#define PROVIDENCE(type) \
    "providence", KEY_INTEGER, offsetof(type, providence), .min = -1, .max = 1, \
                                                           .help = N_("Heaven's favour or its wrath (M14)")

const Key LISTED_UNIT_KEYS[] = {
    {"", KEY_GROUP, offsetof(ListedUnit, profile), .keys = MEDIEVAL_PROFILE_KEYS},
    {"rite", KEY_FLAG, offsetof(ListedUnit, rite), .help = N_("Its side held a rite before the battle (M10)")},
    {PROVIDENCE(ListedUnit)},
    {"near_friends", TRAIT_NAMES_KEY(offsetof(ListedUnit, near_friends)),
     .help = N_("Traits of friends within whose radius it stands (X3)")},
    {"near_enemies", TRAIT_NAMES_KEY(offsetof(ListedUnit, near_enemies)),
     .help = N_("Traits of enemies within whose radius it stands (X3)")},
    {"", KEY_GROUP, offsetof(ListedUnit, plan), .keys = PLAN_KEYS},
    {"", KEY_GROUP, offsetof(ListedUnit, posting), .keys = POSTING_KEYS},
    {0},
};

const Key RESOLVE_KEYS[] = {
    {GRADE_FACT(offsetof(Resolve, grade))},
    {"arm", KEY_CHOICE, offsetof(Resolve, arm), .choices = ARM_NAMES, .help = N_("What troops they are (M2)")},
    {"support", KEY_SET, offsetof(Resolve, support), .choices = SUPPORT_NAMES, .help = N_("What heartens it (M10)")},
    {"cycle", KEY_INTEGER, offsetof(Resolve, cycle), .min = 1, .max = 10000, .initial = 1,
     .help = N_("The cycle of the battle, since a rite wears off (M10)")},
    {PROVIDENCE(Resolve)},
    {0},
};

void adopt_listed_unit(void *given)
{
    MedievalFacts *facts = given;
    MedievalProfile *profile = &facts->unit.profile;
    medieval_profile_complete(profile);
    facts->plight.resolve.grade = profile->grade;
    facts->plight.resolve.arm = profile->arm;
    facts->plight.resolve.providence = facts->unit.providence;
    facts->plight.mustered = profile->mustered;
    facts->models = profile->models;
    facts->victorious_games = profile->victorious_games;
    facts->shooters = profile->armed;
    facts->officer = profile->officer;
}

static bool bear_traits(MedievalFacts *facts)
{
    ListedUnit *unit = &facts->unit;
    facts->stranger = medieval_profile_resolve(facts->book, &unit->profile);
    if (!facts->stranger)
        facts->stranger = traits_resolve(facts->book, &unit->near_friends);
    if (!facts->stranger)
        facts->stranger = traits_resolve(facts->book, &unit->near_enemies);
    facts->plight.resolve.built_in = unit->profile.traits;
    facts->plight.resolve.bearing =
        (Bearing){facts->book, unit->profile.named_traits.set, unit->near_friends.set, unit->near_enemies.set};
    return !facts->stranger;
}

/* The support that a unit carries with it, and its being a remnant, add to what the user states. */
Note prepare_medieval(const void *rules, void *given)
{
    MedievalFacts *facts = given;
    facts->book = &((const MedievalRules *)rules)->traits;
    if (!bear_traits(facts))
        return NOTE(X1_UNKNOWN_TRAIT, THE_UNIT, NO_UNIT, LABEL_STRANGER, LABEL_SUGGESTION);
    const MedievalProfile *profile = &facts->unit.profile;
    uint32_t *support = &facts->plight.resolve.support;
    *support |= facts->unit.rite ? BIT(SUPPORT_RITE) : 0;
    *support |= profile->dismounted_knights ? BIT(SUPPORT_DISMOUNTED_KNIGHTS) : 0;
    *support |= profile->traits & BIT(MEDIEVAL_GENERAL) ? BIT(SUPPORT_COMMANDER) : 0;
    facts->plight.remnant |= profile->models > 0 && is_remnant(rules, profile->models, profile->mustered);
    if (facts->plight.mustered == 0)
        facts->plight.mustered = greater(1, facts->models);
    return NOTHING_TO_NOTE;
}

void explain_listed_traits(Inquiry *inquiry, const MedievalFacts *facts)
{
    traits_announce(facts->plight.resolve.bearing, THE_UNIT, inquiry_hear, inquiry);
}

const char *listed_unit_name(const void *given, UnitId unit)
{
    const MedievalFacts *facts = given;
    if (unit >= FIRST_LABEL_UNIT)
        return label_in(unit) == LABEL_STRANGER ? facts->stranger : trait_label(facts->book, label_in(unit));
    const char *name = facts->unit.posting.identity.name;
    return unit == THE_UNIT && name[0] ? name : NULL;
}
