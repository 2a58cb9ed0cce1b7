#include "systems/fantasy/muster.h"

#include "systems/fantasy/data_traits.h"

static const SizeLimits *size_limits(const FantasyRules *rules, const Profile *profile)
{
    if (is_mounted(profile))
        return &rules->mounted_size;
    if (profile->kind == KIND_INFANTRY)
        return &rules->infantry_size;
    return profile->kind == KIND_OGRE ? &rules->ogre_size : &rules->large_size;
}

/* F2 */
Note size_verdict(const FantasyRules *rules, const Profile *profile, UnitId unit)
{
    int32_t size = profile->mustered;
    if (is_war_machine(profile))
        return NOTE(F2_LEGAL_SIZE, unit, NO_UNIT, size, 1, MAX_MODELS);
    if (profile->kind == KIND_MONSTER || (has_monstrous_mount(profile) && size == 1) ||
        profile->traits & BIT(CHARACTER))
        return NOTE(size == 1 ? F2_LEGAL_SIZE : F2_ONE_MODEL, unit, NO_UNIT, size, 1, 1);

    const SizeLimits *limits = size_limits(rules, profile);
    int32_t fewest = profile->slot == SLOT_CORE ? limits->fewest : limits->fewest_elite;
    int32_t most = profile->slot == SLOT_CORE ? limits->most : limits->most_elite;
    return NOTE(size >= fewest && size <= most ? F2_LEGAL_SIZE : F2_ILLEGAL_SIZE, unit, NO_UNIT, size, fewest, most);
}

/* F3, F4 */
Footprint footprint(const Profile *profile)
{
    enum { LARGE_REGIMENT = 15, LARGE_SQUADRON = 10 };
    if (profile->traits & (BIT(BODYGUARD) | BIT(ALL_ROUND)))
        return (Footprint){WHOLE(2.5), WHOLE(2.5), F4_SQUARE};
    bool regiment = !(profile->traits & BIT(CHARACTER));
    if (regiment && is_mounted(profile) && profile->mustered > LARGE_SQUADRON)
        return (Footprint){WHOLE(5), WHOLE(4), F3_FOOTPRINT};
    if (regiment && (is_mounted(profile) || (profile->kind == KIND_INFANTRY && profile->mustered > LARGE_REGIMENT)))
        return (Footprint){WHOLE(4), WHOLE(3), F3_FOOTPRINT};
    return (Footprint){WHOLE(3), WHOLE(2), F3_FOOTPRINT};
}

static int32_t usual_front(const FantasyRules *rules, const Profile *profile)
{
    if (is_mounted(profile))
        return rules->mounted_front;
    if (profile->kind == KIND_INFANTRY)
        return rules->infantry_front;
    return profile->kind == KIND_MONSTER ? rules->monster_front : rules->large_front;
}

/* F5 */
int32_t fighting_models(const FantasyRules *rules, const Fighter *unit)
{
    int32_t front = unit->profile->front ? unit->profile->front : usual_front(rules, unit->profile);
    return lesser(unit->models, stat_of(STAT_FRONT, front, unit, NULL));
}
