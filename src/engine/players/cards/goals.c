/* X8: what a scenario's `victory` asks of a unit, whatever its card. */
#include "engine/players/cards/situation.h"

#include "engine/battle/victory.h"

bool is_wanted_dead(const Situation *situation, UnitId enemy)
{
    const Goal *goal = NULL;
    for (int32_t nth = 0; (goal = side_goal(situation->view.battle, situation->unit->side, nth)); nth++)
        if (goal->kind == GOAL_KILL && goal->unit == enemy)
            return true;
    return false;
}

/* A guard leaves with its ward, and not on its own account, unless the goal names it. */
bool has_edge_to_reach(const Situation *situation, Point *edge)
{
    const Goal *goal = NULL;
    for (int32_t nth = 0; (goal = side_goal(situation->view.battle, situation->unit->side, nth)); nth++)
        if (goal->kind == GOAL_LEAVE && (goal->unit != NO_UNIT || !situation->ward) &&
            goal_place(situation->view, goal, situation->id, edge))
            return true;
    return false;
}

bool make_for_edge(Situation *situation, Point edge, Order *order)
{
    *order = (Order){ORDER_SEND_TO_REAR, situation->id};
    bool leaves = is_legal(situation->view, order);
    if (!leaves && !go_to(situation, edge, PACE_RUN, order))
        return false;
    order->reason = NOTE(K2_MAKES_FOR_EDGE, situation->id, NO_UNIT);
    return leaves || is_legal(situation->view, order);
}
