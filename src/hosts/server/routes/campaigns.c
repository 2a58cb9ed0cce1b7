/* Campaigns. Each is opened for one request, so it is always as its file has it. */
#include "hosts/server/call.h"

static void create(HttpCall *call)
{
    g_auto(GameSource) source = {0};
    hm_campaign_options options = {.name = optional_text(call, "name"), .is_war = optional_flag(call, "war")};
    options.seed = optional_seed(call);
    g_autoptr(hm_scenario) scenario =
        !is_refused(call) && source_given(call, &source) && has_room(call) ? source_load(&source, &call->error) : NULL;
    g_autofree char *file = folder_new_name(CAMPAIGN_SUFFIX);
    g_autofree char *path = folder_path(call->server->folder, file);
    g_autoptr(hm_campaign) campaign = scenario ? hm_campaign_begin(scenario, &options, path, &call->error) : NULL;
    if (campaign)
        reply_json(call, json_pack("{ss}", "token", folder_token(call->server->folder, file, CAMPAIGN_PURPOSE).text));
}

char *find_campaign(HttpCall *call)
{
    Folder *folder = call->server->folder;
    g_autofree char *file = folder_find(folder, call->word, CAMPAIGN_SUFFIX);
    SeatToken token = folder_token(folder, file ? file : "", CAMPAIGN_PURPOSE);
    if (file && token_is(&token, call->word))
        return g_steal_pointer(&file);
    refuse(call, STATUS_NOT_FOUND, _("This link leads to no campaign. The campaign may have been removed."));
    return NULL;
}

static hm_campaign *open_campaign(HttpCall *call)
{
    g_autofree char *file = find_campaign(call);
    g_autofree char *path = file ? folder_path(call->server->folder, file) : NULL;
    return path ? hm_campaign_open(path, &call->error) : NULL;
}

/* The revision is taken first, so that it is never newer than what comes with it. */
static void reply_campaign(HttpCall *call, const hm_campaign *campaign, json_t *news, bool brief)
{
    json_int_t revision = hm_campaign_revision(campaign);
    g_autoptr(json_t) show = parsed(hm_campaign_show(campaign, NULL, HM_JSON, &call->error));
    g_autoptr(json_t) history =
        show && !brief ? parsed(hm_campaign_history(campaign, NULL, NULL, HM_JSON, &call->error)) : NULL;
    if (!call->error)
        reply_json(call,
                   json_pack("{sIsOsO*sO*}", "revision", revision, "show", show, "history", history, "news", news));
    json_decref(news);
}

static void show(HttpCall *call)
{
    g_autoptr(hm_campaign) campaign = open_campaign(call);
    if (campaign)
        reply_campaign(call, campaign, NULL, false);
}

static void change(HttpCall *call, bool (*make)(HttpCall *call, hm_campaign *campaign))
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&call->server->campaign_lock);
    g_autoptr(hm_campaign) campaign = open_campaign(call);
    bool brief = optional_flag(call, "brief");
    if (campaign && is_up_to_date(call, hm_campaign_revision(campaign)) && make(call, campaign))
        reply_campaign(call, campaign, parsed(hm_campaign_news(campaign, HM_JSON)), brief);
}

static bool make_decree(HttpCall *call, hm_campaign *campaign)
{
    static const char *const NAMES[] = {
        [HM_DECREE_REPLACE] = "replace", [HM_DECREE_LOSSES] = "losses", [HM_DECREE_RETURN] = "return"};
    const char *name = needed_text(call, "decree");
    const char *side = optional_text(call, "side");
    const char *unit = optional_text(call, "unit");
    int32_t models = (int32_t)optional_number(call, "models", 0, 1000000, HM_ALL_MODELS);
    for (hm_decree kind = HM_DECREE_REPLACE; kind <= HM_DECREE_RETURN && !is_refused(call); kind++)
        if (g_str_equal(name, NAMES[kind]))
            return hm_campaign_decree(campaign, kind, side, unit, models, &call->error);
    return refuse(call, STATUS_BAD_REQUEST, _("'decree' must be 'replace', 'losses' or 'return'."));
}

static void decree(HttpCall *call)
{
    change(call, make_decree);
}

