#include "engine/battle/victory.h"

#include "engine/battle/deployment.h"
#include "engine/battle/move.h"
#include "engine/battle/presence.h"
#include "engine/battle/score.h"

static NoteId edge_note(Edge edge)
{
    return X8_NORTH + (NoteId)(edge - EDGE_NORTH);
}

static Note goal_note(const Goal *goal)
{
    if (goal->kind == GOAL_KILL)
        return NOTE(X8_TO_KILL, goal->unit, NO_UNIT, goal->side);
    if (goal->kind == GOAL_HOLD && goal->needed == 0)
        return NOTE(X8_TO_HOLD_AT_THE_END, NO_UNIT, NO_UNIT, goal->side, goal->objective);
    if (goal->kind == GOAL_HOLD)
        return NOTE(X8_TO_HOLD, NO_UNIT, NO_UNIT, goal->needed, goal->side, goal->objective);
    return goal->unit != NO_UNIT ? NOTE(X8_TO_ESCORT, goal->unit, NO_UNIT, goal->side, edge_note(goal->edge))
                                 : NOTE(X8_TO_LEAVE, NO_UNIT, NO_UNIT, goal->needed, goal->side, edge_note(goal->edge));
}

void tell_goals(const Battle *battle)
{
    const Goals *goals = goals_of(battle);
    for (int32_t index = 0; index < goals->count; index++)
        tell(battle, goal_note(&goals->goals[index]));
}

static bool has_held_long_enough(const Battle *battle, Goal *goal)
{
    bool holds = objective_holder(umpire_view(battle), &battle->scenario->objectives[goal->objective]) == goal->side;
    if (goal->needed == 0)
        return holds && battle->state->turn == battle->scenario->turns;
    goal->progress = holds ? goal->progress + 1 : 0;
    if (holds)
        tell(battle, NOTE(X8_HOLDING, NO_UNIT, NO_UNIT, goal->side, goal->objective));
    return goal->progress >= goal->needed;
}

static bool is_met(const Battle *battle, Goal *goal, bool turn_is_over)
{
    if (goal->kind == GOAL_HOLD)
        return turn_is_over && has_held_long_enough(battle, goal);
    if (goal->kind == GOAL_LEAVE)
        return goal->progress >= goal->needed;
    Status status = battle->units[goal->unit].status;
    return status == STATUS_DESTROYED || status == STATUS_SURRENDERED;
}

/* If both sides succeed at once, the points decide. */
bool end_if_won(Battle *battle, bool turn_is_over)
{
    Goals *goals = goals_of(battle);
    uint32_t winners = 0;
    for (Goal *goal = goals->goals; goal < goals->goals + goals->count; goal++) {
        if (is_met(battle, goal, turn_is_over) && !(winners & BIT(goal->side))) {
            winners |= BIT(goal->side);
            tell(battle, NOTE(X8_ACHIEVED, NO_UNIT, NO_UNIT, goal->side));
        }
    }
    if (winners)
        end_battle(battle, winners == BOTH_SIDES ? NO_SIDE : winners == BIT(0));
    return winners;
}

const Goal *side_goal(const Battle *battle, int32_t side, int32_t nth)
{
    const Goals *goals = goals_of(battle);
    for (int32_t index = 0; goals && index < goals->count; index++)
        if (goals->goals[index].side == side && nth-- == 0)
            return &goals->goals[index];
    return NULL;
}

/* A character may leave inside his regiment. */
static bool counts_toward(const Battle *battle, const Goal *goal, UnitId id)
{
    return goal->kind == GOAL_LEAVE && goal->side == battle->units[id].side &&
           (goal->unit == NO_UNIT || goal->unit == id || battle->units[goal->unit].host == id);
}

bool goal_place(View view, const Goal *goal, UnitId id, Point *place)
{
    const Battle *battle = view.battle;
    if (goal->kind == GOAL_HOLD) {
        *place = battle->scenario->objectives[goal->objective].at;
        return true;
    }
    if (goal->kind == GOAL_LEAVE) {
        *place = edge_point(&battle->scenario->field, goal->edge, battle->units[id].box.centre);
        return counts_toward(battle, goal, id);
    }
    const Unit *quarry = view_unit(view, goal->unit);
    if (!quarry)
        return view_last_seen(view, goal->unit, place);
    *place = quarry->box.centre;
    return is_on_field(quarry);
}

/* Its centre must cross the edge, by a run or a flight. */
static bool can_get_off(View view, UnitId id, Edge edge)
{
    const Battle *battle = view.battle;
    const Unit *unit = &battle->units[id];
    Point brink = edge_point(&battle->scenario->field, edge, unit->box.centre);
    Length run = battle->ruleset->field->pace_length(battle, id, PACE_RUN);
    if (unit->build.fly > 0 && unit->guest_count == 0 && points_within(unit->box.centre, brink, unit->build.fly))
        return true;
    if (!points_within(unit->box.centre, brink, run))
        return false;
    Move move;
    Point beyond = point_along(brink, direction_of(edge_bearing(edge)), unit->box.radius);
    plan_move(view, id, &(Errand){beyond, run, .may_leave = true}, &move);
    return move.leaves;
}

static const Goal *way_out(const Battle *battle, UnitId id, bool in_reach)
{
    const Goal *goal = NULL;
    int32_t side = battle->units[id].side;
    for (int32_t nth = 0; (goal = side_goal(battle, side, nth)); nth++)
        if (counts_toward(battle, goal, id) && (!in_reach || can_get_off((View){battle, side}, id, goal->edge)))
            break;
    return goal;
}

bool has_way_out(const Battle *battle, UnitId id)
{
    return way_out(battle, id, false) != NULL;
}

Note exit_refusal(View view, UnitId id)
{
    if (way_out(view.battle, id, true))
        return NOTHING_TO_NOTE;
    return NOTE(X8_OUT_OF_REACH, id, NO_UNIT, edge_note(way_out(view.battle, id, false)->edge));
}

bool leave_by_edge(Battle *battle, UnitId id)
{
    const Goal *way = way_out(battle, id, true);
    if (!way)
        return false;
    Goals *goals = goals_of(battle);
    for (Goal *goal = goals->goals; goal < goals->goals + goals->count; goal++)
        if (counts_toward(battle, goal, id) && goal->edge == way->edge)
            goal->progress += 1 + (goal->unit == NO_UNIT ? battle->units[id].guest_count : 0);
    tell(battle, NOTE(X8_LEFT, id, NO_UNIT, edge_note(way->edge)));
    set_status(battle, id, STATUS_REAR);
    end_if_won(battle, false);
    return true;
}
