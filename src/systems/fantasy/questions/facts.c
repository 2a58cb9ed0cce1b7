#include "systems/fantasy/questions/facts.h"

const char *const CHARGER_NAMES[] = {"none", "unit", "enemy", NULL};
const char *const FALLEN_NAMES[] = {"none", "general", "ruler", NULL};
static const char *const APPROACH_NAMES[] = {"front", "flank", "rear", NULL};

const Key UNIT_FACT_KEYS[] = {
    {"", KEY_GROUP, offsetof(UnitFacts, profile), .keys = FANTASY_PROFILE_KEYS},
    {"wounds_lost", KEY_INTEGER, offsetof(UnitFacts, wounds_lost), .max = MAX_WOUNDS, .sparse = true,
     .help = N_("Wounds that the models which are left have lost (F30)")},
    {"mount_wounds_lost", KEY_INTEGER, offsetof(UnitFacts, mount_wounds_lost), .max = MAX_WOUNDS, .sparse = true,
     .help = N_("The same for their monstrous mounts (X4)")},
    {"fallen", KEY_CHOICE, offsetof(UnitFacts, fallen), .choices = FALLEN_NAMES,
     .help = N_("Who of its army's commanders has fallen (F11)")},
    {"near_banner", KEY_FLAG, offsetof(UnitFacts, near_banner), .help = N_("An army banner is within reach (F7)")},
    {"calmed", KEY_FLAG, offsetof(UnitFacts, calmed), .sparse = true,
     .help = N_("It has lost its frenzy, and no trait can give it back (F26)")},
    {"attacks_from", KEY_CHOICE, offsetof(UnitFacts, attacks_from), .choices = APPROACH_NAMES,
     .help = N_("For a break test: where its attack fell on the other (F34)")},
    {"aim", KEY_CHOICE, offsetof(UnitFacts, aim), .choices = (const char *const[]){"rider", "mount", NULL},
     .given_at = GIVEN_AT(UnitFacts, states_aim),
     .help = N_("Which it attacks first, if the other has a monstrous mount (X4)")},
    {"near_friends", TRAIT_NAMES_KEY(offsetof(UnitFacts, near_friends)),
     .help = N_("Traits of friends within whose radius it stands (X3)")},
    {"near_enemies", TRAIT_NAMES_KEY(offsetof(UnitFacts, near_enemies)),
     .help = N_("Traits of other enemies within whose radius it stands (X3)")},
    {"", KEY_GROUP, offsetof(UnitFacts, posting), .keys = POSTING_KEYS},
    {0},
};

const Key LONE_UNIT_KEYS[] = {{UNIT_FACT(N_("The unit"))}, {0}};

static bool complete(const FantasyRules *rules, UnitFacts *unit)
{
    unit->stranger = profile_resolve(&rules->traits, &unit->profile);
    if (!unit->stranger)
        unit->stranger = traits_resolve(&rules->traits, &unit->near_friends);
    if (!unit->stranger)
        unit->stranger = traits_resolve(&rules->traits, &unit->near_enemies);
    profile_complete(&unit->profile);
    if (unit->profile.has_mount)
        mount_profile(rules, &unit->profile, &unit->mount);
    return !unit->stranger;
}

int32_t wounds_stated(const UnitFacts *unit, bool of_mounts)
{
    const Profile *profile = &unit->profile;
    if (of_mounts)
        return has_monstrous_mount(profile) ? profile->models * profile->mount.wounds - unit->mount_wounds_lost : 0;
    return profile->models * profile->wounds - unit->wounds_lost;
}

int32_t models_after(const UnitFacts *unit, int32_t wounds)
{
    int32_t riders = wounds_stated(unit, false) - wounds;
    int32_t mounts = wounds_stated(unit, true) + lesser(riders, 0);
    return greater(models_with(&unit->profile, greater(riders, 0)), mounts > 0 ? models_with(&unit->mount, mounts) : 0);
}

/* X4: a model stands while either half does. A unit with no riders or no mounts left is stated as what it became. */
static bool survives_its_wounds(const UnitFacts *unit)
{
    const Profile *profile = &unit->profile;
    if (!has_monstrous_mount(profile))
        return unit->wounds_lost < greater(profile->wounds, 1) && unit->mount_wounds_lost == 0;
    return wounds_stated(unit, false) > 0 && wounds_stated(unit, true) > 0 &&
           (unit->wounds_lost < profile->wounds || unit->mount_wounds_lost < profile->mount.wounds);
}

