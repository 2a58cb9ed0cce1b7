#include "studies/sweep.h"

#include "engine/wording/translate.h"
#include "studies/address.h"

static bool write_cell(const Draft *draft, const Grid *grid, int32_t cell, ScenarioSource *source, GError **error)
{
    *source = draft_copy(draft);
    for (int32_t axis = 0; axis < grid->axis_count; axis++)
        if (!address_set(draft, source, grid->axes[axis].key, grid_value(grid, cell, axis), error))
            return false;
    return true;
}

static bool check_cell(const Draft *draft, const Grid *grid, int32_t cell, GPtrArray *warnings, GError **error)
{
    g_auto(ScenarioSource) source = {0};
    if (!write_cell(draft, grid, cell, &source, error))
        return false;
    g_autoptr(LoadedScenario) loaded = scenario_read(&source, error);
    for (guint index = 0; loaded && index < loaded->warnings->len; index++)
        warn_once(warnings, loaded->warnings->pdata[index]);
    return loaded || blame_cell(grid, cell, error);
}

GArray *sweep_play(const Draft *draft, const Grid *grid, Series *series, GError **error)
{
    for (int32_t cell = 0; cell < grid->cell_count; cell++)
        if (!check_cell(draft, grid, cell, series->warnings, error))
            return NULL;
    g_autoptr(GArray) summaries = g_array_new(false, false, sizeof(Summary));
    series->plan.runs = grid->cell_count;
    for (int32_t cell = 0; cell < grid->cell_count && !series->stopped; cell++) {
        g_auto(ScenarioSource) source = {0};
        Summary summary;
        if (!write_cell(draft, grid, cell, &source, error) || !series_play(series, &source, &summary, error))
            return NULL;
        g_array_append_val(summaries, summary);
    }
    return g_steal_pointer(&summaries);
}

static bool write_setting(const Draft *draft, ScenarioSource *source, const char *setting, GError **error)
{
    g_autofree char *key = g_utf8_make_valid(setting, -1);
    char *equals = strchr(key, '=');
    if (!equals)
        return refuse_at(error, NOWHERE, _("'%s' should be KEY=VALUE."), key);
    *equals = '\0';
    return address_set(draft, source, key, equals + 1, error);
}

LoadedScenario *sweep_point(const Draft *draft, const char *const *settings, GError **error)
{
    g_auto(ScenarioSource) source = draft_copy(draft);
    for (const char *const *setting = settings; *setting; setting++)
        if (!write_setting(draft, &source, *setting, error))
            return NULL;
    return scenario_read(&source, error);
}
