#include "engine/battle/score.h"

#include "engine/battle/deployment.h"
#include "engine/battle/presence.h"
#include "engine/battle/shortcuts.h"

int32_t objective_holder(View view, const Objective *objective)
{
    Length range = objective_range(view.battle);
    uint32_t present = 0;
    UnitSet near;
    units_near(view.battle, NO_SIDE, objective->at, range, &near);
    for_each_in (id, near) {
        const Unit *unit = &view.battle->units[id];
        if (unit->status == STATUS_STEADY && is_at_objective(&unit->box, objective, range) && view_knows(view, id))
            present |= BIT(unit->side);
    }
    return sole_side(present);
}

static bool is_lost(const Unit *unit)
{
    return unit->status == STATUS_DESTROYED || unit->status == STATUS_FLED || unit->status == STATUS_SURRENDERED;
}

Decimal points_yielded(const Unit *unit)
{
    if (is_lost(unit))
        return unit->points;
    return unit->status == STATUS_FLEEING || 2 * unit->models < unit->mustered ? unit->points / 2 : 0;
}

int64_t side_score(const Battle *battle, int32_t side)
{
    int64_t score = battle->scenario->sides[side].head_start;
    for_each_unit (id, battle)
        score += battle->units[id].side != side ? points_yielded(&battle->units[id]) : 0;
    for (int32_t index = 0; index < battle->scenario->objective_count; index++)
        if (objective_holder(umpire_view(battle), &battle->scenario->objectives[index]) == side)
            score += battle->scenario->objectives[index].points;
    return score;
}

static void tell_the_score(const Battle *battle)
{
    tell(battle, NOTE(BATTLE_ENDED, NO_UNIT, NO_UNIT));
    for (int32_t side = 0; side < SIDES; side++) {
        if (battle->scenario->sides[side].head_start > 0)
            tell(battle, NOTE(H7_HEAD_START, NO_UNIT, NO_UNIT, side, battle->scenario->sides[side].head_start));
        for_each_unit (id, battle) {
            const Unit *unit = &battle->units[id];
            if (unit->side != side && points_yielded(unit) > 0)
                tell(battle,
                     NOTE(is_lost(unit) ? H7_UNIT_LOST : H7_UNIT_HALVED, id, NO_UNIT, side, points_yielded(unit)));
        }
    }
    for (int32_t index = 0; index < battle->scenario->objective_count; index++) {
        const Objective *objective = &battle->scenario->objectives[index];
        int32_t holder = objective_holder(umpire_view(battle), objective);
        tell(battle, NOTE(holder == NO_SIDE ? H7_OBJECTIVE_NOT_HELD : H7_OBJECTIVE_HELD, NO_UNIT, NO_UNIT, holder,
                          objective->points, index));
    }
}

static int32_t winner_on_points(const Battle *battle)
{
    int64_t armies[SIDES] = {0};
    for_each_unit (id, battle)
        armies[battle->units[id].side] += battle->units[id].points;
    int64_t larger = armies[0] > armies[1] ? armies[0] : armies[1];
    int64_t lead = battle->state->sides[0].score - battle->state->sides[1].score;
    bool narrow = (lead < 0 ? -lead : lead) * 100 < larger * battle->scenario->field_rules->draw_percent;
    return lead == 0 || narrow ? NO_SIDE : lead < 0;
}

void end_battle(Battle *battle, int32_t loser)
{
    battle->state->active_side = NO_SIDE;
    battle->state->waiting = BATTLE_OVER; /* so that both sides hear the whole score */
    for (int32_t side = 0; side < SIDES; side++)
        battle->state->sides[side].score = side_score(battle, side);
    battle->ended_on_points = loser == NO_SIDE;
    int32_t winner = loser == NO_SIDE ? winner_on_points(battle) : !loser;
    if (battle->listener.hear)
        tell_the_score(battle);
    tell(battle, NOTE(winner == NO_SIDE ? H7_DRAW : H7_VICTORY, NO_UNIT, NO_UNIT, winner));
    battle_finish(battle, winner);
}

