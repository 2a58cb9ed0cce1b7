#include <hetman/simulation.h>

#include "api/handles.h"
#include "api/study.h"
#include "engine/wording/translate.h"
#include "render/study/simulation.h"

static bool check_team(const hm_team *team, hm_error **error)
{
    return require_unreserved(team, error) &&
           require_argument(team->merge && team->rank >= 0 && team->rank < team->size, "team", error);
}

bool read_plan(const hm_plan *given, int64_t usual_battles, RunPlan *plan, hm_error **error)
{
    static const hm_plan ZEROS = {0};
    given = given ? given : &ZEROS;
    if (!require_unreserved(given, error) || (given->team && !check_team(given->team, error)))
        return false;
    int64_t usual = given->precision > 0 ? HM_BATTLE_LIMIT : usual_battles;
    *plan = (RunPlan){.seed = given->seed,
                      .battles = given->battles ? given->battles : usual,
                      .precision = given->precision,
                      .threads = given->threads,
                      .swap = given->swap,
                      .progress = given->progress,
                      .context = given->context};
    if (given->team)
        plan->team = (Team){given->team->rank, given->team->size, given->team->merge, given->team->context};
    bool sound = plan->seed < HM_SEED_LIMIT && plan->battles <= HM_BATTLE_LIMIT && plan->precision >= 0 &&
                 plan->threads >= 0 && plan->threads <= HM_THREAD_LIMIT;
    return sound ||
           refuse_at(as_gerror(error), NOWHERE, _("The seed, battles, precision or threads are out of range."));
}

hm_study *hm_simulate(const hm_scenario *scenario, const hm_plan *plan, hm_error **error)
{
    const LoadedScenario *loaded = as_loaded(scenario);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    RunPlan read;
    Simulation simulation;
    if (!read_plan(plan, USUAL_BATTLES, &read, error) ||
        !study_run(loaded, &read, &simulation, warnings, as_gerror(error)))
        return NULL;
    Findings *findings = simulation_findings(loaded, &read, &simulation, warnings);
    g_free(simulation.tally);
    return as_study(findings);
}
