/* How the armies stand, and what each unit has been through. */
#include "engine/wording/translate.h"
#include "session/campaign/war.h"
#include "session/game/page.h"

static const char *status_of(const json_t *unit)
{
    if (int_at(unit, "models") > 0)
        return flag_at(unit, "missing") ? N_("missing") : N_("ready");
    return int_at(unit, "full") > 0 ? N_("destroyed") : N_("merged");
}

/* `war` may be NULL. */
static json_t *unit_json(const Campaign *campaign, const War *war, const json_t *unit)
{
    json_t *json = json_pack("{sssisisssisi}", "name", text_at(unit, "name"), "models", int_at(unit, "models"), "full",
                             int_at(unit, "full"), "status", status_of(unit), "battles", int_at(unit, "battles"),
                             "fights_won", int_at(unit, "fights_won"));
    const char *grade_key = campaign_hooks(campaign)->grade_key;
    g_autofree void *sheet = grade_key ? member_sheet(campaign, unit) : NULL;
    if (grade_key)
        json_object_set_new(json, "grade", sheet_value(campaign, sheet, grade_key));
    if (war)
        set_count(json, "points", unit_worth(war, unit, int_at(unit, "models")));
    if (war && campaign_hooks(campaign)->veteran_traits && int_at(unit, "models") > 0)
        json_object_update_new(json, json_pack("{sisO*}", "experience", int_at(unit, "experience"), "traits_earned",
                                               json_object_get(unit, "earned")));
    return json;
}

static json_t *army_json(const Campaign *campaign, const War *war, const json_t *army)
{
    json_t *units = json_array();
    for_each_json (unit, json_object_get(army, "units"))
        json_array_append_new(units, unit_json(campaign, war, unit));
    json_t *json = json_pack("{ssso}", "name", text_at(army, "name"), "units", units);
    if (war && is_belligerent(campaign, army))
        json_object_update_new(json, json_pack("{sisisb}", "points", army_worth(war, army), "treasury",
                                               int_at(army, "treasury"), "can_spend", can_spend(war, army)));
    return json;
}

json_t *armies_json(const Campaign *campaign, const char *side, GError **error)
{
    const json_t *only = side ? find_army(campaign, side, error) : NULL;
    if (side && !only)
        return NULL;
    g_auto(War) opened = {0};
    const War *war = is_at_war(campaign) ? &opened : NULL;
    if (war && !war_open(&opened, (Campaign *)campaign, error))
        return NULL;
    json_t *battles = json_array();
    json_t *sides = json_array();
    for_each_entry (battle, campaign->battles, 0)
        json_array_append_new(
            battles, json_pack("{ssss}", "name", text_at(battle, "name"), "verdict", wording_at(battle, "verdict")));
    for_each_json (army, campaign_list(campaign, "armies"))
        if (!only || army == only)
            json_array_append_new(sides, army_json(campaign, war, army));
    g_autofree char *name = campaign_name(campaign);
    return json_pack("{sssssososo*sbsb}", "name", name, "rules", text_at(campaign->founding, "rules"), "battles",
                     battles, "sides", sides, "war", war ? war_json(war) : NULL, "can_undo", campaign->can_undo,
                     "can_begin_war", (!war || war_is_over(war)) && can_wage_war(campaign, NULL));
}

static void write_unit(Page *page, const json_t *unit)
{
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "%s: %d/%d, %s", text_at(unit, "name"), int_at(unit, "models"), int_at(unit, "full"),
                    translate(text_at(unit, "status")));
    if (*text_at(unit, "grade"))
        g_string_append_printf(line, ", %s", translate_name(text_at(unit, "grade")));
    for_each_json (trait, json_object_get(unit, "traits_earned")) {
        g_autofree char *name = name_in_words(json_string_value(trait));
        g_string_append_printf(line, ", %s", name);
    }
    if (int_at(unit, "points") > 0) {
        g_string_append(line, ", ");
        g_string_append_printf(line, translate_count("%d point", "%d points", int_at(unit, "points")),
                               int_at(unit, "points"));
    }
    if (int_at(unit, "battles") > 0)
        g_string_append_printf(line, _("; battles %d"), int_at(unit, "battles"));
    if (int_at(unit, "fights_won") > 0)
        g_string_append_printf(line, _(", fights won %d"), int_at(unit, "fights_won"));
    if (int_at(unit, "experience") > 0)
        g_string_append_printf(line, _(", experience %d"), int_at(unit, "experience"));
    page_item(page, 1, "%s", line->str);
}

char *armies_text(const json_t *armies)
{
    Page page = page_new(MARKUP_NONE);
    const json_t *war = json_object_get(armies, "war");
    page_heading(&page, "%s", text_at(armies, "name"));
    for (const char *const *key = (const char *const[]){"front", "terms", "next", NULL}; *key; key++)
        if (*text_at(war, *key))
            page_item(&page, 1, "%s", text_at(war, *key));
    page_heading(&page, "%s",
                 json_array_size(json_object_get(armies, "battles")) > 0 ? _("Battles")
                                                                         : _("No battle has been fought yet."));
    for_each_json (battle, json_object_get(armies, "battles"))
        page_item(&page, 1, "%zu. %s: %s.", battle_index + 1, text_at(battle, "name"), text_at(battle, "verdict"));
    for_each_json (side, json_object_get(armies, "sides")) {
        if (json_object_get(side, "treasury"))
            page_heading(&page, _("%s (points: %d in the field, %d to spend)"), text_at(side, "name"),
                         int_at(side, "points"), int_at(side, "treasury"));
        else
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
    const char *only = side ? text_at(find_army(campaign, side, NULL), "name") : NULL;
    json_t *events = json_array();
    g_autoptr(Json) heading = NULL; /* the latest battle, until something is told under it */
    for_each_entry (event, campaign->events, 0) {
        if (g_str_equal(text_at(event, "type"), "battle")) {
            json_decref(heading);
            heading = json_incref(event);
            continue;
        }
        g_autofree char *key = member_key(text_at(event, "side"), text_at(event, "unit"));
        bool is_of_side = !only || !json_object_get(event, "side") || g_str_equal(only, text_at(event, "side"));
        if (json_object_get(event, "unit") ? !g_hash_table_contains(wanted, key) : unit || !is_of_side)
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
        json_array_append_new(list, json_pack("{sO*sO*sO*sO*ssss}", "battle", json_object_get(event, "battle"), "side",
                                              json_object_get(event, "side"), "unit", json_object_get(event, "unit"),
                                              "rule", json_object_get(event, "rule"), "type", text_at(event, "type"),
                                              "text", wording_at(event, "text")));
    return list;
}

char *events_text(const json_t *events)
{
    Page page = page_new(MARKUP_NONE);
    const char *side = "";
    for_each_json (event, events) {
        bool of_army = json_object_get(event, "side");
        if (of_army && !g_str_equal(side, text_at(event, "side")))
            page_item(&page, 1, "%s", text_at(event, "side"));
        side = text_at(event, "side");
        if (of_army)
            page_item(&page, 2, "%s", wording_at(event, "text"));
        else
            page_heading(&page, "%s", wording_at(event, "text"));
    }
    return page_finish(&page);
}
