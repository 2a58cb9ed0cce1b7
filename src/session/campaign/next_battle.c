/* Writes the armies as they now stand into a scenario, or an army file. */
#include "session/campaign/campaign.h"

#include "engine/wording/translate.h"
#include "formats/draft.h"
#include "formats/plain_plans.h"
#include "formats/rulebook.h"

/* What was read as text is written as a number or a switch if it is spelt exactly as one. Takes the reference. */
static json_t *typed(json_t *json)
{
    for_each_json_key (key, json)
        if (!g_str_equal(key, "name"))
            json_object_set_new(json, key, typed(json_incref(json_object_get(json, key))));
    for_each_json (item, json)
        json_array_set_new(json, item_index, typed(json_incref(item)));
    if (!json_is_string(json))
        return json;
    g_autoptr(Json) text = json;
    return json_of_spelling(json_string_value(text));
}

static void warn(Campaign *campaign, const char *format, const char *name)
{
    g_autofree char *text = g_strdup_printf(format, name);
    g_ptr_array_add(campaign->warnings, placed_message(NOWHERE, text));
}

/* `posted` is the setting's own entry for it, if any. */
static void field_unit(Campaign *campaign, json_t *units, const json_t *unit, const json_t *posted)
{
    if (flag_at(unit, "missing"))
        warn(campaign, _("%s is left out: it is missing until the umpire rules."), text_at(unit, "name"));
    else if (posted && int_at(unit, "models") == 0)
        warn(campaign, _("%s is left out: nothing is left of it."), text_at(unit, "name"));
    if (flag_at(unit, "missing") || int_at(unit, "models") == 0)
        return;
    json_t *keys = present_keys(campaign, unit);
    for_each_json_key (name, posted)
        if (scope_of(unit_key(campaign->ruleset, name)) != SCOPE_LASTING)
            json_object_set(keys, name, json_object_get(posted, name));
    json_array_append_new(units, keys);
}

/* A leader whose unit is not there stands on his own. */
static void drop_absent_hosts(json_t *holder, const Key *keys, const json_t *units)
{
    const char *name = NULL;
    json_t *value = NULL;
    void *next = NULL;
    json_object_foreach_safe (holder, next, name, value)
        if (key_refers_to(key_spelt(keys, name), "units") && json_is_string(value) &&
            !named_in(units, json_string_value(value)))
            json_object_del(holder, name);
}

/* Whether any unit names this item of one of its side's lists. */
static bool has_members(const Ruleset *ruleset, const char *list, const json_t *item, const json_t *units)
{
    for_each_json (unit, units)
        for_each_json_key (name, unit)
            if (key_refers_to(unit_key(ruleset, name), list) && same_name(text_at(unit, name), text_at(item, "name")))
                return true;
    return false;
}

/* Takes out of the chain of command whoever is not there. */
static void tidy_commands(const Ruleset *ruleset, json_t *side, const json_t *units)
{
    drop_absent_hosts(side, ruleset->side_keys, units);
    for_each_json (unit, units)
        drop_absent_hosts(unit, ruleset->unit_keys, units);
    for_each_json_key (name, side) {
        json_t *list = json_object_get(side, name);
        const Key *key = key_spelt(ruleset->side_keys, name);
        for (size_t index = scope_of(key) == SCOPE_ARMY && key->type == KEY_LIST ? json_array_size(list) : 0;
             index-- > 0;) {
            drop_absent_hosts(json_array_get(list, index), key->keys->keys, units);
            if (!has_members(ruleset, name, json_array_get(list, index), units))
                json_array_remove(list, index);
        }
    }
}

/* A side that lists units sends only those; one that the army lacks is new, and stays as it is written. */
static bool field_army(Campaign *campaign, json_t *side, const json_t *army, GError **error)
{
    const json_t *posted = json_object_get(side, "units");
    bool whole = json_array_size(posted) == 0 || json_object_get(side, "army");
    json_t *units = json_array();
    for_each_json (unit, json_object_get(army, "units"))
        if (whole || named_in(posted, text_at(unit, "name")))
            field_unit(campaign, units, unit, named_in(posted, text_at(unit, "name")));
        else if (!flag_at(unit, "missing") && int_at(unit, "models") > 0)
            warn(campaign, _("%s stays behind: the scenario lists only other units of its army."),
                 text_at(unit, "name"));
    for_each_json (unit, posted) {
        if (named_in(json_object_get(army, "units"), text_at(unit, "name")))
            continue;
        warn(campaign, _("'%s' is not in the campaign, and will join it as a new unit."), text_at(unit, "name"));
        json_array_append(units, unit);
    }
    tidy_commands(campaign->ruleset, side, units);
    json_object_del(side, "army");
    json_object_set_new(side, "units", units);
    return json_array_size(units) > 0 ||
           refuse_at(error, NOWHERE,
                     int_at(army, "treasury") > 0 ? _("%s has no unit to send. Spend its treasury first.")
                                                  : _("%s has no unit to send. Return or replace some first."),
                     text_at(army, "name"));
}

