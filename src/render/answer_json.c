/* An answer as JSON, written straight out. A batch writes thousands, and building a tree to dump cost more than all the
 * rest of a question. */
#include "render/answer.h"

#include "engine/wording/text.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

typedef struct JsonWriter {
    Text text;
    bool follows; /* the next item needs a comma */
} JsonWriter;

/* Its `name` is the program's own and needs no escaping. In a list it is NULL. */
static FILE *begin_item(JsonWriter *json, const char *name)
{
    FILE *out = json->text.out;
    if (json->follows)
        putc_unlocked(',', out);
    if (name) {
        putc_unlocked('"', out);
        fputs(name, out);
        fputs("\":", out);
    }
    json->follows = true;
    return out;
}

static void put_open(JsonWriter *json, const char *name, char bracket)
{
    putc_unlocked(bracket, begin_item(json, name));
    json->follows = false;
}

static void put_close(JsonWriter *json, char bracket)
{
    putc_unlocked(bracket, json->text.out);
    json->follows = true;
}

static void put_string(JsonWriter *json, const char *name, const char *text)
{
    FILE *out = begin_item(json, name);
    putc_unlocked('"', out);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at == '"' || *at == '\\' || *at < ' ' || *at == 0x7F)
            fprintf(out, "\\u%04x", *at);
        else
            putc_unlocked(*at, out);
    }
    putc_unlocked('"', out);
}

/* The locale may have its own decimal mark, which JSON does not know. */
static void write_fraction(FILE *out, double value)
{
    char text[NAME_SIZE];
    snprintf(text, sizeof text, "%.15g", value);
    size_t whole = strspn(text, "0123456789e+-");
    fwrite(text, 1, whole, out);
    if (text[whole]) {
        putc_unlocked('.', out);
        fputs(text + whole + strcspn(text + whole, "0123456789"), out);
    }
}

static void put_number(JsonWriter *json, const char *name, double value)
{
    if (value == floor(value))
        fprintf(begin_item(json, name), "%" PRId64, (int64_t)value);
    else
        write_fraction(begin_item(json, name), value);
}

static void add_reasons(JsonWriter *json, const char *name, const Reasons *reasons)
{
    put_open(json, name, '[');
    for (int32_t index = 0; index < reasons->count; index++) {
        char rule[RULE_NUMBER_SIZE];
        put_open(json, NULL, '{');
        put_string(json, "rule", note_rule(reasons->items[index].cited, rule));
        put_string(json, "text", reasons->items[index].text);
        put_close(json, '}');
    }
    put_close(json, ']');
}

static void add_values(JsonWriter *json, const char *name, const Values *values)
{
    put_open(json, name, '{');
    for (int32_t index = 0; index < values->count; index++)
        put_number(json, values->items[index].name, values->items[index].value);
    put_close(json, '}');
}

static void add_outcomes(JsonWriter *json, const char *const *names, const double *chances)
{
    put_open(json, "outcomes", '{');
    for (int index = 0; names[index]; index++)
        if (chances[index] > 0)
            put_number(json, names[index], chances[index]);
    put_close(json, '}');
}

/* To 15 places, and without its negligible ends. */
static void add_spread(JsonWriter *json, const Spread *spread)
{
    const int64_t scale = 1000000000000000;
    const double negligible = 1e-12;
    CountRange range = spread_bulk(spread, negligible);
    put_open(json, spread->name, '{');
    put_number(json, "first", range.first);
    put_open(json, "chances", '[');
    for (int32_t count = range.first; count <= range.last; count++) {
        int64_t parts = llround(spread->chances[count] * (double)scale);
        if (parts <= 0 || parts >= scale)
            put_number(json, NULL, parts > 0);
        else
            fprintf(begin_item(json, NULL), "0.%015" PRId64, parts);
    }
    put_close(json, ']');
    put_close(json, '}');
}

static void add_throw(JsonWriter *json, const Answer *answer)
{
    if (answer->query->dice == ROLLED)
        put_number(json, "seed", (double)answer->query->seed);
    put_string(json, "result", answer->query->question->outcomes[answer->thrown.outcome]);
    add_values(json, "result_values", &answer->thrown.measures);
    add_reasons(json, "story", &answer->story);
}

char *answer_json(const Answer *answer)
{
    const Question *question = answer->query->question;
    JsonWriter *json = &(JsonWriter){0};
    fputc('{', text_open(&json->text));
    put_string(json, "question", question->name);
    add_outcomes(json, question->outcomes, answer->odds.chances);
    add_values(json, "values", &answer->odds.values);
    add_reasons(json, "why", &answer->why);
    if (answer->odds.trials > 0)
        put_number(json, "trials", answer->odds.trials);
    if (answer->odds.spread_count > 0) {
        put_open(json, "spreads", '{');
        for (int32_t index = 0; index < answer->odds.spread_count; index++)
            add_spread(json, &answer->odds.spreads[index]);
        put_close(json, '}');
    }
    if (answer->query->dice != ODDS_ONLY)
        add_throw(json, answer);
    fputs("}\n", json->text.out);
    return text_close(&json->text);
}
