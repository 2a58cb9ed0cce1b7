#include "studies/crossing.h"

#include <math.h>

#define EVEN 0.5

enum { MOST_PROBES = 40, FINEST_FRACTION = 20, FOUND = -1 };

static const Probe *probe_at(const GArray *probes, guint index)
{
    return &g_array_index(probes, Probe, index);
}

/* Halves the widest gap that the interval reaches into, while that is worth doing. */
static int32_t between_probes(const GArray *probes)
{
    int32_t widest = 0;
    int32_t middle = FOUND;
    for (guint index = 1; index < probes->len; index++) {
        const Probe *left = probe_at(probes, index - 1);
        const Probe *right = probe_at(probes, index);
        int32_t gap = right->amount - left->amount;
        bool in_doubt = left->share.low <= EVEN && right->share.high >= EVEN;
        /* Where noise outweighs the rise across a gap, a probe within it would add nothing. */
        bool is_steep = right->share.value - left->share.value > (left->share.high - left->share.low) / 2;
        if (in_doubt && is_steep && gap > greater(1, right->amount / FINEST_FRACTION) && gap > widest) {
            widest = gap;
            middle = left->amount + gap / 2;
        }
    }
    return middle;
}

static int32_t next_amount(const CrossingSearch *search, const GArray *probes)
{
    if (probes->len == 0)
        return clamped(search->guess, search->least, search->most);
    const Probe *lowest = probe_at(probes, 0);
    const Probe *highest = probe_at(probes, probes->len - 1);
    if (highest->share.low <= EVEN && highest->amount < search->most)
        return lesser(highest->amount + divide_up(highest->amount, 2), search->most);
    if (lowest->share.high >= EVEN && lowest->amount > search->least)
        return greater(lowest->amount * 2 / 3, search->least);
    return between_probes(probes);
}

static int by_amount(const void *one, const void *other)
{
    return ((const Probe *)one)->amount - ((const Probe *)other)->amount;
}

GArray *search_crossing(const CrossingSearch *search, GError **error)
{
    g_autoptr(GArray) probes = g_array_new(false, false, sizeof(Probe));
    while (probes->len < MOST_PROBES && !search->series->stopped) {
        Probe probe = {next_amount(search, probes)};
        if (probe.amount == FOUND)
            break;
        if (!search->measure(search->context, probe.amount, &probe.share, error))
            return NULL;
        g_array_append_val(probes, probe);
        g_array_sort(probes, by_amount);
    }
    return g_steal_pointer(&probes);
}

/* NaN unless the share rises through a half in this gap. */
static double rise_through_even(const Probe *left, const Probe *right, double from, double to)
{
    return from < EVEN && to >= EVEN ? left->amount + (right->amount - left->amount) * (EVEN - from) / (to - from)
                                     : NAN;
}

Estimate crossing_of(const GArray *probes)
{
    Estimate crossing = {NAN, NAN, NAN};
    double last = NAN;
    for (guint index = 1; index < probes->len; index++) {
        const Probe *left = probe_at(probes, index - 1);
        const Probe *right = probe_at(probes, index);
        double centre = rise_through_even(left, right, left->share.value, right->share.value);
        crossing.value = fmin(crossing.value, centre);
        last = fmax(last, centre);
        crossing.low = fmin(crossing.low, rise_through_even(left, right, left->share.high, right->share.high));
        crossing.high = fmax(crossing.high, rise_through_even(left, right, left->share.low, right->share.low));
    }
    /* Noise may carry the line across more than once, and an end is open while the outermost probe is in doubt. */
    return (Estimate){(crossing.value + last) / 2, probe_at(probes, 0)->share.high < EVEN ? crossing.low : NAN,
                      probe_at(probes, probes->len - 1)->share.low > EVEN ? crossing.high : NAN};
}