json_t *campaign_army(Campaign *campaign, const char *side, GError **error)
{
    g_ptr_array_set_size(campaign->warnings, 0);
    const json_t *army = find_army(campaign, side, error);
    json_t *traits = json_object_get(campaign_house_rules(campaign), "traits");
    g_autoptr(Json) file = json_pack("{ssso*so*}", "name", text_at(army, "name"), "list",
                                     json_deep_copy(json_object_get(army, "list")), "traits", json_deep_copy(traits));
    return army && field_army(campaign, file, army, error) ? typed(g_steal_pointer(&file)) : NULL;
}

/* Who commands whom belongs to an army, though a scenario writes it on its side or at its head. `object` takes all of
 * that from `founded`, unless it gives some itself. */
static void inherit_commands(json_t *object, const Key *keys, const json_t *founded)
{
    for_each_json_key (name, object)
        if (scope_of(key_spelt(keys, name)) == SCOPE_ARMY)
            return;
    for_each_json_key (name, founded)
        if (scope_of(key_spelt(keys, name)) == SCOPE_ARMY)
            json_object_set_new(object, name, json_deep_copy(json_object_get(founded, name)));
}

/* A wing with a name of its own keeps its place in the line while it has units, but not the plan of another day. */
static void inherit_wings(const Ruleset *ruleset, json_t *side, const json_t *founded)
{
    for_each_json (wing, json_object_get(founded, "wings")) {
        const char *name = text_at(wing, "name");
        if (usual_wing_named(name) != NO_WING || named_in(json_object_get(side, "wings"), name) ||
            !has_members(ruleset, "wings", wing, json_object_get(side, "units")))
            continue;
        json_t *kept = json_deep_copy(wing);
        drop_keys(kept, PLAN_KEYS, SCOPE_PLACING);
        if (!json_object_get(side, "wings"))
            json_object_set_new(side, "wings", json_array());
        json_array_append_new(json_object_get(side, "wings"), kept);
    }
}

static json_t *founding_under_present_rules(const Campaign *campaign)
{
    json_t *founding = json_deep_copy(campaign->founding);
    json_object_set_new(founding, "house_rules", json_deep_copy(campaign_house_rules(campaign)));
    return founding;
}

/* The first battle's ground, without the places, the script and the aims that were written for that day. */
static json_t *old_ground(const Campaign *campaign)
{
    json_t *setting = founding_under_present_rules(campaign);
    drop_keys(setting, HEADING_RECORD.keys, SCOPE_CONDITION);
    drop_keys(setting, campaign->ruleset->setting_keys, SCOPE_CONDITION);
    for_each_json (side, json_object_get(setting, "sides")) {
        /* Whether a whole army attacks or holds goes with the ground, though where and when do not. */
        json_t *intent = json_incref(json_object_get(side, "plan"));
        drop_keys(side, SIDE_RECORD.keys, SCOPE_CONDITION);
        drop_keys(side, campaign->ruleset->side_keys, SCOPE_CONDITION);
        json_object_set_new(side, "plan", intent);
        json_object_del(side, "units");
    }
    return setting;
}

/* A scenario or a part of one, with the keys folded wherever a campaign looks at them. */
static json_t *setting_from(const Node *map)
{
    json_t *json = json_of_map(map);
    for_each_child (entry, map) {
        const char *key = entry->key.folded;
        if (entry->kind == NODE_MAP && g_str_equal(key, "house_rules"))
            json_object_set_new(json, key, json_of_map(entry));
        if (entry->kind != NODE_LIST || !g_strv_contains((const char *[]){"sides", "units", "wings", NULL}, key))
            continue;
        json_t *items = json_array();
        for_each_child (item, entry)
            json_array_append_new(items, item->kind == NODE_MAP ? setting_from(item) : json_null());
        json_object_set_new(json, key, items);
    }
    return json;
}

