/* How a field battle ends (H6) and who wins it (H7). */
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
