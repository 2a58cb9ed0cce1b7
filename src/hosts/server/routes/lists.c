/* Army lists, for the army builder. A request names no file. */
#include "hosts/server/call.h"

#include <hetman/army_list.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_builder, hm_builder_free)

static void bundled(HttpCall *call)
{
    reply_text(call, TYPE_JSON, hm_army_lists(NULL, HM_JSON, &call->error));
}

static void bundled_text(HttpCall *call)
{
    g_autofree char *text = hm_army_list_text(call->word, &call->error);
    if (text)
        reply_json(call, json_pack("{ss}", "text", text));
    else
        refuse(call, STATUS_NOT_FOUND, "%s", hm_error_message(call->error));
}

/* NULL if the call is refused. */
static hm_builder *builder_given(HttpCall *call, const char *army)
{
    const json_t *list = json_object_get(call->body, "list");
    g_autofree char *whole = json_is_object(list) ? json_dumps(list, 0) : NULL;
    const char *text = whole ? whole : optional_text(call, "text");
    g_auto(GStrv) house_rules = optional_texts(call, "house_rules");
    const hm_builder_options options = {
        .bundled = whole ? NULL : optional_text(call, "list"),
        .list = text ? &(hm_import_source){"list", text, strlen(text)} : NULL,
        .army = army ? &(hm_import_source){"army", army, strlen(army)} : NULL,
        .points = (int32_t)optional_number(call, "points", 1, HM_MOST_ARMY_POINTS, 0),
        .name = optional_text(call, "name"),
        .house_rules = (const char *const *)house_rules,
    };
    int sources = has_field(call, "list") + has_field(call, "text");
    if (sources > 1 || (sources == 0 && !army))
        refuse(call, STATUS_BAD_REQUEST, _("Give either 'list' or 'text'."));
    g_autoptr(hm_builder) builder = is_refused(call) ? NULL : hm_builder_new(&options, &call->error);
    if (!builder || !has_field(call, "picks"))
        return g_steal_pointer(&builder);
    const json_t *picks = json_object_get(call->body, "picks");
    g_autofree char *picked = json_is_array(picks) ? json_dumps(picks, 0) : NULL;
    if (!picked)
        refuse(call, STATUS_BAD_REQUEST, _("'%s' must be a list."), "picks");
    return picked && hm_builder_pick(builder, picked, &call->error) ? g_steal_pointer(&builder) : NULL;
}

static void review(HttpCall *call)
{
    g_autoptr(hm_builder) builder = builder_given(call, NULL);
    reply_text(call, TYPE_JSON, builder ? hm_builder_list(builder, HM_JSON) : NULL);
}

static void fill(HttpCall *call)
{
    uint64_t seed = optional_seed(call);
    g_autoptr(hm_builder) builder = builder_given(call, NULL);
    if (builder && hm_builder_fill(builder, seed, &call->error))
        reply_text(call, TYPE_JSON, hm_builder_list(builder, HM_JSON));
}

static void check(HttpCall *call)
{
    g_autoptr(hm_builder) builder = builder_given(call, needed_text(call, "army"));
    reply_text(call, TYPE_JSON, builder ? hm_builder_verdict(builder, HM_JSON) : NULL);
}

#define LIST_FIELDS "list text points house_rules"

const HttpRoute lists_routes[] = {
    {"GET", "/api/lists", FOR_ANYONE, bundled},
    {"GET", "/api/lists/*", FOR_ANYONE, bundled_text},
    {"POST", "/api/lists/review", FOR_GUESTS, review, BODY_SCENARIO, .fields = LIST_FIELDS " picks name"},
    {"POST", "/api/lists/fill", FOR_GUESTS, fill, BODY_SCENARIO, .fields = LIST_FIELDS " picks name seed"},
    {"POST", "/api/lists/check", FOR_GUESTS, check, BODY_SCENARIO, .fields = LIST_FIELDS " army"},
    {0},
};
