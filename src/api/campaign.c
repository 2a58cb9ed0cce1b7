#include <hetman/campaign.h>

#include "api/bridge.h"
#include "formats/yaml.h"
#include "session/campaign/war.h"

#include <hetman/generate.h>

hm_campaign *hm_campaign_new(const hm_scenario *scenario, const char *path, hm_error **error)
{
    return hm_campaign_begin(scenario, NULL, path, error);
}

hm_campaign *hm_campaign_begin(const hm_scenario *scenario, const hm_campaign_options *options, const char *path,
                               hm_error **error)
{
    hm_campaign_options given = options ? *options : (hm_campaign_options){0};
    if (!require_unreserved(&given, error) || !require_seed(given.seed, error))
        return NULL;
    return (hm_campaign *)campaign_create(as_loaded(scenario), (CampaignOptions){given.name, given.is_war, given.seed},
                                          path, as_gerror(error));
}

hm_campaign *hm_campaign_open(const char *path, hm_error **error)
{
    return (hm_campaign *)campaign_open(path, as_gerror(error));
}

void hm_campaign_close(hm_campaign *campaign)
{
    campaign_close((Campaign *)campaign);
}

bool hm_campaign_copy(const hm_campaign *campaign, const char *path, hm_error **error)
{
    return store_copy(((const Campaign *)campaign)->store, path, as_gerror(error));
}

bool hm_campaign_includes(const hm_campaign *campaign, const hm_campaign *earlier)
{
    return campaign_includes((const Campaign *)campaign, (const Campaign *)earlier);
}

bool hm_campaign_apply(hm_campaign *campaign, const hm_game *game, hm_error **error)
{
    return campaign_apply((Campaign *)campaign, as_game(game), as_gerror(error));
}

bool hm_campaign_holds(const hm_campaign *campaign, const hm_game *game)
{
    return campaign_holds((Campaign *)campaign, as_game(game));
}

bool hm_campaign_decree(hm_campaign *campaign, hm_decree decree, const char *side, const char *unit, int32_t models,
                        hm_error **error)
{
    if (!require_argument((unsigned)decree <= HM_DECREE_RETURN, "decree", error) ||
        !require_argument(models >= HM_ALL_MODELS, "models", error))
        return false;
    Decree kind = decree == HM_DECREE_REPLACE  ? DECREE_REPLACE
                  : decree == HM_DECREE_LOSSES ? DECREE_LOSSES
                                               : DECREE_RETURN;
    return campaign_decree((Campaign *)campaign, kind, side, unit, models == HM_ALL_MODELS ? ALL_MODELS : models,
                           as_gerror(error));
}

bool hm_campaign_undo(hm_campaign *campaign, hm_error **error)
{
    return campaign_undo((Campaign *)campaign, as_gerror(error));
}

bool hm_campaign_rename(hm_campaign *campaign, const char *name, hm_error **error)
{
    return campaign_rename((Campaign *)campaign, name ? name : "", as_gerror(error));
}

bool hm_campaign_declare_war(hm_campaign *campaign, uint64_t seed, const char *const *house_rules, hm_error **error)
{
    return require_seed(seed, error) && campaign_declare_war((Campaign *)campaign, seed, house_rules, as_gerror(error));
}

static bool read_purchase(const hm_purchase *given, Purchase *purchase, hm_error **error)
{
    if (!require_argument(!given->unit != !given->troops && given->models >= 0, "purchase", error))
        return false;
    *purchase = (Purchase){given->side, given->unit, given->troops, given->models > 0 ? given->models : ALL_MODELS,
                           given->options};
    return require_unreserved(given, error);
}

bool hm_campaign_buy(hm_campaign *campaign, const hm_purchase *purchase, hm_error **error)
{
    Purchase read;
    return read_purchase(purchase, &read, error) && campaign_buy((Campaign *)campaign, &read, as_gerror(error));
}

bool hm_campaign_spend(hm_campaign *campaign, const char *side, hm_error **error)
{
    return campaign_spend((Campaign *)campaign, side, as_gerror(error));
}

int64_t hm_campaign_revision(const hm_campaign *campaign)
{
    return (int64_t)(store_digest(((const Campaign *)campaign)->store) % (UINT64_C(1) << 53));
}

static char *events_in(json_t *events, hm_format format)
{
    return format == HM_JSON ? json_finish(json_pack("{so}", "events", events_json(events))) : events_text(events);
}

char *hm_campaign_news(const hm_campaign *campaign, hm_format format)
{
    return events_in(((const Campaign *)campaign)->news, format);
}

typedef json_t *Reading(const Campaign *campaign, const char *side, const char *unit, GError **error);

/* As the file now has it. */
static json_t *read_campaign(const hm_campaign *handle, Reading *read, const char *side, const char *unit,
                             hm_error **error)
{
    Campaign *campaign = (Campaign *)handle;
    g_autoptr(Json) json =
        campaign_visit(campaign, as_gerror(error)) ? read(campaign, side, unit, as_gerror(error)) : NULL;
    return campaign_leave(campaign, json ? as_gerror(error) : NULL) ? g_steal_pointer(&json) : NULL;
}

static json_t *read_armies(const Campaign *campaign, const char *side, G_GNUC_UNUSED const char *unit, GError **error)
{
    return armies_json(campaign, side, error);
}

