/* Which order answers which prompt, and who may give it. */
#include "systems/fantasy/play/play.h"

static bool answers(PromptKind prompt, OrderKind order)
{
    static const uint32_t ANSWERS[] = {
        [PROMPT_CHARGES] = BIT(ORDER_CHARGE),
        [PROMPT_MOVES] =
            BIT(ORDER_MOVE) | BIT(ORDER_RETREAT) | BIT(ORDER_JOIN) | BIT(ORDER_HIDE) | BIT(ORDER_SEND_TO_REAR),
        [PROMPT_SHOOTING] = BIT(ORDER_SHOOT) | BIT(ORDER_CAST),
        [PROMPT_CHARGED] = BIT(ORDER_RETREAT),
        [PROMPT_PURSUIT] = BIT(ORDER_PURSUE),
        [PROMPT_BREAKTHROUGH] = BIT(ORDER_MOVE) | BIT(ORDER_CHARGE),
    };
    return (int)prompt < COUNT_OF(ANSWERS) && (uint32_t)order < 32 && ANSWERS[prompt] & BIT(order);
}

/* Why a unit takes no order of that kind at all. */
static Note unit_refusal(const Battle *battle, const Order *order)
{
    static const NoteId STUPORS[] = {NO_NOTE, F15_REFORMING, F23_SENSELESS, F28_OUT_OF_HAND};
    const Unit *unit = &battle->units[order->unit];
    bool joined = unit->host != NO_UNIT;
    Stupor stunned = sheet_of(battle, unit_body(battle, order->unit))->stunned;
    if (!is_on_field(unit))
        return NOTE(H6_NOT_ON_FIELD, order->unit, NO_UNIT);
    if (unit->status == STATUS_FLEEING)
        return NOTE(F14_IS_FLEEING, order->unit, NO_UNIT);
    if (stunned && battle->state->prompt.kind != PROMPT_BREAKTHROUGH)
        return NOTE(STUPORS[stunned], order->unit, NO_UNIT);
    if (joined && order->kind != ORDER_MOVE && order->kind != ORDER_JOIN && order->kind != ORDER_SHOOT &&
        order->kind != ORDER_CAST)
        return NOTE(F8_GOES_WITH_REGIMENT, order->unit, NO_UNIT);
    return NOTHING_TO_NOTE;
}

static Note retreat_refusal(const Battle *battle, UnitId id)
{
    Fighter unit = fighter_of(battle, id);
    return may_retreat(&unit) ? NOTHING_TO_NOTE : NOTE(F16_NEVER_RETREATS, id, NO_UNIT);
}

Note fantasy_refusal(View view, const Order *order)
{
    PromptKind prompt = view.battle->state->prompt.kind;
    if (!answers(prompt, order->kind))
        return NOTE(H6_WRONG_ORDER, NO_UNIT, NO_UNIT);
    if (prompt == PROMPT_CHARGED || prompt == PROMPT_PURSUIT)
        return NOTHING_TO_NOTE;
    Note refusal = unit_refusal(view.battle, order);
    if (refusal.id == NO_NOTE && prompt == PROMPT_SHOOTING)
        return (order->kind == ORDER_SHOOT ? shot_refusal : cast_refusal)(view, order);
    if (refusal.id == NO_NOTE)
        refusal = movement_refusal(view, order);
    if (refusal.id != NO_NOTE)
        return refusal;

    switch (order->kind) {
    case ORDER_MOVE:
        return move_refusal(view, order);
    case ORDER_CHARGE:
        return charge_refusal(view, order);
    case ORDER_JOIN:
        return join_refusal(view, order);
    case ORDER_HIDE:
        return hide_refusal(view, order);
    case ORDER_RETREAT:
        return retreat_refusal(view.battle, order->unit);
    case ORDER_SEND_TO_REAR:
        return withdrawal_refusal(view, order->unit);
    default:
        return NOTHING_TO_NOTE;
    }
}

/* F16 */
static void retreat(Battle *battle, UnitId id, const Prompt *prompt)
{
    UnitId threat = prompt->kind == PROMPT_CHARGED ? prompt->other : nearest_enemy_of(battle, id);
    tell(battle, NOTE(F16_RETREATED, id, NO_UNIT));
    put_to_flight(battle, id, threat);
    battle->units[id].ordered_away = true;
    for_each_guest (guest, battle, id)
        battle->units[guest].ordered_away = true;
}

void obey_fantasy_order(Battle *battle, const Order *order)
{
    Prompt prompt = battle->state->prompt;
    bool breaks_through = prompt.kind == PROMPT_BREAKTHROUGH;
    Errand errand;
    if ((order->kind == ORDER_CHARGE || order->kind == ORDER_SHOOT) &&
        (order->choice == HALF_RIDER || order->choice == HALF_MOUNT))
        sheet_of(battle, order->unit)->aim = (Half)order->choice;
    if (breaks_through && order->kind != ORDER_HOLD)
        tell(battle, NOTE(F33_BROKE_THROUGH, order->unit, NO_UNIT));
    switch (order->kind) {
    case ORDER_MOVE:
        errand = errand_of(battle, order);
        move_unit(battle, order->unit, &errand, breaks_through ? PACE_MARCH : order->pace);
        break;
    case ORDER_CHARGE:
        obey_charge(battle, order);
        break;
    case ORDER_SHOOT:
        obey_shoot(battle, order);
        break;
    case ORDER_CAST:
        obey_cast(battle, order);
        break;
    case ORDER_RETREAT:
        retreat(battle, order->unit, &prompt);
        break;
    case ORDER_PURSUE:
        battle_push(battle, STEP(pursue, order->unit, prompt.other));
        break;
    case ORDER_JOIN:
        obey_join(battle, order);
        break;
    case ORDER_HIDE:
        obey_hide(battle, order->unit);
        break;
    case ORDER_SEND_TO_REAR:
        withdraw_from_field(battle, order->unit);
        break;
    default:
        if (prompt.kind == PROMPT_CHARGED || prompt.kind == PROMPT_PURSUIT)
            tell(battle, NOTE(prompt.kind == PROMPT_CHARGED ? F32_HELD : F14_LET_GO, order->unit, prompt.other));
    }
}
