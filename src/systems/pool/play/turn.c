/* The turns and orders of a battle with no `clashes`. */
#include "systems/pool/play/play.h"

void step_begin_pool_battle(Battle *battle, Step step)
{
    (void)step;
    battle->state->begun = true;
    if (pool_setting(battle)->entry_count > 0)
        battle_push(battle, STEP(next_entry, .a = 0));
    else
        DO_NEXT(battle, STEP(roll_for_first_turn, 0), STEP(begin_pool_turn, 0));
}

void step_begin_pool_turn(Battle *battle, Step step)
{
    (void)step;
    State *state = battle->state;
    int32_t side = state->active_side == NO_SIDE ? state->first_side : !state->active_side;
    state->active_side = side;
    state->turn += side == state->first_side;
    tell(battle, NOTE(TURN_BEGAN, NO_UNIT, NO_UNIT, state->turn, side));
    for_each_unit (id, battle)
        battle->units[id].activity = (Activity){0};
    DO_NEXT(battle, STEP(ask_phase, .a = PROMPT_PAIRINGS, .b = side), STEP(end_pool_turn, 0));
}

void step_end_pool_turn(Battle *battle, Step step)
{
    (void)step;
    const State *state = battle->state;
    pool_state(battle)->quiet_turns++;
    if (state->turn == battle->scenario->turns && state->active_side != state->first_side)
        end_pool_battle(battle);
    else
        battle_push(battle, STEP(begin_pool_turn, 0));
}

static Share share_ordered(const Order *order)
{
    return (Share){.units = order->choice, .heroes = order->choice == 0};
}

static Note attack_refusal(View view, const Order *order)
{
    ClashSide pair[CLASH_SIDES];
    if (view.battle->units[order->target].side == view.side)
        return NOTE(P10_SAME_SIDE, NO_UNIT, NO_UNIT);
    pair_off(view.battle, order->unit, order->target, pair);
    return pairing_refusal(view.battle, pair);
}

Note pool_refusal(View view, const Order *order)
{
    const Battle *battle = view.battle;
    const Unit *unit = &battle->units[order->unit];
    Share share = share_ordered(order);
    if (order->kind == ORDER_RECOVER && order->choice == SPARE_HEROES)
        return spare_refusal(battle, order->unit);
    if (unit->activity.moved)
        return NOTE(P10_ALREADY_ACTED, order->unit, NO_UNIT);
    if ((order->kind == ORDER_CLASH || order->kind == ORDER_JOIN) && !view_unit(view, order->target))
        return NOTE(P10_NEEDS_TARGET, NO_UNIT, NO_UNIT);
    switch (order->kind) {
    case ORDER_CLASH:
        return attack_refusal(view, order);
    case ORDER_RECOVER:
        return unit->status == STATUS_FLEEING ? rally_refusal(battle, order->unit) : rest_refusal(battle, order->unit);
    case ORDER_JOIN:
        return merge_refusal(battle, order->unit, order->target);
    case ORDER_DEPLOY:
        return split_refusal(battle, order->unit, &share);
    default:
        return NOTE(H6_WRONG_ORDER, NO_UNIT, NO_UNIT);
    }
}

void step_see_who_stands(Battle *battle, Step step)
{
    (void)step;
    if (army_is_broken(battle, 0) || army_is_broken(battle, 1))
        end_pool_battle(battle);
}

static void attack(Battle *battle, UnitId attacker, UnitId defender)
{
    ClashSide pair[CLASH_SIDES];
    pair_off(battle, attacker, defender, pair);
    tell(battle, NOTE(P10_ATTACKED, attacker, defender));
    battle_push(battle, STEP(see_who_stands, 0));
    begin_clash(battle, pair);
}

void obey_pool_order(Battle *battle, const Order *order)
{
    Unit *unit = &battle->units[order->unit];
    Share share = share_ordered(order);
    if (order->kind == ORDER_HOLD)
        return;
    unit->activity.moved = true;
    if (order->kind == ORDER_CLASH)
        attack(battle, order->unit, order->target);
    else if (order->kind == ORDER_JOIN)
        merge_detachment(battle, order->unit, order->target);
    else if (order->kind == ORDER_DEPLOY)
        split_detachment(battle, order->unit, &share);
    else if (order->choice == SPARE_HEROES)
        spare_heroes(battle, order->unit);
    else if (unit->status == STATUS_FLEEING)
        rally_detachment(battle, order->unit);
    else
        rest_detachment(battle, order->unit);
}
