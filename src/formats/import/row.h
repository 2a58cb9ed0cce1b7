/* One row of a spreadsheet as a unit's keys. */
#pragma once

#include "formats/import/header.h"

/* What lasts from one row to the next. */
typedef struct Rows {
    Intake *intake;
    Header header;
    const char *section; /* a slot or "character", from the heading above; or NULL */
    int32_t kit_items;
} Rows;

bool row_has_ratings(const Header *header, const Node *row);
/* Gives a unit that has only its name the rest of its row, and the rows under it that are its mount's or officers'.
 * Closes its inventory. Returns the last row that it took, or NULL on error. */
const Node *row_read(Rows *rows, const Node *cells, Node *unit);
