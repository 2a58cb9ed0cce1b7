/* Running away, and running after. These go round whatever is really there, seen or not. */
#pragma once

#include "engine/battle/move.h"

/* The way that leads from a threat at `from`. */
Angle away_from(const Unit *unit, Point from);
/* The way to the nearest edge that does not lead toward the nearest enemy. */
Angle way_to_safety(const Battle *battle, UnitId id);

/* Moves the unit, unless the move `leaves` the field, which is left to the ruleset. */
void run_headlong(Battle *battle, UnitId id, Angle heading, Length length, Move *move);
/* Runs toward another unit, stopping short of it. Returns how far it went. */
Length run_after(Battle *battle, UnitId id, UnitId prey, Length length);
