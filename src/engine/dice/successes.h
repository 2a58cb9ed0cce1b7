/* The exact distribution of a handful's successes, for up to millions of dice, in the caller's memory. */
#pragma once

#include "engine/dice/check.h"

/* chances[first..last] hold all but about 1e-18 of the whole. */
typedef struct Successes {
    const double *chances;
    int32_t first, last;
} Successes;

/* For a CHECK_AT_LEAST that needs 2 or more, with no re-roll or follow-up. `zeroed` has room for 0 to the check's
 * greatest result. */
Successes successes_of(const Check *check, double *zeroed);
/* The chance of a count from `low` to `high`. */
double successes_between(Successes successes, int32_t low, int32_t high);
double successes_mean(Successes successes);
