#include "hosts/browser/browser.h"

#include <jansson.h>

static Server *server;

const char *browser_open(const char *folder)
{
    static GError *fault;
    g_clear_error(&fault);
    /* A phone may refuse memory. Jansson would then leave parts out of a game, which would be saved so. */
    json_set_alloc_funcs(g_malloc, g_free);
    /* A job keeps nobody else waiting here, and a phone may sleep in the middle of one. */
    Limits limits = USUAL_LIMITS;
    limits.job_microseconds = G_MAXINT64 / 2;
    server = server_open(folder, false, limits, &fault);
    return server ? NULL : fault->message;
}

const BrowserReply *browser_answer(const char *method, const char *target, const char *language, const char *body,
                                   size_t size)
{
    static HttpReply reply;
    static BrowserReply told;
    g_autofree char *key = g_strconcat("Bearer ", server_host_key(server), NULL);
    reply_clear(&reply);
    reply = server_answer(server, &(HttpRequest){method, target, "localhost", .authorization = key,
                                                 .language = language, .local = true, .body = body, .size = size});
    told = (BrowserReply){reply.status, reply.type, reply.file};
    if (reply.body)
        told.body = g_bytes_get_data(reply.body, &told.size);
    return &told;
}
