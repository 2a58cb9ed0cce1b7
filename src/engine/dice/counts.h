/* Sums of chance counts. Each array holds the chances of 0 to `cap`, and its last entry takes all from `cap` up. */
#pragma once

#include "engine/base/amount.h"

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
