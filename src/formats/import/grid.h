/* A sheet as rows of cells. */
#pragma once

#include "formats/import/intake.h"

enum { MAX_ROWS = 10000, MAX_COLUMNS = 256, MAX_CELLS = 100000, MAX_CELL_BYTES = 4096 };

typedef struct CellGrid {
    Document *document;
    Node *rows; /* a list of those that hold anything, each a list of its cells that do */
    Node *row;
    int32_t row_count, cell_count;
    size_t size; /* of all the text, which a workbook may store once and use many times */
} CellGrid;

/* Adds a cell, unless it is empty. They must come in order. Its place gives its row and column. */
bool grid_put(CellGrid *grid, Place place, const char *text, GError **error);
/* Puts a copy of a cell into a row, in its own column, unless the row has a cell there. */
void grid_insert(Document *document, Node *row, const Node *cell);
/* The same within the grid's limits. */
bool grid_put_again(CellGrid *grid, Node *row, const Node *cell, GError **error);
/* A cell's text with its line breaks, which part the items of a list. */
const char *cell_lines(const Node *cell);

/* The rows of CSV or TSV. Stops early once it has `most_rows`. On error returns NULL, unless `error` is NULL: then it
 * returns what it read. */
Node *grid_read(Document *document, const char *text, const char *path, char delimiter, int32_t most_rows,
                GError **error);
