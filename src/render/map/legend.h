/* Under the field: the scale, a key to the terrain and signs that this map uses, and the objectives. */
#pragma once

#include "render/map/sheet.h"

/* Returns its height. */
double draw_legend(cairo_t *cr, const Sheet *sheet, Spot corner, double width);
