/* Being carried away (M20). */
#include "engine/battle/sight.h"
#include "systems/medieval/play/play.h"

typedef struct Temptation {
    Lure lure;
    UnitId quarry;
} Temptation;

static bool is_guarded(const Battle *battle, const Area *camp)
{
    for_each_unit (id, battle) {
        const Unit *unit = &battle->units[id];
        if (unit->side == area_owner(battle, camp) && unit->status == STATUS_STEADY &&
            distance_to_area(&unit->box, camp) == 0)
            return true;
    }
    return false;
}

/* An enemy's camp within a move, with no steady defender in it; or NULL. */
static const Area *open_camp(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    for_each_area (area, &battle->scenario->field)
        if (area->kind == TERRAIN_CAMP && area_owner(battle, area) != unit->side &&
            distance_to_area(&unit->box, area) <= move_of(battle, id, PACE_MARCH) && !is_guarded(battle, area))
            return area;
    return NULL;
}

static Lure lure_of(const Battle *battle, UnitId id, UnitId target)
{
    const Unit *unit = &battle->units[id];
    const Unit *enemy = view_enemy(view_from(battle, id), unit->side, target);
    if (enemy && enemy->status == STATUS_FLEEING)
        return boxes_within(&unit->box, &enemy->box, move_of(battle, id, PACE_MARCH)) && unit_sees(battle, id, target)
                   ? LURE_PURSUIT
                   : LURE_NONE;
    if (!enemy || sheet_of(battle, id)->profile.arm != ARM_KNIGHTS || !can_charge(battle, id, target))
        return LURE_NONE;
    if (box_face_toward(&enemy->box, unit->box.centre) != FACE_FRONT)
        return LURE_FLANK;
    return sheet_of(battle, target)->profile.arm == ARM_KNIGHTS ? LURE_DUEL : LURE_VALOUR;
}

/* The strongest, and of those the nearest. A pursuit, once begun, lasts while its quarry is in sight. */
static Temptation temptation_of(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    const MedievalSheet *sheet = sheet_of(battle, id);
    if (!sheet->sated && open_camp(battle, id))
        return (Temptation){LURE_PLUNDER, NO_UNIT};
    const Unit *hunted = sheet->lure == LURE_PURSUIT ? view_unit(view_from(battle, id), sheet->quarry) : NULL;
    if (hunted && hunted->status == STATUS_FLEEING)
        return (Temptation){LURE_PURSUIT, sheet->quarry};
    Temptation best = {LURE_NONE, NO_UNIT};
    for_each_unit (target, battle) {
        Lure lure = lure_of(battle, id, target);
        if (lure > best.lure ||
            (lure != LURE_NONE && lure == best.lure &&
             box_gap(&unit->box, &battle->units[target].box) < box_gap(&unit->box, &battle->units[best.quarry].box)))
            best = (Temptation){lure, target};
    }
    return best;
}

/* Knights who scorned their order have had their test, and those bidden to charge this very enemy need none. */
static bool needs_test(const MedievalSheet *sheet, Temptation temptation)
{
    const LateOrder *late = &sheet->late;
    return temptation.lure != LURE_NONE && late->bidding != BIDDING_SCORNED &&
           !(late->bidding == BIDDING_CHARGE && late->target == temptation.quarry);
}

void step_temptations(Battle *battle, Step step)
{
    for (UnitId id = step.unit; id < battle->state->unit_count; id++) {
        MedievalSheet *sheet = sheet_of(battle, id);
        if (!is_active(battle, id) || is_engaged(&battle->units[id]))
            continue;
        Temptation temptation = is_ready_to_move(battle, id) ? temptation_of(battle, id) : (Temptation){LURE_NONE};
        if (!needs_test(sheet, temptation)) {
            sheet->lure = LURE_NONE;
            continue;
        }
        if (temptation.lure != sheet->lure || temptation.quarry != sheet->quarry)
            tell(battle, NOTE(M20_TEMPTED_BY_VALOUR + (NoteId)(temptation.lure - LURE_VALOUR), id, temptation.quarry));
        Resolve resolve = resolve_of(battle, id);
        Check test = enthusiasm_test(rules_of(battle), &resolve);
        battle_push(battle, STEP(temptations, id + 1));
        await_roll(battle, id, NO_UNIT, &test,
                   STEP(temptation_tested, id, temptation.quarry, (int32_t)temptation.lure));
        return;
    }
}

static void plunder(Battle *battle, UnitId id)
{
    const Box *box = &battle->units[id].box;
    const Area *camp = open_camp(battle, id);
    if (camp && !area_contains(camp, box->centre))
        march_toward(battle, id, (Point){(camp->low.x + camp->high.x) / 2, (camp->low.y + camp->high.y) / 2});
    if (camp && distance_to_area(box, camp) == 0)
        tell(battle, NOTE(M20_PLUNDERED, id, NO_UNIT));
}

void come_to_order(Battle *battle, UnitId id)
{
    MedievalSheet *sheet = sheet_of(battle, id);
    if (sheet->lure != LURE_NONE)
        tell(battle, NOTE(M20_BROKE_OFF, id, NO_UNIT));
    sheet->sated |= sheet->lure == LURE_PLUNDER;
    sheet->lure = LURE_NONE;
    sheet->doings.heeded = true;
}

/* a: the lure. */
void step_temptation_tested(Battle *battle, Step step)
{
    MedievalSheet *sheet = sheet_of(battle, step.unit);
    if (step.result) {
        come_to_order(battle, step.unit);
        return;
    }
    sheet->lure = (Lure)step.a;
    sheet->quarry = step.other;
    tell(battle, NOTE(M20_CARRIED_AWAY, step.unit, NO_UNIT));
    if (sheet->lure == LURE_PLUNDER)
        plunder(battle, step.unit);
    else
        fall_upon(battle, step.unit, step.other);
}
