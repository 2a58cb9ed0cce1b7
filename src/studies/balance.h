/* Balance and costs: the size or the points at which a unit is an even match. */
#pragma once

#include "studies/study.h"

typedef struct Probe {
    int32_t amount;
    Estimate share;
    Decimal points; /* of a unit of that size */
} Probe;

/* Where the line through the probes crosses a half, and where the edges of its band do. NaN for any that does not. */
Estimate even_point_of(const GArray *probes);

/* Probes of the unit's merit against the enemy, by its size. */
GArray *even_size(const Baseline *baseline, UnitId unit, UnitId enemy, Series *series, GError **error);
/* A Summary for each unit of the first side against each of the second, as far as was reached before a stop. */
GArray *match_ups(const Baseline *baseline, Series *series, GError **error);

/* One side of a reference scenario, and the troops that are the measure there. */
typedef struct Reference {
    const Baseline *baseline;
    int32_t side;
    BaselineUnit troops;
} Reference;

/* Both sides of each baseline. `troops` names a unit of `home`; with NULL each army is measured in its own plainest. */
GArray *references_of(const GPtrArray *baselines, const Baseline *home, const char *troops, GError **error);

/* Probes by points. Each is a half, plus what the armies win with the troops, less what they win with the unit. */
GArray *cost_of_unit(BaselineUnit unit, const GArray *references, Series *series, GError **error);
