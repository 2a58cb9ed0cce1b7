/* One line of a list in text or Markdown, taken apart. */
#pragma once

#include "formats/import/intake.h"

typedef struct ListLine {
    int32_t number, indent;
    bool is_bulleted, is_heading, follows_gap;
    const char *text;   /* without its markup and its points */
    const char *points; /* or NULL */
} ListLine;

/* Those that hold anything. Their text lasts as long as the document. */
GArray *list_lines(Document *document, const char *text);

/* "20 Spearmen" is 20 of "Spearmen". `count` is 0 if the text has none. The caller frees the name. */
char *split_count(const char *text, int32_t *count);
/* A profile, as a roster would write it, from a line such as "[Reeve] M(4) WS(5) ..." or "Reeve 4 5 ..."; or NULL. */
Node *line_profile(Document *document, const char *text, Place place);
