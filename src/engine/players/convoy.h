/* H12: a convoy is a unit that a victory condition names to leave the field. This is how it goes, and how it is
 * stopped. Both sides know which unit it is. */
#pragma once

#include "engine/players/tactics.h"

/* The side's, or the regiment that he is inside; or NO_UNIT. */
UnitId convoy_of(const Battle *battle, int32_t side);
/* To go on toward `edge` would bring it within an enemy's charge, and it has the time and the escort to wait. */
bool convoy_should_wait(const Situation *situation, Point edge);
/* A charge at the enemy's convoy, if it has one that is not hopeless. */
bool charge_convoy(Situation *situation, Order *order);
/* The enemy's convoy if the unit has a shot at it, or NO_UNIT. */
UnitId convoy_to_shoot(Situation *situation);
/* A unit that is faster than the enemy's convoy goes to cut it off, unless it is about to be charged itself. */
bool head_off_convoy(const Situation *situation, Order *order);
