/* Checks scenarios and imports armies, for the start page and the editor. */
#include "hosts/server/call.h"

#include <hetman/draft.h>
#include <hetman/import.h>
#include <string.h>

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

static hm_seat optional_seat(HttpCall *call)
{
    const char *name = optional_text(call, "seat");
    for (int seat = 0; name && seat < HM_SEAT_WINGS; seat++)
        if (g_str_equal(name, SEAT_NAMES[seat]))
            return (hm_seat)seat;
    if (name)
        refuse(call, STATUS_BAD_REQUEST, _("'seat' must be 'first', 'second', 'umpire' or 'spectator'."));
    return HM_SEAT_SPECTATOR;
}

static void preview(HttpCall *call)
{
    hm_seat seat = optional_seat(call);
    g_auto(GameSource) source = {0};
    g_autoptr(hm_scenario) scenario = source_given(call, &source) ? source_load(&source, &call->error) : NULL;
    if (scenario)
        reply_text(call, TYPE_JSON, hm_scenario_preview(scenario, seat));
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

enum { MOST_MAPPINGS = 8, STATUS_UNPROCESSABLE = 422 };

static void read_draft(HttpCall *call)
{
    const char *name = query_text(call, "name");
    reply_text(
        call, TYPE_JSON,
        hm_draft_read(call->request->body, call->request->size, name && *name ? name : "scenario", &call->error));
}

static void check_draft(HttpCall *call)
{
    reply_text(call, TYPE_JSON, hm_draft_check(call->request->body, call->request->size, &call->error));
}

static void list_keys(HttpCall *call)
{
    reply_text(call, TYPE_JSON, hm_draft_keys());
}

/* Reads {"name", "data"}, with the data in base64. `held` takes the bytes. */
static hm_import_source sent_file(HttpCall *call, json_t *file, const char *field, GPtrArray *held)
{
    static const char BASE64[] = G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/=";
    const char *name = NULL;
    const char *data = NULL;
    if (json_unpack(file, "{ssss!}", "name", &name, "data", &data) != 0 || data[strspn(data, BASE64)] ||
        strlen(data) % 4 != 0) {
        refuse(call, STATUS_BAD_REQUEST, _("A file in '%s' needs its 'name', and its 'data' in base64."), field);
        return (hm_import_source){0};
    }
    /* The data is never NULL, which would make the name a path. */
    char *bytes = g_strdup(data);
    gsize size = 0;
    if (*bytes)
        g_base64_decode_inplace(bytes, &size);
    g_ptr_array_add(held, bytes);
    return (hm_import_source){*name ? name : field, bytes, size};
}

static void import_army(HttpCall *call)
{
    g_autoptr(GPtrArray) held = g_ptr_array_new_with_free_func(g_free);
    hm_import_source army = sent_file(call, json_object_get(call->body, "army"), "army", held);
    hm_import_source mappings[MOST_MAPPINGS];
    hm_import_source profiles;
    bool lacks_profiles = false;
    const json_t *listed = json_object_get(call->body, "mappings");
    hm_import_options options = {.encoding = optional_text(call, "encoding"),
                                 .mappings = mappings,
                                 .mapping_count = json_array_size(listed),
                                 .stock_profiles = optional_flag(call, "stock_profiles"),
                                 .lacks_profiles = &lacks_profiles};
    if (has_field(call, "mappings") && (!json_is_array(listed) || options.mapping_count > MOST_MAPPINGS))
        refuse(call, STATUS_BAD_REQUEST, _("'mappings' must be a list of at most %d files."), MOST_MAPPINGS);
    for (size_t index = 0; index < options.mapping_count && !is_refused(call); index++)
        mappings[index] = sent_file(call, json_array_get(listed, index), "mappings", held);
    if (has_field(call, "profiles")) {
        profiles = sent_file(call, json_object_get(call->body, "profiles"), "profiles", held);
        options.profiles = &profiles;
    }
    if (is_refused(call))
        return;
    hm_import *import = hm_import_read(&army, &options, &call->error);
    if (import)
        reply_text(call, TYPE_JSON, hm_import_describe(import, HM_JSON));
    else if (lacks_profiles)
        refuse(call, STATUS_UNPROCESSABLE, "%s", hm_error_message(call->error));
    hm_import_free(import);
}

const HttpRoute scenarios_routes[] = {
    {"POST", "/api/scenarios/check", FOR_GUESTS, check, BODY_SCENARIO, .fields = SOURCE_FIELDS},
    {"POST", "/api/scenarios/preview", FOR_GUESTS, preview, BODY_SCENARIO, .fields = SOURCE_FIELDS " seat"},
    {"POST", "/api/import", FOR_GUESTS, import, BODY_FILE},
    {"POST", "/api/drafts/read", FOR_GUESTS, read_draft, BODY_FILE},
    {"POST", "/api/drafts/check", FOR_GUESTS, check_draft, BODY_FILE},
    {"POST", "/api/drafts/army", FOR_GUESTS, import_army, BODY_SCENARIO,
     .fields = "army encoding mappings profiles stock_profiles"},
    {"GET", "/api/drafts/keys", FOR_ANYONE, list_keys},
    {0},
};
