#include "formats/yaml_slip.h"

#include "engine/wording/translate.h"

#include <string.h>

typedef enum SlipPlace {
    AT_PROBLEM,
    AT_LINE_START, /* the same, but only if nothing comes before it on its line */
    AT_OPENING,    /* where what was being read began */
} SlipPlace;

typedef struct Slip {
    const char *problem; /* a pattern for libyaml's words */
    SlipPlace spot;
    const char *message;
} Slip;

static const Slip SLIPS[] = {
    {"could not find expected ':'", AT_OPENING,
     N_("This needs a colon and a space after its key, as in 'turns: 6', or a hyphen and a space before it if it is "
        "an item of a list.")},
    {"mapping values are not allowed", AT_PROBLEM,
     N_("This colon is out of place. Check this line's indentation, and that the line above has a colon and a space "
        "after its key. Text that holds a colon needs quotation marks.")},
    {"found unexpected end of stream", AT_OPENING,
     N_("This quotation mark is never closed. If it is part of a name, put the name in the other kind.")},
    {"did not find expected ',' or", AT_OPENING,
     N_("This bracket is never closed, or a comma is missing inside it. Text that holds a bracket or '#' needs "
        "quotation marks.")},
    {"did not find expected (key|'-')", AT_LINE_START,
     N_("This line is out of step with those above. Indent it like its fellows, and start each item of a list with a "
        "hyphen and a space.")},
    {"did not find expected (key|'-')", AT_PROBLEM,
     N_("This comes after the end of a value. Remove a stray bracket or comma, or put the whole text in quotation "
        "marks.")},
    {"did not find expected alphabetic", AT_OPENING,
     N_("A value cannot start with '*' or '&'. Give a number, or put the text in quotation marks.")},
    {"found character that cannot start", AT_PROBLEM, N_("Text that starts with this sign needs quotation marks.")},
    {"block sequence entries are not allowed", AT_PROBLEM,
     N_("A hyphen starts an item of a list, on a line of its own. For nothing, write 'none'.")},
    {"unknown escape|expected hex", AT_PROBLEM,
     N_("A backslash cannot stand between double quotation marks. Use single ones, or '/' in a path.")},
};

/* The start of a line, if the text is UTF-8. The caller frees it. */
static char *line_at(GBytes *bytes, size_t line)
{
    size_t size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    const char *end = text + size;
    for (const char *next = NULL; line > 0 && (next = memchr(text, '\n', (size_t)(end - text))); line--)
        text = next + 1;
    char *start = g_strndup(text, MIN((size_t)(end - text), NAME_SIZE));
    start[strcspn(start, "\n")] = '\0';
    return start;
}

/* These lead to many different complaints, on their own line or the next. */
static const char *slip_on_line(GBytes *bytes, size_t line)
{
    g_autofree char *start = line_at(bytes, line);
    const char *first = start + strspn(start, " ");
    if (*first == '\t')
        return _("This line is indented with a tab. YAML needs spaces.");
    if (g_str_has_prefix(first, "\u00A0"))
        return _("This line is indented with no-break spaces. YAML needs plain ones.");
    if (g_str_has_prefix(start, "```"))
        return _("This line is a Markdown fence. Remove it.");
    if (g_str_has_prefix(first, "//"))
        return _("A comment starts with '#', and not with '//'.");
    return strstr(start, ":\u00A0")
               ? _("A no-break space follows a colon here or on the line above. YAML needs a plain one.")
               : NULL;
}

static const Slip *slip_for(const yaml_parser_t *parser, GBytes *bytes)
{
    g_autofree char *line = line_at(bytes, parser->problem_mark.line);
    bool starts_line = parser->problem_mark.column <= strspn(line, " ");
    for (const Slip *slip = SLIPS; slip < SLIPS + COUNT_OF(SLIPS); slip++)
        if (g_regex_match_simple(slip->problem, parser->problem, 0, 0) && (slip->spot != AT_LINE_START || starts_line))
            return slip;
    return NULL;
}

bool refuse_yaml(const yaml_parser_t *parser, GBytes *bytes, const char *name, GError **error)
{
    if (parser->error == YAML_READER_ERROR)
        return refuse_at(error, (Place){.file = name},
                         _("This is not UTF-8 or UTF-16 text: %s at byte %zu. Save it as UTF-8."),
                         translate(parser->problem), parser->problem_offset);
    Place place = place_of_mark(name, parser->problem_mark);
    for (size_t back = 0; back <= MIN(parser->problem_mark.line, 1); back++) {
        const char *message = slip_on_line(bytes, parser->problem_mark.line - back);
        if (message)
            return refuse_at(error, back ? (Place){name, place.line - 1, 0} : place, "%s", message);
    }
    const Slip *slip = slip_for(parser, bytes);
    if (!slip)
        return refuse_at(error, place, _("This is not valid YAML: %s."), translate(parser->problem));
    return refuse_at(error, slip->spot == AT_OPENING ? place_of_mark(name, parser->context_mark) : place, "%s",
                     translate(slip->message));
}
