/* F40 to F42: how far a unit can go. */
#pragma once

#include "engine/battle/unit.h"
#include "engine/field/terrain.h"
#include "systems/fantasy/fighter.h"

enum { QUARTERS = 4 };

Length pace_distance(const Fighter *unit, Pace pace);
/* A run, or a flight if that is longer (X5). */
Length rush_length(const Fighter *unit);
/* A check with no dice, which is waived for a unit that no ground slows (X2). */
Check terrain_check(const Fighter *unit);
Length distance_over(const FantasyRules *rules, const Fighter *unit, Length distance, Going going);
/* The quarters of a move that so many degrees cost. */
int32_t turn_cost(const FantasyRules *rules, const Fighter *unit, int32_t degrees);
/* What is left of `distance` after the ground and the turns. Negative if it cannot even make the turns. */
Length distance_left(const FantasyRules *rules, const Fighter *unit, Length distance, Going going, int32_t degrees);
