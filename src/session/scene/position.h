/* Where the pieces stand, as one seat knows it. */
#pragma once

#include "formats/scenario.h"
#include "session/game/seat.h"
#include "session/scene/lookout.h"

/* A snapshot may be of any earlier moment: the view gives only the seat, and what never changes in a unit. */
/* Copies what the seat knows of `whole`. A unit that it does not know of does not exist there. A spectator at a field
 * needs a lookout that has followed `whole`; for any other seat it is NULL. */
void snapshot_censor(Snapshot *known, const Snapshot *whole, View view, const Lookout *lookout);
/* These take censored snapshots. */
json_t *position_json(const Snapshot *known, View view);
/* NULL if nothing has changed. */
json_t *shift_json(const Snapshot *before, const Snapshot *after, View view);

json_t *id_json(const Battle *battle, UnitId id);
json_t *description_json(const Description *description, const Battle *battle, UnitId id);
json_t *side_json(int32_t side);
json_t *place_json(Point at, Angle facing, Length width, Length depth);
/* setting.c */
json_t *setting_json(const LoadedScenario *loaded, const char *const players[SIDES]);
/* With its opening position, in which every unit has a place. */
json_t *scenario_scene(const LoadedScenario *loaded);
/* The same with only what a spectator would see as the battle begins. */
json_t *scenario_preview(const LoadedScenario *loaded);
