/* Remembers what is taken on the map, and finds labels a clear place. */
#pragma once

#include "render/map/counter.h"

typedef struct Space Space;

Space *space_new(Rect map);
void space_free(Space *space);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Space, space_free)

void space_take(Space *space, Rect rect);
void space_take_counter(Space *space, const Counter *counter);

typedef struct Berth {
    Rect rect;
    Spot pin, from, to; /* its line starts just inside the thing, leaves it, and ends at the label */
    double cost;
} Berth;

/* The best clear place within `reach` of a counter, behind it for choice. False if there is none. Takes nothing. */
bool space_find(const Space *space, const Counter *near, Size size, double reach, Berth *berth);
bool space_find_behind(const Space *space, const Counter *near, Size size, Berth *berth);
bool space_is_clear(const Space *space, Rect rect);
void space_take_berth(Space *space, const Berth *berth);
