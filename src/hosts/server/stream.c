/* Tells a seat of each new revision, as server-sent events. */
#include "hosts/server/call.h"

#include <inttypes.h>

struct Stream {
    Server *server;
    Table *table;
    char *token;
    int64_t told;
};

Stream *stream_open(Call *call)
{
    Server *server = call->server;
    if (!take_one(&server->streams, server->limits.streams))
        return NULL;
    Stream *stream = g_new(Stream, 1);
    *stream = (Stream){server, tables_take(server->for_looks, call->table->file), g_strdup(call->word), -1};
    return stream;
}

/* -1 once the token no longer leads to a game. */
static int64_t present_revision(const Stream *stream)
{
    hm_seat seat;
    bool seated = !stream->server->stopping && table_refresh(stream->table, stream->server->folder, NULL) &&
                  table_seat(stream->table, stream->token, &seat);
    return seated ? hm_game_seat_revision(stream->table->game, seat) : -1;
}

void wake_streams(Server *server, const char *file)
{
    Table *table = tables_take(server->for_looks, file);
    if (!table)
        return;
    g_mutex_lock(&table->lock);
    g_cond_broadcast(&table->changed);
    g_mutex_unlock(&table->lock);
    tables_release(server->for_looks, table);
}

/* A change that wakes nobody, such as another process's, is found when the wait runs out. One that the seat cannot
 * notice must not cut the wait short. The comment shows who has hung up. */
char *stream_next(Stream *stream)
{
    Table *table = stream->table;
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&table->lock);
    int64_t deadline = g_get_monotonic_time() + G_TIME_SPAN_SECOND;
    int64_t revision = present_revision(stream);
    for (bool waiting = true; waiting && revision >= 0 && revision == stream->told; revision = present_revision(stream))
        waiting = g_cond_wait_until(&table->changed, &table->lock, deadline);
    if (revision < 0)
        return NULL;
    if (revision == stream->told)
        return g_strdup(":\n\n");
    stream->told = revision;
    return g_strdup_printf("data: {\"revision\": %" PRId64 "}\n\n", revision);
}

void stream_close(Stream *stream)
{
    tables_release(stream->server->for_looks, stream->table);
    stream->server->streams--;
    g_free(stream->token);
    g_free(stream);
}
