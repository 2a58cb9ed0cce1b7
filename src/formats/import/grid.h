/* CSV or TSV as rows of cells. */
#pragma once

#include "formats/import/intake.h"

enum { MAX_ROWS = 10000, MAX_COLUMNS = 256, MAX_CELLS = 100000, MAX_CELL_BYTES = 4096 };

/* A list of the rows that hold anything, each a list of its cells that do. A cell's place gives its column.
 * Stops early once it has `most_rows`. On error returns NULL, unless `error` is NULL: then it returns what it read. */
Node *grid_read(Document *document, const char *text, const char *path, char delimiter, int32_t most_rows,
                GError **error);
