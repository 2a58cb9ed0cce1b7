/* What a study found, how any is begun, and the searches for balance. */
#include "api/study.h"

#include "engine/battle/ruleset.h"
#include "engine/wording/translate.h"
#include "render/study/findings.h"

/* One unit moves the odds of a whole army only a little, so costing it takes more. */
enum { USUAL_COSTING_BATTLES = 4000 };

static const Findings *as_findings(const hm_study *study)
{
    return (const Findings *)study;
}

void hm_study_free(hm_study *study)
{
    findings_free((Findings *)study);
}

char *hm_study_report(const hm_study *study, hm_format format)
{
    const Findings *findings = as_findings(study);
    return format == HM_JSON ? json_finish(json_incref(findings->json)) : g_strdup(findings->text);
}

char *hm_study_csv(const hm_study *study)
{
    return columns_csv(as_findings(study)->csv);
}

const char *hm_study_warning(const hm_study *study, size_t index)
{
    return warning_at(as_findings(study)->warnings, index);
}

bool hm_study_was_stopped(const hm_study *study)
{
    return as_findings(study)->stopped;
}

bool hm_study_save_csv(const hm_study *study, const char *path, hm_error **error)
{
    g_autofree char *csv = hm_study_csv(study);
    return result_write(path, csv, strlen(csv), error);
}

bool hm_study_draw(const hm_study *study, const char *path, hm_error **error)
{
    ImageFormat format;
    return image_format_of(path, &format, as_gerror(error)) &&
           picture_write(path, chart_render(as_findings(study)->chart, format, as_gerror(error)), error);
}

bool hm_check_picture_name(const char *path, hm_error **error)
{
    return image_format_of(path, &(ImageFormat){0}, as_gerror(error));
}

static bool read_plan(const hm_plan *given, int64_t usual_battles, RunPlan *plan, hm_error **error)
{
    static const hm_plan ZEROS = {0};
    given = given ? given : &ZEROS;
    const hm_team *team = given->team;
    if (!require_unreserved(given, error) || (team && !require_unreserved(team, error)) ||
        !require_argument(!team || (team->merge && team->rank >= 0 && team->rank < team->size), "team", error))
        return false;
    int64_t usual = given->precision > 0 ? HM_BATTLE_LIMIT : usual_battles;
    *plan = (RunPlan){.seed = given->seed,
                      .battles = given->battles ? given->battles : usual,
                      .precision = given->precision,
                      .threads = given->threads,
                      .swap = given->swap,
                      .progress = given->progress,
                      .context = given->context};
    if (team)
        plan->team = (Team){team->rank, team->size, team->merge, team->context};
    bool sound = plan->seed < HM_SEED_LIMIT && plan->battles <= HM_BATTLE_LIMIT && plan->precision >= 0 &&
                 plan->threads >= 0 && plan->threads <= HM_THREAD_LIMIT;
    return sound ||
           refuse_at(as_gerror(error), NOWHERE, _("The seed, battles, precision or threads are out of range."));
}

Baseline *open_subject(const hm_subject *subject, const char *usual_ruleset, Series *series, hm_error **error)
{
    if (!require_unreserved(subject, error) || !require_argument(subject->path != NULL, "path", error))
        return NULL;
    BaselineSource origin = {
        subject->path,    subject->second_army,          subject->text, subject->ruleset, subject->house_rules,
        subject->players, .usual_ruleset = usual_ruleset};
    return baseline_open(&origin, series->warnings, as_gerror(error));
}

bool begin_series(Series *series, const hm_plan *plan, int64_t usual_battles, hm_error **error)
{
    series->warnings = g_ptr_array_new_with_free_func(g_free);
    return read_plan(plan, usual_battles, &series->plan, error);
}

