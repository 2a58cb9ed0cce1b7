/* Writes one JSON object straight out. A batch writes thousands of answers, and building a tree to dump cost more than
 * all the rest of a question. A `name` is the program's own and needs no escaping; inside a list it is NULL. */
#pragma once

#include "engine/wording/say.h"

typedef struct Writer {
    Text text;
    bool follows; /* the next item needs a comma */
} Writer;

void writer_start(Writer *writer);
/* One line with its newline, which the caller frees. */
char *writer_finish(Writer *writer);

/* `bracket` is one of { [ and then one of } ]. */
void writer_open(Writer *writer, const char *name, char bracket);
void writer_close(Writer *writer, char bracket);
/* Begins an item, for the caller to write its value. */
FILE *writer_item(Writer *writer, const char *name);
void writer_text(Writer *writer, const char *name, const char *text);
/* Closes the text, and frees it. */
void writer_take_text(Writer *writer, const char *name, Text *text);
void writer_number(Writer *writer, const char *name, double value);
void writer_flag(Writer *writer, const char *name, bool value);
/* An item of a list: {"rule", "text"}. */
void writer_reason(Writer *writer, NoteId cited, const char *text);
