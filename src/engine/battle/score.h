/* How a field battle ends (H6) and who wins it: on points (H7), or by a goal (X8). */
#pragma once

#include "engine/battle/ruleset.h"

static inline Length objective_range(const Battle *battle)
{
    return from_inches(battle, battle->scenario->field_rules->objective_range);
}

static inline bool is_at_objective(const Box *box, const Objective *objective, Length range)
{
    return points_within(box->centre, objective->at, range + box->radius) &&
           box_distance_to(box, objective->at) <= range;
}

/* `sides` has a BIT for each. */
static inline int32_t sole_side(uint32_t sides)
{
    return sides == BIT(0) ? 0 : sides == BIT(1) ? 1 : NO_SIDE;
}

/* The side that alone has a steady unit at the objective, as far as the view shows, or NO_SIDE. */
int32_t objective_holder(View view, const Objective *objective);
/* What the enemy scores for it, by its status, models and points. */
Decimal points_yielded(const Unit *unit);
/* What a side would score if the battle ended now, in thousandths. */
int64_t side_score(const Battle *battle, int32_t side);

/* Ends the battle on points, or with `loser` beaten whatever the points; NO_SIDE for none. */
void end_battle(Battle *battle, int32_t loser);
/* Ends it if a side has nothing left, and says whether it did. */
bool end_if_wiped_out(Battle *battle);

/* X8: winning by a kill, a place or an edge. Any field ruleset can adopt it:
 *
 *   setting_keys   a KEY_GROUP of VICTORY_KEYS, over a Victory
 *   state_keys     a KEY_GROUP of GOALS_KEYS, over a Goals; it stands directly in that list, which is how it is found
 *   muster_armies  muster_goals()
 *   steps          tell_goals() as the battle begins, and end_if_won() as each side's turn ends
 *   refuse, obey   ORDER_SEND_TO_REAR answers PROMPT_MOVES: has_way_out(), exit_refusal() and leave_by_edge() */

/* One way to win, as the scenario writes it. */
typedef struct VictoryCondition {
    const Node *side, *kill, *hold, *unit;
    Edge leave;
    bool leaves;
    int32_t turns, units;
} VictoryCondition;

/* A place with no side named is a goal for each. */
enum { MAX_VICTORY_CONDITIONS = 8, MAX_GOALS = SIDES * MAX_VICTORY_CONDITIONS };

typedef struct Victory {
    int32_t count;
    VictoryCondition conditions[MAX_VICTORY_CONDITIONS];
} Victory;

typedef enum GoalKind { GOAL_KILL, GOAL_HOLD, GOAL_LEAVE } GoalKind;

/* One way for one side to win. Both sides know of it. */
typedef struct Goal {
    GoalKind kind;
    int32_t side;
    UnitId unit;       /* to kill, or to take off the field; NO_UNIT if any will do */
    int32_t objective; /* to hold */
    Edge edge;         /* a point of the compass, to leave by */
    int32_t needed;    /* units off the field, or turns running; 0 to hold it at the end */
    int32_t progress;
} Goal;

typedef struct Goals {
    int32_t count;
    Goal goals[MAX_GOALS];
} Goals;

extern const Key VICTORY_KEYS[], GOALS_KEYS[];

/* NULL in a ruleset that has not adopted them. */
Goals *goals_of(const Battle *battle);
void muster_goals(Battle *battle, const Victory *victory, const Reviewer *reviewer);
void tell_goals(const Battle *battle);
/* Ends the battle if a goal is met, and says whether it did. `turn_is_over` once both sides have moved. */
bool end_if_won(Battle *battle, bool turn_is_over);

/* For the players: the nth thing that a side is playing for, or NULL. Any one of them wins. */
const Goal *side_goal(const Battle *battle, int32_t side, int32_t nth);
/* Where a unit should make for. False if the goal is not for that unit, or its side knows of nowhere. */
bool goal_place(View view, const Goal *goal, UnitId id, Point *place);

/* Whether its leaving by some edge would count toward a goal, and why it cannot do so now. */
bool has_way_out(const Battle *battle, UnitId id);
Note exit_refusal(View view, UnitId id);
/* False if it cannot. The battle may then be over. */
bool leave_by_edge(Battle *battle, UnitId id);
