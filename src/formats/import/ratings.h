/* A unit's and its mount's numbers, from the profiles in a roster. */
#pragma once

#include "formats/import/lineup.h"
#include "formats/import/remarks.h"

/* Gives the unit its ratings, and a `mount` if it has one. */
void ratings_put(Document *document, Remarks *remarks, const Lineup *lineup, Node *unit);
/* A monster or chariot under one rider, whether it has its own wounds or adds to his. */
bool has_great_mount(const Lineup *lineup);
/* The mean of dice such as "2D6+1", rounded up, or the first number of "3(5)". -1 for anything else. */
int32_t rating_estimate(const char *text);
