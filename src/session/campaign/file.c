/* A campaign's file, and its transactions. */
#include "engine/wording/translate.h"
#include "formats/rulebook.h"
#include "session/campaign/war.h"

#define SHELF_FOUNDING "founding"
#define SHELF_RECORDS "records"
/* These two are also keys of the record. */
#define SHELF_BATTLES "battles"
#define SHELF_EVENTS "events"

static Campaign *campaign_on(Store *store)
{
    if (!store)
        return NULL;
    Campaign *campaign = g_new(Campaign, 1);
    *campaign =
        (Campaign){store, .battles = ledger_new(store, SHELF_BATTLES), .events = ledger_new(store, SHELF_EVENTS),
                   .news = json_array(), .warnings = g_ptr_array_new_with_free_func(g_free)};
    return campaign;
}

void campaign_close(Campaign *campaign)
{
    if (!campaign)
        return;
    store_close(campaign->store);
    json_decref(campaign->founding);
    json_decref(campaign->record);
    ledger_free(campaign->battles);
    ledger_free(campaign->events);
    json_decref(campaign->news);
    g_ptr_array_unref(campaign->warnings);
    g_free(campaign);
}

static bool keep(Campaign *campaign, GError **error)
{
    set_count(campaign->record, SHELF_BATTLES, (int32_t)ledger_length(campaign->battles));
    set_count(campaign->record, SHELF_EVENTS, (int32_t)ledger_length(campaign->events));
    return ledger_write(campaign->battles, error) && ledger_write(campaign->events, error) &&
           version_push(campaign->store, SHELF_RECORDS, campaign->record, error) &&
           store_commit(campaign->store, error);
}

static void enlist_armies(Campaign *campaign, const LoadedScenario *scenario)
{
    UnitId id = 0;
    for_each_json (side, json_object_get(campaign->founding, "sides")) {
        json_t *army = add_army(campaign, text_at(side, "name"));
        if (scenario->army_lists[side_index])
            json_object_set_new(army, "list", json_of_node_as_text(scenario->army_lists[side_index]));
        for_each_json (listed, json_object_get(side, "units"))
            enlist(campaign, army, &scenario->opening.units[id++], listed);
    }
}

static bool set_name(Campaign *campaign, const char *typed, GError **error)
{
    static const Key NAME_KEY = {"name", KEY_TEXT, .size = NAME_SIZE};
    g_autoptr(Document) document = document_new();
    g_autofree char *valid = g_utf8_make_valid(typed, -1);
    Node *map = document_node(document, NODE_MAP, NOWHERE);
    put_text(document, map, NAME_KEY.name, valid);
    char name[NAME_SIZE] = "";
    if (*entry_text(map, NAME_KEY.name) && !read_key(map->first, &NAME_KEY, name, error))
        return false;
    if (!*name)
        return refuse_at(error, NOWHERE, _("A campaign's name cannot be empty."));
    json_object_set_new(campaign->record, "name", json_string(name));
    return true;
}

char *campaign_name(const Campaign *campaign)
{
    const json_t *armies = campaign_list(campaign, "armies");
    if (*text_at(campaign->record, "name"))
        return g_strdup(text_at(campaign->record, "name"));
    return g_strdup_printf(_("%s against %s"), text_at(json_array_get(armies, 0), "name"),
                           text_at(json_array_get(armies, 1), "name"));
}

bool campaign_rename(Campaign *campaign, const char *name, GError **error)
{
    if (!campaign_begin(campaign, error))
        return false;
    g_autofree char *before = campaign_name(campaign);
    bool named = set_name(campaign, name, error);
    const char *after = text_at(campaign->record, "name");
    if (named && !g_str_equal(before, after))
        chronicle_member(campaign, (Member){0}, "renamed", _("The campaign is now called '%s'."), after);
    if (!campaign_end(campaign, named, error))
        return false;
    if (json_array_size(campaign->news) == 0)
        campaign_remark(campaign, "no_change", _("That is its name already."));
    return true;
}

Campaign *campaign_create(const LoadedScenario *scenario, CampaignOptions options, const char *path, GError **error)
{
    g_autoptr(Campaign) campaign = campaign_on(store_create(STORE_CAMPAIGN, path, error));
    if (!campaign)
        return NULL;
    campaign->founding = scenario_save(scenario);
    campaign->ruleset = saved_ruleset(campaign->founding, NULL);
    campaign->record = json_pack("{s[]}", "armies");
    drop_usual_rules(campaign->founding, scenario->scenario.ruleset);
    enlist_armies(campaign, scenario);
    bool made = (!options.name || set_name(campaign, options.name, error)) &&
                (!options.is_war || begin_war(campaign, options.seed, NULL, error)) &&
                store_put(campaign->store, SHELF_FOUNDING, 0, campaign->founding, error) && keep(campaign, error);
    return made ? g_steal_pointer(&campaign) : NULL;
}

