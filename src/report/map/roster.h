/* Beside the field: each side's name, and those of its units that the field does not name. */
#pragma once

#include "report/map/counter.h"

enum { ROSTER_WIDTH = 230 };

/* Returns its height, which is bounded: a very long list ends with a count of the rest. */
double draw_roster(cairo_t *cr, const Sheet *sheet, const Counter *counters, int32_t count, int32_t side, Spot corner);
