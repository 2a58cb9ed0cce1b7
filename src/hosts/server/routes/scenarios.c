/* Checks a scenario, and imports an army. */
#include "hosts/server/source.h"

#include <hetman/import.h>

static void check(HttpCall *call)
{
    g_auto(GameSource) source = {0};
    g_autoptr(hm_scenario) scenario = source_given(call, &source) ? source_load(&source, &call->error) : NULL;
    json_t *scene = scenario ? parsed(hm_scenario_scene(scenario, &call->error)) : NULL;
    if (!scene)
        return;
    g_autoptr(json_t) described = parsed(hm_scenario_describe(scenario, HM_JSON));
    json_t *warnings = json_array();
    for (size_t index = 0; hm_scenario_warning(scenario, index); index++)
        json_array_append_new(warnings, json_string(hm_scenario_warning(scenario, index)));
    reply_json(call, json_pack("{sosOso}", "scene", scene, "sides", json_object_get(described, "sides"), "warnings",
                               warnings));
}

static void import(HttpCall *call)
{
    const char *name = query_text(call, "name");
    const char *encoding = query_text(call, "encoding");
    hm_import *army = hm_import_data(call->request->body, call->request->size, name && *name ? name : "army",
                                     encoding && *encoding ? encoding : NULL, &call->error);
    reply_text(call, TYPE_JSON, army ? hm_import_describe(army, HM_JSON) : NULL);
    hm_import_free(army);
}

const HttpRoute scenarios_routes[] = {
    {"POST", "/api/scenarios/check", FOR_GUESTS, check, BODY_SCENARIO, .fields = SOURCE_FIELDS},
    {"POST", "/api/import", FOR_GUESTS, import, BODY_FILE},
    {0},
};
