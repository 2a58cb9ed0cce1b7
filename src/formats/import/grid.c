#include "formats/import/grid.h"

#include "wording/translate.h"

#include <csv.h>
#include <string.h>

typedef struct Grid {
    Document *document;
    Node *rows, *row;
    Place place; /* the line on which this row began, and the last column read */
    int32_t line, row_count, cell_count;
    GError *error;
} Grid;

static bool cell_fits(Grid *grid, size_t size)
{
    if (size > MAX_CELL_BYTES)
        return refuse_at(&grid->error, grid->place, _("A cell is longer than %d bytes, which is the limit."),
                         MAX_CELL_BYTES);
    if (grid->place.column > MAX_COLUMNS)
        return refuse_at(&grid->error, grid->place, _("There are more than %d columns, which is the limit."),
                         MAX_COLUMNS);
    if (!grid->row && grid->row_count == MAX_ROWS)
        return refuse_at(&grid->error, grid->place, _("There are more than %d rows, which is the limit."), MAX_ROWS);
    return grid->cell_count++ < MAX_CELLS ||
           refuse_at(&grid->error, grid->place, _("There are more than %d filled cells, which is the limit."),
                     MAX_CELLS);
}

static void end_cell(void *text, size_t size, void *data)
{
    Grid *grid = data;
    grid->place.column++;
    if (size == 0 || grid->error || !cell_fits(grid, size))
        return;
    g_autofree char *tidy = squeeze_spaces(text);
    if (!tidy[0])
        return;
    if (!grid->row) {
        grid->row = document_node(grid->document, NODE_LIST, (Place){grid->place.file, grid->place.line, 0});
        grid->row_count++;
        node_append(grid->rows, grid->row);
    }
    node_append(grid->row, document_scalar(grid->document, tidy, grid->place));
}

static void end_row(int terminator G_GNUC_UNUSED, void *data)
{
    Grid *grid = data;
    grid->row = NULL;
    grid->place = (Place){grid->place.file, grid->line + 1, 0};
}

/* A line at a time, since libcsv does not count them. It is lenient about quotes, so that 4" is a cell. */
Node *grid_read(Document *document, const char *text, const char *path, char delimiter, int32_t most_rows,
                GError **error)
{
    Grid grid = {document, document_node(document, NODE_LIST, (Place){.file = path}), .place = {path, 1, 0}};
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)delimiter);
    csv_set_blk_size(&parser, (size_t)1 << 20);
    while (*text && !grid.error && grid.row_count < most_rows) {
        size_t length = 0;
        while (text[length] && text[length] != '\r' && text[length] != '\n')
            length++;
        grid.line++;
        csv_parse(&parser, text, length, end_cell, end_row, &grid);
        csv_parse(&parser, "\n", 1, end_cell, end_row, &grid);
        text += length + (text[length] == '\r');
        text += *text == '\n';
    }
    csv_free(&parser);
    if (!grid.error && !*text && grid.place.line <= grid.line)
        refuse_at(&grid.error, (Place){path, grid.place.line, grid.place.column + 1},
                  _("This cell opens with a quotation mark that is never closed."));
    if (!grid.error)
        return grid.rows;
    g_propagate_error(error, grid.error);
    return error ? NULL : grid.rows;
}
