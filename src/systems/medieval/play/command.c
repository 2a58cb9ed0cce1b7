/* How orders reach a unit, the written plan (M21), and the late obedience of knights (M22). */
#include "systems/company/companies.h"
#include "systems/medieval/play/play.h"

static bool has_leaders(const Battle *battle, int32_t side)
{
    for_each_unit (id, battle) {
        const MedievalProfile *profile = &sheet_of(battle, id)->profile;
        if (battle->units[id].side == side && (profile->officer || profile->traits & BIT(MEDIEVAL_GENERAL)))
            return true;
    }
    return false;
}

static bool has_written_plan(const Battle *battle, UnitId id)
{
    return plan_is_written(&sheet_of(battle, id)->plan) ||
           side_of(battle, battle->units[id].side)->intent != INTENT_UNWRITTEN;
}

static Channel channel_to(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    Length to_commander = FAR_AWAY;
    /* An army list that names no leaders at all takes its officers for granted. */
    bool officer = !has_leaders(battle, unit->side) && !has_written_plan(battle, id);
    for_each_unit (other, battle) {
        const Unit *friend = &battle->units[other];
        const MedievalSheet *sheet = sheet_of(battle, other);
        if (friend->side != unit->side || friend->status != STATUS_STEADY)
            continue;
        if (is_led_by(sheet, MEDIEVAL_GENERAL))
            to_commander = other == id ? 0 : box_gap(&unit->box, &friend->box);
        if (sheet->profile.officer && same_company(battle, id, other))
            officer = officer || other == id || boxes_within(&unit->box, &friend->box, rules_of(battle)->voice_range);
    }
    return order_channel(rules_of(battle), to_commander, officer);
}

/* Who can hear whom is settled before anyone moves. */
void step_pass_the_word(Battle *battle, Step step)
{
    (void)step;
    static const NoteId NEWS[] = {
        [BY_VOICE] = M21_HEARS_COMMANDER, [BY_OFFICER] = M21_HEARS_OFFICER, [BY_PLAN] = M21_HEARS_NOBODY};
    int32_t side = battle->state->active_side;
    for_each_unit (id, battle) {
        MedievalSheet *sheet = sheet_of(battle, id);
        if (!is_active(battle, id) || battle->units[id].status != STATUS_STEADY)
            continue;
        Channel channel = channel_to(battle, id);
        if (channel != sheet->channel && (channel == BY_PLAN || has_leaders(battle, side)))
            tell_side(battle, side, NOTE(NEWS[channel], id, NO_UNIT));
        sheet->channel = channel;
    }
}

Intent intent_of(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    const MedievalSheet *sheet = sheet_of(battle, id);
    Intent written = sheet->plan.intent != INTENT_UNWRITTEN ? sheet->plan.intent : side_of(battle, unit->side)->intent;
    if (written != INTENT_UNWRITTEN)
        return written;
    Box post = box_moved(&unit->box, battle->roles[id].post, unit->box.facing);
    bool dug_in =
        sheet->profile.arm == ARM_FOOT && boxes_overlap(&unit->box, &post) && is_behind_fieldworks(battle, id, NO_UNIT);
    return dug_in || unit->build.baggage ? INTENT_HOLD : INTENT_ATTACK;
}

static bool has_a_shot(const Battle *battle, UnitId id)
{
    for (UnitId target = 0; battle->units[id].build.range > 0 && target < battle->state->unit_count; target++)
        if (volley_refusal(view_from(battle, id), &(Order){ORDER_SHOOT, id, target}).id == NO_NOTE)
            return true;
    return false;
}

/* It turns only to an enemy that is close and outside its front. */
static void stand_fast(Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    UnitId enemy = nearest_enemy_of(battle, id);
    if (enemy == NO_UNIT || has_a_shot(battle, id))
        return;
    const Box *box = &battle->units[enemy].box;
    if (box_face_toward(&unit->box, box->centre) != FACE_FRONT &&
        boxes_within(&unit->box, box, move_of(battle, enemy, PACE_RUN)))
        march(
            battle, id,
            &(Errand){unit->box.centre, move_of(battle, id, PACE_MARCH), true, bearing(unit->box.centre, box->centre)});
}

static void follow_plan(Battle *battle, UnitId id)
{
    const Box *box = &battle->units[id].box;
    MedievalSheet *sheet = sheet_of(battle, id);
    const Plan *plan = &sheet->plan;
    bool begun = battle->state->turn >= plan->from_cycle;
    sheet->reached_goal |= plan->has_goal && points_within(box->centre, plan->to, box->radius);
    if (begun && plan->has_goal && !sheet->reached_goal)
        march(battle, id, &(Errand){plan->to, move_of(battle, id, PACE_MARCH), true, box->facing});
    else if (!begun || intent_of(battle, id) == INTENT_HOLD)
        stand_fast(battle, id);
    else if (!has_a_shot(battle, id))
        seek_battle(battle, id);
}

