/* The server's life, and each request's way through it. */
#include "hosts/server/call.h"

#include <string.h>

#define ENTRY(name) extern const HttpRoute name##_routes[];
#include "routes.def"
#undef ENTRY

static const HttpRoute *const SUBJECTS[] = {
#define ENTRY(name) name##_routes,
#include "routes.def"
#undef ENTRY
};

const Limits USUAL_LIMITS = {
    .files = 1000,
    .open_games = 128,
    .streams = 100,
    .long_calls = 8,
    .jobs_queued = 4,
    .jobs_kept = 32,
    .battles = 1000000,
    .job_microseconds = 10 * G_TIME_SPAN_MINUTE,
    .replay_microseconds = G_TIME_SPAN_MINUTE,
};

Server *server_open(const char *folder, bool lan, Limits limits, GError **error)
{
    Folder *opened = folder_open(folder, error);
    if (!opened)
        return NULL;
    Server *server = g_new(Server, 1);
    *server = (Server){
        .limits = limits,
        .lan = lan,
        .host_key = folder_key(opened, "host"),
        .guest_key = folder_key(opened, "guest"),
        .folder = opened,
        .for_moves = open_games_new(limits.open_games),
        .for_looks = open_games_new(limits.open_games),
        .queue = queue_new(&limits),
        .summaries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)json_decref),
    };
    g_mutex_init(&server->campaign_lock);
    g_mutex_init(&server->listing_lock);
    return server;
}

void server_set_address(Server *server, const char *address)
{
    g_free(server->address);
    server->address = g_strdup(address);
}

const char *server_host_key(const Server *server)
{
    return server->host_key.text;
}

const char *server_guest_key(const Server *server)
{
    return server->guest_key.text;
}

void server_wind_down(Server *server)
{
    server->stopping = true;
    open_games_wake(server->for_looks);
    queue_stop_all(server->queue);
}

void server_close(Server *server)
{
    queue_free(server->queue);
    open_games_free(server->for_moves);
    open_games_free(server->for_looks);
    folder_close(server->folder);
    g_hash_table_unref(server->summaries);
    g_mutex_clear(&server->campaign_lock);
    g_mutex_clear(&server->listing_lock);
    g_free(server->address);
    g_free(server);
}

void reply_clear(HttpReply *reply)
{
    g_clear_pointer(&reply->body, g_bytes_unref);
    g_clear_pointer(&reply->stream, stream_close);
}

/* From a request to its route, and through the guards. */

static const size_t BODY_LIMITS[] = {
    [BODY_JSON] = 256 << 10, [BODY_SCENARIO] = 8 << 20, [BODY_FILE] = 8 << 20, [BODY_GAME] = 32 << 20};

static void call_clear(HttpCall *call)
{
    stand_up(call);
    call->server->long_calls -= call->is_long;
    g_free(call->word);
    g_clear_pointer(&call->query, g_hash_table_unref);
    json_decref(call->body);
    hm_error_free(call->error);
    reply_clear(&call->reply);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HttpCall, call_clear)

static bool path_matches(const char *pattern, const char *path, char **word)
{
    const char *star = strchr(pattern, '*');
    if (!star)
        return g_str_equal(pattern, path);
    size_t before = (size_t)(star - pattern);
    if (strncmp(pattern, path, before) != 0)
        return false;
    size_t length = strspn(path + before, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_");
    if (length == 0 || !g_str_equal(star + 1, path + before + length))
        return false;
    *word = g_strndup(path + before, length);
    return true;
}

const HttpRoute *route_at(size_t index)
{
    for (size_t subject = 0; subject < G_N_ELEMENTS(SUBJECTS); subject++)
        for (const HttpRoute *route = SUBJECTS[subject]; route->method; route++)
            if (index-- == 0)
                return route;
    return NULL;
}

static const HttpRoute *find_route(HttpCall *call)
{
    const HttpRequest *request = call->request;
    const char *method = g_str_equal(request->method, "HEAD") ? "GET" : request->method;
    g_autofree char *path = g_strndup(request->target, strcspn(request->target, "?"));
    const HttpRoute *route = NULL;
    for (size_t index = 0; (route = route_at(index)); index++)
        if (g_str_equal(route->method, method) && path_matches(route->path, path, &call->word))
            break;
    return route;
}

/* A token is checked only once the body is in, so it earns no more room than a stranger has. */
static size_t body_limit(const HttpCall *call, Body kind)
{
    return BODY_LIMITS[is_guest(call) ? kind : BODY_JSON];
}

size_t server_body_limit(Server *server, const HttpRequest *request)
{
    g_auto(HttpCall) call = {server, request};
    const HttpRoute *route = find_route(&call);
    return body_limit(&call, admit(&call, route) ? route->body : BODY_JSON);
}

static bool read_query(HttpCall *call)
{
    const char *mark = strchr(call->request->target, '?');
    call->query = g_uri_parse_params(mark ? mark + 1 : "", -1, "&", G_URI_PARAMS_WWW_FORM, NULL);
    if (!hm_set_language(query_text(call, "lang")))
        hm_set_language(call->request->language);
    return call->query || refuse(call, STATUS_BAD_REQUEST, _("The query is not NAME=VALUE pairs in UTF-8."));
}

static bool read_body(HttpCall *call, Body kind)
{
    const HttpRequest *request = call->request;
    if (request->size > body_limit(call, kind)) {
        g_autofree char *limit = g_format_size_full(body_limit(call, kind), G_FORMAT_SIZE_IEC_UNITS);
        return refuse(call, STATUS_TOO_LARGE, _("The request is larger than %s, which is the limit."), limit);
    }
    if (kind >= BODY_FILE || request->size == 0)
        return true;
    if (!hm_check_json_size(request->body, request->size, &call->error))
        return refuse(call, STATUS_TOO_LARGE, "%s", hm_error_message(call->error));
    json_error_t fault;
    call->body = json_loadb(request->body, request->size, JSON_REJECT_DUPLICATES, &fault);
    if (!call->body)
        return refuse(call, STATUS_BAD_REQUEST, _("The request is not JSON: %s."), fault.text);
    return json_is_object(call->body) || refuse(call, STATUS_BAD_REQUEST, _("The request must be a JSON object."));
}

static bool take_seat(HttpCall *call, const HttpRoute *route)
{
    call->purpose = route->is_move ? TO_MOVE : route->is_long ? TO_THINK : TO_LOOK;
    return route->access < FOR_SEATS || (sit_down(call, call->word) && seat_may(call, route->access));
}

HttpReply server_answer(Server *server, const HttpRequest *request)
{
    g_auto(HttpCall) call = {server, request};
    const HttpRoute *route = find_route(&call);
    if (read_query(&call) && admit(&call, route) && read_body(&call, route->body) &&
        (!route->is_long || may_take_long(&call)) && take_seat(&call, route) && has_only_fields(&call, route->fields))
        route->answer(&call);
    if (!call.reply.status)
        refuse_with_error(&call);
    HttpReply reply = call.reply;
    call.reply = (HttpReply){0};
    return reply;
}
