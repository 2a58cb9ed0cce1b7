/* Simulations and sweeps. */
#include "hosts/server/call.h"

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

static bool read_work(HttpCall *call, Study *study, Work *work)
{
    const char *kind = needed_text(call, "kind");
    bool sweeps = g_str_equal(kind, "sweep");
    study->keys = optional_texts(call, "keys");
    *work = (Work){sweeps ? sweep : simulate, study, study_free};
    work->plan.battles = (uint32_t)needed_number(call, "battles", 1, call->server->limits.battles);
    work->plan.seed = optional_seed(call);
    work->plan.swap = optional_flag(call, "swap");
    if (!sweeps && !g_str_equal(kind, "sim"))
        refuse(call, STATUS_BAD_REQUEST, _("'kind' must be 'sim' or 'sweep'."));
    if (!sweeps && *study->keys)
        refuse(call, STATUS_BAD_REQUEST, _("Only a sweep has 'keys'."));
    if (sweeps && !*study->keys)
        refuse(call, STATUS_BAD_REQUEST, _("The request needs '%s'."), "keys");
    study->scenario = source_given(call, &study->source) ? source_load_to_play(&study->source, &call->error) : NULL;
    return study->scenario != NULL;
}

static void add(HttpCall *call)
{
    Study *study = g_new0(Study, 1);
    Work work;
    SeatToken token;
    if (!read_work(call, study, &work))
        study_free(study);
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

const HttpRoute jobs_routes[] = {
    {"POST", "/api/jobs", FOR_GUESTS, add, BODY_SCENARIO, .fields = SOURCE_FIELDS " kind battles seed swap keys"},
    {"GET", "/api/jobs/*", FOR_ANYONE, show},
    {"DELETE", "/api/jobs/*", FOR_ANYONE, stop},
    {"GET", "/api/jobs/*/csv", FOR_ANYONE, csv},
    {0},
};
