/* An answer has one fixed shape, and a batch writes thousands, so it is printed straight out: building a tree and
 * dumping it cost more than all the rest of a question. Names are the program's own, and need no escaping. */
#include "report/answer.h"

#include "wording/phrase.h"

#include <inttypes.h>
#include <math.h>

static void open_item(GString *out)
{
    if (!strchr("{[", out->str[out->len - 1]))
        g_string_append_c(out, ',');
}

static void open_field(GString *out, const char *name, const char *opening)
{
    open_item(out);
    g_string_append_c(out, '"');
    g_string_append(out, name);
    g_string_append(out, "\":");
    g_string_append(out, opening);
}

static void add_text(GString *out, const char *name, const char *text)
{
    open_field(out, name, "\"");
    for (; *text; text++) {
        if (*text == '"' || *text == '\\' || g_ascii_iscntrl(*text))
            g_string_append_printf(out, "\\u%04x", *text);
        else
            g_string_append_c(out, *text);
    }
    g_string_append_c(out, '"');
}

static void add_number(GString *out, const char *name, double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    if (value == floor(value))
        g_snprintf(text, sizeof text, "%" PRId64, (int64_t)value);
    else
        g_ascii_formatd(text, sizeof text, "%.15g", value);
    open_field(out, name, text);
}

static void add_reasons(GString *out, const char *name, const GArray *reasons)
{
    open_field(out, name, "[");
    for (guint index = 0; index < reasons->len; index++) {
        const Reason *reason = &g_array_index(reasons, Reason, index);
        char rule[RULE_NUMBER_SIZE];
        open_item(out);
        g_string_append_c(out, '{');
        add_text(out, "rule", note_rule(reason->cited, rule));
        add_text(out, "text", reason->text);
        g_string_append_c(out, '}');
    }
    g_string_append_c(out, ']');
}

static void add_values(GString *out, const char *name, const Values *values)
{
    open_field(out, name, "{");
    for (int32_t index = 0; index < values->count; index++)
        add_number(out, values->items[index].name, values->items[index].value);
    g_string_append_c(out, '}');
}

static void add_outcomes(GString *out, const char *const *names, const double *chances)
{
    open_field(out, "outcomes", "{");
    for (int index = 0; names[index]; index++)
        if (chances[index] > 0)
            add_number(out, names[index], chances[index]);
    g_string_append_c(out, '}');
}

/* To 15 places, and without its negligible ends. */
static void add_spread(GString *out, const Spread *spread)
{
    const int64_t scale = 1000000000000000;
    const double negligible = 1e-12;
    CountRange range = spread_bulk(spread, negligible);
    open_field(out, spread->name, "{");
    add_number(out, "first", range.first);
    open_field(out, "chances", "[");
    for (int32_t count = range.first; count <= range.last; count++) {
        char text[G_ASCII_DTOSTR_BUF_SIZE];
        int64_t parts = llround(spread->chances[count] * (double)scale);
        g_snprintf(text, sizeof text, "0.%015" PRId64, parts);
        open_item(out);
        g_string_append(out, parts <= 0 ? "0" : parts >= scale ? "1" : text);
    }
    g_string_append(out, "]}");
}

static void add_throw(GString *out, const Answer *answer)
{
    if (answer->query->dice == ROLLED)
        add_number(out, "seed", (double)answer->query->seed);
    add_text(out, "result", answer->query->question->outcomes[answer->thrown.outcome]);
    add_values(out, "result_values", &answer->thrown.measures);
    add_reasons(out, "story", answer->story);
}

char *answer_json(const Answer *answer)
{
    enum { USUAL_SIZE = 4000 };
    const Question *question = answer->query->question;
    GString *out = g_string_sized_new(USUAL_SIZE);
    g_string_append_c(out, '{');
    add_text(out, "question", question->name);
    add_outcomes(out, question->outcomes, answer->odds.chances);
    add_values(out, "values", &answer->odds.values);
    add_reasons(out, "why", answer->why);
    if (answer->odds.spread_count > 0) {
        open_field(out, "spreads", "{");
        for (int32_t index = 0; index < answer->odds.spread_count; index++)
            add_spread(out, &answer->odds.spreads[index]);
        g_string_append_c(out, '}');
    }
    if (answer->query->dice != ODDS_ONLY)
        add_throw(out, answer);
    g_string_append(out, "}\n");
    return g_string_free(out, false);
}