static bool make_undo(HttpCall *call, hm_campaign *campaign)
{
    return hm_campaign_undo(campaign, &call->error);
}

static void undo(HttpCall *call)
{
    change(call, make_undo);
}

static bool give_name(HttpCall *call, hm_campaign *campaign)
{
    const char *name = needed_text(call, "name");
    return !is_refused(call) && hm_campaign_rename(campaign, name, &call->error);
}

static void rename_campaign(HttpCall *call)
{
    change(call, give_name);
}

static bool make_war(HttpCall *call, hm_campaign *campaign)
{
    uint64_t seed = optional_seed(call);
    g_auto(GStrv) house_rules = optional_texts(call, "house_rules");
    return !is_refused(call) && hm_campaign_declare_war(campaign, seed, (const char *const *)house_rules, &call->error);
}

static void declare_war(HttpCall *call)
{
    change(call, make_war);
}

static void list_offers(HttpCall *call)
{
    const char *side = optional_text(call, "side");
    g_autoptr(hm_campaign) campaign = is_refused(call) ? NULL : open_campaign(call);
    if (campaign)
        reply_text(call, TYPE_JSON, hm_campaign_offers(campaign, side, HM_JSON, &call->error));
}

#define PURCHASE_FIELDS "side unit troops models options"

/* It borrows `options`. */
static bool read_purchase(HttpCall *call, GStrv options, hm_purchase *purchase)
{
    *purchase = (hm_purchase){.options = (const char *const *)options};
    purchase->side = optional_text(call, "side");
    purchase->unit = optional_text(call, "unit");
    purchase->troops = optional_text(call, "troops");
    purchase->models = (int32_t)optional_number(call, "models", 1, 1000000, 0);
    if (!purchase->unit == !purchase->troops)
        refuse(call, STATUS_BAD_REQUEST, _("A purchase has either 'unit' or 'troops'."));
    return !is_refused(call);
}

static void quote(HttpCall *call)
{
    g_auto(GStrv) options = optional_texts(call, "options");
    hm_purchase purchase;
    g_autoptr(hm_campaign) campaign = read_purchase(call, options, &purchase) ? open_campaign(call) : NULL;
    if (campaign)
        reply_text(call, TYPE_JSON, hm_campaign_quote(campaign, &purchase, &call->error));
}

static bool make_purchase(HttpCall *call, hm_campaign *campaign)
{
    g_auto(GStrv) options = optional_texts(call, "options");
    hm_purchase purchase;
    return read_purchase(call, options, &purchase) && hm_campaign_buy(campaign, &purchase, &call->error);
}

static void buy(HttpCall *call)
{
    change(call, make_purchase);
}

static bool spend_all(HttpCall *call, hm_campaign *campaign)
{
    const char *side = optional_text(call, "side");
    return !is_refused(call) && hm_campaign_spend(campaign, side, &call->error);
}

static void spend(HttpCall *call)
{
    change(call, spend_all);
}

static bool apply_game(HttpCall *call, hm_campaign *campaign)
{
    return hm_campaign_apply(campaign, call->held->game, &call->error);
}

/* The game is locked first, so that no campaign waits for it. */
static void apply(HttpCall *call)
{
    const char *seat = needed_text(call, "seat");
    if (!is_refused(call) && sit_down(call, seat) && seat_may(call, FOR_KEEPER))
        change(call, apply_game);
}

/* One that cannot be opened is passed over. */
static GPtrArray *open_all_campaigns(const Folder *folder)
{
    GPtrArray *campaigns = g_ptr_array_new_with_free_func((GDestroyNotify)hm_campaign_close);
    g_autoptr(GPtrArray) files = folder_list(folder, CAMPAIGN_SUFFIX);
    for (guint index = 0; index < files->len; index++) {
        g_autofree char *path = folder_path(folder, files->pdata[index]);
        hm_campaign *campaign = hm_campaign_open(path, NULL);
        if (campaign)
            g_ptr_array_add(campaigns, campaign);
    }
    return campaigns;
}

