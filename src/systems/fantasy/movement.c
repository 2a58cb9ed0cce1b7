#include "systems/fantasy/movement.h"

#include "systems/fantasy/data_traits.h"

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
        (bears_traits(unit) && terrain_check(unit).form == CHECK_WAIVED))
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
