/* Fits a ruleset's prices to battles between invented armies, under any house rules. It begins from the weights in
 * force. Points also decide who wins, so after a great change to the rules a second fit gains on the first. */
#pragma once

#include "studies/cells.h"
#include "studies/fit/inventor.h"
#include "studies/fit/regression.h"

enum { FEWEST_FIT_BATTLES = 200, USUAL_FIT_BATTLES = 40000, MOST_FIT_BATTLES = 2000000 };

typedef struct Fit {
    const Ruleset *ruleset;
    Inventor *inventor;
    uint64_t seed;
    Measures standard;
    double standard_points;
    /* The first pairs are fitted to. The rest, each with more battles, are only for judging the result. */
    int32_t fitted_count, judged_count;
    Evidence *fitted, *judged;
    PriceModel before, after; /* the second once the experiment is over */
} Fit;

/* `house_rules` is as a scenario writes them. Clear the fit even if this fails. */
bool fit_begin(Fit *fit, const Ruleset *ruleset, const json_t *house_rules, const RunPlan *plan, GError **error);
void fit_clear(Fit *fit);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fit, fit_clear)

/* For an experiment that does not swap. They borrow the fit. */
Cells fit_cells(Fit *fit);
