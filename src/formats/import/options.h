/* The special rules, equipment and command that hang on a roster's unit. */
#pragma once

#include "formats/import/kit.h"
#include "formats/import/lineup.h"

/* Enters a selection and everything under it in an inventory. */
void options_enter(Inventory *inventory, const Node *selection);
/* The inventory's item for a selection. */
Item *selection_item(Inventory *inventory, const Node *selection);
/* The rider's kit takes all that is not its steed's. */
void options_take(const Lineup *lineup, const Node *unit, Kit *rider);
/* For a unit that has the stock powers: its own spells give way to them. */
void options_settle_spells(Inventory *inventory, const Node *selection);
