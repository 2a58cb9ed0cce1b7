/* Remembers what is taken on the map, and finds labels a clear place. */
#pragma once

#include "render/map/frame.h"

typedef struct Space Space;

/* The caller frees it. */
Space *space_new(Rect map);
void space_take(Space *space, Rect rect);
void space_take_counter(Space *space, const Counter *counter);

typedef struct LabelPlace {
    Rect rect;
    Spot pin, from, to; /* its line starts just inside the thing, leaves it, and ends at the label */
    double cost;
} LabelPlace;

/* The best clear place within `reach` of a counter, behind it for choice. False if there is none. Takes nothing. */
bool space_find(const Space *space, const Counter *near, Size size, double reach, LabelPlace *place);
bool space_find_behind(const Space *space, const Counter *near, Size size, LabelPlace *place);
bool space_is_clear(const Space *space, Rect rect);
void space_take_place(Space *space, const LabelPlace *place);
