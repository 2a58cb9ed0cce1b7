/* Writes one JSON object straight out. A batch writes thousands of answers, and building a tree to dump cost more than
 * all the rest of a question. A `name` is the program's own and needs no escaping; inside a list it is NULL. */
#pragma once

#include "wording/say.h"

typedef struct Reply {
    Text text;
    bool follows; /* the next item needs a comma */
} Reply;

void reply_start(Reply *reply);
/* One line with its newline, which the caller frees. */
char *reply_finish(Reply *reply);

/* `bracket` is one of { [ and then one of } ]. */
void reply_open(Reply *reply, const char *name, char bracket);
void reply_close(Reply *reply, char bracket);
/* Begins an item, for the caller to write its value. */
FILE *reply_item(Reply *reply, const char *name);
void reply_text(Reply *reply, const char *name, const char *text);
/* Closes the text, and frees it. */
void reply_written(Reply *reply, const char *name, Text *text);
void reply_number(Reply *reply, const char *name, double value);
void reply_flag(Reply *reply, const char *name, bool value);
/* An item of a list: {"rule", "text"}. */
void reply_reason(Reply *reply, NoteId cited, const char *text);
