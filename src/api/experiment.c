/* Simulations and sweeps, batch by batch or all at once. */
#include "studies/experiment.h"

#include "api/study.h"
#include "render/study/findings.h"
#include "studies/sweep.h"

#include <hetman/experiment.h>

struct hm_experiment {
    Experiment *under_way;
    /* What that borrows. */
    Series series;
    const LoadedScenario *loaded;
    Sweep sweep; /* with no baseline, unless it is one */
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

void hm_experiment_free(hm_experiment *experiment)
{
    if (!experiment)
        return;
    experiment_free(experiment->under_way);
    series_clear(&experiment->series);
    baseline_free(experiment->sweep.baseline);
    axes_clear(&experiment->sweep.grid);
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
    if (summaries->len == 0)
        return NULL;
    /* The study has warnings of its own, since the experiment may go on to add to its. */
    g_auto(Series) series = {experiment->series.plan, g_ptr_array_new_with_free_func(g_free),
                             .stopped = !hm_experiment_is_over(experiment)};
    for (guint index = 0; index < experiment->series.warnings->len; index++)
        g_ptr_array_add(series.warnings, g_strdup(experiment->series.warnings->pdata[index]));
    for (guint cell = 0; cell < summaries->len; cell++)
        series.battles += g_array_index(summaries, Summary, cell).battles;
    return as_study(experiment->sweep.baseline
                        ? sweep_findings(&experiment->sweep, summaries, &series)
                        : simulation_findings(experiment->loaded, experiment_tally(experiment->under_way), &series));
}

/* Takes the experiment, which may be NULL after an error. */
static hm_study *play_all(hm_experiment *experiment, hm_error **error)
{
    g_autoptr(hm_experiment) owned = experiment;
    return owned && experiment_play_all(owned->under_way, &(bool){false}, as_gerror(error)) ? hm_experiment_study(owned)
                                                                                            : NULL;
}

hm_study *hm_simulate(const hm_scenario *scenario, const hm_plan *plan, hm_error **error)
{
    return play_all(hm_experiment_new(scenario, plan, error), error);
}

hm_study *hm_sweep(const hm_subject *subject, const char *const *keys, const hm_plan *plan, hm_error **error)
{
    return play_all(hm_experiment_new_sweep(subject, keys, plan, error), error);
}
