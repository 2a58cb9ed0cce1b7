/* What stands round the field: the rosters beside it, and the legend under it. */
#pragma once

#include "render/map/counter.h"

enum { ROSTER_WIDTH = 230 };

/* Beside the field, a side's banner and its units that are off the field. Below it, in columns, the units that
 * are only numbered on the field, and any for which there was no room beside it. */
typedef struct Rosters {
    const MapFrame *frame;
    const Counter *counters;
    int32_t counter_count;
    int32_t first_unlisted[2]; /* a token's index, set by draw_roster() */
} Rosters;

/* Each returns its height, which is bounded: a very long index ends with a count of the rest. */
double draw_roster(cairo_t *cr, Rosters *rosters, int32_t side, Spot corner, double room);
double draw_index(cairo_t *cr, const Rosters *rosters, Spot corner, double width);

/* Under the field: the scale, a key to the terrain and signs that this map uses, and the objectives. Returns its
 * height. */
double draw_legend(cairo_t *cr, const MapFrame *frame, Spot corner, double width);