/* The campaign's rules hold wherever the setting is silent. */
static bool inherit_rules(const Campaign *campaign, json_t *setting, GError **error)
{
    const char *rules = text_at(campaign->founding, "rules");
    g_autoptr(Json) house = json_deep_copy(campaign_house_rules(campaign));
    g_autoptr(Json) usual = json_pack("{sssO}", "rules", rules, "house_rules", house);
    json_object_update_missing(setting, usual);
    json_t *own = json_object_get(setting, "house_rules");
    json_object_update_missing(json_object_get(own, "traits"), json_object_get(house, "traits"));
    json_object_update_missing(own, house);
    return same_name(text_at(setting, "rules"), rules) ||
           refuse_at(error, NOWHERE, _("The scenario's rules are '%s', but the campaign's are '%s'."),
                     text_at(setting, "rules"), rules);
}

static const json_t *army_on(const Campaign *campaign, const json_t *side)
{
    return named_in(campaign_list(campaign, "armies"), text_at(side, "name"));
}

static bool field_side(Campaign *campaign, json_t *side, GError **error)
{
    const json_t *founded = named_in(json_object_get(campaign->founding, "sides"), text_at(side, "name"));
    inherit_commands(side, campaign->ruleset->side_keys, founded);
    if (!field_army(campaign, side, army_on(campaign, side), error))
        return false;
    inherit_wings(campaign->ruleset, side, founded);
    return true;
}

json_t *campaign_side(Campaign *campaign, const json_t *army, GError **error)
{
    g_autoptr(Json) side = json_pack("{ss}", "name", text_at(army, "name"));
    return field_side(campaign, side, error) ? typed(g_steal_pointer(&side)) : NULL;
}

json_t *campaign_house_rules_draft(const Campaign *campaign)
{
    return typed(json_deep_copy(campaign_house_rules(campaign)));
}

static bool field_armies(Campaign *campaign, json_t *setting, GError **error)
{
    const json_t *armies = campaign_list(campaign, "armies");
    if (!json_object_get(setting, "sides"))
        json_object_set_new(setting, "sides",
                            json_pack("[{ss}{ss}]", "name", text_at(json_array_get(armies, 0), "name"), "name",
                                      text_at(json_array_get(armies, 1), "name")));
    for_each_json (side, json_object_get(setting, "sides"))
        if (army_on(campaign, side) && !field_side(campaign, side, error))
            return false;
    return true;
}

static bool lists_nothing(const json_t *side)
{
    return json_array_size(json_object_get(side, "units")) == 0;
}

/* A side's name alone proves little, since every scenario from the editor begins with the same two. */
static bool calls_on_army(const Campaign *campaign, const json_t *side)
{
    const json_t *army = army_on(campaign, side);
    for_each_json (unit, json_object_get(side, "units"))
        if (named_in(json_object_get(army, "units"), text_at(unit, "name")))
            return true;
    return army && (lists_nothing(side) || json_object_get(side, "army"));
}

static bool lists_a_profile(const Campaign *campaign, const json_t *side)
{
    for_each_json (unit, json_object_get(side, "units"))
        for_each_json_key (key, unit)
            if (!g_str_equal(key, "name") && scope_of(unit_key(campaign->ruleset, key)) < SCOPE_CONDITION)
                return true;
    return false;
}

/* Of a scenario that was written for other armies, only the ground, the light and the length apply. */
static void keep_only_ground(Campaign *campaign, json_t *setting)
{
    json_object_del(setting, "sides");
    json_object_del(setting, "first_turn");
    json_object_del(setting, "briefing");
    json_object_del(setting, "house_rules");
    drop_keys(setting, campaign->ruleset->setting_keys, SCOPE_ARMY);
    inherit_commands(setting, campaign->ruleset->setting_keys, campaign->founding);
    warn(campaign, "%s", _("The scenario was written for other armies, so only its ground is used."));
}

/* Clears the setting of units that only stand in for the campaign's. */
static void make_room(Campaign *campaign, json_t *setting)
{
    const json_t *sides = json_object_get(setting, "sides");
    bool called_on = false;
    bool all_ours = true;
    bool vacant = false;
    for_each_json (side, sides) {
        called_on |= calls_on_army(campaign, side);
        all_ours &= army_on(campaign, side) != NULL;
        vacant |= !army_on(campaign, side) && lists_nothing(side) && !json_object_get(side, "army");
    }
    if (vacant || !(called_on || all_ours)) {
        keep_only_ground(campaign, setting);
        return;
    }
    for_each_json (side, sides) {
        if (!army_on(campaign, side) || calls_on_army(campaign, side) || (called_on && lists_a_profile(campaign, side)))
            continue;
        json_object_del(side, "units");
        warn(campaign, _("%s takes the place of the units that the scenario lists, since none of them is its own."),
             text_at(side, "name"));
    }
}

