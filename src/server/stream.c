/* Tells a seat of each new revision, as server-sent events. */
#include "server/call.h"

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
    *stream = (Stream){server, tables_take(server->tables, call->table->file), g_strdup(call->word), -1};
    return stream;
}

/* -1 once the token no longer leads to a game. */
static int64_t present_revision(const Stream *stream)
{
    hm_seat seat;
    bool seated = !stream->server->stopping && table_refresh(stream->table, stream->server->folder, NULL) &&
                  table_seat(stream->table, stream->token, &seat);
    return seated ? hm_game_revision(stream->table->game) : -1;
}

/* Another process's change wakes nobody, and is found when the wait runs out. The comment shows who has hung up. */
char *stream_next(Stream *stream)
{
    Table *table = stream->table;
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&table->lock);
    if (!stream->server->stopping && table->game && hm_game_revision(table->game) == stream->told)
        g_cond_wait_until(&table->changed, &table->lock, g_get_monotonic_time() + G_TIME_SPAN_SECOND);
    int64_t revision = present_revision(stream);
    if (revision < 0)
        return NULL;
    if (revision == stream->told)
        return g_strdup(":\n\n");
    stream->told = revision;
    return g_strdup_printf("data: {\"revision\": %" PRId64 "}\n\n", revision);
}

void stream_close(Stream *stream)
{
    tables_release(stream->server->tables, stream->table);
    stream->server->streams--;
    g_free(stream->token);
    g_free(stream);
}
