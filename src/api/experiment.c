/* Simulations, sweeps, new battles and fits of prices, batch by batch or all at once. */
#include "studies/experiment.h"

#include "api/generate.h"
#include "api/study.h"
#include "engine/wording/translate.h"
#include "formats/yaml.h"
#include "render/study/fit.h"
#include "render/study/new_battle.h"
#include "studies/sweep.h"

#include <hetman/price.h>

struct hm_experiment {
    Experiment *under_way;
    /* What that borrows. */
    Series series;
    const LoadedScenario *loaded;
    Sweep sweep;          /* with no baseline, unless it is one */
    Generator *generator; /* only for a new battle */
    Fit fit;              /* with no inventor, unless it is one */
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_experiment, hm_experiment_free)

hm_experiment *hm_experiment_new(const hm_scenario *scenario, const hm_plan *plan, hm_error **error)
{
    g_autoptr(hm_experiment) made = g_new0(hm_experiment, 1);
    if (!begin_series(&made->series, plan, USUAL_BATTLES, error))
        return NULL;
    made->loaded = as_loaded(scenario);
    made->under_way = experiment_new(made->loaded, &made->series.plan, made->series.warnings, as_gerror(error));
    return made->under_way ? g_steal_pointer(&made) : NULL;
}

hm_experiment *hm_experiment_new_sweep(const hm_subject *subject, const char *const *keys, const hm_plan *plan,
                                       hm_error **error)
{
    g_autoptr(hm_experiment) made = g_new0(hm_experiment, 1);
    if (!begin_series(&made->series, plan, USUAL_BATTLES, error) ||
        !axes_read(&made->sweep.grid, keys, MAX_AXES, as_gerror(error)))
        return NULL;
    made->sweep.baseline = open_subject(subject, NULL, &made->series, error);
    if (!made->sweep.baseline)
        return NULL;
    made->loaded = made->sweep.baseline->loaded;
    Cells cells = sweep_cells(&made->sweep);
    made->under_way = experiment_new_cells(&cells, &made->series.plan, made->series.warnings);
    return g_steal_pointer(&made);
}

hm_experiment *experiment_of_request(const BattleRequest *request, const hm_plan *plan, hm_error **error)
{
    g_autoptr(hm_experiment) made = g_new0(hm_experiment, 1);
    if (!begin_series(&made->series, plan, USUAL_BATTLES, error))
        return NULL;
    made->series.plan.seed = request->seed;
    made->series.plan.swap = false;
    made->series.plan.precision = 0;
    made->generator = generator_new(request, made->series.warnings, as_gerror(error));
    if (!made->generator)
        return NULL;
    Cells cells = generator_cells(made->generator);
    made->under_way = experiment_new_cells(&cells, &made->series.plan, made->series.warnings);
    return g_steal_pointer(&made);
}

static Inventor *open_inventor(const hm_fitting *fitting, Series *series, hm_error **error)
{
    if (fitting->path) {
        hm_subject subject = {fitting->path, .ruleset = fitting->ruleset, .house_rules = fitting->house_rules};
        g_autoptr(Baseline) baseline = require_argument(!fitting->settings, "settings", error)
                                           ? open_subject(&subject, NULL, series, error)
                                           : NULL;
        return baseline ? inventor_new(baseline->loaded->scenario.ruleset, baseline->loaded->document,
                                       node_entry(baseline->root, "house_rules"), as_gerror(error))
                        : NULL;
    }
    g_autoptr(Document) document = document_new();
    Node *root = document_node(document, NODE_MAP, NOWHERE);
    if (fitting->ruleset)
        put_text(document, root, "rules", fitting->ruleset);
    const Ruleset *ruleset = read_ruleset(root, as_gerror(error));
    const char *settings = fitting->settings ? fitting->settings : "{}";
    g_autoptr(GBytes) text = g_bytes_new_static(settings, strlen(settings));
    Node *house_rules = ruleset ? yaml_read(document, text, "settings", as_gerror(error)) : NULL;
    return house_rules && require_argument(house_rules->kind == NODE_MAP, "settings", error) &&
                   document_assign_all(document, house_rules, fitting->house_rules, as_gerror(error))
               ? inventor_new(ruleset, document, house_rules, as_gerror(error))
               : NULL;
}

