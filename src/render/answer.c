/* A question put by the built-in rulebooks, and its answer as text. */
#include "render/answer.h"

#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "formats/rulebook.h"

#include <math.h>

bool refuse_objection(GError **error, Objection *objection)
{
    if (objection->sentence)
        refuse_at(error, NOWHERE, "%s", objection->sentence);
    else
        refuse_fault(error, &objection->fault);
    objection_clear(objection);
    return false;
}

const Question *question_named(const char *name, GError **error)
{
    Objection objection = {0};
    const Question *question = question_find(name, &objection);
    if (!question)
        refuse_objection(error, &objection);
    return question;
}

Answer *answer_query(const Query *query, bool itemised, GError **error)
{
    Objection objection = {0};
    Answer *answer = answer_new(query, rulebook_book, itemised, &objection);
    if (!answer)
        refuse_objection(error, &objection);
    return answer;
}

enum { MAX_BARS = 8, BAR_WIDTH = 24, LABEL_SIZE = 32 };

typedef struct Bar {
    char label[LABEL_SIZE];
    double chance;
} Bar;

/* `counts` may reach into a tail, which is then labelled as open. */
static Bar bar_of(const Spread *spread, CountRange counts, bool open_below, bool open_above)
{
    Bar bar = {0};
    for (int32_t count = open_below ? 0 : counts.first; count <= (open_above ? spread->count - 1 : counts.last);
         count++)
        bar.chance += spread->chances[count];
    if (open_above)
        g_snprintf(bar.label, LABEL_SIZE, "%d+", counts.first);
    else if (open_below || counts.first < counts.last)
        g_snprintf(bar.label, LABEL_SIZE, "%d-%d", open_below ? 0 : counts.first, counts.last);
    else
        g_snprintf(bar.label, LABEL_SIZE, "%d", counts.first);
    return bar;
}

static int32_t make_bars(const Spread *spread, Bar bars[MAX_BARS])
{
    const double too_thin_to_draw = 0.005;
    CountRange bulk = spread_bulk(spread, too_thin_to_draw);
    CountRange possible = spread_bulk(spread, 0);
    if (bulk.first == bulk.last)
        return 0;
    int32_t step = divide_up(bulk.last - bulk.first + 1, MAX_BARS);
    int32_t count = 0;
    for (int32_t first = bulk.first; first <= bulk.last; first += step) {
        CountRange counts = {first, lesser(first + step - 1, possible.last)};
        bars[count++] = bar_of(spread, counts, first == bulk.first && first > possible.first,
                               counts.last >= bulk.last && counts.last < possible.last);
    }
    return count;
}

static void write_bar(FILE *out, double length)
{
    static const char *const EIGHTHS[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    int eighths = greater(length > 0, (int32_t)lround(length * BAR_WIDTH * 8));
    for (; eighths >= 8; eighths -= 8)
        fputs("█", out);
    fprintf(out, "%s ", EIGHTHS[eighths]);
}

void write_spread(FILE *out, const Spread *spread)
{
    Bar bars[MAX_BARS];
    int32_t count = make_bars(spread, bars);
    double tallest = 0;
    int width = 0;
    for (int32_t index = 0; index < count; index++) {
        tallest = fmax(tallest, bars[index].chance);
        width = greater(width, (int32_t)strlen(bars[index].label));
    }
    g_autofree char *name = name_in_words(spread->name);
    if (count > 0)
        fprintf(out, _("Spread of %s:\n"), name);
    for (int32_t index = 0; index < count; index++) {
        fprintf(out, "  %*s ", width, bars[index].label);
        write_bar(out, bars[index].chance / tallest);
        write_percent(out, bars[index].chance);
        fputc('\n', out);
    }
}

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
