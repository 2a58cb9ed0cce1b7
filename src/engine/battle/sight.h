/* Who sees whom (H2), and what stands in the line of fire (H8). */
#pragma once

#include "engine/battle/ruleset.h"

/* Range and terrain allow it, whether or not the target is hiding. */
bool has_sight_of(const Battle *battle, UnitId looker, UnitId target);
bool unit_sees(const Battle *battle, UnitId looker, UnitId target);
/* After a unit has moved, hidden, shown itself or left. */
void refresh_sight(Battle *battle, UnitId id);
/* The same for every unit at once. */
void open_eyes(Battle *battle);

/* F62: near enough to find it, and to keep it in sight once found, even when it has come out of hiding. */
bool is_within_search(const Battle *battle, UnitId looker, UnitId target);
/* Whether a unit that came from there has entered ground where troops could hide, or come nearer and has it within
 * its search. It depends on the unit and the terrain alone. */
bool has_scouted(const Battle *battle, UnitId id, Point from);
bool has_found(const Battle *battle, UnitId finder, UnitId hider);
void mark_found(Battle *battle, UnitId finder, UnitId hider);
/* With the characters inside it. Whoever is watching as it hides has found it. */
void set_hidden(Battle *battle, UnitId id, bool hidden);

typedef enum Screen { SCREEN_NONE, SCREEN_FRIEND, SCREEN_ENEMY } Screen;

Screen line_of_fire(View view, UnitId shooter, UnitId target);
/* Degrees from straight ahead to the target's nearest part; 0 if it lies across that line. */
int32_t angle_off_front(const Box *box, const Box *target);
