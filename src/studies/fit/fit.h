/* Fits a ruleset's prices to battles between invented armies, under any house rules, or tests those in force. */
#pragma once

#include "studies/cells.h"
#include "studies/fit/inventor.h"
#include "studies/fit/regression.h"

enum { FEWEST_FIT_BATTLES = 400, USUAL_FIT_BATTLES = 40000, MOST_FIT_BATTLES = 2000000 };

typedef struct Fit {
    const Ruleset *ruleset;
    Inventor *inventor;
    uint64_t seed;
    bool only_tests; /* its pairs are then of equal price, and there is no evidence */
    int32_t pair_count, pair_battles;
    Evidence *evidence;
    PriceWeights weights; /* those in force, and once the experiment is over the fitted ones */
} Fit;

/* It takes the inventor, which may be NULL after an error. Clear the fit even if this fails. */
bool fit_begin(Fit *fit, Inventor *inventor, bool only_tests, const RunPlan *plan, GError **error);
void fit_clear(Fit *fit);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fit, fit_clear)

/* For an experiment that does not swap. Each cell is a pair. They borrow the fit. */
Cells fit_cells(Fit *fit);
