/* Finds a spreadsheet's header, and from it the delimiter, the ruleset and what each column holds. */
#pragma once

#include "formats/import/dialect.h"
#include "formats/import/grid.h"

/* Not a unit's keys: columns of special rules or equipment in the parent game's words. */
#define SPECIAL_RULES "special_rules"
#define EQUIPMENT "equipment"

typedef struct Header {
    char delimiter;
    const Dialect *dialect;
    const Node *row;
    int32_t width, name_column;
    int32_t first_node;                 /* how many the document had before this sheet */
    const char *paths[MAX_COLUMNS + 1]; /* each column's key, counting from 1; NULL for one that is not used */
} Header;

bool header_find(Intake *intake, const char *text, Header *header);
