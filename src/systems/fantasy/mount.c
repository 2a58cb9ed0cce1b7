#include "systems/fantasy/mount.h"

#include "systems/fantasy/data_traits.h"
#include "systems/fantasy/ground.h"

Traits traits_lent_by_mount(const Profile *profile)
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
    ActiveTraits bearing = unit->bearing;
    bearing.held &= ~(profile->mount.named_traits.set & ~profile->named_traits.set);
    rider.traits &= ~((profile->mount.traits | traits_lent_by_mount(profile)) & ~profile->traits);
    rider.unhorsed = true;
    fighter_bear(&rider, bearing);
    return rider;
}

Fighter mount_alone(const Fighter *unit, const Profile *mount)
{
    Fighter fighter = *unit;
    ActiveTraits bearing = unit->bearing;
    bearing.held &= ~(unit->profile->named_traits.set & ~mount->named_traits.set);
    fighter.profile = mount;
    fighter.traits = mount->traits;
    fighter_bear(&fighter, bearing);
    return fighter;
}
