/* Profiles for units that have none: their namesakes' in another army, or else the nearest in the bundled list. */
#pragma once

#include "formats/import/kit.h"

/* The `lender_names` of an intake whose `lender` is this army. The caller frees the table. */
GHashTable *loan_index(const Node *army);
/* A unit in our keys to borrow from, or NULL if the intake offers none. `army` is its army's name, or "". The inventory
 * is told where the profile came from. */
const Node *loan_find(Intake *intake, Inventory *inventory, const Node *unit, const char *army);
/* The same for an option that names a mount; what it lends outranks the rider's own. */
const Node *loan_find_mount(Intake *intake, Item *option);
/* Gives the unit the lender's ratings, kind and mount, in place of any that it has. */
void loan_ratings(Document *document, Node *unit, const Node *lender);
/* Between finishing its kit and adding up its save, gives it whatever else it lacks: a save, a weapon, traits. */
void loan_rest(Kit *kit, Node *unit, const Node *lender);
