/* The ways in which a swapped simulation sets the armies out. */
#pragma once

#include "engine/battle/battle.h"

/* A swapped simulation plays each set of dice in all four. Battle K has arrangement K % ARRANGEMENTS. */
enum { ARRANGEMENTS = 4 };

static inline bool changes_edges(int32_t arrangement)
{
    return arrangement / SIDES == 1;
}

static inline int32_t first_to_move(int32_t arrangement)
{
    return arrangement % SIDES;
}

static inline Seed swapped_seed(uint64_t seed, uint32_t number)
{
    return (Seed){seed, number / ARRANGEMENTS};
}
