/* A campaign's file, and its transactions. */
#include "game/campaign/campaign.h"

#include "formats/house_rules.h"
#include "wording/translate.h"

#define SHELF_FOUNDING "founding"
#define SHELF_RECORDS "records"

static Campaign *campaign_on(Store *store)
{
    if (!store)
        return NULL;
    Campaign *campaign = g_new(Campaign, 1);
    *campaign = (Campaign){store, .news = json_array(), .warnings = g_ptr_array_new_with_free_func(g_free)};
    return campaign;
}

void campaign_close(Campaign *campaign)
{
    if (!campaign)
        return;
    store_close(campaign->store);
    json_decref(campaign->founding);
    json_decref(campaign->record);
    json_decref(campaign->news);
    g_ptr_array_unref(campaign->warnings);
    g_free(campaign);
}

static bool keep(Campaign *campaign, GError **error)
{
    return store_put(campaign->store, SHELF_RECORDS, campaign->change_count++, campaign->record, error) &&
           store_commit(campaign->store, error);
}

static void enlist_armies(Campaign *campaign, const LoadedScenario *scenario)
{
    UnitId id = 0;
    for_each_json (side, json_object_get(campaign->founding, "sides")) {
        json_t *army = add_army(campaign, text_at(side, "name"));
        for_each_json (listed, json_object_get(side, "units"))
            enlist(campaign, army, &scenario->opening.units[id++], listed);
    }
}

Campaign *campaign_create(const LoadedScenario *scenario, const char *path, GError **error)
{
    g_autoptr(Campaign) campaign = campaign_on(store_create_for(STORE_CAMPAIGN, path, error));
    if (!campaign)
        return NULL;
    campaign->founding = scenario_save(scenario);
    campaign->record = json_pack("{s[]s[]s[]}", "armies", "battles", "events");
    drop_usual_rules(campaign->founding, scenario->scenario.ruleset);
    enlist_armies(campaign, scenario);
    bool made = store_put(campaign->store, SHELF_FOUNDING, 0, campaign->founding, error) && keep(campaign, error);
    return made ? g_steal_pointer(&campaign) : NULL;
}

static bool load(Campaign *campaign, GError **error)
{
    campaign->change_count = store_count(campaign->store, SHELF_RECORDS, error);
    if (campaign->change_count < 0)
        return false;
    g_autoptr(Json) record = store_get(campaign->store, SHELF_RECORDS, campaign->change_count - 1, error);
    if (!record)
        return false;
    if (json_unpack(record, "{s[]s[]s[]}", "armies", "battles", "events") != 0)
        return store_refuse_damaged(campaign->store, error);
    json_decref(campaign->record);
    campaign->record = g_steal_pointer(&record);
    return true;
}

Campaign *campaign_open(const char *path, GError **error)
{
    g_autoptr(Campaign) campaign = campaign_on(store_open_for(STORE_CAMPAIGN, path, error));
    if (!campaign || !store_begin(campaign->store, false, error))
        return NULL;
    campaign->founding = store_get(campaign->store, SHELF_FOUNDING, 0, error);
    bool opened = campaign->founding && load(campaign, error) && store_commit(campaign->store, error);
    return opened ? g_steal_pointer(&campaign) : NULL;
}

static bool forget(Campaign *campaign)
{
    store_rollback(campaign->store);
    json_array_clear(campaign->news);
    load(campaign, NULL);
    return false;
}

bool campaign_begin(Campaign *campaign, GError **error)
{
    json_array_clear(campaign->news);
    return store_begin(campaign->store, true, error) && (load(campaign, error) || forget(campaign));
}

bool campaign_end(Campaign *campaign, bool done, GError **error)
{
    if (!done || json_array_size(campaign->news) > 0)
        return (done && keep(campaign, error)) || forget(campaign);
    store_rollback(campaign->store);
    return true;
}

void campaign_remark(Campaign *campaign, const char *type, const char *text)
{
    json_array_append_new(campaign->news, json_pack("{ssss}", "type", type, "text", text));
}

bool campaign_undo(Campaign *campaign, GError **error)
{
    if (!campaign_begin(campaign, error))
        return false;
    g_autoptr(Json) events = json_incref(campaign_list(campaign, "events"));
    if (!(campaign->change_count > 1 || refuse_at(error, NOWHERE, _("There is nothing to undo."))) ||
        !store_trim(campaign->store, SHELF_RECORDS, campaign->change_count - 1, error) || !load(campaign, error) ||
        !store_commit(campaign->store, error))
        return forget(campaign);
    const json_t *first = json_array_get(events, json_array_size(campaign_list(campaign, "events")));
    g_autofree char *text = g_strdup_printf(_("Taken back, with all that came of it: %s"), wording_at(first, "text"));
    campaign_remark(campaign, "undo", text);
    return true;
}
