#include "render/answer.h"

#include "engine/wording/text.h"
#include "engine/wording/translate.h"

#include <math.h>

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
