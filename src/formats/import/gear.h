/* What the figures and text of a roster's weapon, armour or item state, in the form of an entry of a mapping. */
#pragma once

#include "formats/import/kit.h"
#include "formats/import/selection.h"

/* Each of these has no `rule` if the profile states nothing of the kind. */

/* The mapping knows what kind of weapon it is, and the roster its range and strength in this game. */
Meaning gear_missile(const Kit *kit, const Node *profile);
/* A weapon in hand or a piece of armour whose name the mapping lacks. */
Meaning gear_unknown(const Kit *kit, const Node *profile);
/* It may also be a rule, with its description. */
Meaning gear_ward(const Kit *kit, const Node *profile);
