#include <hetman/balance.h>

#include "api/study.h"
#include "engine/battle/ruleset.h"
#include "engine/wording/translate.h"
#include "render/study/balance.h"
#include "render/study/sweep.h"
#include "studies/duel.h"

static void series_clear(Series *series)
{
    g_clear_pointer(&series->warnings, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Series, series_clear)

static bool check_subject(const hm_subject *subject, hm_error **error)
{
    return require_unreserved(subject, error) && require_argument(subject->path != NULL, "path", error);
}

static Draft *open_subject(const hm_subject *subject, Series *series, hm_error **error)
{
    if (!check_subject(subject, error))
        return NULL;
    Origin origin = {subject->path,    subject->second_army, subject->text,
                     subject->ruleset, subject->house_rules, subject->players};
    return draft_open(&origin, series->warnings, as_gerror(error));
}

static bool begin_series(Series *series, const hm_plan *plan, int64_t usual_battles, hm_error **error)
{
    series->warnings = g_ptr_array_new_with_free_func(g_free);
    return read_plan(plan, usual_battles, &series->plan, error);
}

hm_study *hm_sweep(const hm_subject *subject, const char *const *keys, const hm_plan *plan, hm_error **error)
{
    g_auto(Series) series = {0};
    g_auto(Grid) grid = {0};
    if (!begin_series(&series, plan, USUAL_BATTLES, error) || !axes_read(&grid, keys, MAX_AXES, as_gerror(error)))
        return NULL;
    g_autoptr(Draft) draft = open_subject(subject, &series, error);
    g_autoptr(GArray) summaries = draft ? sweep_play(draft, &grid, &series, as_gerror(error)) : NULL;
    return summaries ? as_study(sweep_findings(&draft->loaded->scenario, &grid, summaries, &series)) : NULL;
}

hm_scenario *hm_sweep_point(const hm_subject *subject, const char *const *settings, hm_error **error)
{
    g_auto(Series) series = {.warnings = g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(Draft) draft = open_subject(subject, &series, error);
    LoadedScenario *point =
        draft ? sweep_point(draft, settings ? settings : (const char *const[]){NULL}, as_gerror(error)) : NULL;
    return (hm_scenario *)point;
}

static bool pick_unit(const Draft *draft, const char *name, Pick *pick, hm_error **error)
{
    *pick = (Pick){draft, draft_find_unit(draft, name, as_gerror(error))};
    return pick->id != NO_UNIT;
}

hm_study *hm_even_size(const hm_subject *subject, const char *unit, const char *enemy, const hm_plan *plan,
                       hm_error **error)
{
    g_auto(Series) series = {0};
    g_autoptr(Draft) draft =
        begin_series(&series, plan, USUAL_BATTLES, error) ? open_subject(subject, &series, error) : NULL;
    Pick sized;
    Pick fixed;
    if (!draft || !pick_unit(draft, unit, &sized, error) || !pick_unit(draft, enemy, &fixed, error))
        return NULL;
    g_autoptr(GArray) probes = even_size(draft, sized.id, fixed.id, &series, as_gerror(error));
    return probes ? as_study(size_findings(sized, fixed, probes, &series)) : NULL;
}

hm_study *hm_match_ups(const hm_subject *subject, const hm_plan *plan, hm_error **error)
{
    g_auto(Series) series = {0};
    g_autoptr(Draft) draft =
        begin_series(&series, plan, USUAL_BATTLES, error) ? open_subject(subject, &series, error) : NULL;
    g_autoptr(GArray) summaries = draft ? match_ups(draft, &series, as_gerror(error)) : NULL;
    return summaries ? as_study(match_up_findings(&draft->loaded->opening, summaries, &series)) : NULL;
}

static GPtrArray *open_references(const hm_costing *costing, Series *series, hm_error **error)
{
    g_autoptr(GPtrArray) drafts = g_ptr_array_new_with_free_func((GDestroyNotify)draft_free);
    if (costing->reference_count == 0) {
        refuse_at(as_gerror(error), NOWHERE, _("A unit can only be costed in reference armies."));
        return NULL;
    }
    for (size_t index = 0; index < costing->reference_count; index++) {
        Draft *draft = open_subject(&costing->references[index], series, error);
        if (!draft)
            return NULL;
        g_ptr_array_add(drafts, draft);
    }
    return g_steal_pointer(&drafts);
}

/* An army file states no ruleset, so the unit's own follows that of the references. */
static Draft *open_home(const hm_subject *home, const Draft *reference, Series *series, hm_error **error)
{
    if (!check_subject(home, error))
        return NULL;
    Origin origin = {home->path,        home->second_army,
                     home->text,        home->ruleset,
                     home->house_rules, .usual_ruleset = ruleset_name(reference->loaded->scenario.ruleset)};
    return draft_open(&origin, series->warnings, as_gerror(error));
}

hm_study *hm_cost(const hm_costing *costing, const hm_plan *plan, hm_error **error)
{
    g_auto(Series) series = {0};
    if (!require_unreserved(costing, error) || !require_argument(costing->unit != NULL, "unit", error) ||
        !begin_series(&series, plan, USUAL_COSTING_BATTLES, error))
        return NULL;
    g_autoptr(GPtrArray) drafts = open_references(costing, &series, error);
    g_autoptr(Draft) elsewhere =
        drafts && costing->home ? open_home(costing->home, drafts->pdata[0], &series, error) : NULL;
    const Draft *home = drafts && !costing->home ? drafts->pdata[0] : elsewhere;
    Pick unit;
    if (!home || !pick_unit(home, costing->unit, &unit, error))
        return NULL;
    g_autoptr(GArray) references = references_of(drafts, home, costing->troops, as_gerror(error));
    g_autoptr(GArray) probes = references ? cost_unit(unit, references, &series, as_gerror(error)) : NULL;
    return probes ? as_study(cost_findings(unit, references, probes, &series)) : NULL;
}
