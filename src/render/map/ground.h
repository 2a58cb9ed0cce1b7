/* The field itself: its frame and coordinates, terrain, objectives and scale. */
#pragma once

#include "render/map/frame.h"

void draw_ground(cairo_t *cr, const MapFrame *frame);
void draw_nightfall(cairo_t *cr, const Theme *theme, Rect rect);
/* An objective's flag, in its holder's colour, about its centre. */
void draw_flag(cairo_t *cr, Spot centre, int32_t holder);
enum { FLAG_RADIUS = 12 };
/* Drawn after the units, which would otherwise hide what they fight for. */
void draw_flags(cairo_t *cr, const MapFrame *frame);
/* Returns its width. */
double draw_scale(cairo_t *cr, const MapFrame *frame, Spot corner);
