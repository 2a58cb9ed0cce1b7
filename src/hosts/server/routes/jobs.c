/* Simulations, sweeps, new battles and fits of prices. */
#include "hosts/server/call.h"

#include <hetman/generate.h>
#include <hetman/price.h>

#define STUDY_FIELDS SOURCE_FIELDS " kind battles seed swap keys"
#define NEW_BATTLE_FIELDS "rules points armies ground mission attacker field handicap"

typedef struct Study {
    GameSource source;
    hm_scenario *scenario;
    GStrv keys;
} Study;

static void study_free(void *pointer)
{
    Study *study = pointer;
    source_clear(&study->source);
    hm_scenario_free(study->scenario);
    g_strfreev(study->keys);
    g_free(study);
}

static hm_experiment *simulate(void *context, const hm_plan *plan, hm_error **error)
{
    return hm_experiment_new(((const Study *)context)->scenario, plan, error);
}

static hm_experiment *sweep(void *context, const hm_plan *plan, hm_error **error)
{
    const Study *study = context;
    hm_subject subject = source_subject(&study->source);
    return hm_experiment_new_sweep(&subject, (const char *const *)study->keys, plan, error);
}

static bool read_study(HttpCall *call, const char *kind, Work *work)
{
    Study *study = g_new0(Study, 1);
    has_only_fields(call, STUDY_FIELDS);
    bool sweeps = g_str_equal(kind, "sweep");
    study->keys = optional_texts(call, "keys");
    *work = (Work){sweeps ? sweep : simulate, study, study_free};
    if (!sweeps && !g_str_equal(kind, "sim"))
        refuse(call, STATUS_BAD_REQUEST, _("'kind' must be 'sim', 'sweep', 'new' or 'fit'."));
    work->plan.battles = (uint32_t)needed_number(call, "battles", 1, call->server->limits.battles);
    work->plan.seed = optional_seed(call);
    work->plan.swap = optional_flag(call, "swap");
    if (!sweeps && *study->keys)
        refuse(call, STATUS_BAD_REQUEST, _("Only a sweep has 'keys'."));
    if (sweeps && !*study->keys)
        refuse(call, STATUS_BAD_REQUEST, _("The request needs '%s'."), "keys");
    study->scenario = source_given(call, &study->source) ? source_load_to_play(&study->source, &call->error) : NULL;
    return study->scenario != NULL;
}

/* So that a bad request is refused now, and not when its turn comes. */
static bool can_begin(HttpCall *call, const Work *work)
{
    hm_experiment *tried = is_refused(call) ? NULL : work->begin(work->context, &work->plan, &call->error);
    bool is_sound = tried != NULL;
    hm_experiment_free(tried);
    return is_sound;
}

/* The request points into the body. */
typedef struct NewBattle {
    hm_request request;
    json_t *body;
    GStrv house_rules;
} NewBattle;

static void new_battle_free(void *pointer)
{
    NewBattle *battle = pointer;
    json_decref(battle->body);
    g_strfreev(battle->house_rules);
    g_free(battle);
}

static hm_experiment *generate(void *context, const hm_plan *plan, hm_error **error)
{
    return hm_experiment_new_battle(&((const NewBattle *)context)->request, plan, error);
}

static bool read_army(json_t *given, hm_import_source *army)
{
    const char *text = NULL;
    if (json_is_null(given) || json_unpack(given, "{ss!}", "list", &army->name) == 0)
        return true;
    const char *name = "";
    if (json_unpack(given, "{ss s?s!}", "text", &text, "name", &name) != 0)
        return false;
    *army = (hm_import_source){*name ? name : "army", text, strlen(text)};
    return true;
}

static void read_armies_and_field(HttpCall *call, hm_request *request)
{
    const json_t *armies = json_object_get(call->body, "armies");
    if (has_field(call, "armies") &&
        (json_array_size(armies) != 2 || !read_army(json_array_get(armies, 0), &request->armies[0]) ||
         !read_army(json_array_get(armies, 1), &request->armies[1])))
        refuse(call, STATUS_BAD_REQUEST,
               _("'armies' must list two, each of which is null or has a 'list' or a 'text'."));
    if (has_field(call, "field") && json_unpack(json_object_get(call->body, "field"), "{sF sF!}", "width",
                                                &request->width, "depth", &request->depth) != 0)
        refuse(call, STATUS_BAD_REQUEST, _("'field' must have a 'width' and a 'depth'."));
}

