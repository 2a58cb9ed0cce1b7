/* Finds where a share that is measured with noise, and rises with some amount, reaches a half. */
#pragma once

#include "studies/study.h"

typedef struct Probe {
    int32_t amount;
    Estimate share;
} Probe;

typedef struct CrossingSearch {
    int32_t guess, least, most;
    bool (*measure)(void *context, int32_t amount, Estimate *share, GError **error);
    void *context;
    const Series *series; /* the search ends if this is stopped */
} CrossingSearch;

/* About how many amounts a search measures. */
enum { USUAL_PROBES = 9 };

/* Its Probes, by rising amount. */
GArray *search_crossing(const CrossingSearch *search, GError **error);
/* Where the line through the probes crosses a half, and where the edges of its band do. NaN for any that does not. */
Estimate crossing_of(const GArray *probes);
