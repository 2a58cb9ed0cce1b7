#include "referee/answer.h"
#include "referee/writer.h"

#include <inttypes.h>
#include <math.h>

static void add_reasons(Writer *writer, const char *name, const Reasons *reasons)
{
    writer_open(writer, name, '[');
    for (int32_t index = 0; index < reasons->count; index++)
        writer_reason(writer, reasons->items[index].cited, reasons->items[index].text);
    writer_close(writer, ']');
}

static void add_values(Writer *writer, const char *name, const Values *values)
{
    writer_open(writer, name, '{');
    for (int32_t index = 0; index < values->count; index++)
        writer_number(writer, values->items[index].name, values->items[index].value);
    writer_close(writer, '}');
}

static void add_outcomes(Writer *writer, const char *const *names, const double *chances)
{
    writer_open(writer, "outcomes", '{');
    for (int index = 0; names[index]; index++)
        if (chances[index] > 0)
            writer_number(writer, names[index], chances[index]);
    writer_close(writer, '}');
}

/* To 15 places, and without its negligible ends. */
static void add_spread(Writer *writer, const Spread *spread)
{
    const int64_t scale = 1000000000000000;
    const double negligible = 1e-12;
    CountRange range = spread_bulk(spread, negligible);
    writer_open(writer, spread->name, '{');
    writer_number(writer, "first", range.first);
    writer_open(writer, "chances", '[');
    for (int32_t count = range.first; count <= range.last; count++) {
        int64_t parts = llround(spread->chances[count] * (double)scale);
        if (parts <= 0 || parts >= scale)
            writer_number(writer, NULL, parts > 0);
        else
            fprintf(writer_item(writer, NULL), "0.%015" PRId64, parts);
    }
    writer_close(writer, ']');
    writer_close(writer, '}');
}

static void add_throw(Writer *writer, const Answer *answer)
{
    if (answer->query->dice == ROLLED)
        writer_number(writer, "seed", (double)answer->query->seed);
    writer_text(writer, "result", answer->query->question->outcomes[answer->thrown.outcome]);
    add_values(writer, "result_values", &answer->thrown.measures);
    add_reasons(writer, "story", &answer->story);
}

char *answer_json(const Answer *answer)
{
    const Question *question = answer->query->question;
    Writer writer;
    writer_start(&writer);
    writer_text(&writer, "question", question->name);
    add_outcomes(&writer, question->outcomes, answer->odds.chances);
    add_values(&writer, "values", &answer->odds.values);
    add_reasons(&writer, "why", &answer->why);
    if (answer->odds.spread_count > 0) {
        writer_open(&writer, "spreads", '{');
        for (int32_t index = 0; index < answer->odds.spread_count; index++)
            add_spread(&writer, &answer->odds.spreads[index]);
        writer_close(&writer, '}');
    }
    if (answer->query->dice != ODDS_ONLY)
        add_throw(&writer, answer);
    return writer_finish(&writer);
}
