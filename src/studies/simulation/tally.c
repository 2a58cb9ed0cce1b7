#include "studies/simulation/tally.h"

#include <glib.h>
#include <math.h>

Estimate estimate_share(double share, double trials)
{
    double pull = Z_95 * Z_95 / trials;
    double centre = (share + pull / 2) / (1 + pull);
    double reach = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return (Estimate){share, share > 0 ? centre - reach : 0, share < 1 ? centre + reach : 1};
}

double moments_mean(const Moments *moments)
{
    return moments->sum / moments->count;
}

static double variance_of(const Moments *moments)
{
    double scatter = moments->squares - moments->sum * moments_mean(moments);
    return fmax(scatter, 0) / (moments->count - 1);
}

Estimate estimate_mean(const Moments *moments)
{
    double mean = moments_mean(moments);
    double reach = moments->count > 1 ? Z_95 * sqrt(variance_of(moments) / moments->count) : NAN;
    return (Estimate){mean, mean - reach, mean + reach};
}

Tally *tally_new(int32_t unit_count, int32_t set_size)
{
    Tally *tally = g_malloc0(sizeof(Tally) + sizeof(UnitTally) * (size_t)unit_count);
    tally->set_size = set_size;
    tally->digest = DIGEST_START;
    tally->margins.bin_width = ONE;
    tally->unit_count = unit_count;
    return tally;
}

static int64_t lead_of(const Specimen *battle, int32_t side)
{
    return battle->scores[side] - battle->scores[!side];
}

static void widen(Margins *margins)
{
    Margins wider = {.bin_width = margins->bin_width * 2};
    for (int32_t bin = 0; bin < MARGIN_BINS; bin++)
        for (int32_t result = 0; result < RESULTS; result++)
            wider.counts[MARGIN_BINS / 4 + bin / 2][result] += margins->counts[bin][result];
    *margins = wider;
}

static void add_margin(Margins *margins, const Specimen *battle)
{
    int64_t lead = lead_of(battle, 0);
    while (ABS(lead) >= margins->bin_width * (MARGIN_BINS / 2))
        widen(margins);
    margins->counts[(lead + margins->bin_width * (MARGIN_BINS / 2)) / margins->bin_width][battle->result]++;
}

/* A win outranks any lead without one. */
static bool is_better_for(int32_t side, const Specimen *battle, const Specimen *best)
{
    if ((battle->result == side) != (best->result == side))
        return battle->result == side;
    return lead_of(battle, side) > lead_of(best, side);
}

static void keep_if_notable(Tally *tally, const Specimen *battle)
{
    for (int32_t side = 0; side < SIDES; side++)
        if (battle->number == 0 || is_better_for(side, battle, &tally->best[side]))
            tally->best[side] = *battle;
    if (battle->number == 0 || battle->turns < tally->shortest.turns)
        tally->shortest = *battle;
    if (battle->number < REMEMBERED_BATTLES)
        tally->first[battle->number] = *battle;
}

static void close_set(Tally *tally)
{
    double size = tally->set_size;
    double shares[RESULTS] = {0};
    double scores[SIDES] = {0};
    double turns = 0;
    for (const Specimen *battle = tally->set; battle < tally->set + tally->set_size; battle++) {
        shares[battle->result] += 1 / size;
        turns += battle->turns / size;
        for (int32_t side = 0; side < SIDES; side++)
            scores[side] += (double)battle->scores[side] / ONE / size;
    }
    for (int32_t result = 0; result < RESULTS; result++)
        moments_add(&tally->shares[result], shares[result]);
    for (int32_t side = 0; side < SIDES; side++)
        moments_add(&tally->scores[side], scores[side]);
    moments_add(&tally->merit, shares[0] + shares[DRAWN] / 2);
    moments_add(&tally->turns, turns);
}

static void add_end(UnitTally *tally, const Unit *unit, const UnitEnd *end)
{
    enum { LOST_TO_ROUNDING = 10 };
    tally->survived += end->models > 0;
    tally->broke += end->broke;
    tally->paid_its_way += end->earned > 0 && end->earned + LOST_TO_ROUNDING >= unit->points;
    tally->models += end->models;
    tally->earned += (double)end->earned / ONE;
}

void tally_add(Tally *tally, const Battle *opening, const Trial *trial)
{
    int64_t place = tally->battles % tally->set_size;
    Specimen *battle = &tally->set[place];
    *battle = (Specimen){(uint32_t)tally->battles++,
                         trial->winner == NO_SIDE ? DRAWN : trial->winner,
                         trial->turns,
                         {trial->scores[0], trial->scores[1]},
                         trial->on_points != 0};
    tally->digest = digest_add(tally->digest, (int64_t)trial->digest);
    tally->orders += trial->orders;
    tally->results[battle->result]++;
    tally->arranged[place][battle->result]++;
    tally->lengths[lesser(battle->turns, MAX_TURNS)]++;
    add_margin(&tally->margins, battle);
    keep_if_notable(tally, battle);
    for (UnitId id = 0; id < tally->unit_count; id++)
        add_end(&tally->units[id], &opening->units[id], &trial->ends[id]);
    if (place == tally->set_size - 1)
        close_set(tally);
}

/* Sets count for as many independent battles as would give the same variance, and never for more than were played. */
static Estimate share_of_sets(const Tally *tally, const Moments *sets)
{
    double share = moments_mean(sets);
    double variance = sets->squares / sets->count - share * share;
    double worth = share > 0 && share < 1 ? fmin(share * (1 - share) / fmax(variance, 0), tally->set_size) : 1;
    return estimate_share(share, sets->count * worth);
}

Estimate tally_share(const Tally *tally, int32_t result)
{
    return share_of_sets(tally, &tally->shares[result]);
}

Estimate tally_merit(const Tally *tally)
{
    return share_of_sets(tally, &tally->merit);
}

double tally_precision(const Tally *tally)
{
    double widest = 0;
    for (int32_t result = 0; result < RESULTS; result++) {
        Estimate share = tally_share(tally, result);
        widest = fmax(widest, share.high - share.low);
    }
    return widest / 2;
}

static int standing_of(const Specimen *battle)
{
    return battle->result == DRAWN ? 0 : battle->result == 0 ? 1 : -1;
}

/* In rules that keep no score, only the result tells one battle from another. */
static int by_lead(const void *one, const void *other)
{
    const Specimen *first = one;
    const Specimen *second = other;
    if (lead_of(first, 0) != lead_of(second, 0))
        return lead_of(first, 0) < lead_of(second, 0) ? -1 : 1;
    if (first->result != second->result)
        return standing_of(first) - standing_of(second);
    return (int)first->number - (int)second->number;
}

Specimen tally_typical(const Tally *tally)
{
    size_t count = (size_t)MIN(tally->battles, REMEMBERED_BATTLES);
    Specimen sorted[REMEMBERED_BATTLES];
    memcpy(sorted, tally->first, count * sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, by_lead);
    return sorted[count / 2];
}
