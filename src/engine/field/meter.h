/* Counts the work of geometry, so that a player can keep to a budget without reading a clock. */
#pragma once

#include "engine/base/basics.h"

/* What each thing costs, in steps. A step is a glance at the bounds of one area or unit. */
enum { STEPS_A_CORNER = 2, STEPS_A_CROSSING = 8, STEPS_A_WAYPOINT = 4 };

/* Once it has run out, the ground is bare and no way or room is looked for. So whatever is under way ends soon, and its
 * result must be thrown away. */
typedef struct Meter {
    int64_t spent, limit;
} Meter;

/* These two take NULL, which is what a real battle has. */
static inline void meter_charge(Meter *meter, int64_t steps)
{
    if (meter)
        meter->spent += steps;
}

static inline bool meter_has_run_out(const Meter *meter)
{
    return meter && meter->spent > meter->limit;
}
