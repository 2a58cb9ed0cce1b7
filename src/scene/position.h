/* Where the pieces stand, as one seat knows it. */
#pragma once

#include "formats/scenario.h"
#include "store/snapshot.h"

/* A seat is a side, NO_SIDE for the umpire, or this. As a View's side it owns no unit, and so knows only those that
 * their enemy sees. */
enum { SPECTATOR = SIDES };

/* `audience` has a BIT for each side that may know of an event. */
static inline bool seat_hears(int32_t seat, uint32_t audience)
{
    uint32_t needed = seat == NO_SIDE ? 0 : seat == SPECTATOR ? BIT(0) | BIT(1) : BIT(seat);
    return (audience & needed) == needed;
}

/* A snapshot may be of any earlier moment: the view gives only the seat, and what never changes in a unit. */
/* Copies what the seat knows of `whole`. A unit that it does not know of does not exist there. */
void snapshot_censor(Snapshot *known, const Snapshot *whole, View view);
/* These take censored snapshots. */
json_t *position_json(const Snapshot *known, View view);
/* NULL if nothing has changed. */
json_t *shift_json(const Snapshot *before, const Snapshot *after, View view);

json_t *id_json(const Battle *battle, UnitId id);
json_t *side_json(int32_t side);
json_t *place_json(Point at, Angle facing, Length width, Length depth);
/* setting.c */
json_t *setting_json(const LoadedScenario *loaded, const char *const players[SIDES]);
/* With its opening position, in which every unit has a place. */
json_t *scenario_scene(const LoadedScenario *loaded);
