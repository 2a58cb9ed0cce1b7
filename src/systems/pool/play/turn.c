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

/* P10: how a battle of clashes ends, and who has won it. */

bool army_is_broken(const Battle *battle, int32_t side)
{
    for_each_unit (id, battle)
        if (battle->units[id].side == side && battle->units[id].status == STATUS_STEADY)
            return false;
    return true;
}

/* Each block lost yields its share of the points. What is left yields half if it is broken, and all if it is out. */
Decimal detachment_yield(const Unit *unit)
{
    if (unit->mustered == 0 || unit->status == STATUS_FLED)
        return unit->points;
    Decimal left = (Decimal)((int64_t)unit->points * lesser(unit->models, unit->mustered) / unit->mustered);
    return lesser(to_a_tenth(unit->points - (unit->status == STATUS_FLEEING ? left / 2 : left)), unit->points);
}

static int64_t count_score(const Battle *battle, int32_t side)
{
    int64_t score = 0;
    for_each_unit (id, battle) {
        const Unit *unit = &battle->units[id];
        Decimal points = unit->side != side ? detachment_yield(unit) : 0;
        bool broken = unit->status == STATUS_FLEEING || unit->status == STATUS_FLED;
        score += points;
        if (points > 0)
            tell(battle, NOTE(broken ? P10_SCORED_FOR_BREAKING : P10_SCORED, id, NO_UNIT, unit->mustered - unit->models,
                              side, points));
    }
    return score;
}

void end_pool_battle(Battle *battle)
{
    SideState *sides = battle->state->sides;
    bool broken[SIDES];
    battle->state->active_side = NO_SIDE;
    tell(battle, NOTE(BATTLE_ENDED, NO_UNIT, NO_UNIT));
    for (int32_t side = 0; side < SIDES; side++)
        sides[side].score = count_score(battle, side);
    for (int32_t side = 0; side < SIDES; side++) {
        broken[side] = army_is_broken(battle, side);
        if (broken[side])
            tell(battle, NOTE(P10_ARMY_BROKEN, NO_UNIT, NO_UNIT, side));
    }
    int64_t lead = broken[0] != broken[1] ? broken[1] - broken[0] : sides[0].score - sides[1].score;
    int32_t winner = lead == 0 ? NO_SIDE : lead < 0;
    tell(battle, NOTE(winner == NO_SIDE ? P10_DRAW : P10_VICTORY, NO_UNIT, NO_UNIT, winner));
    battle_finish(battle, winner);
}