/* What a record of format 1 lists is as if new, and goes to its shelf with the next change. */
static void take_list(Ledger *ledger, const json_t *count_or_list)
{
    ledger_reset(ledger, (size_t)MAX(json_integer_value(count_or_list), 0));
    for_each_json (item, count_or_list)
        ledger_add(ledger, json_incref(item));
}

static bool load(Campaign *campaign, GError **error)
{
    g_autoptr(Json) founding = store_get(campaign->store, SHELF_FOUNDING, 0, error);
    g_autoptr(Json) record = founding ? version_last(campaign->store, SHELF_RECORDS, error) : NULL;
    const Ruleset *ruleset = record ? saved_ruleset(founding, error) : NULL;
    int32_t changes = ruleset ? store_count(campaign->store, SHELF_RECORDS, error) : -1;
    if (changes < 0)
        return false;
    if (!json_is_array(json_object_get(record, "armies")))
        return store_refuse_damaged(campaign->store, error);
    if (is_founded_by_0_2_0(founding))
        keep_points_of_0_2_0(founding);
    take_list(campaign->battles, json_object_get(record, SHELF_BATTLES));
    take_list(campaign->events, json_object_get(record, SHELF_EVENTS));
    json_decref(campaign->founding);
    json_decref(campaign->record);
    campaign->ruleset = ruleset;
    campaign->can_undo = changes > 1;
    campaign->founding = g_steal_pointer(&founding);
    campaign->record = g_steal_pointer(&record);
    return true;
}

Campaign *campaign_open(const char *path, GError **error)
{
    g_autoptr(Campaign) campaign = campaign_on(store_open(STORE_CAMPAIGN, path, error));
    return campaign && load(campaign, error) && campaign_leave(campaign, error) ? g_steal_pointer(&campaign) : NULL;
}

bool campaign_includes(const Campaign *campaign, const Campaign *earlier)
{
    bool has_gone_on = ledger_length(campaign->events) > ledger_length(earlier->events);
    return json_equal(campaign->founding, earlier->founding) &&
           (has_gone_on || g_str_equal(text_at(campaign->record, "name"), text_at(earlier->record, "name"))) &&
           ledgers_agree(campaign->battles, earlier->battles, ledger_length(earlier->battles)) &&
           ledgers_agree(campaign->events, earlier->events, ledger_length(earlier->events));
}

bool campaign_visit(Campaign *campaign, GError **error)
{
    return store_begin(campaign->store, false, error) && load(campaign, error);
}

bool campaign_leave(Campaign *campaign, GError **error)
{
    store_rollback(campaign->store);
    return ledger_was_read(campaign->battles, error) && ledger_was_read(campaign->events, error);
}

static bool forget(Campaign *campaign)
{
    store_rollback(campaign->store);
    json_array_clear(campaign->news);
    campaign_visit(campaign, NULL);
    campaign_leave(campaign, NULL);
    return false;
}

bool campaign_begin(Campaign *campaign, GError **error)
{
    json_array_clear(campaign->news);
    return store_begin(campaign->store, true, error) && (load(campaign, error) || forget(campaign));
}

bool campaign_end(Campaign *campaign, bool done, GError **error)
{
    if (done && json_array_size(campaign->news) > 0)
        return keep(campaign, error) || forget(campaign);
    forget(campaign);
    return done;
}

void campaign_remark(Campaign *campaign, const char *type, const char *text)
{
    json_array_append_new(campaign->news, json_pack("{ssss}", "type", type, "text", text));
}

/* The first event of the change that is being undone, now that its record is gone. */
static char *first_undone(Campaign *campaign, GError **error)
{
    g_autoptr(Json) record = version_last(campaign->store, SHELF_RECORDS, error);
    const json_t *events = json_object_get(record, SHELF_EVENTS);
    for_each_entry (event, campaign->events, json_array_size(events) + (size_t)json_integer_value(events))
        return record ? g_strdup(wording_at(event, "text")) : NULL;
    if (record)
        store_refuse_damaged(campaign->store, error);
    return NULL;
}

bool campaign_undo(Campaign *campaign, GError **error)
{
    if (!campaign_begin(campaign, error))
        return false;
    if (!campaign->can_undo)
        refuse_at(error, NOWHERE, _("There is nothing to undo."));
    g_autofree char *first =
        campaign->can_undo && version_pop(campaign->store, SHELF_RECORDS, error) ? first_undone(campaign, error) : NULL;
    if (!first || !load(campaign, error) || !ledger_trim_shelf(campaign->battles, error) ||
        !ledger_trim_shelf(campaign->events, error) || !store_commit(campaign->store, error))
        return forget(campaign);
    g_autofree char *text = g_strdup_printf(_("Taken back, with all that came of it: %s"), first);
    campaign_remark(campaign, "undo", text);
    return true;
}
