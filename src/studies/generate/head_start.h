/* A head start changes who wins on points, and nothing else. So one set of battles gives the odds with any. */
#pragma once

#include "studies/simulation/tally.h"

#include <glib.h>

enum { MOST_HEAD_START = 2000 };

/* What the size of a battle means for its evening. */
typedef struct Stakes {
    int32_t units, areas;
    int32_t most_head_start; /* in points */
    int64_t least_lead;      /* that wins, in thousandths (H7) */
    bool has_walls;
} Stakes;

/* A head start may be up to so many in a hundred of the larger army. */
Stakes stakes_in(const Battle *opening, int32_t most_percent);

/* `battles` are Specimens of one scenario, which gave no head start. One below 0 is the second side's. */
void count_results(const GArray *battles, const Stakes *stakes, int32_t head_start, int64_t results[RESULTS]);
/* How far the first side's part of the wins is above `share`, both in a hundred. */
double share_above(const int64_t results[RESULTS], int32_t share);
/* The one that comes nearest to that share. Of two that do nearly as well, it is the smaller. */
int32_t fit_head_start(const GArray *battles, const Stakes *stakes, int32_t share);
