/* How a field battle ends (H6) and who wins it (H7). */
#pragma once

#include "battle/ruleset.h"

/* The side that alone has a steady unit at the objective, as far as the view shows, or NO_SIDE. */
int32_t objective_holder(View view, const Objective *objective);
/* What a side would score if the battle ended now, in thousandths. */
int64_t side_score(const Battle *battle, int32_t side);

/* Ends the battle on points, or with `loser` beaten whatever the points; NO_SIDE for none. */
void end_battle(Battle *battle, int32_t loser);
/* Ends it if a side has nothing left, and says whether it did. */
bool end_if_wiped_out(Battle *battle);
