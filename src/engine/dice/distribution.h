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

/* Sums of chance counts. Each array holds the chances of 0 to `cap`, and its last entry takes all from `cap` up. */

/* Makes `count` certain. */
void counts_set(double *chances, int32_t count, int32_t cap);
/* Leaves the count as it is with `chance`, and otherwise makes it 0. */
void counts_risk(double *chances, double chance, int32_t cap);
/* Adds an independent count to `sum`. */
void counts_add(double *restrict sum, const double *restrict other, int32_t cap);
/* Adds so many independent counts like `each` to `sum`. `scratch` is two arrays long. */
void counts_add_times(double *sum, const double *each, Amount times, int32_t cap, double *scratch);
/* The chances of an amount itself. `scratch` is three arrays long. */
void counts_of_amount(double *chances, Amount amount, int32_t cap, double *scratch);
double counts_mean(const double *chances, int32_t cap);

/* The exact distribution of a handful's successes, for up to millions of dice, in the caller's memory. */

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