static bool is_wiped_out(const Battle *battle, int32_t side)
{
    return battle->state->sides[side].units_left == 0 && !is_unlisted(battle->scenario, side);
}

bool end_if_wiped_out(Battle *battle)
{
    const bool gone[SIDES] = {is_wiped_out(battle, 0), is_wiped_out(battle, 1)};
    if (!battle->ruleset->field || (!gone[0] && !gone[1]))
        return false;
    for (int32_t side = 0; side < SIDES; side++)
        if (gone[side])
            tell(battle, NOTE(H6_WIPED_OUT, NO_UNIT, NO_UNIT, side));
    end_battle(battle, gone[0] == gone[1] ? NO_SIDE : gone[1]);
    return true;
}

/* From a scenario's `victory` to each side's goals (X8). */

static bool verify_condition(const Node *node, const void *record, Fault *fault)
{
    const VictoryCondition *condition = record;
    if ((condition->kill != NULL) + (condition->hold != NULL) + condition->leaves != 1)
        return fault_refuse(fault, node,
                            N_("A victory condition has one of 'kill', 'hold' and 'leave'. For more, write a list."));
    if (condition->turns && !condition->hold)
        return fault_refuse(fault, node, N_("Only 'hold' takes 'turns'."));
    if ((condition->unit || condition->units) && (!condition->leaves || (condition->unit && condition->units)))
        return fault_refuse(fault, node, N_("Only 'leave' takes a 'unit', or else a number of 'units'."));
    return !condition->leaves || condition->side || condition->unit ||
           fault_refuse(fault, node, N_("Say which 'side' or which 'unit' must leave."));
}

static const Key CONDITION_KEYS[] = {
    {"side", KEY_NODE, offsetof(VictoryCondition, side), .help = N_("Who wins by it, where that is not plain")},
    {"kill", KEY_NODE, offsetof(VictoryCondition, kill), .help = N_("The unit to destroy")},
    {"hold", KEY_NODE, offsetof(VictoryCondition, hold), .help = N_("The objective to hold")},
    {"turns", KEY_INTEGER, offsetof(VictoryCondition, turns), .min = 1, .max = MAX_TURNS,
     .help = N_("For how many turns running. By default, as the battle ends")},
    {"leave", KEY_CHOICE, offsetof(VictoryCondition, leave), .choices = EDGE_NAMES,
     .given_at = GIVEN_AT(VictoryCondition, leaves), .help = N_("The edge to leave by")},
    {"unit", KEY_NODE, offsetof(VictoryCondition, unit), .help = N_("The unit that must leave")},
    {"units", KEY_INTEGER, offsetof(VictoryCondition, units), .min = 1, .max = MAX_UNITS,
     .help = N_("Or how many must. By default 1")},
    {0},
};

static const Key CONDITION = {"condition", KEY_RECORD, .keys = CONDITION_KEYS, .lists_keys = true,
                              .verify = verify_condition};

const Key VICTORY_KEYS[] = {
    {"victory", KEY_LIST, offsetof(Victory, conditions), .max = MAX_VICTORY_CONDITIONS, .keys = &CONDITION,
     .size = sizeof(VictoryCondition), .count_at = offsetof(Victory, count), .sparse = true, .scope = SCOPE_PLACING,
     .help = N_("Ways to win whatever the points: kill a unit, hold an objective or leave by an edge (X8)")},
    {0},
};

static const Key GOAL_KEYS[] = {
    {"kind", KEY_CHOICE, offsetof(Goal, kind), .choices = (const char *const[]){"kill", "hold", "leave", NULL}},
    {"side", KEY_INTEGER, offsetof(Goal, side), .max = SIDES - 1},
    {"unit", KEY_INTEGER, offsetof(Goal, unit), .min = NO_UNIT, .max = MAX_UNITS - 1},
    {"objective", KEY_INTEGER, offsetof(Goal, objective), .max = INT32_MAX},
    {"edge", KEY_CHOICE, offsetof(Goal, edge), .choices = EDGE_NAMES},
    {"needed", KEY_INTEGER, offsetof(Goal, needed), .max = MAX_UNITS},
    {"progress", KEY_INTEGER, offsetof(Goal, progress), .max = MAX_UNITS},
    {0},
};