void step_plans(Battle *battle, Step step)
{
    for (UnitId id = step.unit; id < battle->state->unit_count; id++) {
        const MedievalSheet *sheet = sheet_of(battle, id);
        if (is_ready_to_move(battle, id) && sheet->channel == BY_PLAN && sheet->lure == LURE_NONE) {
            battle_push(battle, STEP(plans, id + 1));
            follow_plan(battle, id);
            return;
        }
    }
}

void send_late_order(Battle *battle, const Order *order)
{
    MedievalSheet *sheet = sheet_of(battle, order->unit);
    sheet->late = order->kind == ORDER_CHARGE
                      ? (LateOrder){BIDDING_CHARGE, order->target}
                      : (LateOrder){BIDDING_MOVE, NO_UNIT, order->to, angle_normal(order->facing), order->turns};
    spend_move(battle, order->unit, PACE_NONE, 0);
    if (sheet->doings.heeded) {
        battle_push(battle, STEP(late_order_tested, order->unit, .result = true));
        return;
    }
    Resolve resolve = resolve_of(battle, order->unit);
    Check test = order_test(rules_of(battle), &resolve);
    await_roll(battle, order->unit, NO_UNIT, &test, STEP(late_order_tested, order->unit));
}

void step_late_order_tested(Battle *battle, Step step)
{
    if (!step.result)
        sheet_of(battle, step.unit)->late = (LateOrder){BIDDING_SCORNED, NO_UNIT};
    tell_side(battle, battle->units[step.unit].side,
              NOTE(step.result ? M22_ORDER_SENT : M22_ORDER_SCORNED, step.unit, NO_UNIT));
}

/* Knights do not rein in before an enemy that has come to stand in their way. */
static UnitId enemy_in_the_way(const Battle *battle, UnitId id, Point goal)
{
    const Box *box = &battle->units[id].box;
    UnitId first = NO_UNIT;
    for_each_unit (target, battle) {
        const Unit *enemy = view_enemy(view_from(battle, id), battle->units[id].side, target);
        if (enemy && !same_point(box->centre, goal) &&
            segment_enters_box((Segment){box->centre, goal}, &enemy->box, box->half_depth) &&
            (first == NO_UNIT || box_gap(box, &enemy->box) < box_gap(box, &battle->units[first].box)) &&
            can_charge(battle, id, target))
            first = target;
    }
    return first;
}

static void carry_out(Battle *battle, UnitId id, LateOrder order)
{
    UnitId target = order.bidding == BIDDING_MOVE ? enemy_in_the_way(battle, id, order.to) : order.target;
    if (order.bidding == BIDDING_SCORNED) {
        sheet_of(battle, id)->lure = LURE_VALOUR;
        tell(battle, NOTE(M20_CARRIED_AWAY, id, NO_UNIT));
        seek_battle(battle, id);
        return;
    }
    if (target != NO_UNIT && !view_enemy(view_from(battle, id), battle->units[id].side, target))
        return;
    tell(battle, NOTE(M22_ORDER_DUE, id, NO_UNIT));
    if (target != NO_UNIT)
        fall_upon(battle, id, target);
    else
        march(battle, id, &(Errand){order.to, move_of(battle, id, PACE_MARCH), order.turns, order.facing});
}

/* In the first cycle no order has reached knights yet, so they act on a plan if one was written. */
void step_late_orders(Battle *battle, Step step)
{
    for (UnitId id = step.unit; id < battle->state->unit_count; id++) {
        MedievalSheet *sheet = sheet_of(battle, id);
        if (!is_active(battle, id) || !orders_lag(sheet->profile.arm))
            continue;
        LateOrder order = sheet->late;
        sheet->late = (LateOrder){BIDDING_NONE, NO_UNIT};
        bool by_plan = battle->state->turn == 1 && sheet->channel != BY_PLAN && has_written_plan(battle, id);
        if (!is_ready_to_move(battle, id) || sheet->lure != LURE_NONE || (order.bidding == BIDDING_NONE && !by_plan))
            continue;
        battle_push(battle, STEP(late_orders, id + 1));
        if (by_plan)
            follow_plan(battle, id);
        else
            carry_out(battle, id, order);
        return;
    }
}
