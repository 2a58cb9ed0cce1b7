/* Estimates with 95% confidence intervals. */
#pragma once

#include "engine/base/basics.h"

#define Z_95 1.959963984540054

typedef struct Estimate {
    double value, low, high;
} Estimate;

/* Wilson's score interval, which holds near 0 and 1 too. */
Estimate estimate_share(double share, double trials);

typedef struct Moments {
    double count, sum, squares;
} Moments;

static inline void moments_add(Moments *moments, double value)
{
    moments->count++;
    moments->sum += value;
    moments->squares += value * value;
}

double moments_mean(const Moments *moments);
/* One value alone has no interval: its ends are NaN. */
Estimate estimate_mean(const Moments *moments);
