/* The exact odds of a clash, in the caller's memory. */
#pragma once

#include "engine/dice/distribution.h"
#include "systems/pool/clash.h"

enum { NOT_ROLLED = -1 };

typedef struct ClashOdds {
    double verdicts[VERDICT_COUNT];
    double mean_losses[CLASH_SIDES];
    const double *losses[CLASH_SIDES]; /* the chance of losing each number of blocks, from none to all */

    /* As they stood before either side rolled. */
    double prior_verdicts[VERDICT_COUNT];
    Successes priors[CLASH_SIDES];
} ClashOdds;

/* How many doubles clash_odds() needs. */
size_t clash_odds_room(const Clash *clash);
/* `rolled` holds each side's successes, or NOT_ROLLED. The result points into `zeroed`. */
ClashOdds clash_odds(const Clash *clash, const int32_t rolled[CLASH_SIDES], double *zeroed);

/* Rounded to one decimal place, for a note. */
Decimal in_tenths(double value);
/* How unusual a side's successes, or the verdict, were. */
Note luck_note(const ClashOdds *odds, int side, int32_t successes, UnitId unit);
Note verdict_chance_note(const ClashOdds *odds, Verdict verdict);

/* What is said of a clash, alike in an answer and in a battle's log. `units` are the two sides' ids in the notes. */

typedef struct ClashStory {
    Note notes[6];
    int count;
} ClashStory;

/* From a block's dice to the whole pool. */
ClashStory pool_story(const Pool *pool, const Detachment *detachment, bool quick, UnitId unit);
/* Each side's chance, and its mean losses. */
ClashStory odds_story(const ClashOdds *odds, const UnitId units[CLASH_SIDES]);
/* Who won, how likely that was unless `odds` is NULL, and what became of each side. */
ClashStory result_story(const PoolRules *rules, const Clash *clash, const ClashOdds *odds,
                        const int32_t successes[CLASH_SIDES], const UnitId units[CLASH_SIDES]);
