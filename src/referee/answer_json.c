#include "referee/answer.h"
#include "referee/reply.h"

#include <inttypes.h>
#include <math.h>

static void add_reasons(Reply *reply, const char *name, const Reasons *reasons)
{
    reply_open(reply, name, '[');
    for (int32_t index = 0; index < reasons->count; index++)
        reply_reason(reply, reasons->items[index].cited, reasons->items[index].text);
    reply_close(reply, ']');
}

static void add_values(Reply *reply, const char *name, const Values *values)
{
    reply_open(reply, name, '{');
    for (int32_t index = 0; index < values->count; index++)
        reply_number(reply, values->items[index].name, values->items[index].value);
    reply_close(reply, '}');
}

static void add_outcomes(Reply *reply, const char *const *names, const double *chances)
{
    reply_open(reply, "outcomes", '{');
    for (int index = 0; names[index]; index++)
        if (chances[index] > 0)
            reply_number(reply, names[index], chances[index]);
    reply_close(reply, '}');
}

/* To 15 places, and without its negligible ends. */
static void add_spread(Reply *reply, const Spread *spread)
{
    const int64_t scale = 1000000000000000;
    const double negligible = 1e-12;
    CountRange range = spread_bulk(spread, negligible);
    reply_open(reply, spread->name, '{');
    reply_number(reply, "first", range.first);
    reply_open(reply, "chances", '[');
    for (int32_t count = range.first; count <= range.last; count++) {
        int64_t parts = llround(spread->chances[count] * (double)scale);
        if (parts <= 0 || parts >= scale)
            reply_number(reply, NULL, parts > 0);
        else
            fprintf(reply_item(reply, NULL), "0.%015" PRId64, parts);
    }
    reply_close(reply, ']');
    reply_close(reply, '}');
}

static void add_throw(Reply *reply, const Answer *answer)
{
    if (answer->query->dice == ROLLED)
        reply_number(reply, "seed", (double)answer->query->seed);
    reply_text(reply, "result", answer->query->question->outcomes[answer->thrown.outcome]);
    add_values(reply, "result_values", &answer->thrown.measures);
    add_reasons(reply, "story", &answer->story);
}

char *answer_json(const Answer *answer)
{
    const Question *question = answer->query->question;
    Reply reply;
    reply_start(&reply);
    reply_text(&reply, "question", question->name);
    add_outcomes(&reply, question->outcomes, answer->odds.chances);
    add_values(&reply, "values", &answer->odds.values);
    add_reasons(&reply, "why", &answer->why);
    if (answer->odds.spread_count > 0) {
        reply_open(&reply, "spreads", '{');
        for (int32_t index = 0; index < answer->odds.spread_count; index++)
            add_spread(&reply, &answer->odds.spreads[index]);
        reply_close(&reply, '}');
    }
    if (answer->query->dice != ODDS_ONLY)
        add_throw(&reply, answer);
    return reply_finish(&reply);
}
