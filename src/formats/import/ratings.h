/* A unit's and its mount's numbers, from the profiles in a list. */
#pragma once

#include "formats/import/inventory.h"
#include "formats/import/lineup.h"

/* Gives the unit its ratings, and a `mount` if it has one. */
void ratings_put(Document *document, Inventory *inventory, const Lineup *lineup, Node *unit);
/* Gives one that has its own ratings only the mount, and its pace. */
void ratings_put_mount(Document *document, Inventory *inventory, const Lineup *lineup, Node *unit);
/* A monster or chariot under one rider, whether it has its own wounds or adds to his. */
bool has_great_mount(const Lineup *lineup);
