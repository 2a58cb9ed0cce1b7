/* Tells a seat of each new revision, as server-sent events. */
#include "hosts/server/call.h"

#include <inttypes.h>

struct EventStream {
    Server *server;
    OpenGame *held;
    char *token;
    int64_t told;
};

EventStream *stream_open(HttpCall *call)
{
    Server *server = call->server;
    if (!take_one(&server->streams, server->limits.streams))
        return NULL;
    EventStream *stream = g_new(EventStream, 1);
    *stream = (EventStream){server, open_games_take(server->for_looks, call->held->file), g_strdup(call->word), -1};
    return stream;
}

/* -1 once the token no longer leads to a game. */
static int64_t present_revision(const EventStream *stream)
{
    hm_seat seat;
    bool seated = !stream->server->stopping && open_game_refresh(stream->held, stream->server->folder, NULL) &&
                  open_game_seat(stream->held, stream->token, &seat);
    return seated ? hm_game_seat_revision(stream->held->game, seat) : -1;
}

void wake_streams(Server *server, const char *file)
{
    OpenGame *held = open_games_take(server->for_looks, file);
    if (!held)
        return;
    g_mutex_lock(&held->lock);
    g_cond_broadcast(&held->changed);
    g_mutex_unlock(&held->lock);
    open_games_release(server->for_looks, held);
}

/* A change that wakes nobody, such as another process's, is found when the wait runs out. One that the seat cannot
 * notice must not cut the wait short. The comment shows who has hung up. */
char *stream_next(EventStream *stream)
{
    OpenGame *held = stream->held;
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&held->lock);
    int64_t deadline = g_get_monotonic_time() + G_TIME_SPAN_SECOND;
    int64_t revision = present_revision(stream);
    for (bool waiting = true; waiting && revision >= 0 && revision == stream->told; revision = present_revision(stream))
        waiting = g_cond_wait_until(&held->changed, &held->lock, deadline);
    if (revision < 0)
        return NULL;
    if (revision == stream->told)
        return g_strdup(":\n\n");
    stream->told = revision;
    return g_strdup_printf("data: {\"revision\": %" PRId64 "}\n\n", revision);
}

void stream_close(EventStream *stream)
{
    open_games_release(stream->server->for_looks, stream->held);
    stream->server->streams--;
    g_free(stream->token);
    g_free(stream);
}
