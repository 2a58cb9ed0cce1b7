/* The special rules, equipment and command that hang on a roster's unit. */
#pragma once

#include "formats/import/kit.h"
#include "formats/import/lineup.h"

/* The rider's kit takes all that is not the mount's. */
void options_take(const Lineup *lineup, const Node *unit, Kit *rider, Kit *mount);