static bool read_new_battle(HttpCall *call, Work *work)
{
    NewBattle *battle = g_new(NewBattle, 1);
    has_only_fields(call, "kind seed scenario house_rules " NEW_BATTLE_FIELDS);
    *battle = (NewBattle){.body = json_incref(call->body), .house_rules = optional_texts(call, "house_rules")};
    *work = (Work){generate, battle, new_battle_free, {.seed = optional_seed(call)}};
    hm_request *request = &battle->request;
    *request = (hm_request){.reads_no_file = true, .house_rules = (const char *const *)battle->house_rules};
    request->rules = optional_text(call, "rules");
    request->scenario = optional_text(call, "scenario");
    request->ground = optional_text(call, "ground");
    request->mission = optional_text(call, "mission");
    request->attacker = optional_text(call, "attacker");
    request->points = (int)optional_number(call, "points", HM_LEAST_POINTS, HM_MOST_POINTS, 0);
    request->handicap = (int)optional_number(call, "handicap", 1, 100, 0);
    read_armies_and_field(call, request);
    return can_begin(call, work);
}

typedef struct PriceFit {
    char *rules, *settings;
} PriceFit;

static void price_fit_free(void *pointer)
{
    PriceFit *fit = pointer;
    g_free(fit->rules);
    g_free(fit->settings);
    g_free(fit);
}

static hm_experiment *fit_prices(void *context, const hm_plan *plan, hm_error **error)
{
    const PriceFit *fit = context;
    return hm_experiment_new_fit(&(hm_fitting){.ruleset = fit->rules, .settings = fit->settings}, plan, error);
}

static bool read_fit(HttpCall *call, Work *work)
{
    PriceFit *fit = g_new(PriceFit, 1);
    has_only_fields(call, "kind seed battles rules settings");
    fit->rules = g_strdup(optional_text(call, "rules"));
    fit->settings =
        has_field(call, "settings") ? json_dumps(json_object_get(call->body, "settings"), JSON_ENCODE_ANY) : NULL;
    *work = (Work){fit_prices, fit, price_fit_free, {.seed = optional_seed(call)}};
    work->plan.battles = (uint32_t)optional_number(call, "battles", 1, call->server->limits.battles, 0);
    return can_begin(call, work);
}

static void add(HttpCall *call)
{
    const char *kind = needed_text(call, "kind");
    Work work;
    SeatToken token;
    bool is_sound = g_str_equal(kind, "new")   ? read_new_battle(call, &work)
                    : g_str_equal(kind, "fit") ? read_fit(call, &work)
                                               : read_study(call, kind, &work);
    if (!is_sound)
        work.release(work.context);
    else if (queue_add(call->server->queue, work, &token))
        reply_json(call, json_pack("{sssI}", "job", token.text, "seed", (json_int_t)work.plan.seed));
    else
        refuse(call, STATUS_TOO_MANY, _("Too many simulations are waiting. Stop one, or try again later."));
}

static char *find_job(HttpCall *call, char **csv)
{
    char *report = queue_report(call->server->queue, call->word, csv);
    if (!report)
        refuse(call, STATUS_NOT_FOUND, _("There is no such simulation. The server keeps only its latest ones."));
    return report;
}

static void show(HttpCall *call)
{
    reply_text(call, TYPE_JSON, find_job(call, NULL));
}

static void stop(HttpCall *call)
{
    queue_stop(call->server->queue, call->word);
    show(call);
}

static void csv(HttpCall *call)
{
    char *text = NULL;
    g_free(find_job(call, &text));
    if (text)
        reply_download(call, "text/csv; charset=utf-8", "odds.csv", text);
    else
        refuse(call, STATUS_CONFLICT, _("That simulation has no result."));
}

static void list_choices(HttpCall *call)
{
    reply_text(call, TYPE_JSON, hm_generate_choices());
}

const HttpRoute jobs_routes[] = {
    {"POST", "/api/jobs", FOR_GUESTS, add, BODY_SCENARIO, .fields = STUDY_FIELDS " settings " NEW_BATTLE_FIELDS},
    {"GET", "/api/jobs/*", FOR_ANYONE, show},
    {"DELETE", "/api/jobs/*", FOR_ANYONE, stop},
    {"GET", "/api/jobs/*/csv", FOR_ANYONE, csv},
    {"GET", "/api/choices", FOR_ANYONE, list_choices},
    {0},
};
