/* The names on the field, placed so that none covers a unit or another name. */
#pragma once

#include "render/map/counter.h"

/* Places the names of objectives, units and areas. A unit whose name finds no room is given a number instead. */
GArray *labels_place(cairo_t *cr, const MapFrame *frame, Counter *counters, int32_t count);
void draw_labels(cairo_t *cr, const GArray *labels);
/* A counter's details, with the characters that have joined it. The caller frees it. */
char *counter_details(const Counter *counter, const Counter *counters, int32_t count);
