/* Under the field: the scale, a key to the terrain and signs that this map uses, and the objectives. */
#pragma once

#include "render/map/frame.h"

/* Returns its height. */
double draw_legend(cairo_t *cr, const MapFrame *sheet, Spot corner, double width);
