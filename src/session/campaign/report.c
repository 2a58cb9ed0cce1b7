/* How the armies stand, and what each unit has been through. */
#include "session/campaign/campaign.h"

#include "engine/wording/translate.h"
#include "session/game/page.h"

static const char *status_of(const json_t *unit)
{
    if (int_at(unit, "models") > 0)
        return flag_at(unit, "missing") ? N_("missing") : N_("ready");
    return int_at(unit, "full") > 0 ? N_("destroyed") : N_("merged");
}

static json_t *unit_json(const Campaign *campaign, const json_t *unit)
{
    json_t *json = json_pack("{sssisisssisi}", "name", text_at(unit, "name"), "models", int_at(unit, "models"), "full",
                             int_at(unit, "full"), "status", status_of(unit), "battles", int_at(unit, "battles"),
                             "fights_won", int_at(unit, "fights_won"));
    const char *grade_key = campaign_hooks(campaign)->grade_key;
    g_autofree void *sheet = grade_key ? member_sheet(campaign, unit) : NULL;
    if (grade_key)
        json_object_set_new(json, "grade", sheet_value(campaign, sheet, grade_key));
    return json;
}

json_t *armies_json(const Campaign *campaign, const char *side, GError **error)
{
    const json_t *only = side ? find_army(campaign, side, error) : NULL;
    if (side && !only)
        return NULL;
    json_t *battles = json_array();
    json_t *sides = json_array();
    for_each_entry (battle, campaign->battles, 0)
        json_array_append_new(
            battles, json_pack("{ssss}", "name", text_at(battle, "name"), "verdict", wording_at(battle, "verdict")));
    for_each_json (army, campaign_list(campaign, "armies")) {
        if (only && army != only)
            continue;
        json_t *units = json_array();
        for_each_json (unit, json_object_get(army, "units"))
            json_array_append_new(units, unit_json(campaign, unit));
        json_array_append_new(sides, json_pack("{ssso}", "name", text_at(army, "name"), "units", units));
    }
    return json_pack("{sssoso}", "rules", text_at(campaign->founding, "rules"), "battles", battles, "sides", sides);
}

static void write_unit(Page *page, const json_t *unit)
{
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "%s: %d/%d, %s", text_at(unit, "name"), int_at(unit, "models"), int_at(unit, "full"),
                    translate(text_at(unit, "status")));
    if (*text_at(unit, "grade"))
        g_string_append_printf(line, ", %s", translate_name(text_at(unit, "grade")));
    if (int_at(unit, "battles") > 0)
        g_string_append_printf(line, _("; battles %d"), int_at(unit, "battles"));
    if (int_at(unit, "fights_won") > 0)
        g_string_append_printf(line, _(", fights won %d"), int_at(unit, "fights_won"));
    page_item(page, 1, "%s", line->str);
}

char *armies_text(const json_t *armies)
{
    Page page = page_new(MARKUP_NONE);
    page_heading(&page, "%s",
                 json_array_size(json_object_get(armies, "battles")) > 0 ? _("Battles")
                                                                         : _("No battle has been fought yet."));
    for_each_json (battle, json_object_get(armies, "battles"))
        page_item(&page, 1, "%zu. %s: %s.", battle_index + 1, text_at(battle, "name"), text_at(battle, "verdict"));
    for_each_json (side, json_object_get(armies, "sides")) {
        page_heading(&page, "%s", text_at(side, "name"));
        for_each_json (unit, json_object_get(side, "units"))
            write_unit(&page, unit);
    }
    return page_finish(&page);
}

static char *member_key(const char *side, const char *unit)
{
    return g_strdup_printf("%zu %s%s", strlen(side), side, unit);
}

json_t *history_json(const Campaign *campaign, const char *side, const char *unit, GError **error)
{
    g_autoptr(GArray) members = find_members(campaign, side, unit, error);
    if (!members)
        return NULL;
    g_autoptr(GHashTable) wanted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for_each_element (const Member, member, members)
        g_hash_table_add(wanted, member_key(text_at(member->army, "name"), text_at(member->unit, "name")));
    json_t *events = json_array();
    g_autoptr(Json) heading = NULL; /* the latest battle, until something is told under it */
    for_each_entry (event, campaign->events, 0) {
        if (!json_object_get(event, "unit")) {
            json_decref(heading);
            heading = json_incref(event);
        }
        g_autofree char *key = member_key(text_at(event, "side"), text_at(event, "unit"));
        if (!g_hash_table_contains(wanted, key))
            continue;
        if (heading)
            json_array_append_new(events, g_steal_pointer(&heading));
        json_array_append(events, event);
    }
    return events;
}

json_t *events_json(const json_t *events)
{
    json_t *list = json_array();
    for_each_json (event, events)
        json_array_append_new(list, json_pack("{sO*sO*sO*ssss}", "battle", json_object_get(event, "battle"), "side",
                                              json_object_get(event, "side"), "unit", json_object_get(event, "unit"),
                                              "type", text_at(event, "type"), "text", wording_at(event, "text")));
    return list;
}

char *events_text(const json_t *events)
{
    Page page = page_new(MARKUP_NONE);
    const char *side = "";
    for_each_json (event, events) {
        bool of_unit = json_object_get(event, "unit");
        if (of_unit && !g_str_equal(side, text_at(event, "side")))
            page_item(&page, 1, "%s", text_at(event, "side"));
        side = text_at(event, "side");
        if (of_unit)
            page_item(&page, 2, "%s", wording_at(event, "text"));
        else
            page_heading(&page, "%s", wording_at(event, "text"));
    }
    return page_finish(&page);
}
