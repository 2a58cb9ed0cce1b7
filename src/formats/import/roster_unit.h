/* One of a roster's units in our keys. */
#pragma once

#include "formats/import/lineup.h"

/* A unit where it stands in its roster. */
typedef struct Listing {
    const Node *roster, *force, *selection;
    const Lineup *lineup;
    bool is_character;
} Listing;

bool roster_is_character(const Node *selection);
/* Adds all but the name, models and points, and warns of whatever was lost. */
void roster_unit_fill(Intake *intake, const Listing *listing, Node *unit);