/* Reading it proves that it can be played, and brings in any army file, so that it can be moved. */
static bool make_whole(Campaign *campaign, json_t *setting, const ScenarioSource *origin, GError **error)
{
    g_auto(ScenarioSource) source = {
        .document = document_new(), .folder = g_strdup(origin->folder), .house_rules = g_strdupv(origin->house_rules)};
    source.root = json_to_node(source.document, setting);
    g_autoptr(LoadedScenario) loaded = scenario_read(&source, error);
    if (!loaded)
        return false;
    g_autoptr(Json) saved = scenario_save(loaded);
    drop_usual_rules(saved, loaded->scenario.ruleset);
    json_object_set(setting, "house_rules", json_object_get(saved, "house_rules"));
    if (json_object_size(json_object_get(setting, "house_rules")) == 0)
        json_object_del(setting, "house_rules");
    for_each_json (side, json_object_get(setting, "sides"))
        if (json_object_del(side, "army") == 0)
            json_object_set(side, "units",
                            json_object_get(json_array_get(json_object_get(saved, "sides"), side_index), "units"));
    for (guint index = 0; index < loaded->warnings->len; index++)
        warn(campaign, "%s", loaded->warnings->pdata[index]);
    return true;
}

static json_t *armies_on(Campaign *campaign, json_t *setting, const ScenarioSource *origin, GError **error)
{
    bool playable = inherit_rules(campaign, setting, error) && field_armies(campaign, setting, error) &&
                    make_whole(campaign, setting, origin, error);
    return playable ? typed(json_incref(setting)) : NULL;
}

static bool stands_as_founded(const Campaign *campaign)
{
    for_each_entry (event, campaign->events, 0)
        if (json_object_get(event, "unit") && !g_str_equal(text_at(event, "type"), "joined"))
            return false;
    return !is_founded_by_0_2_0(campaign->founding);
}

/* As it was written, but for what the umpire has decreed since. */
static json_t *first_battle(Campaign *campaign, GError **error)
{
    const ScenarioSource no_files = {0};
    g_autoptr(Json) first = founding_under_present_rules(campaign);
    bool playable = (stands_as_founded(campaign) || field_armies(campaign, first, error)) &&
                    make_whole(campaign, first, &no_files, error);
    return playable ? typed(g_steal_pointer(&first)) : NULL;
}

json_t *campaign_scenario(Campaign *campaign, GError **error)
{
    g_ptr_array_set_size(campaign->warnings, 0);
    g_autoptr(GError) obstacle = NULL;
    json_t *first = ledger_length(campaign->battles) == 0 ? first_battle(campaign, &obstacle) : NULL;
    if (first)
        return first;
    g_ptr_array_set_size(campaign->warnings, 0);
    if (obstacle)
        warn(campaign, _("The armies deploy afresh, since the first battle cannot now be fought as written. %s"),
             obstacle->message);
    g_autoptr(Json) next = old_ground(campaign);
    return armies_on(campaign, next, &(ScenarioSource){0}, error);
}

json_t *campaign_scenario_from(Campaign *campaign, const ScenarioSource *source, GError **error)
{
    g_ptr_array_set_size(campaign->warnings, 0);
    Place place = {.file = source->root->value.place.file};
    if (source->root->kind != NODE_MAP) {
        refuse_at(error, place, _("This is not a scenario."));
        return NULL;
    }
    for_each_child (side, entry_list(source->root, "sides"))
        if (!make_dispositions_plain(source->document, side, error))
            return NULL;
    g_autoptr(Json) setting = setting_from(source->root);
    make_room(campaign, setting);
    g_autoptr(GError) fault = NULL;
    json_t *next = armies_on(campaign, setting, source, &fault);
    if (!next)
        refuse_at(error, place, "%s", fault->message);
    return next;
}

json_t *campaign_scenario_on(Campaign *campaign, const LoadedScenario *ground, GError **error)
{
    g_ptr_array_set_size(campaign->warnings, 0);
    g_autoptr(Json) setting = scenario_save(ground);
    drop_usual_rules(setting, ground->scenario.ruleset);
    make_room(campaign, setting);
    return armies_on(campaign, setting, &(ScenarioSource){0}, error);
}
