/* Moves and charges. */
#include "engine/battle/deployment.h"
#include "systems/fantasy/ground.h"
#include "systems/fantasy/play/play.h"

static UnitId dreaded_by(const Battle *battle, UnitId id)
{
    return sheet_of(battle, unit_body(battle, id))->dreaded;
}

/* F21 */
Note dread_refusal(View view, UnitId id, const Errand *errand)
{
    const Battle *battle = view.battle;
    UnitId dreaded = dreaded_by(battle, id);
    const Unit *terror = battle->state->prompt.kind == PROMPT_BREAKTHROUGH ? NULL : view_unit(view, dreaded);
    if (!terror || !is_on_field(terror))
        return NOTHING_TO_NOTE;
    Move move;
    plan_move(view, id, errand, &move);
    bool nearer = move.distance > 0 && distance(move.end.centre, terror->box.centre) + TOUCHING <
                                           distance(battle->units[id].box.centre, terror->box.centre);
    return nearer ? NOTE(F21_DARES_NOT, id, dreaded) : NOTHING_TO_NOTE;
}

Note move_refusal(View view, const Order *order)
{
    if (dreaded_by(view.battle, order->unit) == NO_UNIT)
        return NOTHING_TO_NOTE;
    Errand errand = errand_of(view.battle, order);
    return dread_refusal(view, order->unit, &errand);
}

/* F63 */
static void blunder(Battle *battle, UnitId id, Encounter met)
{
    reveal(battle, met.enemy);
    if (!met.contact) {
        tell(battle, NOTE(H3_STOPPED_BY, id, met.enemy));
        return;
    }
    make_contact(battle, id, met.enemy, met.face)->marks = MARK_BLUNDERED;
    contact_with(&battle->units[met.enemy], id)->marks = sheet_of(battle, met.enemy)->ran ? MARK_CAUGHT_RUNNING : 0;
    tell(battle, NOTE(F63_BLUNDERED, id, met.enemy, 0, face_note(met.face)));
}

bool go_unhindered(Battle *battle, UnitId id, Move *move, Pace pace)
{
    UnitId host = battle->units[id].host;
    Angle facing = battle->units[id].box.facing;
    Encounter met = make_move(battle, id, move);
    spend_move(battle, id, move->distance > 0 ? pace : PACE_NONE, move->left);
    sheet_of(battle, id)->passing.swing = turn_between(facing, battle->units[id].box.facing);
    if (host != battle->units[id].host) {
        share_traits(battle, host);
        tell(battle, NOTE(F8_LEFT, id, host));
    }
    if (met.enemy != NO_UNIT)
        blunder(battle, id, met);
    return met.enemy == NO_UNIT;
}

void move_unit(Battle *battle, UnitId id, const Errand *errand, Pace pace)
{
    Move move;
    plan_move(view_from(battle, id), id, errand, &move);
    if (move_goes_nowhere(&move)) {
        tell_side(battle, battle->units[id].side, NOTE(H3_NO_WAY, id, NO_UNIT));
        return;
    }
    reveal(battle, id);
    sheet_of(battle, id)->ran = pace == PACE_RUN && move.distance > 0;
    if (state_of(battle)->extras && !move.flown) {
        Fighter unit = fighter_of(battle, id);
        tell_stat(battle, id, &unit, STAT_MOVE, 0);
    }
    if (go_unhindered(battle, id, &move, pace))
        tell_move(battle, id, pace, errand->length, &move);
}

/* Charges (F32), and those that rage compels (F25, F26). */

/* F14: a charge at its quarry needs no reach. */
static bool is_pursuit(const Battle *battle, const Order *order)
{
    return battle->state->prompt.kind == PROMPT_CHARGES && order->target == quarry_of(battle, order->unit);
}

Note charge_refusal(View view, const Order *order)
{
    const Battle *battle = view.battle;
    Note refusal = target_refusal(view, order->unit, order->target);
    if (refusal.id != NO_NOTE)
        return refusal;
    if (battle->units[order->target].host != NO_UNIT)
        return NOTE(F8_SHELTERED, order->unit, order->target);
    if (sheet_of(battle, order->unit)->dreaded != NO_UNIT && battle->state->prompt.kind != PROMPT_BREAKTHROUGH)
        return NOTE(F21_DARES_NOT, order->unit, NO_UNIT);
    if (is_pursuit(battle, order))
        return NOTHING_TO_NOTE;
    Charge charge;
    return plan_charge(view, order->unit, order->target, charge_length(battle, order->unit), &charge);
}

static void declare_charge(Battle *battle, UnitId id, UnitId target, Length length)
{
    const Unit *enemy = &battle->units[target];
    Fighter defender = fighter_of(battle, target);
    reveal(battle, id);
    reveal(battle, target);
    spend_move(battle, id, PACE_RUN, 0);
    tell(battle, NOTE(H4_DECLARED, id, target));
    battle_push(battle, STEP(charge_home, id, target, length, box_gap(&battle->units[id].box, &enemy->box)));
    if (enemy->status == STATUS_FLEEING)
        battle_push(battle, STEP(flee, target, id));
    else if (!is_engaged(enemy) && may_retreat(&defender))
        await_order(battle, (Prompt){PROMPT_CHARGED, enemy->side, target, id});
}

