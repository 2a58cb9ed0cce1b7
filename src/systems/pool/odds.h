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

/* How unusual a side's successes were. */
Note luck_note(const ClashOdds *odds, int side, int32_t successes, UnitId unit);

/* What is said of a clash goes alike to an answer or to a battle's log. */
typedef struct ClashTeller {
    void (*tell)(void *listener, Note note);
    void *listener;
    UnitId units[CLASH_SIDES]; /* the two sides' ids in the notes */
} ClashTeller;

/* From a block's dice to the whole pool. */
void tell_pool(ClashTeller teller, const Clash *clash, int side, const Detachment *detachment, bool quick);
/* Each side's chance, and its mean losses. */
void tell_odds(ClashTeller teller, const ClashOdds *odds);
/* Who won, how likely that was unless `odds` is NULL, and what became of each side. */
void tell_result(ClashTeller teller, const PoolRules *rules, const Clash *clash, const ClashOdds *odds,
                 const int32_t successes[CLASH_SIDES]);
