/* One line of a list in text or Markdown, taken apart. */
#include "formats/import/roster.h"

#include "formats/import/words.h"

#include <string.h>

#define AMOUNT "(\\d{1,3}(?:,\\d{3})+|\\d{1,6}(?:\\.\\d{1,3})?)"
#define POINTS " ?(?:pts?|points?|ptos|punkte|pkt|punkt\\w{0,2}|очк\\w{0,2})\\b\\.?"

/* Where a line may give its points, the surest first. */
static const char *const PRICES[] = {
    "^" AMOUNT "(?:" POINTS ")?$",
    "^" AMOUNT "(?:" POINTS ")? ?[-–—:=] ",
    "(?: [-–—]|[=:@]|\\.\\.+) ?" AMOUNT "(?:" POINTS ")?$",
    "\\[ ?" AMOUNT " ?\\p{L}{0,8}\\.? ?\\]",
    "\\( ?" AMOUNT POINTS " ?\\)",
    "(?:, | [-–—] |(?<![\\d.,]))" AMOUNT POINTS,
    "^\\d.*\\p{L}\\K (\\d{2,4})$",
};

/* Cuts the first match out of a text, and returns its first group, or NULL. The caller frees it. */
static char *cut_match(GString *text, const char *pattern)
{
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    int end = 0;
    if (!g_regex_match(compiled(pattern), text->str, 0, &match))
        return NULL;
    char *group = g_match_info_fetch(match, 1);
    g_match_info_fetch_pos(match, 0, &start, &end);
    g_string_erase(text, start, end - start);
    return group;
}

static const char *cut_points(Document *document, GString *text)
{
    g_autofree char *amount = NULL;
    for (int index = 0; !amount && index < COUNT_OF(PRICES); index++)
        amount = cut_match(text, PRICES[index]);
    return amount ? document_own(document, replace_matches(",", amount, "")) : NULL;
}

/* Whether it matched. */
static bool erase(GString *text, const char *pattern)
{
    g_autofree char *rest = replace_matches(pattern, text->str, "");
    bool erased = rest && strlen(rest) < text->len;
    if (rest)
        g_string_assign(text, rest);
    return erased;
}

static ListLine read_line(Document *document, const char *written)
{
    ListLine line = {.indent = (int32_t)strspn(written, " \t")};
    g_autofree char *tidy = squeeze_spaces(written);
    g_autoptr(GString) text = g_string_new(tidy);
    /* Emphasis in Markdown and BBCode, and Old World Builder's remarks in braces. */
    erase(text,
          "\\[/?(?:[biu*]|size|color|url|list|quote|spoiler)(?:=[^\\]]{0,80})?\\]|\\*\\*|__|`| ?\\{[^}]{0,80}\\}");
    line.is_bulleted = erase(text, "^(?:(?:-#|[-*•·>.–]) |•|-(?=\\p{L}))+");
    line.is_heading = erase(text, "^(?:#+|\\+\\++|==+|--+) ?|^\\+ (?=.* \\+$)| ?(?:(?<= )\\++|==+|--+)$");
    line.is_bulleted |= erase(text, "^\\+ ?");
    erase(text, "(?<!\\S)\\*(?=\\p{L})|(?<=[\\p{L})!])\\*(?!\\S)");
    if (!line_profile(document, text->str, NOWHERE))
        line.points = cut_points(document, text);
    line.text = document_own(document, squeeze_spaces(text->str));
    return line;
}

/* A line that ends in a comma or "and" runs on, unless what follows starts like a new one. */
static size_t length_of_line(const char *text)
{
    enum { LONGEST_JOINED = 1000 };
    size_t length = strcspn(text, "\r\n");
    while (text[length] && length > 3 && length < LONGEST_JOINED) {
        const char *next = text + length + (text[length] == '\r' && text[length + 1] == '\n') + 1;
        bool runs_on = text[length - 1] == ',' || strncmp(text + length - 4, " and", 4) == 0;
        if (!runs_on || !g_ascii_isalpha(next[strspn(next, " ")]))
            break;
        length = (size_t)(next - text) + strcspn(next, "\r\n");
    }
    return length;
}

