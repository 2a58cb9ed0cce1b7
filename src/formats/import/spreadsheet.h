/* An army kept as a spreadsheet: a header, then a unit in each row. */
#pragma once

#include "formats/import/importer.h"

/* grid.c */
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
/* NULL if it is empty. */
const Node *cell_in_column(const Node *row, int32_t column);
/* A cell's text with its line breaks, which part the items of a list. */
const char *cell_lines(const Node *cell);

/* The rows of CSV or TSV. Stops early once it has `most_rows`. On error returns NULL, unless `error` is NULL: then it
 * returns what it read. */
Node *grid_read(Document *document, const char *text, const char *path, char delimiter, int32_t most_rows,
                GError **error);

/* header.c */
/* Not a unit's keys: columns of special rules or equipment in the parent game's words. */
#define SPECIAL_RULES "special_rules"
#define EQUIPMENT "equipment"
/* Nor is a column such as "Musician" or "Shields", which is ticked for the units that have it. */
#define TICKED "ticked"
/* Nor one that names each row's model, beside one that names its unit. */
#define MODEL_NAME "model_name"

typedef struct Header {
    char delimiter; /* 0 in a workbook */
    const Ruleset *ruleset;
    const Node *row;
    int32_t width, name_column;
    int32_t known;                      /* how many of its columns are understood */
    bool prices_each;                   /* its points are for one model */
    int32_t first_node;                 /* how many the document had before this spreadsheet */
    const char *paths[MAX_COLUMNS + 1]; /* each column's key, counting from 1; NULL for one that is not used */
    uint8_t claims[MAX_COLUMNS + 1];    /* how good that is; see Column */
} Header;

/* Replaces `best`, which starts as {0}, with any of the first rows that has a better claim to be the header. */
void header_seek(Document *document, const Node *rows, char delimiter, Header *best);
/* The same in text, with each delimiter. */
Header header_seek_in_text(Importer *importer, const char *text);
/* Settles what each column holds, going by the rows under it too, or refuses the spreadsheet. */
bool header_settle(Importer *importer, Header *header);

/* The key of a cell's column, or "" if that is not used. */
const char *header_path(const Header *header, const Node *cell);
/* A row's cell for a key, or NULL if it is empty. */
const Node *header_cell(const Header *header, const Node *row, const char *path);
/* Its text, or "". */
const char *text_under(const Header *header, const Node *row, const char *path);
/* The first column for a key, or 0. */
int32_t header_column(const Header *header, const char *path);
/* Its ruleset has this key, but no column gives it. */
bool header_lacks(const Header *header, const char *path);

/* cell.c */
/* Gives the unit a key, unless the cell says "none". Values are respelled here, and checked later. */
bool cell_put(Importer *importer, const Header *header, const Node *cell, const char *path, Node *unit);
/* A number with a decimal comma, or spaces between thousands, in our spelling; any other text as it is.
 * NULL, with an error, if it could be read two ways. */
const char *cell_number(Importer *importer, const Header *header, const Node *cell);

/* A row that is no unit of its own, but the mount, an officer or an extra of the unit above it. */
typedef struct SubRow {
    enum { UNIT_ROW, MOUNT_ROW, OFFICER_ROW, EXTRA_ROW } role;
    const char *officer; /* a value of "command" in the known words */
} SubRow;

/* A row's ratings. Its name is the model's, or else the unit's, or "". */
Statline row_statline(const Header *header, const Node *row);
SubRow sub_row_of(const Header *header, const Node *units_row, const Node *row);

/* row.c */
/* What lasts from one row to the next. */
typedef struct Spreadsheet {
    Importer *importer;
    const Header *header;
    Node *units;
    int32_t unit_count, equipment_count;
    int32_t last_line;   /* of the header, or of the last row that joined a unit */
    const char *section; /* a slot or "character", from the heading above; or NULL */
    const Node *total;   /* the points cell of the last totals row */
    bool filled[MAX_COLUMNS + 1];
} Spreadsheet;

bool row_has_ratings(const Header *header, const Node *row);
/* Gives a unit that has only its name the rest of its row, and the rows under it that are its mount's or officers'.
 * Closes its inventory. Returns the number of the last row that it took, or 0 on error. */
int32_t row_read(Spreadsheet *spreadsheet, const Node *cells, Node *unit);

/* spreadsheet.c: each returns an army's map, or NULL on error. */
/* `header` is the best that was found in this text. */
Node *spreadsheet_read(Importer *importer, const char *text, Header *header);
/* From the first of a workbook's worksheets that looks most like an army. */
Node *worksheets_read(Importer *importer, const Node *worksheets);
