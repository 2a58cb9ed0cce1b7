#include "render/answer.h"

#include "engine/wording/text.h"
#include "engine/wording/translate.h"

#include <math.h>

static void write_reasons(FILE *out, const Reasons *reasons)
{
    for (int32_t index = 0; index < reasons->count; index++)
        fprintf(out, "%s\n", reasons->items[index].text);
}

/* A rolled check is told in the same words as its reason, with the dice in place of the full stop. */
static bool is_retold(const Reasons *story, const char *reason)
{
    for (int32_t index = 0; index < story->count; index++)
        if (strncmp(story->items[index].text, reason, strlen(reason) - 1) == 0)
            return true;
    return false;
}

static void write_why(FILE *out, const Answer *answer)
{
    for (int32_t index = 0; index < answer->why.count; index++) {
        const char *reason = answer->why.items[index].text;
        if (!is_retold(&answer->story, reason))
            fprintf(out, "%s\n", reason);
    }
}

static void write_values(FILE *out, const char *label, const Values *values)
{
    for (int32_t index = 0; index < values->count; index++) {
        /* TRANSLATORS: a semicolon, if the figures themselves may hold commas. */
        fputs(index == 0 ? label : translate_in("between figures", ", "), out);
        write_name(out, translate_outcome(values->items[index].name));
        fputs(numeral(" %.10g", round(values->items[index].value * 100) / 100).text, out);
    }
    fputs(values->count > 0 ? ".\n" : "", out);
}

/* The likeliest first. */
static void write_outcomes(FILE *out, const Answer *answer)
{
    const char *const *names = answer->query->question->outcomes;
    Odds left = answer->odds;
    for (const char *separator = _("Outcome: ");; separator = ", ") {
        int best = -1;
        for (int index = 0; names[index]; index++)
            if (left.chances[index] > (best < 0 ? 0 : left.chances[best]))
                best = index;
        if (best < 0)
            break;
        fputs(separator, out);
        write_name(out, translate_outcome(names[best]));
        if (left.chances[best] < 1) {
            fputc(' ', out);
            write_percent(out, left.chances[best]);
        }
        left.chances[best] = 0;
    }
    fputs(".\n", out);
}

static void write_throw(FILE *out, const Answer *answer)
{
    const Query *query = answer->query;
    fputc('\n', out);
    if (query->dice == ROLLED)
        fprintf(out, _("Rolling with seed %ju.\n"), (uintmax_t)query->seed);
    write_reasons(out, &answer->story);
    fputs(_("Result: "), out);
    write_name(out, translate_outcome(query->question->outcomes[answer->thrown.outcome]));
    if (answer->thrown.measures.count > 0)
        write_values(out, "; ", &answer->thrown.measures);
    else
        fputs(".\n", out);
}

char *answer_text(const Answer *answer)
{
    Text text;
    FILE *out = text_open(&text);
    write_why(out, answer);
    write_outcomes(out, answer);
    write_values(out, _("Figures: "), &answer->odds.values);
    bool charted = answer->query->draws_spreads || answer->query->question->charted;
    for (int32_t index = 0; charted && index < answer->odds.spread_count; index++)
        write_spread(out, &answer->odds.spreads[index]);
    if (answer->query->dice != ODDS_ONLY)
        write_throw(out, answer);
    return text_close(&text);
}
