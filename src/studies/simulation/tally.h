/* What many battles add up to. They are added in order, and its size does not grow with their number. */
#pragma once

#include "studies/simulation/estimate.h"
#include "studies/simulation/trial.h"

/* A swapped simulation plays each set of dice in all four. Battle K has arrangement K % ARRANGEMENTS. */
enum { ARRANGEMENTS = 4 };

static inline bool changes_edges(int32_t arrangement)
{
    return arrangement / SIDES == 1;
}

static inline int32_t first_to_move(int32_t arrangement)
{
    return arrangement % SIDES;
}

static inline Seed swapped_seed(uint64_t seed, uint32_t number)
{
    return (Seed){seed, number / ARRANGEMENTS};
}

/* A result is the index of the side that won, or a draw. */
enum { DRAWN = SIDES, RESULTS };
enum { MARGIN_BINS = 64, REMEMBERED_BATTLES = 1000 };

typedef struct UnitTally {
    int64_t survived, broke, paid_its_way, models;
    double earned; /* in points */
} UnitTally;

/* A battle that may be worth replaying. */
typedef struct Specimen {
    uint32_t number;
    int32_t result, turns;
    int64_t scores[SIDES];
    bool on_points;
} Specimen;

/* The first side's lead in thousandths, with no lead at the middle. The bins widen to hold every battle. */
typedef struct Margins {
    int64_t bin_width;
    int64_t counts[MARGIN_BINS][RESULTS];
} Margins;

typedef struct Tally {
    int32_t set_size; /* the battles that share their dice: 1, or ARRANGEMENTS */
    int64_t battles, orders, results[RESULTS], arranged[ARRANGEMENTS][RESULTS];
    Digest digest;
    /* Of whole sets, since the battles within one are not independent. */
    Moments shares[RESULTS], merit, scores[SIDES], turns;
    int64_t lengths[MAX_TURNS + 1];
    Margins margins;
    Specimen best[SIDES], shortest, first[REMEMBERED_BATTLES], set[ARRANGEMENTS];
    int32_t unit_count;
    UnitTally units[];
} Tally;

/* The caller frees it. Its trials have `unit_count` ends, which are those of the opening's first units. */
Tally *tally_new(int32_t unit_count, int32_t set_size);
void tally_add(Tally *tally, const Battle *opening, const Trial *trial);

/* These need at least one whole set. */
Estimate tally_share(const Tally *tally, int32_t result);
/* The first side's share of the battles, with a draw as half a win. */
Estimate tally_merit(const Tally *tally);
/* Half the width of the widest result's interval. */
double tally_precision(const Tally *tally);
/* The battle with the median lead, among those remembered. */
Specimen tally_typical(const Tally *tally);
