/* H12: a convoy is a unit that a victory condition names to leave the field. This is how it goes, and how it is
 * stopped. Both sides know which unit it is. */
#pragma once

#include "engine/players/tactics.h"

/* The side's, or the regiment that he is inside; or NO_UNIT. */
UnitId convoy_of(const Battle *battle, int32_t side);
/* Turns its way to `goal`, on its edge, so as to keep out of the enemy's charges. False if no way does, and it has the
 * time and the escort to wait. Any other unit is left to go straight. */
bool steer_convoy(const Situation *situation, Point *goal);
/* Straight for its edge, and off, as it does when no order can reach it. False if the unit is no convoy. */
bool drive_convoy(View view, UnitId id, Order *order);
/* A charge at the enemy's convoy, if it has one that is not hopeless. */
bool charge_convoy(Situation *situation, Order *order);
/* The enemy's convoy if the unit has a shot at it, or NO_UNIT. */
UnitId convoy_to_shoot(Situation *situation);
/* A unit that is faster than the enemy's convoy, or one of the two nearest to its way out, goes to cut it off, unless
 * it is about to be charged itself. */
bool head_off_convoy(const Situation *situation, Order *order);
