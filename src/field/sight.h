/* What the ground does to sight and shots (H2, H8). */
#pragma once

#include "field/terrain.h"

typedef struct Viewpoint {
    const Box *box;
    Decimal elevation;
} Viewpoint;

Decimal elevation_at(const Field *field, Point point);
/* The same whichever of the two is looking. */
bool sight_is_clear(const Field *field, Viewpoint one, Viewpoint other, Length dense_sight);

/* The line that joins two rectangles at `percent` of the way from their middles to one wing; negative for the other. */
Segment wing_line(const Box *from, const Box *to, int32_t percent);
/* `depth` is how far before the target an area may lie and still shelter it. */
Cover cover_from(const Field *field, const Box *target, Point shooter, Length depth);
/* The area at a point that best conceals a unit, or NULL. */
const Area *hiding_place_at(const Field *field, Point point, bool man_sized);
bool area_can_hide(const Area *area, bool man_sized);
