/* One line of a list in text or Markdown, taken apart. */
#include "formats/import/roster.h"

#include "formats/import/importer.h"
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

static void take_points(Document *document, ListLine *line, GString *text)
{
    static GRegex *kept[COUNT_OF(PRICES)];
    for (int index = 0; !line->points && index < COUNT_OF(PRICES); index++) {
        g_autoptr(GMatchInfo) match = NULL;
        int start = 0;
        int end = 0;
        if (!g_regex_match(kept_pattern(&kept[index], PRICES[index]), text->str, 0, &match))
            continue;
        g_autofree char *amount = g_match_info_fetch(match, 1);
        g_autoptr(GString) number = g_string_new(amount);
        g_string_replace(number, ",", "", 0);
        line->points = document_keep(document, number->str);
        g_match_info_fetch_pos(match, 0, &start, &end);
        g_string_erase(text, start, end - start);
    }
}

/* Whether it matched. */
static bool erase(GString *text, GRegex **kept, const char *pattern)
{
    g_autofree char *rest = g_regex_replace_literal(kept_pattern(kept, pattern), text->str, -1, 0, "", 0, NULL);
    bool erased = rest && strlen(rest) < text->len;
    if (rest)
        g_string_assign(text, rest);
    return erased;
}

static ListLine read_line(Document *document, const char *written)
{
    static GRegex *kept[5];
    ListLine line = {.indent = (int32_t)strspn(written, " \t")};
    g_autofree char *tidy = squeeze_spaces(written);
    g_autoptr(GString) text = g_string_new(tidy);
    /* Emphasis in Markdown and BBCode, and Old World Builder's remarks in braces. */
    erase(text, &kept[0],
          "\\[/?(?:[biu*]|size|color|url|list|quote|spoiler)(?:=[^\\]]{0,80})?\\]|\\*\\*|__|`| ?\\{[^}]{0,80}\\}");
    line.is_bulleted = erase(text, &kept[1], "^(?:(?:-#|[-*•·>.–]) |•|-(?=\\p{L}))+");
    line.is_heading = erase(text, &kept[2], "^(?:#+|\\+\\++|==+|--+) ?|^\\+ (?=.* \\+$)| ?(?:(?<= )\\++|==+|--+)$");
    line.is_bulleted |= erase(text, &kept[3], "^\\+ ?");
    erase(text, &kept[4], "(?<!\\S)\\*(?=\\p{L})|(?<=[\\p{L})!])\\*(?!\\S)");
    if (!line_profile(document, text->str, NOWHERE))
        take_points(document, &line, text);
    g_autofree char *rest = squeeze_spaces(text->str);
    line.text = document_keep(document, rest);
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
    static GRegex *kept;
    static GRegex *price;
    const GRegex *counted =
        kept_pattern(&kept, "^(?|([1-9]\\d{0,3})(?: ?[xх×])? (?=\\D)|[xх×]([1-9]\\d{0,3}) )|"
                            "(?| [xх×] ?([1-9]\\d{0,3})| ?\\([xх×]?([1-9]\\d{0,3})(?: models?)?\\))$");
    g_autoptr(GMatchInfo) match = NULL;
    GString *name = g_string_new(text);
    int start = 0;
    int end = 0;
    *count = 0;
    if (g_regex_match(counted, text, 0, &match) && g_match_info_fetch_pos(match, 0, &start, &end)) {
        *count = whole_number(text + start + strcspn(text + start, "0123456789"));
        g_string_erase(name, start, end - start);
        /* After a count, a number in brackets is a price. */
        erase(name, &price, " ?\\(\\d+\\)$");
    }
    return g_string_free(name, false);
}

static void add_characteristic(Document *document, Node *profile, const char *name, const char *value)
{
    Node *characteristic = document_node(document, NODE_MAP, profile->value.place);
    put_text(document, characteristic, "name", name);
    put_text(document, characteristic, "value", value);
    node_append(put_branch(document, profile, "characteristics", NODE_LIST), characteristic);
}

/* Nine labelled ratings are in the usual order, whatever the language of the labels. */
static Node *labelled_profile(Document *document, const char *text, Place place)
{
    enum { FEWEST = 6, MOST = 16 };
    static GRegex *kept;
    const GRegex *pair = kept_pattern(
        &kept, "(?<![\\p{L}\\[])(\\p{L}{1,3})(?|\\(((?:[^()]|\\([^()]{0,9}\\)){0,12})\\)|: ?([^ |,]{1,12})|"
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
        add_characteristic(document, profile, is_foreign ? STAT_KEYS[index / 2] : words->pdata[index],
                           words->pdata[index + 1]);
    return profile;
}

Node *line_profile(Document *document, const char *text, Place place)
{
    static GRegex *kept;
    const GRegex *row =
        kept_pattern(&kept, "^([^\\d]{0,100}?)((?:(?:^|[ :|/]{1,3})(?:\\(?\\+?\\d{0,2}D?\\d\\)?|[-*–])){9})[ |]{0,2}$");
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
        add_characteristic(document, profile, STAT_KEYS[stat], values[stat]);
    return profile;
}
