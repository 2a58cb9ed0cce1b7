/* Which order answers which prompt, and who may be given it. */
#include "systems/medieval/play/play.h"

static bool answers(PromptKind prompt, OrderKind order)
{
    return (prompt == PROMPT_CHARGES && order == ORDER_CHARGE) ||
           (prompt == PROMPT_MOVES && (order == ORDER_MOVE || order == ORDER_SEND_TO_REAR)) ||
           (prompt == PROMPT_SHOOTING && order == ORDER_SHOOT) || (prompt == PROMPT_CHARGED && order == ORDER_RETREAT);
}

NoteId why_unmoved(const Battle *battle, UnitId id)
{
    const MedievalSheet *sheet = sheet_of(battle, id);
    if (sheet->stage == STAGE_RETREATING)
        return M16_IN_RETREAT;
    if (sheet->shaken)
        return M16_TOO_SHAKEN;
    if (sheet->lure != LURE_NONE)
        return M20_DEAF_TO_ORDERS;
    return sheet->channel == BY_PLAN ? M21_OUT_OF_REACH : NO_NOTE;
}

/* Knights who have ridden this cycle may be given their next order, but cannot leave yet. */
static Note leaving_refusal(View view, UnitId id)
{
    return sheet_of(view.battle, id)->doings.moved ? NOTE(H3_ALREADY_MOVED, id, NO_UNIT) : withdrawal_refusal(view, id);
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
               : plan_charge(view, order->unit, order->target, charge_length(battle, order->unit), &charge);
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
    if (goes && orders_lag(sheet_of(battle, id)->profile.arm))
        send_late_order(battle, order);
    else if (order->kind == ORDER_MOVE) /* M41: no faster for being told to run */
        march(battle, id,
              &(Errand){order->to, move_of(battle, id, PACE_MARCH), order->turns, angle_normal(order->facing)});
    else if (order->kind == ORDER_CHARGE)
        sound_charge(battle, id, order->target);
    else if (order->kind == ORDER_SHOOT)
        loose_volley(battle, id, order->target);
    else if (order->kind == ORDER_RETREAT)
        evade(battle, id, battle->state->prompt.other);
    else if (order->kind == ORDER_SEND_TO_REAR)
        withdraw_from_field(battle, id);
}
