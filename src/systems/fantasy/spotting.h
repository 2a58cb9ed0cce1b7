/* F60 to F62: how far a unit sees, and whether it finds what is hidden. */
#pragma once

#include "engine/field/terrain.h"
#include "systems/fantasy/fighter.h"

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
