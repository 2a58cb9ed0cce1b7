/* Only the module has these routes. With no thread to play its jobs, web/src/local/jobs.ts has them played. One
 * worker deals and takes the batches. Each of the others is given the same job, and only plays. */
#include "hosts/server/call.h"

/* An empty object once the job is over. */
static void deal(HttpCall *call)
{
    hm_batch batch;
    if (queue_deal(call->server->queue, call->word, &batch))
        reply_json(call, json_pack("{s{sIsIsI}}", "batch", "point", (json_int_t)batch.point, "first",
                                   (json_int_t)batch.first, "count", (json_int_t)batch.count));
    else
        reply_json(call, json_object());
}

static uint32_t needed_count(HttpCall *call, const char *name)
{
    return (uint32_t)needed_number(call, name, 0, UINT32_MAX);
}

static void play(HttpCall *call)
{
    hm_batch batch = {needed_count(call, "point"), needed_count(call, "first"), needed_count(call, "count")};
    if (is_refused(call))
        return;
    GBytes *played = queue_play(call->server->queue, call->word, batch);
    if (played) {
        call->reply = (HttpReply){STATUS_OK, "application/octet-stream", .body = played};
        return;
    }
    g_autoptr(json_t) report = parsed(queue_report(call->server->queue, call->word, NULL));
    const char *fault = json_string_value(json_object_get(report, "error"));
    refuse(call, STATUS_CONFLICT, "%s", fault ? fault : _("This simulation has no such batch of battles."));
}

static void take(HttpCall *call)
{
    queue_take(call->server->queue, call->word, call->request->body, call->request->size);
    reply_json(call, json_object());
}

const HttpRoute batches_routes[] = {
    {"POST", "/api/batches/*/deal", FOR_HOST, deal},
    {"POST", "/api/batches/*/play", FOR_HOST, play, .fields = "point first count"},
    {"POST", "/api/batches/*/take", FOR_HOST, take, BODY_FILE},
    {0},
};