const Key GOALS_KEYS[] = {
    {"goals", KEY_LIST, offsetof(Goals, goals), .max = MAX_GOALS,
     .keys = &(const Key){"goal", KEY_RECORD, .keys = GOAL_KEYS}, .size = sizeof(Goal),
     .count_at = offsetof(Goals, count), .sparse = true},
    {0},
};

Goals *goals_of(const Battle *battle)
{
    for (const Key *key = battle->ruleset->state_keys; key && key->name; key++)
        if (key->keys == GOALS_KEYS)
            return (Goals *)((char *)battle->own + key->offset);
    return NULL;
}

static void add_goal(Battle *battle, Goal goal)
{
    Goals *goals = goals_of(battle);
    goals->goals[goals->count++] = goal;
}

static void refuse(const Reviewer *reviewer, NoteId why, const Node *node)
{
    reviewer->object_at(reviewer->context, NOTE(why, NO_UNIT, NO_UNIT), node);
}

static void muster_kill(Battle *battle, const VictoryCondition *condition, int32_t side, const Reviewer *reviewer)
{
    UnitId id = reviewer->find_unit(reviewer->context, condition->kill, side == NO_SIDE ? NO_SIDE : !side);
    if (id != NO_UNIT)
        add_goal(battle, (Goal){GOAL_KILL, !battle->units[id].side, id});
}

static void muster_hold(Battle *battle, const VictoryCondition *condition, int32_t side, const Reviewer *reviewer)
{
    const Scenario *scenario = battle->scenario;
    const Node *name = condition->hold;
    int32_t index = name->kind == NODE_SCALAR ? 0 : scenario->objective_count;
    while (index < scenario->objective_count &&
           !reviewer->same_name(scenario->objectives[index].name, name->value.text))
        index++;
    if (index == scenario->objective_count || condition->turns > scenario->turns) {
        refuse(reviewer, index == scenario->objective_count ? X8_NO_SUCH_OBJECTIVE : X8_TOO_FEW_TURNS, name);
        return;
    }
    for (int32_t holder = 0; holder < SIDES; holder++)
        if (side == NO_SIDE || side == holder)
            add_goal(battle, (Goal){GOAL_HOLD, holder, NO_UNIT, index, .needed = condition->turns});
}

static void muster_leave(Battle *battle, const VictoryCondition *condition, int32_t side, const Reviewer *reviewer)
{
    UnitId id = condition->unit ? reviewer->find_unit(reviewer->context, condition->unit, side) : NO_UNIT;
    if (condition->unit && id == NO_UNIT)
        return;
    side = id == NO_UNIT ? side : battle->units[id].side;
    if (condition->units > battle->state->sides[side].units_left)
        refuse(reviewer, X8_TOO_FEW_UNITS, condition->side);
    add_goal(battle, (Goal){GOAL_LEAVE, side, id, .edge = compass_edge(side, condition->leave),
                            .needed = greater(condition->units, 1)});
}

void muster_goals(Battle *battle, const Victory *victory, const Reviewer *reviewer)
{
    for (const VictoryCondition *condition = victory->conditions; condition < victory->conditions + victory->count;
         condition++) {
        int32_t side = condition->side ? reviewer->find_side(reviewer->context, condition->side) : NO_SIDE;
        if (!condition->side || side != NO_SIDE)
            (condition->kill   ? muster_kill
             : condition->hold ? muster_hold
                               : muster_leave)(battle, condition, side, reviewer);
    }
}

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
    plot_move(view, id, &(MoveRequest){beyond, run, .may_leave = true}, &move);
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
