/* From a token to a seat, and what that seat may do. */
#include "hosts/server/call.h"

static bool refuse_token(Call *call)
{
    return refuse(call, STATUS_NOT_FOUND, _("This link leads to no game. The game may have been removed."));
}

bool sit_down(Call *call, const char *token)
{
    Server *server = call->server;
    g_autofree char *file = folder_find(server->folder, token, GAME_SUFFIX);
    if (!file)
        return refuse_token(call);
    call->tables = call->purpose == TO_THINK  ? tables_new(1)
                   : call->purpose == TO_MOVE ? server->for_moves
                                              : server->for_looks;
    call->table = tables_take(call->tables, file);
    if (!call->table)
        return refuse(call, STATUS_UNAVAILABLE, _("Too many games are being played at once. Try again later."));
    g_mutex_lock(&call->table->lock);
    if (!table_refresh(call->table, server->folder, &call->error))
        return refuse_with_error(call);
    if (call->purpose == TO_MOVE)
        table_keep_step(call->table, server->for_looks, server->folder);
    return table_seat(call->table, token, &call->seat) || refuse_token(call);
}

void stand_up(Call *call)
{
    if (!call->table)
        return;
    g_mutex_unlock(&call->table->lock);
    tables_release(call->tables, g_steal_pointer(&call->table));
    if (call->purpose == TO_THINK)
        tables_free(call->tables);
}

bool is_keeper(const Call *call)
{
    return call->seat == HM_SEAT_UMPIRE ||
           (call->seat < HM_SEAT_UMPIRE && !hm_game_side_is_human(call->table->game, !call->seat));
}

bool seat_may(Call *call, Access access)
{
    if (access >= FOR_PLAYERS && call->seat == HM_SEAT_SPECTATOR)
        return refuse(call, STATUS_FORBIDDEN, _("A spectator may only watch."));
    if (access == FOR_KEEPER && !is_keeper(call))
        return refuse(call, STATUS_FORBIDDEN, _("Only the umpire may do that."));
    return true;
}

const char *seat_side(const Call *call)
{
    g_assert(call->seat != HM_SEAT_SPECTATOR);
    return hm_game_side(call->table->game, (int)call->seat);
}

bool is_up_to_date(Call *call, int64_t present)
{
    int64_t revision = needed_number(call, "revision", 0, INT64_MAX);
    return !is_refused(call) &&
           (revision == present ||
            refuse(call, STATUS_CONFLICT, _("Something has changed since you last looked, so nothing was done.")));
}

static int64_t epoch_asked(Call *call)
{
    return optional_number(call, "epoch", -1, INT64_MAX, -1);
}

static size_t entry_asked(Call *call)
{
    return (size_t)optional_number(call, "from", 0, INT32_MAX, 0);
}

bool begin_move(Call *call)
{
    g_assert(call->purpose == TO_MOVE);
    /* A fault in these must be found before the move is made. */
    epoch_asked(call);
    entry_asked(call);
    return is_up_to_date(call, hm_game_seat_revision(call->table->game, call->seat));
}

void end_move(Call *call, bool made, json_t *answer)
{
    if (!made)
        return;
    table_keep_step(call->table, call->server->for_looks, call->server->folder);
    wake_streams(call->server, call->table->file);
    char *scene = hm_game_scene(call->table->game, call->seat, epoch_asked(call), entry_asked(call), &call->error);
    reply_json(call, json_pack("{soso*}", "scene", parsed(scene), "answer", answer));
}