GArray *list_lines(Document *document, const char *text)
{
    GArray *lines = g_array_new(false, false, sizeof(ListLine));
    bool follows_gap = true;
    for (int32_t number = 1; *text; number++) {
        size_t length = length_of_line(text);
        g_autofree char *written = g_strndup(text, length);
        ListLine line = length > 0 ? read_line(document, written) : (ListLine){.text = ""};
        line.number = number;
        for (const char *at = strchr(written, '\n'); at; at = strchr(at + 1, '\n'))
            number++;
        line.follows_gap = follows_gap;
        follows_gap = !*line.text && !line.points;
        if (!follows_gap)
            g_array_append_val(lines, line);
        text += length + (text[length] == '\r');
        text += *text == '\n';
    }
    return lines;
}

char *split_count(const char *text, int32_t *count)
{
    GString *name = g_string_new(text);
    g_autofree char *number = cut_match(name, "(?|^([1-9]\\d{0,3})(?: ?[xх×])? (?=\\D)|^[xх×]([1-9]\\d{0,3}) |"
                                              " [xх×] ?([1-9]\\d{0,3})$| ?\\([xх×]?([1-9]\\d{0,3})(?: models?)?\\)$)");
    *count = whole_number(number);
    /* After a count, a number in brackets is a price. */
    if (number)
        erase(name, " ?\\(\\d+\\)$");
    return g_string_free(name, false);
}

Node *add_named(Document *document, Node *parent, const char *key, const char *name, const char *value)
{
    Node *node = document_node(document, NODE_MAP, parent->value.place);
    put_text(document, node, "name", name);
    if (value)
        put_text(document, node, "value", value);
    put_item(document, parent, key, node);
    return node;
}

/* Nine labelled ratings are in the usual order, whatever the language of the labels. */
static Node *labelled_profile(Document *document, const char *text, Place place)
{
    enum { FEWEST = 6, MOST = 16 };
    const GRegex *pair =
        compiled("(?<![\\p{L}\\[])(\\p{L}{1,3})(?|\\(((?:[^()]|\\([^()]{0,9}\\)){0,12})\\)|: ?([^ |,]{1,12})|"
                 "[ =]?(\\d{1,2}|-)(?![^ |,;\"]))");
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    for (g_regex_match(pair, text, 0, &match); g_match_info_matches(match) && words->len < 2 * MOST;
         g_match_info_next(match, NULL)) {
        if (words->len == 0)
            g_match_info_fetch_pos(match, 0, &start, NULL);
        g_ptr_array_add(words, g_match_info_fetch(match, 1));
        g_ptr_array_add(words, g_match_info_fetch(match, 2));
    }
    if (words->len < 2 * FEWEST)
        return NULL;
    bool is_foreign = false;
    for (guint index = 0; index < words->len; index += 2)
        is_foreign |= !our_key(words->pdata[index]) && words->len == 2 * STAT_COUNT;
    Node *profile = document_node(document, NODE_MAP, place);
    g_autofree char *name = g_strdelimit(g_strndup(text, (size_t)start), "[]:", ' ');
    put_text(document, profile, "name", name);
    for (guint index = 0; index < words->len; index += 2)
        add_named(document, profile, "characteristics", is_foreign ? STAT_KEYS[index / 2] : words->pdata[index],
                  words->pdata[index + 1]);
    return profile;
}

Node *line_profile(Document *document, const char *text, Place place)
{
    const GRegex *row =
        compiled("^([^\\d]{0,100}?)((?:(?:^|[ :|/]{1,3})(?:\\(?\\+?\\d{0,2}D?\\d\\)?|[-*–])){9})[ |]{0,2}$");
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(row, text, 0, &match))
        return labelled_profile(document, text, place);
    g_autofree char *name = g_strdelimit(g_match_info_fetch(match, 1), "[]|", ' ');
    g_autofree char *ratings = g_strdelimit(g_match_info_fetch(match, 2), ":|/", ' ');
    g_autofree char *tidy = squeeze_spaces(ratings);
    g_auto(GStrv) values = g_strsplit(tidy, " ", STAT_COUNT);
    Node *profile = document_node(document, NODE_MAP, place);
    put_text(document, profile, "name", name);
    for (ListedStat stat = 0; stat < STAT_COUNT && values[stat]; stat++)
        add_named(document, profile, "characteristics", STAT_KEYS[stat], values[stat]);
    return profile;
}