char *hm_campaign_show(const hm_campaign *campaign, const char *side, hm_format format, hm_error **error)
{
    return in_format(read_campaign(campaign, read_armies, side, NULL, error), format, armies_text);
}

char *hm_campaign_history(const hm_campaign *campaign, const char *side, const char *unit, hm_format format,
                          hm_error **error)
{
    g_autoptr(Json) events = read_campaign(campaign, history_json, side, unit, error);
    return events ? events_in(events, format) : NULL;
}

static json_t *read_offers(const Campaign *campaign, const char *side, G_GNUC_UNUSED const char *unit, GError **error)
{
    return campaign_offers((Campaign *)campaign, side, error);
}

char *hm_campaign_offers(hm_campaign *campaign, const char *side, hm_format format, hm_error **error)
{
    return in_format(read_campaign(campaign, read_offers, side, NULL, error), format, offers_text);
}

char *hm_campaign_quote(hm_campaign *campaign, const hm_purchase *purchase, hm_error **error)
{
    Purchase read;
    json_t *quote =
        read_purchase(purchase, &read, error) ? campaign_quote((Campaign *)campaign, &read, as_gerror(error)) : NULL;
    return quote ? json_finish(quote) : NULL;
}

/* Takes `file`, which may be NULL. `unit_depth` is where its units lie, each of which gets a line. */
static char *file_in(json_t *file, hm_format format, int unit_depth)
{
    g_autoptr(Json) owned = file;
    return !file ? NULL : format == HM_JSON ? json_finish(g_steal_pointer(&owned)) : yaml_write(file, unit_depth);
}

char *hm_campaign_request(hm_campaign *campaign, hm_error **error)
{
    if (!needs_generated_battle((Campaign *)campaign))
        return g_strdup("{}\n");
    json_t *request = campaign_request((Campaign *)campaign, as_gerror(error));
    return request ? json_finish(request) : NULL;
}

static hm_study *generate_next(Campaign *campaign, const hm_plan *given, hm_error **error)
{
    g_autoptr(Json) wanted = campaign_request(campaign, as_gerror(error));
    if (!wanted)
        return NULL;
    hm_plan plan = given ? *given : (hm_plan){0};
    plan.seed = (uint64_t)json_integer_value(json_object_get(wanted, "seed"));
    hm_request request = {.scenario = text_at(wanted, "scenario"),
                          .ground = text_at(wanted, "ground"),
                          .mission = text_at(wanted, "mission"),
                          .attacker = text_at(wanted, "attacker"),
                          .handicap = int_at(wanted, "handicap")};
    return hm_generate(&request, &plan, error);
}

static char *generated_file(Campaign *campaign, const hm_plan *plan, hm_format format, hm_error **error)
{
    hm_study *study = generate_next(campaign, plan, error);
    if (!study)
        return NULL;
    for (size_t index = 0; hm_study_warning(study, index); index++)
        g_ptr_array_add(campaign->warnings, g_strdup(hm_study_warning(study, index)));
    g_autofree char *report = hm_study_report(study, HM_JSON);
    hm_study_free(study);
    g_autoptr(Json) battle = json_loads(report, 0, NULL);
    json_array_clear(campaign->news);
    campaign_remark(campaign, "odds", text_at(battle, "verdict"));
    return format == HM_JSON ? json_finish(json_incref(json_object_get(battle, "scenario")))
                             : g_strdup(text_at(battle, "text"));
}

char *hm_campaign_next_battle(hm_campaign *campaign, const hm_plan *plan, hm_format format, hm_error **error)
{
    if (needs_generated_battle((Campaign *)campaign))
        return generated_file((Campaign *)campaign, plan, format, error);
    return file_in(campaign_scenario((Campaign *)campaign, as_gerror(error)), format, 4);
}

char *hm_campaign_scenario(hm_campaign *campaign, const char *setting, hm_format format, hm_error **error)
{
    if (!setting)
        return hm_campaign_next_battle(campaign, NULL, format, error);
    g_auto(ScenarioSource) source = {0};
    if (!scenario_source_open(&source, setting, as_gerror(error)))
        return NULL;
    return file_in(campaign_scenario_from((Campaign *)campaign, &source, as_gerror(error)), format, 4);
}

char *hm_campaign_scenario_parse(hm_campaign *campaign, const char *text, const char *name,
                                 const char *const *house_rules, hm_format format, hm_error **error)
{
    g_auto(ScenarioSource) source = {.house_rules = g_strdupv((char **)house_rules)};
    if (!scenario_source_parse(&source, text, name, as_gerror(error)))
        return NULL;
    return file_in(campaign_scenario_from((Campaign *)campaign, &source, as_gerror(error)), format, 4);
}

char *hm_campaign_scenario_on(hm_campaign *campaign, const hm_scenario *ground, hm_format format, hm_error **error)
{
    return file_in(campaign_scenario_on((Campaign *)campaign, as_loaded(ground), as_gerror(error)), format, 4);
}

char *hm_campaign_army(hm_campaign *campaign, const char *side, hm_format format, hm_error **error)
{
    return file_in(campaign_army((Campaign *)campaign, side ? side : "", as_gerror(error)), format, 2);
}

const char *hm_campaign_warning(const hm_campaign *campaign, size_t index)
{
    return warning_at(((const Campaign *)campaign)->warnings, index);
}
