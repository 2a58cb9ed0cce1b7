#pragma once

#include "formats/json.h"

/* The C that defines BOOKS (pocket/books.h). The caller frees it. */
char *books_source(void);
/* web/src/referee/catalogue.ts has its shape. */
json_t *catalogue_json(void);
