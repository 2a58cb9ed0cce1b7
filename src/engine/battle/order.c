/* The door for orders: what every ruleset refuses and does alike. */
#include "engine/battle/deployment.h"
#include "engine/battle/ruleset.h"
#include "engine/battle/score.h"
#include "engine/battle/shortcuts.h"

static bool is_card_business(const Order *order)
{
    return order->kind == ORDER_DEAL || order->kind == ORDER_GUARD;
}

static Note card_refusal(View view, const Order *order)
{
    if (order->kind == ORDER_DEAL) {
        bool real =
            order->card > NO_CARD && order->card <= DECK_SIZE && order->manner >= NO_CARD && order->manner <= DECK_SIZE;
        return real ? NOTHING_TO_NOTE : NOTE(K1_NO_SUCH_CARD, NO_UNIT, NO_UNIT);
    }
    const Unit *ward = view_unit(view, order->target);
    bool own = order->target == NO_UNIT || (ward && ward->side == view.side && order->target != order->unit);
    return own ? NOTHING_TO_NOTE : NOTE(H6_NOT_YOURS, NO_UNIT, NO_UNIT);
}

static bool same_deed(const Order *a, const Order *b)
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
    return shortcuts && shortcuts->has_legal && same_deed(&shortcuts->legal, order);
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
    if (is_card_business(order))
        return card_refusal(view, order);
    if (!phase && order->unit != prompt->unit)
        return NOTE(H6_WRONG_ORDER, NO_UNIT, NO_UNIT);
    if (order->kind == ORDER_HOLD)
        return NOTHING_TO_NOTE;
    if (prompt->kind == PROMPT_DEPLOYMENT)
        return deployment_refusal(view, order);
    return ruleset_refusal(view, order);
}

static void take_card(SideState *side, Card card)
{
    uint64_t bit = UINT64_C(1) << card;
    /* K1: a card that was already out can only have come from a fresh deck. */
    side->dealt = side->dealt & bit ? bit : side->dealt | bit;
}

static void do_card_business(Battle *battle, const Order *order)
{
    Role *role = &battle->roles[order->unit];
    SideState *side = &battle->state->sides[battle->state->prompt.side];
    if (order->kind == ORDER_GUARD) {
        role->ward = order->target;
        return;
    }
    bool copied = card_is_joker(role->card) && order->reason.id == K1_JOKER;
    if (!copied && order->card != role->card)
        take_card(side, order->card);
    *role = (Role){order->card, order->manner, NO_UNIT, role->post, .shown = false};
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
    bool acts = order->kind != ORDER_DONE && order->kind != ORDER_HOLD && order->kind != ORDER_DEPLOY &&
                !is_card_business(order);
    state->sides[prompt.side].orders++;
    /* K1: a card is shown when its unit first acts in the enemy's sight. */
    bool shows = acts && battle->sightings[order->unit].seen;
    if (shows)
        battle->roles[order->unit].shown = true;
    if (order->reason.id != NO_NOTE && shows)
        tell(battle, order->reason);
    else if (order->reason.id != NO_NOTE)
        tell_side(battle, prompt.side, order->reason);
    if (is_card_business(order)) {
        do_card_business(battle, order);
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