void obey_charge(Battle *battle, const Order *order)
{
    if (is_pursuit(battle, order))
        pursue_again(battle, order->unit);
    else
        declare_charge(battle, order->unit, order->target, charge_length(battle, order->unit));
}

/* a: the charge's length; b: the gap when it was declared. */
void step_charge_home(Battle *battle, Step step)
{
    const Unit *enemy = &battle->units[step.other];
    if (enemy->status != STATUS_STEADY) {
        sheet_of(battle, step.unit)->ran = !sheet_of(battle, step.unit)->passing.broke_through;
        battle_push(battle, STEP(pursue, step.unit, step.other, step.b));
        return;
    }
    Charge charge;
    Note refusal = plan_charge(view_from(battle, step.unit), step.unit, step.other, step.a, &charge);
    if (refusal.id != NO_NOTE) {
        tell(battle, refusal);
        return;
    }
    if (!go_unhindered(battle, step.unit, &charge.move, PACE_RUN))
        return;
    Fighter defender = fighter_of(battle, step.other);
    Face face = faces_all_round(&defender) ? FACE_FRONT : charge.face;
    make_contact(battle, step.unit, step.other, charge.face)->marks = MARK_CHARGED;
    contact_with(enemy, step.unit)->marks = sheet_of(battle, step.other)->ran ? MARK_CAUGHT_RUNNING : 0;
    tell(battle, NOTE(F32_CHARGED, step.unit, step.other, charge.move.distance, face_note(face)));
}

/* The nearest enemy that it can charge, or NO_UNIT. */
static UnitId chargeable_enemy(const Battle *battle, UnitId id, Length length)
{
    const Unit *unit = &battle->units[id];
    View view = view_from(battle, id);
    UnitId nearest = NO_UNIT;
    Length least = FAR_AWAY;
    for_each_unit (target, battle) {
        const Unit *enemy = view_enemy(view, unit->side, target);
        Length gap =
            enemy && boxes_may_be_within(&unit->box, &enemy->box, length) ? box_gap(&unit->box, &enemy->box) : FAR_AWAY;
        Charge charge;
        if (gap < least && plan_charge(view, id, target, length, &charge).id == NO_NOTE) {
            least = gap;
            nearest = target;
        }
    }
    return nearest;
}

static void go_at_the_enemy(Battle *battle, UnitId id, Length length, Pace pace)
{
    const Unit *unit = &battle->units[id];
    View view = view_from(battle, id);
    UnitId enemy = nearest_enemy_of(battle, id);
    Point goal = enemy == NO_UNIT ? where_to_seek(view, unit) : battle->units[enemy].box.centre;
    bool flies = pace == PACE_RUN && unit->build.fly > 0;
    length = flies ? battle->ruleset->field->pace_length(battle, id, pace) : length;
    move_unit(battle, id, &(Errand){without_needless_turn(&unit->box, goal, length), length, .flies = flies}, pace);
}

void hurl_at_the_enemy(Battle *battle, UnitId id, Length length, Pace pace)
{
    UnitId target = chargeable_enemy(battle, id, length);
    if (target != NO_UNIT)
        declare_charge(battle, id, target, length);
    else
        go_at_the_enemy(battle, id, length, pace);
}

/* F25: no steady friend stands in its lane toward the enemy's edge. */
static bool is_in_first_line(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    Point edge = edge_point(&battle->scenario->field, compass_edge(unit->side, EDGE_ENEMY), unit->box.centre);
    Box lane = lane_box((Segment){unit->box.centre, edge}, unit->box.half_width);
    for_each_unit (other, battle) {
        const Unit *friend = &battle->units[other];
        if (other != id && friend->side == unit->side && friend->status == STATUS_STEADY && friend->host == NO_UNIT &&
            dot(point_minus(friend->box.centre, unit->box.centre), lane.ahead) >
                (int64_t)unit->box.half_depth * UNIT_VECTOR &&
            boxes_overlap(&lane, &friend->box))
            return false;
    }
    return true;
}

/* The player has had his chance to choose these units' targets. */
void step_compulsions(Battle *battle, Step step)
{
    for (UnitId id = step.unit; id < battle->state->unit_count; id++) {
        if (!(traits_of(battle, id) & BERSERK_TRAITS) || !is_active(battle, id) || !is_free(&battle->units[id]) ||
            battle->units[id].activity.moved || sheet_of(battle, id)->stunned)
            continue;
        Fighter unit = fighter_of(battle, id);
        Length length = rush_length(&unit);
        UnitId target = chargeable_enemy(battle, id, length);
        if (target != NO_UNIT) {
            battle_push(battle, STEP(compulsions, id + 1));
            tell(battle, NOTE(F25_MUST_CHARGE, id, target));
            declare_charge(battle, id, target, length);
            return;
        }
        if (is_in_first_line(battle, id)) {
            tell(battle, NOTE(F25_MUST_RUN, id, NO_UNIT));
            go_at_the_enemy(battle, id, length, PACE_RUN);
            spend_move(battle, id, PACE_RUN, 0);
        }
    }
}
