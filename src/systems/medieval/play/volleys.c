/* Shooting on the field (M43). */
#include "engine/battle/sight.h"
#include "engine/field/sight.h"
#include "systems/medieval/play/play.h"

Pace medieval_shooting_pace(const Battle *battle, UnitId id)
{
    return sheet_of(battle, id)->profile.weapon.kind == MISSILE_OTHER ? PACE_NONE : PACE_MARCH;
}

/* M19: a unit that is giving way shoots only with the figures that resist, and for half the cycle. */
static int32_t figures_shooting(const Battle *battle, UnitId id)
{
    const MedievalSheet *sheet = sheet_of(battle, id);
    int32_t figures = battle->units[id].models;
    if (sheet->giving_way)
        return divide_up(lesser(sheet->resisting, figures), 2);
    return sheet->stage == STAGE_RETREATING ? 0 : figures;
}

static NoteId why_not_shooting(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    const MedievalSheet *sheet = sheet_of(battle, id);
    if (unit->build.range == 0)
        return M43_UNARMED;
    if (unit->activity.shot)
        return M43_HAS_SHOT;
    if (sheet->lure != LURE_NONE)
        return M20_DEAF_TO_ORDERS;
    if (figures_shooting(battle, id) == 0)
        return sheet->shaken ? M16_TOO_SHAKEN : M16_IN_RETREAT;
    return unit->activity.pace > medieval_shooting_pace(battle, id) ? M43_HAS_MOVED : NO_NOTE;
}

NoteId why_no_volley(const Battle *battle, UnitId id, UnitId target)
{
    return is_engaged(&battle->units[id]) || is_engaged(&battle->units[target]) ? M43_MELEE
                                                                                : why_not_shooting(battle, id);
}

Note volley_refusal(View view, const Order *order)
{
    const Battle *battle = view.battle;
    UnitId id = order->unit;
    const Unit *unit = &battle->units[id];
    const MedievalSheet *sheet = sheet_of(battle, id);
    Note refusal = target_refusal(view, id, order->target);
    if (refusal.id != NO_NOTE)
        return refusal;
    const Unit *enemy = &battle->units[order->target];
    NoteId why = why_no_volley(battle, id, order->target);
    if (why != NO_NOTE)
        return NOTE(why, id, NO_UNIT);
    Length gap = box_gap(&unit->box, &enemy->box);
    if (gap > unit->build.range)
        return NOTE(M43_OUT_OF_RANGE, id, order->target, gap, unit->build.range);
    if (sheet->profile.arm == ARM_FOOT && angle_off_front(&unit->box, &enemy->box) > rules_of(battle)->shooting_arc)
        return NOTE(M43_OUT_OF_ARC, id, order->target);
    if (!unit_sees(battle, id, order->target))
        return NOTE(H2_NOT_SEEN, id, order->target);
    Screen screen = line_of_fire(view, id, order->target);
    if (screen == SCREEN_ENEMY || (screen == SCREEN_FRIEND && sheet->profile.weapon.kind != MISSILE_BOW))
        return NOTE(screen == SCREEN_ENEMY ? H8_SCREENED : M43_FRIENDS_IN_THE_WAY, id, order->target);
    return NOTHING_TO_NOTE;
}

static Check volley_through(const Battle *battle, UnitId id, UnitId target, Cover cover)
{
    Troops unit = troops_of(battle, id);
    Troops enemy = troops_of(battle, target);
    return volley_roll(rules_of(battle), &unit, &enemy, figures_shooting(battle, id), cover);
}

static Cover cover_against(const Battle *battle, UnitId id, UnitId target)
{
    return cover_from(&battle->scenario->field, &battle->units[target].box, battle->units[id].box.centre,
                      from_inches(battle, ONE));
}

Check volley_at(const Battle *battle, UnitId id, UnitId target)
{
    return volley_through(battle, id, target, cover_against(battle, id, target));
}

void shoot_through(Battle *battle, UnitId id, UnitId target, Cover cover)
{
    Check roll = volley_through(battle, id, target, cover);
    battle->units[id].activity.shot = true;
    await_roll(battle, id, target, &roll, STEP(volley_fell, target));
}

void loose_volley(Battle *battle, UnitId id, UnitId target)
{
    tell(battle, NOTE(M43_SHOT_AT, id, target, gap_between(battle, id, target)));
    shoot_through(battle, id, target, cover_against(battle, id, target));
}
