#include "studies/fit/fit.h"

#include "engine/base/powers.h"
#include "engine/wording/translate.h"

/* A fit learns more from many pairs than from many battles of each. A test has to measure each pair. */
enum { FITTED_BATTLES = 8, TESTED_BATTLES = 200, PAIRS_IN_A_TOUR = 64 };

bool fit_begin(Fit *fit, Inventor *inventor, bool only_tests, const RunPlan *plan, GError **error)
{
    *fit = (Fit){.inventor = inventor, .seed = plan->seed, .only_tests = only_tests};
    if (!inventor)
        return false;
    fit->ruleset = pricer_ruleset(inventor_pricer(inventor));
    if (plan->battles < FEWEST_FIT_BATTLES || plan->battles > MOST_FIT_BATTLES)
        return refuse_at(error, NOWHERE, _("Prices are fitted or tested on %d to %d battles."), FEWEST_FIT_BATTLES,
                         MOST_FIT_BATTLES);
    fit->pair_battles = only_tests ? TESTED_BATTLES : FITTED_BATTLES;
    fit->pair_count = (int32_t)plan->battles / fit->pair_battles;
    g_auto(LoneUnit) standard = {0};
    if (!muster_alone(inventor_pricer(fit->inventor), standard_unit(fit->inventor), &standard, error))
        return false;
    const Key *prices = prices_key(fit->ruleset);
    memcpy(&fit->weights, (const char *)standard.scenario.rules[0] + prices->offset, sizeof fit->weights);
    Measures measures = unit_measures(&standard.battle, 0);
    if (!only_tests)
        fit->evidence =
            evidence_new(prices, &measures, g_ascii_strtod(entry_text(standard_unit(fit->inventor), "points"), NULL));
    return true;
}

void fit_clear(Fit *fit)
{
    inventor_free(fit->inventor);
    evidence_free(fit->evidence);
}

/* One of `count` ratios that are evenly spread from about 0.8 to 1.25. */
static double ratio_at(uint32_t cell, uint32_t count)
{
    static const double SPREAD = 0.45;
    return natural_power(SPREAD * ((double)(cell % count) / (count - 1) - 0.5));
}

/* To fit, the pairs must differ both in strength and in what they give away, since points are also the score. */
static bool invent_cell(const Fit *fit, uint32_t cell, ScenarioSource *source, GError **error)
{
    Imbalance imbalance = fit->only_tests ? (Imbalance){1, 1} : (Imbalance){ratio_at(cell, 7), ratio_at(cell, 5)};
    return invent_pair(fit->inventor, (Seed){fit->seed, cell}, imbalance, source, error);
}

static LoadedScenario *make_cell(const void *fit, uint32_t cell, GError **error)
{
    g_auto(ScenarioSource) source = {0};
    return invent_cell(fit, cell, &source, error) ? scenario_read(&source, error) : NULL;
}

static bool weigh_pair(Fit *fit, int32_t cell, double merit, GError **error)
{
    g_auto(ScenarioSource) source = {0};
    if (!invent_cell(fit, (uint32_t)cell, &source, error))
        return false;
    for (int32_t side = 0; side < SIDES; side++) {
        for_each_child (unit, entry_list(side_node(source.root, side), "units")) {
            g_auto(LoneUnit) lone = {0};
            if (!muster_alone(inventor_pricer(fit->inventor), unit, &lone, error))
                return false;
            Measures measures = unit_measures(&lone.battle, 0);
            evidence_add_unit(fit->evidence, side, &measures, g_ascii_strtod(entry_text(unit, "points"), NULL));
        }
    }
    evidence_close_pair(fit->evidence, merit);
    return true;
}

/* Each tour's pairs are weighed as it ends, so that no one call takes long. */
static bool plan_tour(void *context, const GArray *summaries, Tour *tour, GError **error)
{
    Fit *fit = context;
    int32_t played = (int32_t)summaries->len;
    for (int32_t cell = fit->only_tests ? played : evidence_pair_count(fit->evidence); cell < played; cell++)
        if (!weigh_pair(fit, cell, g_array_index(summaries, Summary, cell).merit.value, error))
            return false;
    if (played == fit->pair_count && !fit->only_tests)
        fit->weights = weights_refitted(fit->evidence, &fit->weights);
    int32_t end = lesser(played + PAIRS_IN_A_TOUR, fit->pair_count);
    for (int32_t cell = played; cell < end; cell++)
        tour_add(tour, (Visit){(uint32_t)cell, (uint32_t)(cell * fit->pair_battles), (uint32_t)fit->pair_battles});
    tour->done = (double)end / fit->pair_count;
    return true;
}

Cells fit_cells(Fit *fit)
{
    Digest stamp = digest_add(digest_add(0, fit->pair_count), fit->only_tests);
    return (Cells){(uint32_t)fit->pair_count, make_cell, plan_tour, fit, stamp, .cost_alike = true};
}
