/* Orders: how they reach a unit, the written plan (M21), the late obedience of knights (M22), and who may be given
 * which. */
#include "systems/medieval/play/play.h"

#include "engine/battle/command.h"
#include "engine/battle/commanders.h"
#include "engine/players/convoy.h"
#include "engine/players/plans.h"

static bool has_leaders(const Battle *battle, int32_t side)
{
    for_each_of_side (id, battle, side) {
        const MedievalProfile *profile = &sheet_of(battle, id)->profile;
        if (profile->officer || profile->traits & BIT(MEDIEVAL_GENERAL))
            return true;
    }
    return false;
}

static Channel channel_to(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    const Role *role = &battle->roles[id];
    Length to_commander = FAR_AWAY;
    /* An army list that names no leaders at all takes its officers for granted. */
    bool has_written_plan = role->author == AUTHOR_SCENARIO && !plan_is_blank(&role->plan);
    bool officer =
        wing_has_commander(battle, unit->side, role->wing) || (!has_leaders(battle, unit->side) && !has_written_plan);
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

bool medieval_hears(const Battle *battle, UnitId id)
{
    return sheet_of(battle, id)->channel != BY_PLAN;
}

/* M41: no faster for being told to run. */
static void march_as_ordered(Battle *battle, const Order *order)
{
    Length length = move_of(battle, order->unit, PACE_MARCH);
    march(battle, order->unit, &(MoveRequest){order->to, length, order->turns, angle_normal(order->facing)});
}

/* Keeping to the plan (H12). */

bool is_posted_to_hold(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    const Role *role = &battle->roles[id];
    if (role->plan.intent != INTENT_NONE)
        return role->plan.intent == INTENT_HOLD;
    Box post = box_moved(&unit->box, role->post, unit->box.facing);
    return unit->build.baggage || (sheet_of(battle, id)->profile.arm == ARM_FOOT && boxes_overlap(&unit->box, &post) &&
                                   is_behind_fieldworks(battle, id, NO_UNIT));
}

/* It may end the step. */
static void keep_to_plan(Battle *battle, UnitId id)
{
    Role *role = &battle->roles[id];
    bool is_convoy = convoy_of(battle, battle->units[id].side) == id && !has_given_plan(role);
    if (!is_convoy && role->plan.intent == INTENT_NONE && plan_stage(battle, id) == PLAN_ACTING &&
        is_posted_to_hold(battle, id))
        role->plan.intent = INTENT_HOLD;
    battle->units[id].activity.moved = false;
    View view = view_from(battle, id);
    Order order;
    bool acts = is_convoy ? drive_convoy(view, id, &order)
                          : order_by_plan(NULL, view, id, PROMPT_CHARGES, &order) ||
                                order_by_plan(NULL, view, id, PROMPT_MOVES, &order);
    if (!acts || order.kind == ORDER_HOLD)
        return;
    tell_side(battle, view.side, order.reason);
    if (order.kind == ORDER_CHARGE)
        charge_or_approach(battle, id, order.target);
    else if (order.kind == ORDER_SEND_TO_REAR)
        leave_by_edge(battle, id);
    else
        march_as_ordered(battle, &order);
}

static bool is_free_to_obey(const Battle *battle, UnitId id)
{
    return is_ready_to_move(battle, id) && sheet_of(battle, id)->temptation == TEMPTATION_NONE;
}

/* Knights (M22). */

bool medieval_orders_lag(const Battle *battle, UnitId id)
{
    return orders_lag(sheet_of(battle, id)->profile.arm);
}

static bool are_knights_with_a_plan(const Battle *battle, UnitId id)
{
    return medieval_orders_lag(battle, id) && !plan_is_blank(&battle->roles[id].plan);
}

/* Knights who are fighting or shaken have time enough to take it in. */
void medieval_hear_plan(Battle *battle, UnitId id)
{
    MedievalSheet *sheet = sheet_of(battle, id);
    if (has_ground(battle->ruleset) && are_knights_with_a_plan(battle, id) && is_free(&battle->units[id]) &&
        why_unmoved(battle, id) == NO_NOTE && sheet->late.kind != LATE_SCORNED)
        sheet->late = (LateOrder){LATE_PLAN, NO_UNIT};
}

/* Ends the step. */
static void test_late_order(Battle *battle, UnitId id)
{
    if (sheet_of(battle, id)->this_cycle.heeded) {
        battle_push(battle, STEP(late_order_tested, id, .result = true));
        return;
    }
    Morale morale = unit_morale(battle, id);
    Check test = order_test(rules_of(battle), &morale);
    await_roll(battle, id, NO_UNIT, &test, STEP(late_order_tested, id));
}

static void send_late_order(Battle *battle, const Order *order)
{
    sheet_of(battle, order->unit)->late =
        order->kind == ORDER_CHARGE
            ? (LateOrder){LATE_CHARGE, order->target}
            : (LateOrder){LATE_MOVE, NO_UNIT, order->to, angle_normal(order->facing), order->turns};
    spend_move(battle, order->unit, PACE_NONE, 0);
    test_late_order(battle, order->unit);
}

/* It keeps them from their plan for one move, and needs no test. */
static void bid_knights_hold(Battle *battle, UnitId id)
{
    MedievalSheet *sheet = sheet_of(battle, id);
    PromptKind prompt = battle->state->prompt.kind;
    if ((prompt == PROMPT_CHARGES || prompt == PROMPT_MOVES) && has_ground(battle->ruleset) &&
        are_knights_with_a_plan(battle, id) && is_free(&battle->units[id]) && why_unmoved(battle, id) == NO_NOTE &&
        sheet->late.kind == LATE_NONE)
        sheet->late.kind = LATE_HOLD;
}

void step_late_order_tested(Battle *battle, Step step)
{
    LateOrder *late = &sheet_of(battle, step.unit)->late;
    if (!step.result || late->kind == LATE_PLAN)
        *late = (LateOrder){step.result ? LATE_NONE : LATE_SCORNED, NO_UNIT};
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
    UnitId target = order.kind == LATE_MOVE ? enemy_in_the_way(battle, id, order.to) : order.target;
    if (order.kind == LATE_SCORNED) {
        sheet_of(battle, id)->temptation = TEMPTATION_VALOUR;
        tell(battle, NOTE(M20_CARRIED_AWAY, id, NO_UNIT));
        seek_battle(battle, id);
        return;
    }
    if (target != NO_UNIT && !view_enemy(view_from(battle, id), battle->units[id].side, target))
        return;
    tell(battle, NOTE(M22_ORDER_DUE, id, NO_UNIT));
    if (target != NO_UNIT)
        charge_or_approach(battle, id, target);
    else
        march(battle, id, &(MoveRequest){order.to, move_of(battle, id, PACE_MARCH), order.turns, order.facing});
}

/* As a side's move begins. A plan that was heard since its last move is tested first. */
void step_late_orders(Battle *battle, Step step)
{
    for (UnitId id = step.unit; id < battle->state->unit_count; id++) {
        MedievalSheet *sheet = sheet_of(battle, id);
        if (!is_active(battle, id) || !medieval_orders_lag(battle, id))
            continue;
        LateOrder order = sheet->late;
        if (order.kind == LATE_PLAN && is_free_to_obey(battle, id)) {
            battle_push(battle, STEP(late_orders, id));
            test_late_order(battle, id);
            return;
        }
        sheet->late = (LateOrder){LATE_NONE, NO_UNIT};
        bool by_plan = order.kind == LATE_NONE && sheet->channel != BY_PLAN && are_knights_with_a_plan(battle, id);
        if (!is_free_to_obey(battle, id) || order.kind == LATE_HOLD || (order.kind == LATE_NONE && !by_plan))
            continue;
        battle_push(battle, STEP(late_orders, id + 1));
        if (by_plan)
            keep_to_plan(battle, id);
        else
            carry_out(battle, id, order);
        return;
    }
}

/* As a side's move ends. Knights who had their first plan in the first cycle have had no chance to act on it. */
void step_plans(Battle *battle, Step step)
{
    for (UnitId id = step.unit; id < battle->state->unit_count; id++) {
        const MedievalSheet *sheet = sheet_of(battle, id);
        bool has_news = is_active(battle, id) && sheet->late.kind == LATE_PLAN && is_free(&battle->units[id]);
        bool sets_out =
            battle->state->turn == 1 && sheet->late.kind == LATE_NONE && are_knights_with_a_plan(battle, id);
        if (!has_news && !(is_free_to_obey(battle, id) && (sheet->channel == BY_PLAN || sets_out)))
            continue;
        battle_push(battle, STEP(plans, id + 1));
        if (has_news)
            test_late_order(battle, id);
        else
            keep_to_plan(battle, id);
        return;
    }
}

/* Which order answers which prompt, and who may be given it. */

static bool answers(PromptKind prompt, OrderKind order)
{
    return (prompt == PROMPT_CHARGES && order == ORDER_CHARGE) ||
           (prompt == PROMPT_MOVES && (order == ORDER_MOVE || order == ORDER_SEND_TO_REAR)) ||
           (prompt == PROMPT_SHOOTING && order == ORDER_SHOOT) || (prompt == PROMPT_CHARGED && order == ORDER_RETREAT);
}

bool medieval_can_work(const Battle *battle, UnitId id)
{
    const MedievalSheet *sheet = sheet_of(battle, id);
    return sheet->stage != STAGE_RETREATING && !sheet->shaken && sheet->temptation == TEMPTATION_NONE;
}

NoteId why_unmoved(const Battle *battle, UnitId id)
{
    const MedievalSheet *sheet = sheet_of(battle, id);
    if (sheet->stage == STAGE_RETREATING)
        return M16_IN_RETREAT;
    if (sheet->shaken)
        return M16_TOO_SHAKEN;
    if (sheet->temptation != TEMPTATION_NONE)
        return M20_DEAF_TO_ORDERS;
    return sheet->channel == BY_PLAN ? M21_OUT_OF_REACH : NO_NOTE;
}

/* Knights who have ridden this cycle may be given their next order, but cannot leave yet. */
static Note leaving_refusal(View view, UnitId id)
{
    return sheet_of(view.battle, id)->this_cycle.moved ? NOTE(H3_ALREADY_MOVED, id, NO_UNIT)
                                                       : withdrawal_refusal(view, id);
}

static Note move_or_charge_refusal(View view, const Order *order)
{
    const Battle *battle = view.battle;
    Note refusal = NOTE(why_unmoved(battle, order->unit), order->unit, NO_UNIT);
    if (refusal.id == NO_NOTE)
        refusal =
            order->kind == ORDER_SEND_TO_REAR ? leaving_refusal(view, order->unit) : movement_refusal(view, order);
    if (refusal.id != NO_NOTE || order->kind != ORDER_CHARGE)
        return refusal;
    refusal = target_refusal(view, order->unit, order->target);
    Charge charge;
    return refusal.id != NO_NOTE
               ? refusal
               : plot_charge(view, order->unit, order->target, charge_length(battle, order->unit), &charge);
}

Note medieval_refusal(View view, const Order *order)
{
    const Unit *unit = &view.battle->units[order->unit];
    if (!answers(view.battle->state->prompt.kind, order->kind))
        return NOTE(H6_WRONG_ORDER, NO_UNIT, NO_UNIT);
    if (unit->status != STATUS_STEADY)
        return NOTE(is_on_field(unit) ? M3_IN_FLIGHT : H6_NOT_ON_FIELD, order->unit, NO_UNIT);
    if (order->kind == ORDER_RETREAT)
        return NOTHING_TO_NOTE;
    return order->kind == ORDER_SHOOT ? volley_refusal(view, order) : move_or_charge_refusal(view, order);
}

void obey_medieval_order(Battle *battle, const Order *order)
{
    UnitId id = order->unit;
    bool goes = order->kind == ORDER_MOVE || order->kind == ORDER_CHARGE;
    if (goes && medieval_orders_lag(battle, id))
        send_late_order(battle, order);
    else if (order->kind == ORDER_HOLD)
        bid_knights_hold(battle, id);
    else if (order->kind == ORDER_MOVE)
        march_as_ordered(battle, order);
    else if (order->kind == ORDER_CHARGE)
        begin_charge(battle, id, order->target);
    else if (order->kind == ORDER_SHOOT)
        shoot_on_field(battle, id, order->target);
    else if (order->kind == ORDER_RETREAT)
        evade(battle, id, battle->state->prompt.other);
    else if (order->kind == ORDER_SEND_TO_REAR)
        withdraw_from_field(battle, id);
}
