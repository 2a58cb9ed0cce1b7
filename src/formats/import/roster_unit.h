/* One of a roster's units in our keys. */
#pragma once

#include "formats/import/inventory.h"

/* What the units of one force share. */
typedef struct RosterForce {
    const char *army;      /* its catalogue's name, or "" */
    const Node *rules;     /* those that hold for every unit */
    bool has_saddle_bonus; /* in this game a rider's save is one better */
    Inventory *inventory;  /* of what concerns no one unit */
} RosterForce;

/* Gives an empty map the unit of a selection in regular form, and closes its inventory. Returns whether it has a
 * profile.
 */
bool roster_unit_fill(Intake *intake, const RosterForce *force, const Node *selection, Node *unit);
