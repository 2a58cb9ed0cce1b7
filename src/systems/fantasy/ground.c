#include "systems/fantasy/ground.h"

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

/* F40 */
Length pace_distance(const Fighter *unit, Pace pace)
{
    const Profile *profile = unit->profile;
    Length move = profile->has_mount && profile->mount.move && !unit->unhorsed ? profile->mount.move : profile->move;
    return greater(move + WHOLE(stat_of(STAT_MOVE, 0, unit, NULL)), 0) * (pace == PACE_RUN ? 2 : 1);
}

Length rush_length(const Fighter *unit)
{
    return greater(pace_distance(unit, PACE_RUN), unit->profile->fly);
}

Check terrain_check(const Fighter *unit)
{
    Check check = check_total(X2_TERRAIN, D6S(0));
    alter(&check, BIT(ON_TERRAIN), unit, NULL);
    return check;
}

static Length whole_inches(Length length)
{
    return length / ONE * ONE;
}

/* F41 */
Length distance_over(const FantasyRules *rules, const Fighter *unit, Length distance, Going going)
{
    bool heavy = unit->profile->armour == ARMOUR_HEAVY;
    if (going == GOING_OPEN || (going == GOING_ROUGH && !heavy) ||
        (has_data_traits(unit) && terrain_check(unit).form == CHECK_WAIVED))
        return distance;
    Length skirmishing = has_trait(unit, SKIRMISH) ? greater(distance - rules->skirmish_penalty, 0) : -1;
    if (going == GOING_DIFFICULT && skirmishing >= 0)
        return skirmishing;

    int32_t percent = going == GOING_ROUGH ? rules->rough_heavy_percent
                      : heavy              ? rules->difficult_heavy_percent
                                           : rules->difficult_percent;
    Length lost = distance * percent / 100;
    Length left =
        rules->terrain_rounding == ROUND_PENALTY ? distance - whole_inches(lost) : whole_inches(distance - lost);
    return greater(left, skirmishing);
}

/* F4, F42 */
int32_t turn_cost(const FantasyRules *rules, const Fighter *unit, int32_t degrees)
{
    if (faces_all_round(unit))
        return 0;
    if (unit->profile->kind == KIND_LIGHT_CAVALRY)
        degrees = greater(degrees - rules->free_turn, 0);
    return divide_up(degrees, rules->turn_step);
}

Length distance_left(const FantasyRules *rules, const Fighter *unit, Length distance, Going going, int32_t degrees)
{
    int32_t quarters_left = QUARTERS - turn_cost(rules, unit, degrees);
    return quarters_left < 0 ? -1 : distance_over(rules, unit, distance, going) * quarters_left / QUARTERS;
}

/* F60 */
Length sight_range(const FantasyRules *rules, const Fighter *unit, Light light)
{
    if (!light.night)
        return rules->day_sight;
    bool lit = light.lit || unit->profile->lit;
    bool native = light.native || unit->profile->native;
    return WHOLE(initiative_of(unit) * (1 + (lit ? 1 : 0) + (native ? 2 : 0)));
}

/* F62 */
Length search_range(const Fighter *unit)
{
    return WHOLE(2 * initiative_of(unit));
}

Check search_test(const Fighter *unit, int32_t concealment)
{
    Check check = check_at_most(F62_SEARCH, ONE_D6, initiative_of(unit), F62_INITIATIVE);
    check_modify(&check, -concealment, F62_CONCEALMENT);
    cite_stat(&check, STAT_INITIATIVE, unit->profile->initiative, unit, NULL);
    check_limit(&check, 1, 5);
    alter(&check, BIT(ON_SEARCH), unit, NULL);
    return check;
}

int32_t concealment_of(const Profile *profile, const Ground *ground)
{
    return profile->concealment >= 0 ? profile->concealment : ground ? ground->concealment : 0;
}

/* F61 */
bool hides_like_a_man(const Fighter *unit)
{
    return (unit->profile->kind == KIND_INFANTRY || has_trait(unit, SCOUT)) && !has_monstrous_mount(unit->profile);
}

/* H1 */
bool enters_walls(const Fighter *unit)
{
    return unit->profile->kind == KIND_INFANTRY && !has_monstrous_mount(unit->profile);
}
