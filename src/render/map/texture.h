/* How each kind of terrain looks. */
#pragma once

#include "render/map/frame.h"

const char *terrain_title(TerrainKind kind);
/* How many motifs an area would take at their usual spacing. */
double texture_cost(Lens lens, const Area *area, Rect visible);
/* A `sparseness` above 1 spreads the motifs out. The same area always looks the same. */
void draw_area(cairo_t *cr, Lens lens, const Area *area, Rect visible, double sparseness);
void draw_grass(cairo_t *cr, Rect rect);