hm_experiment *hm_experiment_new_fit(const hm_fitting *fitting, const hm_plan *plan, hm_error **error)
{
    g_autoptr(hm_experiment) made = g_new0(hm_experiment, 1);
    RunPlan *run = &made->series.plan;
    if (!begin_series(&made->series, plan, USUAL_FIT_BATTLES, error) || !require_unreserved(fitting, error))
        return NULL;
    run->swap = false;
    run->precision = 0;
    if (!fit_begin(&made->fit, open_inventor(fitting, &made->series, error), fitting->only_tests, run,
                   as_gerror(error)))
        return NULL;
    Cells cells = fit_cells(&made->fit);
    made->under_way = experiment_new_cells(&cells, run, made->series.warnings);
    return g_steal_pointer(&made);
}

void hm_experiment_free(hm_experiment *experiment)
{
    if (!experiment)
        return;
    experiment_free(experiment->under_way);
    series_clear(&experiment->series);
    baseline_free(experiment->sweep.baseline);
    axes_clear(&experiment->sweep.grid);
    generator_free(experiment->generator);
    fit_clear(&experiment->fit);
    g_free(experiment);
}

bool hm_experiment_deal(hm_experiment *experiment, hm_batch *batch, hm_error **error)
{
    Batch dealt;
    bool sound = experiment_deal(experiment->under_way, &dealt, as_gerror(error));
    *batch = (hm_batch){dealt.cell, dealt.first, dealt.count};
    return sound;
}

void *hm_experiment_play(hm_experiment *experiment, hm_batch batch, size_t *size, hm_error **error)
{
    PlayedBatch *played =
        experiment_play(experiment->under_way, (Batch){batch.point, batch.first, batch.count}, as_gerror(error));
    *size = played ? batch_size(played) : 0;
    return played;
}

void hm_experiment_abandon(hm_experiment *experiment)
{
    experiment_abandon(experiment->under_way);
}

bool hm_experiment_take(hm_experiment *experiment, const void *bytes, size_t size, hm_error **error)
{
    return experiment_take(experiment->under_way, bytes, size, as_gerror(error));
}

double hm_experiment_progress(const hm_experiment *experiment)
{
    return experiment_progress(experiment->under_way);
}

bool hm_experiment_is_over(const hm_experiment *experiment)
{
    return experiment_is_over(experiment->under_way);
}

hm_study *hm_experiment_study(const hm_experiment *experiment)
{
    g_autoptr(GArray) summaries = experiment_summaries(experiment->under_way);
    bool is_all_or_nothing = experiment->generator || experiment->fit.evidence;
    if (summaries->len == 0 || (is_all_or_nothing && !hm_experiment_is_over(experiment)))
        return NULL;
    /* The study has warnings of its own, since the experiment may go on to add to its. */
    g_auto(Series) series = {experiment->series.plan, g_ptr_array_new_with_free_func(g_free),
                             .stopped = !hm_experiment_is_over(experiment)};
    for (guint index = 0; index < experiment->series.warnings->len; index++)
        g_ptr_array_add(series.warnings, g_strdup(experiment->series.warnings->pdata[index]));
    for (guint cell = 0; cell < summaries->len; cell++)
        series.battles += g_array_index(summaries, Summary, cell).battles;
    if (experiment->generator)
        return as_study(new_battle_findings(generator_battle(experiment->generator), &series));
    if (experiment->fit.inventor)
        return as_study(experiment->fit.only_tests ? tested_findings(&experiment->fit, summaries, &series)
                                                   : fitted_findings(&experiment->fit, &series));
    return as_study(experiment->sweep.baseline
                        ? sweep_findings(&experiment->sweep, summaries, &series)
                        : simulation_findings(experiment->loaded, experiment_tally(experiment->under_way), &series));
}

hm_study *play_all(hm_experiment *experiment, hm_error **error)
{
    g_autoptr(hm_experiment) owned = experiment;
    if (!owned || !experiment_play_all(owned->under_way, &(bool){false}, as_gerror(error)))
        return NULL;
    hm_study *study = hm_experiment_study(owned);
    if (!study)
        fail_with(as_gerror(error), _("The simulation was stopped."));
    return study;
}

hm_study *hm_simulate(const hm_scenario *scenario, const hm_plan *plan, hm_error **error)
{
    return play_all(hm_experiment_new(scenario, plan, error), error);
}

hm_study *hm_sweep(const hm_subject *subject, const char *const *keys, const hm_plan *plan, hm_error **error)
{
    return play_all(hm_experiment_new_sweep(subject, keys, plan, error), error);
}

hm_study *hm_fit_prices(const hm_fitting *fitting, const hm_plan *plan, hm_error **error)
{
    return play_all(hm_experiment_new_fit(fitting, plan, error), error);
}
