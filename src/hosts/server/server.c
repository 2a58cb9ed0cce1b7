#include "hosts/server/state.h"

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
