/* From a token to a seat, and what that seat may do. */
#include "hosts/server/call.h"

static bool refuse_token(HttpCall *call)
{
    return refuse(call, STATUS_NOT_FOUND, _("This link leads to no game. The game may have been removed."));
}

bool sit_down(HttpCall *call, const char *token)
{
    Server *server = call->server;
    g_autofree char *file = folder_find(server->folder, token, GAME_SUFFIX);
    if (!file)
        return refuse_token(call);
    call->open_games = call->purpose == TO_THINK  ? open_games_new(1)
                       : call->purpose == TO_MOVE ? server->for_moves
                                                  : server->for_looks;
    call->held = open_games_take(call->open_games, file);
    if (!call->held)
        return refuse(call, STATUS_UNAVAILABLE, _("Too many games are being played at once. Try again later."));
    g_mutex_lock(&call->held->lock);
    if (!open_game_refresh(call->held, server->folder, &call->error))
        return refuse_with_error(call);
    if (call->purpose == TO_MOVE)
        open_game_keep_step(call->held, server->for_looks, server->folder);
    return open_game_seat(call->held, token, &call->seat) || refuse_token(call);
}

void stand_up(HttpCall *call)
{
    if (!call->held)
        return;
    g_mutex_unlock(&call->held->lock);
    open_games_release(call->open_games, g_steal_pointer(&call->held));
    if (call->purpose == TO_THINK)
        open_games_free(call->open_games);
}

bool is_keeper(const HttpCall *call)
{
    return call->seat == HM_SEAT_UMPIRE ||
           (call->seat < HM_SEAT_UMPIRE && !hm_game_side_is_human(call->held->game, !call->seat));
}

bool seat_may(HttpCall *call, Access access)
{
    if (access >= FOR_PLAYERS && call->seat == HM_SEAT_SPECTATOR)
        return refuse(call, STATUS_FORBIDDEN, _("A spectator may only watch."));
    if (access == FOR_KEEPER && !is_keeper(call))
        return refuse(call, STATUS_FORBIDDEN, _("Only the umpire may do that."));
    return true;
}

const char *seat_side(const HttpCall *call)
{
    g_assert(call->seat != HM_SEAT_SPECTATOR);
    return hm_game_side(call->held->game, (int)call->seat);
}

bool is_up_to_date(HttpCall *call, int64_t present)
{
    int64_t revision = needed_number(call, "revision", 0, INT64_MAX);
    return !is_refused(call) &&
           (revision == present ||
            refuse(call, STATUS_CONFLICT, _("Something has changed since you last looked, so nothing was done.")));
}

static int64_t epoch_asked(HttpCall *call)
{
    return optional_number(call, "epoch", -1, INT64_MAX, -1);
}

static size_t entry_asked(HttpCall *call)
{
    return (size_t)optional_number(call, "from", 0, INT32_MAX, 0);
}

bool begin_move(HttpCall *call)
{
    g_assert(call->purpose == TO_MOVE);
    /* A fault in these must be found before the move is made. */
    epoch_asked(call);
    entry_asked(call);
    return is_up_to_date(call, hm_game_seat_revision(call->held->game, call->seat));
}

void end_move(HttpCall *call, bool made, json_t *answer)
{
    if (!made)
        return;
    open_game_keep_step(call->held, call->server->for_looks, call->server->folder);
    wake_streams(call->server, call->held->file);
    char *scene = hm_game_scene(call->held->game, call->seat, epoch_asked(call), entry_asked(call), &call->error);
    reply_json(call, json_pack("{soso*}", "scene", parsed(scene), "answer", answer));
}
