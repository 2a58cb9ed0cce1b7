/* A spreadsheet as rows of cells, and CSV read into one. */
#include "formats/import/spreadsheet.h"

#include "engine/wording/translate.h"
#include "formats/file.h"

#include <csv.h>
#include <string.h>

static bool cell_fits(CellGrid *grid, Place place, size_t size, bool starts_row, GError **error)
{
    if (size > MAX_CELL_BYTES)
        return refuse_at(error, place, _("A cell is longer than %d bytes, which is the limit."), MAX_CELL_BYTES);
    grid->size += size;
    if (grid->size > (size_t)MAX_FILE_MIB << 20)
        return refuse_at(error, place, _("The cells hold more than %d MiB, which is the limit."), MAX_FILE_MIB);
    if (place.column > MAX_COLUMNS)
        return refuse_at(error, place, _("There are more than %d columns, which is the limit."), MAX_COLUMNS);
    if (starts_row && grid->row_count == MAX_ROWS)
        return refuse_at(error, place, _("There are more than %d rows, which is the limit."), MAX_ROWS);
    return grid->cell_count++ < MAX_CELLS ||
           refuse_at(error, place, _("There are more than %d filled cells, which is the limit."), MAX_CELLS);
}

bool grid_put(CellGrid *grid, Place place, const char *text, GError **error)
{
    bool starts_row = !grid->row || grid->row->value.place.line != place.line;
    if (!*text)
        return true;
    if (!cell_fits(grid, place, strnlen(text, MAX_CELL_BYTES + 1), starts_row, error))
        return false;
    g_autofree char *tidy = squeeze_spaces(text);
    if (!*tidy)
        return true;
    if (starts_row) {
        grid->row = document_node(grid->document, NODE_LIST, (Place){place.file, place.line, 0});
        grid->row_count++;
        node_append(grid->rows, grid->row);
    }
    Node *cell = document_scalar(grid->document, tidy, place);
    cell->key.text = strchr(text, '\n') ? document_keep(grid->document, text) : NULL;
    node_append(grid->row, cell);
    return true;
}

void grid_insert(Document *document, Node *row, const Node *cell)
{
    Place place = {row->value.place.file, row->value.place.line, cell->value.place.column};
    const Node **link = &row->first;
    while (*link && (*link)->value.place.column < place.column)
        link = &((Node *)*link)->next;
    if (*link && (*link)->value.place.column == place.column)
        return;
    Node *copy = copy_to_place(document, cell, place);
    if (!*link) {
        node_append(row, copy);
        return;
    }
    copy->parent = row;
    copy->next = *link;
    *link = copy;
}

bool grid_put_again(CellGrid *grid, Node *row, const Node *cell, GError **error)
{
    if (!cell_fits(grid, cell->value.place, strlen(cell->value.text), false, error))
        return false;
    grid_insert(grid->document, row, cell);
    return true;
}

const Node *cell_in_column(const Node *row, int32_t column)
{
    for_each_child (cell, row)
        if (cell->value.place.column == column)
            return cell;
    return NULL;
}

const char *cell_lines(const Node *cell)
{
    return cell->key.text ? cell->key.text : cell->value.text;
}

typedef struct CsvReader {
    CellGrid grid;
    char delimiter;
    Place place; /* the line on which this row began, and the last column read */
    int32_t line;
    bool doubles_quotes; /* this row has a quotation mark written as two */
    GError *error;
} CsvReader;

/* A quotation mark that was meant as text opens a cell that runs on to the next one. Such a cell holds a delimiter, and
 * either a mark that no program would write alone, or a number between delimiters among several lines. */
static bool has_swallowed(const CsvReader *reader, const char *text)
{
    const char *delimiter = strchr(text, reader->delimiter);
    if (delimiter && strchr(text, '"') && !reader->doubles_quotes)
        return true;
    for (; delimiter && strchr(text, '\n'); delimiter = strchr(delimiter + 1, reader->delimiter)) {
        size_t digits = strspn(delimiter + 1, "0123456789");
        if (digits > 0 && (delimiter[1 + digits] == reader->delimiter || delimiter[1 + digits] == '\n'))
            return true;
    }
    return false;
}

static void end_cell(void *text, size_t size, void *data)
{
    CsvReader *reader = data;
    reader->place.column++;
    if (size == 0 || reader->error)
        return;
    if (has_swallowed(reader, size > MAX_CELL_BYTES ? "" : text))
        refuse_at(&reader->error, reader->place,
                  _("This cell opens with a quotation mark that swallows the cells after it. Remove the mark, or "
                    "write the cell as \"\"\"Iron\"\" Guard\"."));
    else
        grid_put(&reader->grid, reader->place, text, &reader->error);
}

static void end_row(int terminator G_GNUC_UNUSED, void *data)
{
    CsvReader *reader = data;
    reader->place = (Place){reader->place.file, reader->line + 1, 0};
    reader->doubles_quotes = false;
}

/* A line at a time, since libcsv does not count them. It is lenient about quotes, so that 4" is a cell. */
Node *grid_read(Document *document, const char *text, const char *path, char delimiter, int32_t most_rows,
                GError **error)
{
    CsvReader reader = {{document, document_node(document, NODE_LIST, (Place){.file = path})}, delimiter, {path, 1, 0}};
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)delimiter);
    csv_set_blk_size(&parser, (size_t)1 << 20);
    while (*text && !reader.error && reader.grid.row_count < most_rows) {
        size_t length = 0;
        for (; text[length] && text[length] != '\r' && text[length] != '\n'; length++)
            reader.doubles_quotes |= text[length] == '"' && text[length + 1] == '"';
        reader.line++;
        csv_parse(&parser, text, length, end_cell, end_row, &reader);
        csv_parse(&parser, "\n", 1, end_cell, end_row, &reader);
        text += length + (text[length] == '\r');
        text += *text == '\n';
    }
    csv_free(&parser);
    if (!reader.error && !*text && reader.place.line <= reader.line)
        refuse_at(&reader.error, (Place){path, reader.place.line, reader.place.column + 1},
                  _("This cell opens with a quotation mark that is never closed."));
    if (!reader.error)
        return reader.grid.rows;
    g_propagate_error(error, reader.error);
    return error ? NULL : reader.grid.rows;
}
