#include "studies/fit/fit.h"

#include "engine/base/powers.h"
#include "engine/wording/translate.h"

/* Many pairs say more than many battles of each. */
enum { FITTED_BATTLES = 12, JUDGED_BATTLES = 60, JUDGED_SHARE = 5, MOST_JUDGED = 500, PAIRS_IN_A_TOUR = 64 };

bool fit_begin(Fit *fit, const Ruleset *ruleset, const json_t *house_rules, const RunPlan *plan, GError **error)
{
    *fit = (Fit){ruleset, .seed = plan->seed};
    if (plan->battles < FEWEST_FIT_BATTLES || plan->battles > MOST_FIT_BATTLES)
        return refuse_at(error, NOWHERE, _("Fitting prices takes from %d to %d battles."), FEWEST_FIT_BATTLES,
                         MOST_FIT_BATTLES);
    fit->inventor = inventor_new(ruleset, house_rules, error);
    g_auto(LoneUnit) lone = {0};
    if (!fit->inventor || !muster_alone(inventor_pricer(fit->inventor), standard_unit(fit->inventor), &lone, error))
        return false;
    const Key *prices = prices_key(ruleset);
    fit->standard = unit_measures(&lone.battle, 0);
    fit->standard_points = g_ascii_strtod(entry_text(standard_unit(fit->inventor), "points"), NULL);
    memcpy(&fit->before.weights, (const char *)lone.scenario.rules[0] + prices->offset, sizeof(PriceWeights));
    fit->judged_count = clamped((int32_t)plan->battles / JUDGED_SHARE / JUDGED_BATTLES, 1, MOST_JUDGED);
    fit->fitted_count = ((int32_t)plan->battles - fit->judged_count * JUDGED_BATTLES) / FITTED_BATTLES;
    fit->fitted = evidence_new(prices);
    fit->judged = evidence_new(prices);
    return true;
}

void fit_clear(Fit *fit)
{
    inventor_free(fit->inventor);
    evidence_free(fit->fitted);
    evidence_free(fit->judged);
}

/* One army costs up to a quarter more, or the slope could not be told from the weights. */
static bool invent_cell(const Fit *fit, uint32_t cell, ScenarioSource *source, GError **error)
{
    enum { STEPS = 9 };
    static const double STEP = 0.055;
    int32_t step = (int32_t)(cell % STEPS) - STEPS / 2;
    return invent_pair(fit->inventor, (Seed){fit->seed, cell}, natural_power(step * STEP), source, error);
}

static LoadedScenario *make_cell(const void *fit, uint32_t cell, GError **error)
{
    g_auto(ScenarioSource) source = {0};
    return invent_cell(fit, cell, &source, error) ? scenario_read(&source, error) : NULL;
}

static bool weigh_pair(Fit *fit, int32_t cell, double merit, GError **error)
{
    Evidence *evidence = cell < fit->fitted_count ? fit->fitted : fit->judged;
    g_auto(ScenarioSource) source = {0};
    if (!invent_cell(fit, (uint32_t)cell, &source, error))
        return false;
    for (int32_t side = 0; side < SIDES; side++) {
        for_each_child (unit, entry_list(side_node(source.root, side), "units")) {
            g_auto(LoneUnit) lone = {0};
            if (!muster_alone(inventor_pricer(fit->inventor), unit, &lone, error))
                return false;
            Measures measures = unit_measures(&lone.battle, 0);
            evidence_add_unit(evidence, side, &measures);
        }
    }
    evidence_close_pair(evidence, merit);
    return true;
}

static uint32_t battles_before(const Fit *fit, int32_t cell)
{
    return (uint32_t)(lesser(cell, fit->fitted_count) * FITTED_BATTLES +
                      greater(cell - fit->fitted_count, 0) * JUDGED_BATTLES);
}

/* Each tour's pairs are weighed as it ends, so that no one call takes long. */
static bool plan_tour(void *context, const GArray *summaries, Tour *tour, GError **error)
{
    Fit *fit = context;
    int32_t count = fit->fitted_count + fit->judged_count;
    int32_t cell = evidence_pair_count(fit->fitted) + evidence_pair_count(fit->judged);
    for (; cell < (int32_t)summaries->len; cell++)
        if (!weigh_pair(fit, cell, g_array_index(summaries, Summary, cell).merit.value, error))
            return false;
    if (cell == count) {
        fit->before = model_of_weights(fit->fitted, &fit->before.weights);
        fit->after = model_refitted(fit->fitted, &fit->before, &fit->standard, fit->standard_points);
    }
    for (int32_t end = lesser(cell + PAIRS_IN_A_TOUR, count); cell < end; cell++)
        tour_add(tour, (Visit){(uint32_t)cell, battles_before(fit, cell),
                               battles_before(fit, cell + 1) - battles_before(fit, cell)});
    tour->done = (double)battles_before(fit, cell) / battles_before(fit, count);
    return true;
}

Cells fit_cells(Fit *fit)
{
    Digest stamp = digest_add(0, fit->fitted_count);
    for (int32_t measure = 0; measure < MAX_MEASURES; measure++)
        stamp = digest_add(stamp, (int64_t)(fit->standard.of[measure] * ONE));
    return (Cells){
        (uint32_t)(fit->fitted_count + fit->judged_count), make_cell, plan_tour, fit, stamp, .cost_alike = true};
}
