#include "session/game/page.h"

#include <string.h>

Page page_new(Markup markup)
{
    return (Page){markup, g_string_new(NULL)};
}

char *page_finish(Page *page)
{
    return g_string_free(page->text, false);
}

/* What could begin a link, a mention or a list in a forum's Markdown, though it is harmless elsewhere. */
static bool is_risky(const char *text, const char *at)
{
    bool leads = at == text + strspn(text, "0123456789");
    return (leads && strchr("-+.)=", *at)) || (strchr(".:", *at) && at[1] && at[1] != ' ' && !g_ascii_isdigit(at[1]));
}

/* BBCode has no escape that every forum knows, so its brackets become their wide forms. */
static void append_escaped(Page *page, const char *text)
{
    for (const char *at = text; *at; at++) {
        if (page->markup == MARKUP_BBCODE && strchr("[]", *at)) {
            g_string_append(page->text, *at == '[' ? "［" : "］");
            continue;
        }
        if (page->markup == MARKUP_MARKDOWN && (strchr("\\`*_[]<>#|~&!@$", *at) || is_risky(text, at)))
            g_string_append_c(page->text, '\\');
        g_string_append_c(page->text, *at);
    }
}

static void start_block(Page *page, bool item)
{
    if (page->text->len > 0 && !(item && page->in_list))
        g_string_append_c(page->text, '\n');
    page->in_list = item;
}

static void write_line(Page *page, const char *opening, const char *closing, const char *format, va_list arguments)
{
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    g_autofree char *text = placed_message(NOWHERE, raw);
    g_string_append(page->text, opening);
    append_escaped(page, text);
    g_string_append_printf(page->text, "%s\n", closing);
}

void page_heading(Page *page, const char *format, ...)
{
    static const char *const OPENINGS[] = {"", "### ", "[b]"};
    va_list arguments;
    va_start(arguments, format);
    start_block(page, false);
    write_line(page, OPENINGS[page->markup], page->markup == MARKUP_BBCODE ? "[/b]" : "", format, arguments);
    page->in_list = true;
    va_end(arguments);
}

void page_paragraph(Page *page, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    start_block(page, false);
    write_line(page, "", "", format, arguments);
    va_end(arguments);
}

void page_item(Page *page, int depth, const char *format, ...)
{
    static const char *const OPENINGS[][2] = {{"  ", "    "}, {"- ", "  - "}, {"• ", "– "}};
    va_list arguments;
    va_start(arguments, format);
    start_block(page, true);
    write_line(page, OPENINGS[page->markup][depth > 1], "", format, arguments);
    va_end(arguments);
}

void page_figure(Page *page, const char *lines)
{
    static const char *const FENCES[][2] = {{"", ""}, {"```\n", "```\n"}, {"[code]\n", "[/code]\n"}};
    start_block(page, false);
    g_string_append_printf(page->text, "%s%s%s", FENCES[page->markup][0], lines, FENCES[page->markup][1]);
}
