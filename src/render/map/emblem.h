/* The signs on a unit's counter. Each fits a square of `size` about `centre`. */
#pragma once

#include "render/map/frame.h"

const char *emblem_title(Emblem emblem);
void draw_emblem(cairo_t *cr, Emblem emblem, Spot centre, double size, Colour ink);
void draw_bow(cairo_t *cr, Spot centre, double size, Colour ink);
void draw_crown(cairo_t *cr, Spot centre, double size);
void draw_clash(cairo_t *cr, Spot centre, double size);
