#include "studies/stage.h"

#include "engine/battle/deployment.h"
#include "engine/wording/translate.h"

static Point opposite(const Field *field, Point point)
{
    return (Point){field->width - point.x, field->depth - point.y};
}

static void *own_copy(LoadedScenario *loaded, const void *items, size_t size, int32_t count)
{
    return memcpy(scenario_allocate(loaded, size * (size_t)count), items, size * (size_t)count);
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

static void displace(void *context, Note note, const char *key G_GNUC_UNUSED, bool fatal G_GNUC_UNUSED)
{
    Variant *stage = context;
    Posting *posting = (Posting *)&stage->loaded.scenario.listings[note.unit].posting;
    posting->has_place = posting->has_facing = false;
    stage->displaced++;
}

static void change_edges(Variant *stage)
{
    LoadedScenario *loaded = &stage->loaded;
    Scenario *scenario = &loaded->scenario;
    turn_ground(loaded);
    scenario->listings = own_copy(loaded, scenario->listings, sizeof(Listing), scenario->listing_count);
    Battle as_listed = battle_attach(scenario, loaded->opening.state);
    review_places(&as_listed, &(Reviewer){.object = displace, .context = stage});
}

Variant *stage_new(const LoadedScenario *original, int32_t arrangement, GError **error)
{
    if (!original->scenario.field_rules) {
        refuse_at(error, NOWHERE, _("These rules have no field, so there are no edges to swap."));
        return NULL;
    }
    Variant *stage = g_new(Variant, 1);
    *stage = (Variant){*original};
    stage->loaded.memory = g_ptr_array_new_with_free_func(g_free);
    stage->loaded.warnings = g_ptr_array_new_with_free_func(g_free);
    stage->loaded.scenario.first_side = first_to_move(arrangement);
    if (changes_edges(arrangement))
        change_edges(stage);
    if (muster_armies(&stage->loaded, error))
        return stage;
    g_prefix_error(error, "%s ", _("The armies cannot change edges."));
    stage_free(stage);
    return NULL;
}

void stage_free(Variant *stage)
{
    if (!stage)
        return;
    g_ptr_array_unref(stage->loaded.memory);
    g_ptr_array_unref(stage->loaded.warnings);
    g_free(stage);
}
