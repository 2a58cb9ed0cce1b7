/* One cell of a spreadsheet as the value of a unit's key. */
#pragma once

#include "formats/import/header.h"

/* Gives the unit a key, unless the cell says "none". Values are respelled here, and checked later. */
bool cell_put(Intake *intake, const Header *header, const Node *cell, const char *path, Node *unit);
/* A number with a decimal comma, or spaces between thousands, in our spelling; any other text as it is.
 * NULL, with an error, if it could be read two ways. */
const char *cell_number(Intake *intake, const Header *header, const Node *cell);
