/* One battle of a simulation, boiled down to a few numbers. */
#pragma once

#include "engine/players/staff.h"

#include <stdatomic.h>

typedef struct UnitEnd {
    int64_t earned; /* the points of enemy that it destroyed or drove off, in thousandths */
    int32_t models; /* left at the end; none if the unit was lost */
    int32_t broke;  /* 0 or 1 */
} UnitEnd;

/* Plain bytes, which may cross to another rank or worker. */
typedef struct Trial {
    Digest digest;
    int64_t scores[SIDES];
    int32_t winner, turns;
    int32_t orders;    /* that its players gave: a measure of the work that is the same on any machine */
    int32_t on_points; /* 1 if the score settled it, or else 0 */
    int32_t finished;  /* 0 if a player gave an illegal order, or else 1 */
    UnitEnd ends[];
} Trial;

static inline size_t trial_size(int32_t end_count)
{
    return sizeof(Trial) + sizeof(UnitEnd) * (size_t)end_count;
}

/* For the battle and for its players to think in. */
size_t trial_memory_size(const Battle *opening);
/* `block` has trial_memory_size() bytes. `trial` is zeroed, and has an end for every unit of the opening or for none.
 * Another thread may set `abandoned`, which leaves the battle unfinished. */
void trial_play(const Battle *opening, const Staff staffs[SIDES], Seed seed, void *block, Trial *trial,
                int32_t end_count, const atomic_bool *abandoned);
