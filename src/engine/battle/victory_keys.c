/* From a scenario's `victory` to each side's goals (X8). */
#include "engine/base/bind.h"
#include "engine/battle/deployment.h"
#include "engine/battle/victory.h"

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
     .size = sizeof(VictoryCondition), .count_at = offsetof(Victory, count), .sparse = true,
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
