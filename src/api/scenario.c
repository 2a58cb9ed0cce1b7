#include "render/scenario.h"
#include "api/handles.h"

static hm_scenario *read_source(ScenarioSource *source, const char *const *house_rules, hm_error **error)
{
    source->house_rules = g_strdupv((char **)house_rules);
    return (hm_scenario *)scenario_read(source, as_gerror(error));
}

hm_scenario *hm_scenario_load(const char *path, const char *const *house_rules, hm_error **error)
{
    g_auto(ScenarioSource) source = {0};
    return scenario_source_open(&source, path, as_gerror(error)) ? read_source(&source, house_rules, error) : NULL;
}

hm_scenario *hm_scenario_parse(const char *text, const char *name, const char *const *house_rules, hm_error **error)
{
    g_auto(ScenarioSource) source = {0};
    return scenario_source_parse(&source, text, name, as_gerror(error)) ? read_source(&source, house_rules, error)
                                                                        : NULL;
}

void hm_scenario_free(hm_scenario *scenario)
{
    scenario_free(as_loaded(scenario));
}

const char *hm_scenario_warning(const hm_scenario *scenario, size_t index)
{
    const GPtrArray *warnings = as_loaded(scenario)->warnings;
    return index < warnings->len ? warnings->pdata[index] : NULL;
}

bool hm_scenario_set_player(hm_scenario *scenario, const char *assignment, hm_error **error)
{
    LoadedScenario *loaded = as_loaded(scenario);
    return assign_player(&loaded->scenario, loaded->players, assignment, as_gerror(error));
}

char *hm_scenario_describe(const hm_scenario *scenario, hm_format format)
{
    return format == HM_JSON ? json_finish(scenario_json(as_loaded(scenario))) : scenario_text(as_loaded(scenario));
}
