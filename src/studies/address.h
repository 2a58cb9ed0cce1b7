/* Finds what a dotted key means in a scenario. */
#pragma once

#include "studies/draft.h"

/* Sets a key in a copy of the draft. A key leads down from the top, and picks an item of a list by its name or its
 * number from 1. It may also begin with a side, a unit, "Side/Unit" or a house rule. */
bool address_set(const Draft *draft, ScenarioSource *copy, const char *key, const char *value, GError **error);
