/* A page of a report in one of several markups. Whatever is written to it stays text. */
#pragma once

#include "session/game/game.h"

typedef enum Markup { MARKUP_NONE, MARKUP_MARKDOWN, MARKUP_BBCODE } Markup;

typedef struct Page {
    Markup markup;
    GString *text;
    bool in_list;
} Page;

Page page_new(Markup markup);
/* The caller frees it. */
char *page_finish(Page *page);

void page_heading(Page *page, const char *format, ...) G_GNUC_PRINTF(2, 3);
void page_paragraph(Page *page, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* `depth` is 1 or 2. */
void page_item(Page *page, int depth, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Lines of fixed width, which must hold nothing that a user wrote. */
void page_figure(Page *page, const char *lines);