hm_scenario *hm_sweep_point(const hm_subject *subject, const char *const *settings, hm_error **error)
{
    g_auto(Series) series = {.warnings = g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(Baseline) baseline = open_subject(subject, NULL, &series, error);
    LoadedScenario *point =
        baseline ? sweep_point(baseline, settings ? settings : (const char *const[]){NULL}, as_gerror(error)) : NULL;
    return (hm_scenario *)point;
}

static bool pick_unit(const Baseline *baseline, const char *name, BaselineUnit *pick, hm_error **error)
{
    *pick = (BaselineUnit){baseline, baseline_find_unit(baseline, name, as_gerror(error))};
    return pick->id != NO_UNIT;
}

hm_study *hm_even_size(const hm_subject *subject, const char *unit, const char *enemy, const hm_plan *plan,
                       hm_error **error)
{
    g_auto(Series) series = {0};
    g_autoptr(Baseline) baseline =
        begin_series(&series, plan, USUAL_BATTLES, error) ? open_subject(subject, NULL, &series, error) : NULL;
    BaselineUnit sized;
    BaselineUnit fixed;
    if (!baseline || !pick_unit(baseline, unit, &sized, error) || !pick_unit(baseline, enemy, &fixed, error))
        return NULL;
    g_autoptr(GArray) probes = even_size(baseline, sized.id, fixed.id, &series, as_gerror(error));
    return probes ? as_study(size_findings(sized, fixed, probes, &series)) : NULL;
}

hm_study *hm_match_ups(const hm_subject *subject, const hm_plan *plan, hm_error **error)
{
    g_auto(Series) series = {0};
    g_autoptr(Baseline) baseline =
        begin_series(&series, plan, USUAL_BATTLES, error) ? open_subject(subject, NULL, &series, error) : NULL;
    g_autoptr(GArray) summaries = baseline ? match_ups(baseline, &series, as_gerror(error)) : NULL;
    return summaries ? as_study(match_up_findings(&baseline->loaded->opening, summaries, &series)) : NULL;
}

static GPtrArray *open_references(const hm_costing *costing, Series *series, hm_error **error)
{
    g_autoptr(GPtrArray) baselines = g_ptr_array_new_with_free_func((GDestroyNotify)baseline_free);
    if (costing->reference_count == 0) {
        refuse_at(as_gerror(error), NOWHERE, _("A unit can only be costed in reference armies."));
        return NULL;
    }
    for (size_t index = 0; index < costing->reference_count; index++) {
        Baseline *baseline = open_subject(&costing->references[index], NULL, series, error);
        if (!baseline)
            return NULL;
        g_ptr_array_add(baselines, baseline);
    }
    return g_steal_pointer(&baselines);
}

/* The unit's own file follows the ruleset of the references, and has no players. */
static Baseline *open_home(hm_subject home, const Baseline *reference, Series *series, hm_error **error)
{
    home.players = NULL;
    return open_subject(&home, ruleset_name(reference->loaded->scenario.ruleset), series, error);
}

hm_study *hm_cost(const hm_costing *costing, const hm_plan *plan, hm_error **error)
{
    g_auto(Series) series = {0};
    if (!require_unreserved(costing, error) || !require_argument(costing->unit != NULL, "unit", error) ||
        !begin_series(&series, plan, USUAL_COSTING_BATTLES, error))
        return NULL;
    g_autoptr(GPtrArray) baselines = open_references(costing, &series, error);
    g_autoptr(Baseline) elsewhere =
        baselines && costing->home ? open_home(*costing->home, baselines->pdata[0], &series, error) : NULL;
    const Baseline *home = baselines && !costing->home ? baselines->pdata[0] : elsewhere;
    BaselineUnit unit;
    if (!home || !pick_unit(home, costing->unit, &unit, error))
        return NULL;
    g_autoptr(GArray) references = references_of(baselines, home, costing->troops, as_gerror(error));
    g_autoptr(GArray) probes = references ? cost_of_unit(unit, references, &series, as_gerror(error)) : NULL;
    return probes ? as_study(cost_findings(unit, references, probes, &series)) : NULL;
}
