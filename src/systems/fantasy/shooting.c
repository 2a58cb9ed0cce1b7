#include "systems/fantasy/shooting.h"

#include "systems/fantasy/data_traits.h"

const char *const MOVED_NAMES[] = {"none", "march", "run", NULL};

static bool has_bow(const Fighter *unit)
{
    return unit->profile->weapon.kind == WEAPON_BOW;
}

/* F53 */
bool at_long_range(const Fighter *unit, const Shot *shot)
{
    return 2 * (int64_t)shot->distance > unit->profile->weapon.range;
}

/* F50 */
Pace fastest_shooting_pace(const Fighter *unit)
{
    bool handy = has_bow(unit) || unit->profile->weapon.kind == WEAPON_THROWN;
    if (is_mounted(unit->profile))
        return handy ? PACE_RUN : PACE_MARCH;
    return handy ? PACE_MARCH : PACE_NONE;
}

/* F51 */
bool shot_needs_turn(const FantasyRules *rules, const Fighter *unit, const Shot *shot)
{
    return !shot->flank && !faces_all_round(unit) && shot->angle > rules->front_arc;
}

/* F51: the degrees of any turn that was ordered, and of any that the shot brings. */
static int32_t turn_for_shot(const FantasyRules *rules, const Fighter *unit, const Shot *shot)
{
    if (faces_all_round(unit))
        return 0;
    return shot->turned + (shot_needs_turn(rules, unit, shot) ? shot->angle - rules->front_arc : 0);
}

/* F51, F52 */
static NoteId why_cannot_aim(const FantasyRules *rules, const Fighter *unit, const Shot *shot)
{
    if (shot->flank && !is_mounted(unit->profile))
        return F52_NOT_MOUNTED;
    if (shot->flank && (shot->angle <= rules->front_arc || shot->angle > rules->flank_arc))
        return F52_OUT_OF_ARC;
    int32_t turn = turn_for_shot(rules, unit, shot);
    if (turn > rules->turn_step)
        return F51_TOO_FAR_ROUND;
    return turn > 0 && shot->moved != PACE_NONE ? F51_MOVED_AND_TURNED : NO_NOTE;
}

NoteId why_cannot_shoot(const FantasyRules *rules, const Fighter *unit, const Shot *shot)
{
    if (!unit->profile->armed)
        return F50_NO_WEAPON;
    if (shot->distance > unit->profile->weapon.range)
        return F53_OUT_OF_RANGE;
    if (shot->distance > rules->day_sight)
        return F60_NOT_SEEN;
    if (shot->moved > fastest_shooting_pace(unit))
        return F50_MOVED_TOO_FAST;
    if (shot->through_friends && !(has_bow(unit) && at_long_range(unit, shot)))
        return F54_FRIEND_IN_THE_WAY;
    return why_cannot_aim(rules, unit, shot);
}

/* F53 */
bool is_large_target(const Fighter *unit)
{
    return unit->profile->kind == KIND_LARGE || unit->profile->kind == KIND_MONSTER || has_trait(unit, LARGE_TARGET);
}

/* F55 */
int32_t volley_count(const FantasyRules *rules, const Fighter *unit, const Shot *shot)
{
    bool still = shot->moved == PACE_NONE && !shot->flank && turn_for_shot(rules, unit, shot) == 0;
    return has_bow(unit) && still && !at_long_range(unit, shot) ? rules->bow_volleys : 1;
}

/* F5, F52, X6 */
int32_t shooting_models(const Fighter *unit, const Shot *shot)
{
    int32_t models = shot->flank ? unit->models / 2 : unit->models;
    return is_war_machine(unit->profile) ? lesser(models, 1) : models;
}

/* F51 to F54 */
Check shooting_hit_roll(const FantasyRules *rules, const Fighter *unit, const Fighter *enemy, const Shot *shot)
{
    int32_t skill = stat_of(STAT_SHOOTING, unit->profile->shooting, unit, enemy);
    Check check = check_at_least(F53_TO_HIT, D6S(shooting_models(unit, shot)), 7 - skill, F53_SKILL);
    check_detail(&check, skill, 7 - skill);
    cite_stat(&check, STAT_SHOOTING, unit->profile->shooting, unit, enemy);
    if (at_long_range(unit, shot))
        check_modify(&check, -rules->long_range_penalty, F53_LONG_RANGE);
    if (shot->cover == COVER_SOFT)
        check_modify(&check, -rules->soft_cover, F53_SOFT_COVER);
    if (shot->cover == COVER_HARD)
        check_modify(&check, -rules->hard_cover, F53_HARD_COVER);
    if (is_large_target(enemy))
        check_modify(&check, rules->large_target_bonus, F53_LARGE_TARGET);
    if (turn_for_shot(rules, unit, shot) > 0 && !has_bow(unit))
        check_modify(&check, -rules->turn_penalty, F51_TURNED);
    if (shot->flank)
        check_remark(&check, F52_FLANK_SHOT);
    if (shot->through_friends)
        check_remark(&check, F54_ARC);
    check_limit(&check, 2, check.highest);
    check.follow_up = true;
    alter(&check, BIT(ON_SHOOT), unit, enemy);
    return check;
}
