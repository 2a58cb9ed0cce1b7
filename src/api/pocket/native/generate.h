#pragma once

/* The C that defines BOOKS (pocket/books.h). The caller frees it. */
char *books_source(void);
