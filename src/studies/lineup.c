#include "studies/lineup.h"

#include "engine/battle/deployment.h"
#include "engine/wording/translate.h"
#include "studies/study.h"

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
    for (Area *area = areas; area < areas + field->area_count; area++)
        area_turn_about(area, field);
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

static void warn_of_lost_places(const Scenario *original, const Scenario *swapped, GPtrArray *warnings)
{
    for (UnitId id = 0; id < original->listing_count; id++)
        if (swapped->listings[id].posting.has_place != original->listings[id].posting.has_place)
            warn_once(warnings, _("From the other edge, a unit whose listed place is closed ground deploys itself."));
}

Lineup *lineup_new(const LoadedScenario *loaded, bool swap, GPtrArray *warnings, GError **error)
{
    if (!scenario_plays_itself(&loaded->scenario, error))
        return NULL;
    g_autoptr(Lineup) lineup = g_new0(Lineup, 1);
    lineup->staffs = loaded->staffs;
    lineup->openings[0] = loaded->opening;
    for (int32_t arrangement = 0; swap && arrangement < ARRANGEMENTS; arrangement++) {
        const LoadedScenario *swapped = lineup->swapped[arrangement] = scenario_swapped(loaded, arrangement, error);
        if (!swapped)
            return NULL;
        lineup->openings[arrangement] = swapped->opening;
        if (warnings)
            warn_of_lost_places(&loaded->scenario, &swapped->scenario, warnings);
    }
    return g_steal_pointer(&lineup);
}

void lineup_free(Lineup *lineup)
{
    for (int32_t arrangement = 0; lineup && arrangement < ARRANGEMENTS; arrangement++)
        scenario_free(lineup->swapped[arrangement]);
    g_free(lineup);
}
