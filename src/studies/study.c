#include "studies/study.h"

#include "engine/wording/translate.h"
#include "studies/stage.h"

void warn_once(GPtrArray *warnings, const char *warning)
{
    if (!g_ptr_array_find_with_equal_func(warnings, warning, g_str_equal, NULL))
        g_ptr_array_add(warnings, g_strdup(warning));
}

static bool run_swapped(const LoadedScenario *loaded, const RunPlan *plan, Simulation *simulation, GPtrArray *warnings,
                        GError **error)
{
    g_autoptr(GPtrArray) stages = g_ptr_array_new_with_free_func((GDestroyNotify)stage_free);
    Battle openings[ARRANGEMENTS];
    for (int32_t arrangement = 0; arrangement < ARRANGEMENTS; arrangement++) {
        Variant *stage = stage_new(loaded, arrangement, error);
        if (!stage)
            return false;
        g_ptr_array_add(stages, stage);
        openings[arrangement] = stage->loaded.opening;
        if (stage->displaced > 0)
            warn_once(warnings, _("From the other edge, a unit whose listed place is closed ground deploys itself."));
    }
    *simulation = simulate(openings, loaded->players, plan);
    return true;
}

bool study_run(const LoadedScenario *loaded, const RunPlan *plan, Simulation *simulation, GPtrArray *warnings,
               GError **error)
{
    if (!scenario_plays_itself(&loaded->scenario, error))
        return false;
    if (!plan->swap)
        *simulation = simulate(&loaded->opening, loaded->players, plan);
    else if (!run_swapped(loaded, plan, simulation, warnings, error))
        return false;
    if (simulation->ending == RUN_COMPLETE && plan->precision > 0 &&
        tally_precision(simulation->tally) > plan->precision)
        warn_once(warnings, _("The battles ran out before the precision was reached."));
    if (simulation->ending != RUN_ILLEGAL_ORDER)
        return true;
    fail_with(error, _("A player gave an illegal order in battle %jd of seed %ju. This is a fault in Hetman."),
              (intmax_t)simulation->tally->battles, (uintmax_t)plan->seed);
    g_clear_pointer(&simulation->tally, g_free);
    return false;
}

Summary summarise(const Tally *tally)
{
    Summary summary = {.battles = tally->battles,
                       .merit = tally_merit(tally),
                       .turns = moments_mean(&tally->turns),
                       .digest = tally->digest,
                       .typical = tally_typical(tally),
                       .best = {tally->best[0], tally->best[1]},
                       .shortest = tally->shortest};
    for (int32_t result = 0; result < RESULTS; result++) {
        summary.results[result] = tally->results[result];
        summary.shares[result] = tally_share(tally, result);
    }
    for (int32_t side = 0; side < SIDES; side++)
        summary.scores[side] = moments_mean(&tally->scores[side]);
    return summary;
}

bool series_play(Series *series, ScenarioSource *source, Summary *summary, GError **error)
{
    g_autoptr(LoadedScenario) loaded = scenario_read(source, error);
    Simulation simulation;
    series->plan.runs = greater(series->plan.runs, series->plan.run + 1);
    if (!loaded || !study_run(loaded, &series->plan, &simulation, series->warnings, error))
        return false;
    *summary = summarise(simulation.tally);
    g_free(simulation.tally);
    series->plan.run++;
    series->battles += summary->battles;
    series->stopped = simulation.ending == RUN_STOPPED;
    return true;
}
