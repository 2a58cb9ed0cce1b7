/* Exact chances of whole-number results, in the caller's memory. */
#pragma once

#include "engine/dice/check.h"

/* Fills chances[0..cap] for the successes in `tries`; the last entry takes all from `cap` up. */
void binomial_capped(int32_t tries, double chance, int32_t cap, double *chances);

/* The chance that a CHECK_TOTAL comes to exactly `total`. */
double total_chance(const Check *check, int32_t total);

typedef struct ResultChance {
    int32_t result;
    double chance;
} ResultChance;

enum { MOST_RESULTS = 1024 };

/* Lists the results of a check that needs dice, but for those below 1e-20 or so. A result may be listed more than once.
 * Returns their count, or 0 if there are too many. */
int32_t check_results(const Check *check, ResultChance results[MOST_RESULTS]);
