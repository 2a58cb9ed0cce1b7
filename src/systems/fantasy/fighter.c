#include "systems/fantasy/fighter.h"

#include "systems/fantasy/ground.h"

/* The built-in traits that a whole unit has while its mount lives. */
static Traits traits_lent_by_mount(const Profile *profile)
{
    if (!profile->has_mount)
        return 0;
    Traits lent = profile->mount.traits & (BIT(FEAR) | BIT(TERROR) | BIT(STUPID) | BIT(LARGE_TARGET));
    return lent | (has_monstrous_mount(profile) ? BIT(LARGE_TARGET) | BIT(RIDDEN) : 0);
}

void mount_profile(const FantasyRules *rules, const Profile *rider, Profile *mount)
{
    const Mount *own = &rider->mount;
    *mount = (Profile){
        .kind = has_monstrous_mount(rider) ? KIND_MONSTER : rider->kind,
        .models = rider->models,
        .mustered = rider->mustered,
        .front = fighting_models(rules, &(Fighter){.profile = rider, .models = MAX_MODELS}),
        .move = own->move ? own->move : rider->move,
        .fly = rider->fly,
        .melee = own->melee,
        .strength = own->strength,
        .toughness = own->toughness >= 0 ? own->toughness : rider->toughness,
        .wounds = own->wounds ? own->wounds : rider->wounds,
        .initiative = own->initiative,
        .attacks = own->attacks.fixed,
        .attack_dice = own->attacks.dice,
        .morale = own->morale >= 0 ? own->morale : rider->morale,
        .save = own->save,
        .ward = own->ward,
        .traits = own->traits,
        .named_traits = own->named_traits,
        .native = rider->native,
        .lit = rider->lit,
        .concealment = rider->concealment,
        .tags = rider->tags,
    };
}

Fighter rider_alone(const Fighter *unit)
{
    const Profile *profile = unit->profile;
    Fighter rider = *unit;
    if (!profile->has_mount)
        return rider;
    rider.active.held &= ~(profile->mount.named_traits.set & ~profile->named_traits.set);
    rider.traits &= ~((profile->mount.traits | traits_lent_by_mount(profile)) & ~profile->traits);
    rider.unhorsed = true;
    apply_traits(&rider, rider.active);
    return rider;
}

Fighter mount_alone(const Fighter *unit, const Profile *mount)
{
    Fighter fighter = *unit;
    fighter.active.held &= ~(unit->profile->named_traits.set & ~mount->named_traits.set);
    fighter.profile = mount;
    fighter.traits = mount->traits;
    apply_traits(&fighter, fighter.active);
    return fighter;
}

static const char *resolve(const TraitBook *book, TraitNames *names, Traits *built_in)
{
    const char *stranger = traits_resolve(book, names);
    *built_in |= traits_granted((ActiveTraits){book, names->set});
    return stranger;
}

const char *profile_resolve(const TraitBook *book, Profile *profile)
{
    const char *stranger = resolve(book, &profile->named_traits, &profile->traits);
    if (!stranger && profile->has_mount)
        stranger = resolve(book, &profile->mount.named_traits, &profile->mount.traits);
    for (const Power *power = profile->powers; !stranger && power < profile->powers + profile->power_count; power++)
        if (power->trait[0] && trait_named(book, power->trait) == NO_LABEL)
            stranger = power->trait;
    return stranger;
}

TraitSet profile_held(const Profile *profile)
{
    return profile->named_traits.set | (profile->has_mount ? profile->mount.named_traits.set : 0);
}

const char *profile_label(const TraitBook *book, const Profile *profile, Label label)
{
    if (label == LABEL_MOUNT)
        return profile->mount.name;
    if (label >= LABEL_POWER && label < LABEL_POWER + MAX_POWERS)
        return profile->powers[label - LABEL_POWER].name;
    return trait_label(book, label);
}

void apply_traits(Fighter *unit, ActiveTraits active)
{
    bool any = active.held | active.from_friends | active.from_enemies;
    unit->active = any ? active : (ActiveTraits){0};
    unit->traits |= (any ? traits_granted(active) : 0) | (unit->unhorsed ? 0 : traits_lent_by_mount(unit->profile));
    if (unit->calmed)
        unit->traits &= ~BIT(FRENZY);
}

static uint32_t fact_of(bool flag)
{
    return flag ? FACT_TRUE : FACT_FALSE;
}

static const Party *describe(Party *party, const Fighter *unit, const Fighter *enemy)
{
    if (!unit)
        return NULL;
    Circumstances now = unit->circumstances;
    *party = (Party){unit->active, unit->traits, unit->profile->tags.words, unit->profile->tags.count,
                     .facts = {
                         [FACT_UNIT_KIND] = BIT(unit->profile->kind),
                         [FACT_ENEMY_KIND] = enemy ? BIT(enemy->profile->kind) : 0,
                         [FACT_ENEMY_ARMOUR] = enemy ? BIT(enemy->profile->armour) : 0,
                         [FACT_ATTACK] = BIT(now.attack) >> 1,
                         [FACT_CHARGING] = fact_of(now.charging),
                         [FACT_CHARGED] = fact_of(now.charged),
                         [FACT_FIRST_ROUND] = fact_of(now.first_round),
                     }};
    if (now.attack == ATTACK_SHOOTING) {
        party->facts[FACT_LONG_RANGE] = fact_of(now.long_range);
        party->facts[FACT_MOVED] = fact_of(now.moved);
        party->facts[FACT_COVER] = BIT(now.cover);
    }
    return party;
}

int32_t alter_by_traits(Check *check, uint32_t checks, const Fighter *roller, const Fighter *other)
{
    Party parties[2];
    return traits_alter(check, checks, describe(&parties[0], roller, other), describe(&parties[1], other, roller));
}

int32_t stat_by_traits(Stat stat, int32_t value, const Fighter *unit, const Fighter *enemy, Check *reasons)
{
    Party parties[2];
    value = traits_change(stat, value, describe(&parties[0], unit, enemy), describe(&parties[1], enemy, unit), reasons);
    /* These two are counted from 0, as changes. A save of 0 would mean none. */
    if (stat == STAT_ORDER || stat == STAT_MOVE)
        return value;
    return greater(value, stat == STAT_SAVE || stat == STAT_WARD || stat == STAT_FRONT ? 1 : 0);
}

void announce_stat(Stat stat, int32_t value, const Fighter *unit, UnitId id, NoteHandler *handle, void *context)
{
    if (!has_data_traits(unit))
        return;
    Check reasons = {0};
    cite_stat(&reasons, stat, value, unit, NULL);
    for (const Term *term = reasons.terms; term < reasons.terms + reasons.term_count; term++)
        handle(context, NOTE(X2_STAT_CHANGED, id, NO_UNIT, term->values[0], term->values[1], term->note));
}