Note prepare_opponents_at(const FantasyRules *rules, Opponents *opponents, Length distance)
{
    const TraitBook *book = opponents->book = &rules->traits;
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++)
        if (!complete(rules, facts_about(opponents, side)))
            return NOTE(X1_UNKNOWN_TRAIT, side, NO_UNIT, LABEL_STRANGER, LABEL_SUGGESTION);
    for (UnitId side = THE_UNIT; side <= THE_ENEMY; side++) {
        UnitFacts *unit = facts_about(opponents, side);
        const Profile *enemy = &facts_about(opponents, !side)->profile;
        TraitSet laid_on = traits_reaching(book, profile_held(enemy), AUDIENCE_ENEMIES, distance);
        Fighter *fighter = &unit->fighter;
        *fighter =
            (Fighter){&unit->profile, unit->profile.traits, unit->profile.models, unit->fallen, .calmed = unit->calmed};
        apply_traits(fighter, (ActiveTraits){book, profile_held(&unit->profile), unit->near_friends.set,
                                             unit->near_enemies.set | laid_on});
        fighter->near_banner = unit->near_banner || fighter->traits & COMMANDER_TRAITS; /* F7: its own */
        if (!survives_its_wounds(unit))
            return NOTE(F1_TOO_WOUNDED, side, NO_UNIT);
        if (unit->aim == AIM_MOUNT && !has_monstrous_mount(enemy))
            return NOTE(X4_NO_MONSTROUS_MOUNT, side, !side);
    }
    return NOTHING_TO_NOTE;
}

Note prepare_opponents(const void *rules, void *facts)
{
    return prepare_opponents_at(rules, facts, FAR_AWAY);
}

const char *opponent_label(const void *facts, UnitId unit, Label label)
{
    const Opponents *opponents = facts;
    const UnitFacts *owner = facts_about(opponents, unit == THE_ENEMY);
    return label == LABEL_STRANGER ? owner->stranger : profile_label(opponents->book, &owner->profile, label);
}

const char *opponent_name(const void *facts, UnitId unit)
{
    const char *name = facts_about(facts, unit)->posting.identity.name;
    return name[0] ? name : NULL;
}

Noun opponent_noun(const void *facts, UnitId unit)
{
    const Profile *profile = &facts_about(facts, unit)->profile;
    return profile->traits & BIT(CHARACTER) ? NOUN_CHARACTER : profile->kind == KIND_MONSTER ? NOUN_MONSTER : NOUN_UNIT;
}

const Fighter *explain_traits(Inquiry *inquiry, const void *facts, UnitId side)
{
    const Fighter *unit = &facts_about(facts, side)->fighter;
    traits_announce(unit->active, side, inquiry_hear, inquiry);
    return unit;
}

void explain_stat(Inquiry *inquiry, UnitId side, const Fighter *unit, Stat stat, int32_t value)
{
    announce_stat(stat, value, unit, side, inquiry_hear, inquiry);
}

void explain_aim(Inquiry *inquiry, const void *facts, UnitId side)
{
    if (has_monstrous_mount(&facts_about(facts, !side)->profile))
        inquiry_note(inquiry, NOTE(facts_about(facts, side)->aim == AIM_MOUNT ? X4_AIMED_AT_MOUNT : X4_AIMED_AT_RIDER,
                                   side, !side));
}

const Question *const fantasy_questions[] = {
    &MUSTER_QUESTION,
    &MOVE_QUESTION,
    &BREAK_QUESTION,
    &FEAR_QUESTION,
    &PANIC_QUESTION,
    &RALLY_QUESTION,
    &PURSUIT_QUESTION,
    &STUPIDITY_QUESTION,
    &MONSTER_QUESTION,
    &SHOOT_QUESTION,
    &MELEE_QUESTION,
    &BREAKTHROUGH_QUESTION,
    &HIDE_QUESTION,
    &SPOT_QUESTION,
    &BLUNDER_QUESTION,
    &CAST_QUESTION,
    NULL,
};
