/* Finds a spreadsheet's header, and from it the delimiter, the ruleset and what each column holds. */
#pragma once

#include "formats/import/dialect.h"
#include "formats/import/grid.h"

/* Not a unit's keys: columns of special rules or equipment in the parent game's words. */
#define SPECIAL_RULES "special_rules"
#define EQUIPMENT "equipment"
/* Nor is a column such as "Musician" or "Shields", which is ticked for the units that have it. */
#define TICKED "ticked"
/* Nor one that names each row's model, beside one that names its unit. */
#define MODEL_NAME "model_name"

typedef struct Header {
    char delimiter; /* 0 in a workbook */
    const Dialect *dialect;
    const Node *row;
    int32_t width, name_column;
    int32_t known;                      /* how many of its columns are understood */
    bool prices_each;                   /* its points are for one model */
    int32_t first_node;                 /* how many the document had before this sheet */
    const char *paths[MAX_COLUMNS + 1]; /* each column's key, counting from 1; NULL for one that is not used */
    uint8_t claims[MAX_COLUMNS + 1];    /* how good that is; see Column */
} Header;

/* Replaces `best`, which starts as {0}, with any of the first rows that has a better claim to be the header. */
void header_seek(Document *document, const Node *rows, char delimiter, Header *best);
/* The same in text, with each delimiter. */
Header header_seek_in_text(Intake *intake, const char *text);
/* Settles what each column holds, going by the rows under it too, or refuses the sheet. */
bool header_settle(Intake *intake, Header *header);
/* Both of those, to tell whether a text is a sheet at all. */
bool header_find(Intake *intake, const char *text, Header *header);

/* The key of a cell's column, or "" if that is not used. */
const char *header_path(const Header *header, const Node *cell);
/* A row's cell for a key, or NULL if it is empty. */
const Node *header_cell(const Header *header, const Node *row, const char *path);
/* The first column for a key, or 0. */
int32_t header_column(const Header *header, const char *path);
/* Its ruleset has this key, but no column gives it. */
bool header_lacks(const Header *header, const char *path);
