/* Charging into contact (H4), and moving units that are in it. */
#pragma once

#include "engine/battle/move.h"

typedef struct Charge {
    Move move;
    Face face; /* the target's */
} Charge;

/* Why an order cannot be aimed at `target`. An unseen unit is refused exactly as one that does not exist. */
Note target_refusal(View view, UnitId id, UnitId target);
/* Plans a charge of at most `length`, before the ground and turns, or returns why there is none. */
Note plan_charge(View view, UnitId id, UnitId target, Length length, Charge *charge);
/* How far the unit may charge at the present prompt. */
Length charge_length(const Battle *battle, UnitId id);
/* The degrees that a charge pays for. None is owed for a target that going straight ahead would reach. */
int32_t charge_turn(const Box *box, const Box *target);
NoteId face_note(Face face);

/* A place that is really free against that face of the target, as near as may be to where the unit is. */
bool find_contact_place(const Battle *battle, UnitId id, UnitId target, Face face, Box *place);
/* The shift that takes a unit straight back from the face on which an enemy touches it. */
Point backward_shift(const Battle *battle, UnitId id, UnitId enemy, Length length);
/* Shifts a unit without turning it, if there is room for the whole way. */
bool slide_unit(Battle *battle, UnitId id, Point shift);
/* Brings a unit's front round to its one enemy. If there is no room it only counts as facing. */
void turn_to_face(Battle *battle, UnitId id);
