/* The shortest way for a unit's centre round what stands in it (H3). */
#pragma once

#include "engine/field/room.h"

enum { MAX_WAYPOINTS = 16, ANY_LENGTH = FAR_AWAY / 2 };

/* points[0] is the start. */
typedef struct Route {
    int32_t count;
    Point points[MAX_WAYPOINTS];
} Route;

static inline Segment route_leg(const Route *route, int32_t leg)
{
    return (Segment){route->points[leg], route->points[leg + 1]};
}

Length route_length(const Route *route);

/* False if there is no way that is at most `longest`. With ANY_LENGTH the route then goes as near as it could. */
bool find_route(const Surroundings *around, const Box *mover, Point goal, Length longest, Route *route);
/* The way to a goal, or if a unit's centre could not be there, to the last point before it that would do. */
void find_way_toward(const Surroundings *around, const Box *mover, Point goal, Route *route);
