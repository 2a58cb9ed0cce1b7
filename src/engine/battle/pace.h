/* How fast a unit moves, or has moved this turn. */
#pragma once

typedef enum Pace { PACE_NONE, PACE_MARCH, PACE_RUN } Pace;
