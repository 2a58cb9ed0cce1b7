/* The door for orders: what every ruleset refuses and does alike. */
#include "engine/battle/dealer.h"
#include "engine/battle/deployment.h"
#include "engine/battle/ruleset.h"
#include "engine/battle/score.h"
#include "engine/battle/shortcuts.h"

static bool is_for_dealer(const Order *order)
{
    return order->kind == ORDER_DEAL || order->kind == ORDER_GUARD;
}

static bool same_order(const Order *a, const Order *b)
{
    return a->kind == b->kind && a->unit == b->unit && a->target == b->target && same_point(a->to, b->to) &&
           a->facing == b->facing && a->pace == b->pace && a->turns == b->turns && a->flank == b->flank &&
           a->choice == b->choice;
}

static Note ruleset_refusal(View view, const Order *order)
{
    Note refusal = view.battle->ruleset->refuse(view, order);
    Shortcuts *shortcuts = view.battle->shortcuts;
    if (shortcuts && refusal.id == NO_NOTE) {
        shortcuts->legal = *order;
        shortcuts->has_legal = true;
    }
    return refusal;
}

/* A player asks whether an order is legal just before giving it, and the answer holds until an order is obeyed. */
static bool was_just_allowed(const Battle *battle, const Order *order)
{
    const Shortcuts *shortcuts = battle->shortcuts;
    return shortcuts && shortcuts->has_legal && same_order(&shortcuts->legal, order);
}

Note view_refusal(View view, const Order *order)
{
    const Prompt *prompt = view_prompt(view);
    if (!prompt)
        return NOTE(H6_NOT_WAITING, NO_UNIT, NO_UNIT);
    view.side = prompt->side;
    bool phase = prompt_is_phase(prompt->kind);
    if (order->kind == ORDER_DONE)
        return phase ? NOTHING_TO_NOTE : NOTE(H6_WRONG_ORDER, NO_UNIT, NO_UNIT);

    const Unit *unit = view_unit(view, order->unit);
    if (!unit || unit->side != view.side)
        return NOTE(H6_NOT_YOURS, NO_UNIT, NO_UNIT);
    const Dealer *dealer = view.battle->ruleset->dealer;
    if (is_for_dealer(order))
        return dealer ? dealer->refuse(view, order) : NOTE(H6_WRONG_ORDER, NO_UNIT, NO_UNIT);
    if (!phase && order->unit != prompt->unit)
        return NOTE(H6_WRONG_ORDER, NO_UNIT, NO_UNIT);
    if (order->kind == ORDER_HOLD)
        return NOTHING_TO_NOTE;
    if (prompt->kind == PROMPT_DEPLOYMENT)
        return deployment_refusal(view, order);
    return ruleset_refusal(view, order);
}

Note battle_order(Battle *battle, const Order *order)
{
    Note refusal = was_just_allowed(battle, order) ? NOTHING_TO_NOTE : view_refusal(umpire_view(battle), order);
    if (refusal.id != NO_NOTE)
        return refusal;
    if (battle->shortcuts)
        battle->shortcuts->has_legal = false;

    State *state = battle->state;
    Prompt prompt = state->prompt;
    bool acts =
        order->kind != ORDER_DONE && order->kind != ORDER_HOLD && order->kind != ORDER_DEPLOY && !is_for_dealer(order);
    state->sides[prompt.side].orders++;
    /* A role is shown when its unit first acts in the enemy's sight. */
    bool shows = acts && battle->sightings[order->unit].seen;
    if (shows)
        battle->roles[order->unit].shown = true;
    if (order->reason.id != NO_NOTE && shows)
        tell(battle, order->reason);
    else if (order->reason.id != NO_NOTE)
        tell_side(battle, prompt.side, order->reason);
    if (is_for_dealer(order)) {
        battle->ruleset->dealer->obey(battle, order);
        return NOTHING_TO_NOTE;
    }

    state->waiting = WAITING_FOR_NOTHING;
    if (prompt_is_phase(prompt.kind) && order->kind != ORDER_DONE)
        battle_push(battle, STEP(ask_phase, .a = (int32_t)prompt.kind, .b = prompt.side));
    if (prompt.kind == PROMPT_DEPLOYMENT)
        obey_deployment(battle, order);
    else if (order->kind != ORDER_DONE)
        battle->ruleset->obey(battle, order);
    battle_advance(battle);
    return NOTHING_TO_NOTE;
}

void step_ask_phase(Battle *battle, Step step)
{
    if (!end_if_wiped_out(battle))
        await_order(battle, (Prompt){(PromptKind)step.a, step.b, NO_UNIT, NO_UNIT});
}