static bool is_untaken(Folder *folder, const char *id, const GPtrArray *campaigns)
{
    g_autofree char *file = folder_find(folder, id, GAME_SUFFIX);
    g_autofree char *path = file ? folder_path(folder, file) : NULL;
    g_autoptr(hm_game) game = path ? hm_game_open(path, NULL) : NULL;
    for (guint index = 0; game && index < campaigns->len; index++)
        if (hm_campaign_holds(campaigns->pdata[index], game))
            return false;
    return game != NULL;
}

static void list_untaken(HttpCall *call)
{
    g_auto(GStrv) ids = optional_texts(call, "games");
    g_autoptr(GPtrArray) campaigns = open_all_campaigns(call->server->folder);
    json_t *untaken = json_array();
    for (char **id = ids; *id; id++)
        if (is_untaken(call->server->folder, *id, campaigns))
            json_array_append_new(untaken, json_string(*id));
    reply_json(call, json_pack("{so}", "games", untaken));
}

/* A battle that has to be generated takes a job, which the reply says how to ask for. */
static json_t *usual_battle(HttpCall *call, hm_campaign *campaign)
{
    g_autoptr(json_t) request = parsed(hm_campaign_request(campaign, &call->error));
    if (json_object_size(request) > 0)
        return json_pack("{sO}", "request", request);
    g_autofree char *text = call->error ? NULL : hm_campaign_scenario(campaign, NULL, HM_TEXT, &call->error);
    return text ? json_pack("{ss}", "text", text) : NULL;
}

static json_t *battle_from_source(HttpCall *call, hm_campaign *campaign)
{
    g_auto(GameSource) source = {0};
    if (!source_given(call, &source))
        return NULL;
    g_autofree char *text = hm_campaign_scenario_parse(campaign, source.text, source.name,
                                                       (const char *const *)source.house_rules, HM_TEXT, &call->error);
    return text ? json_pack("{ss}", "text", text) : NULL;
}

static void next_battle(HttpCall *call)
{
    g_autoptr(hm_campaign) campaign = open_campaign(call);
    bool has_source = has_field(call, "example") || has_field(call, "scenario");
    json_t *battle = campaign ? (has_source ? battle_from_source : usual_battle)(call, campaign) : NULL;
    if (!battle)
        return;
    json_t *warnings = json_array();
    for (size_t index = 0; hm_campaign_warning(campaign, index); index++)
        json_array_append_new(warnings, json_string(hm_campaign_warning(campaign, index)));
    json_object_set_new(battle, "warnings", warnings);
    reply_json(call, battle);
}

const HttpRoute campaigns_routes[] = {
    {"POST", "/api/campaigns", FOR_GUESTS, create, BODY_SCENARIO, .fields = SOURCE_FIELDS " name war seed"},
    {"POST", "/api/campaigns/untaken", FOR_HOST, list_untaken, .fields = "games"},
    {"GET", "/api/campaigns/*", FOR_ANYONE, show},
    {"POST", "/api/campaigns/*/decree", FOR_ANYONE, decree, .fields = "revision brief decree side unit models"},
    {"POST", "/api/campaigns/*/undo", FOR_ANYONE, undo, .fields = "revision brief"},
    {"POST", "/api/campaigns/*/rename", FOR_ANYONE, rename_campaign, .fields = "revision brief name"},
    {"POST", "/api/campaigns/*/war", FOR_ANYONE, declare_war, .fields = "revision brief seed house_rules"},
    {"POST", "/api/campaigns/*/offers", FOR_ANYONE, list_offers, .fields = "revision side"},
    {"POST", "/api/campaigns/*/quote", FOR_ANYONE, quote, .fields = "revision " PURCHASE_FIELDS},
    {"POST", "/api/campaigns/*/buy", FOR_ANYONE, buy, .fields = "revision brief " PURCHASE_FIELDS},
    {"POST", "/api/campaigns/*/spend", FOR_ANYONE, spend, .fields = "revision brief side"},
    {"POST", "/api/campaigns/*/apply", FOR_ANYONE, apply, .fields = "revision brief seat"},
    {"POST", "/api/campaigns/*/scenario", FOR_ANYONE, next_battle, BODY_SCENARIO, .fields = SOURCE_FIELDS " revision"},
    {0},
};
