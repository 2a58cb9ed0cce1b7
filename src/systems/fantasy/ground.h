/* A unit on the ground: its size and footprint (F2, F3), its moves (F40 to F42), and what it sees (F60 to F62). */
#pragma once

#include "engine/battle/unit.h"
#include "engine/field/terrain.h"
#include "systems/fantasy/fighter.h"

/* F2 to F5: a unit's size and shape. */

typedef struct Footprint {
    Length width, depth;
    NoteId rule;
} Footprint;

/* Says that the size is legal (F2_LEGAL_SIZE), or why it is not. */
Note size_verdict(const FantasyRules *rules, const Profile *profile, UnitId unit);
Footprint footprint(const Profile *profile);
int32_t fighting_models(const FantasyRules *rules, const Fighter *unit);

/* F40 to F42: how far a unit can go. */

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

/* F60 to F62: how far a unit sees, and whether it finds what is hidden. */

typedef struct Light {
    bool night, lit, native;
} Light;

Length sight_range(const FantasyRules *rules, const Fighter *unit, Light light);
Length search_range(const Fighter *unit);
Check search_test(const Fighter *unit, int32_t concealment);
/* The unit's own, if it has one, or else that of its ground, which may be NULL. */
int32_t concealment_of(const Profile *profile, const Ground *ground);
bool hides_like_a_man(const Fighter *unit);
bool enters_walls(const Fighter *unit);
