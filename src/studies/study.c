#include "studies/study.h"

#include "engine/battle/deployment.h"
#include "engine/wording/translate.h"

static Point opposite(const Field *field, Point point)
{
    return (Point){field->width - point.x, field->depth - point.y};
}

static void *own_copy(LoadedScenario *loaded, const void *items, size_t size, int32_t count)
{
    return memcpy(document_alloc(loaded->document, size * (size_t)count), items, size * (size_t)count);
}

/* The first side always owns the edge y = 0, so the armies stay and the ground turns beneath them. */
static void turn_ground(LoadedScenario *loaded)
{
    Scenario *scenario = &loaded->scenario;
    Field *field = &scenario->field;
    Area *areas = own_copy(loaded, field->areas, sizeof(Area), field->area_count);
    Objective *objectives = own_copy(loaded, scenario->objectives, sizeof(Objective), scenario->objective_count);
    for (Area *area = areas; area < areas + field->area_count; area++) {
        for (int32_t corner = 0; corner < area->corner_count; corner++)
            area->corners[corner] = opposite(field, area->corners[corner]);
        area_measure(area);
    }
    for (int32_t index = 0; index < scenario->objective_count; index++)
        objectives[index].at = opposite(field, objectives[index].at);
    field->areas = areas;
    scenario->objectives = objectives;
}

static void displace(void *listings, Note note, const char *key G_GNUC_UNUSED, bool fatal G_GNUC_UNUSED)
{
    Posting *posting = &((Listing *)listings)[note.unit].posting;
    posting->has_place = posting->has_facing = false;
}

LoadedScenario *scenario_swapped(const LoadedScenario *original, int32_t arrangement, GError **error)
{
    if (!original->scenario.field_rules)
        return refuse_null(error, NOWHERE, _("These rules have no field, so there are no edges to swap."));
    g_autoptr(LoadedScenario) swapped = g_memdup2(original, sizeof *original);
    swapped->document = document_new_from(original->document);
    swapped->unit_nodes = g_ptr_array_ref(original->unit_nodes);
    swapped->warnings = g_ptr_array_new_with_free_func(g_free);
    Scenario *scenario = &swapped->scenario;
    scenario->first_side = first_to_move(arrangement);
    if (changes_edges(arrangement)) {
        turn_ground(swapped);
        Listing *listings = own_copy(swapped, scenario->listings, sizeof(Listing), scenario->listing_count);
        scenario->listings = listings;
        Battle as_listed = battle_attach(scenario, swapped->opening.state);
        review_places(&as_listed, &(Reviewer){.object = displace, .context = listings});
    }
    if (muster_armies(swapped, error))
        return g_steal_pointer(&swapped);
    g_prefix_error(error, "%s ", _("The armies cannot change edges."));
    return NULL;
}

void warn_once(GPtrArray *warnings, const char *warning)
{
    if (!g_ptr_array_find_with_equal_func(warnings, warning, g_str_equal, NULL))
        g_ptr_array_add(warnings, g_strdup(warning));
}

static bool run_swapped(const LoadedScenario *loaded, const RunPlan *plan, Simulation *simulation, GPtrArray *warnings,
                        GError **error)
{
    g_autoptr(GPtrArray) arranged = g_ptr_array_new_with_free_func((GDestroyNotify)scenario_free);
    Battle openings[ARRANGEMENTS];
    for (int32_t arrangement = 0; arrangement < ARRANGEMENTS; arrangement++) {
        LoadedScenario *swapped = scenario_swapped(loaded, arrangement, error);
        if (!swapped)
            return false;
        g_ptr_array_add(arranged, swapped);
        openings[arrangement] = swapped->opening;
        for (UnitId id = 0; id < loaded->scenario.listing_count; id++)
            if (swapped->scenario.listings[id].posting.has_place != loaded->scenario.listings[id].posting.has_place)
                warn_once(warnings,
                          _("From the other edge, a unit whose listed place is closed ground deploys itself."));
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
