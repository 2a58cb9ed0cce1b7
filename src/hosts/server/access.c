/* Who may call at all, and what a seat may do. */
#include "hosts/server/call.h"

#include <string.h>

static bool bears(const HttpCall *call, const SeatToken *key)
{
    static const char SCHEME[] = "Bearer ";
    const char *header = call->request->authorization;
    return header && g_ascii_strncasecmp(header, SCHEME, strlen(SCHEME)) == 0 && token_is(key, header + strlen(SCHEME));
}

bool is_host(const HttpCall *call)
{
    return bears(call, &call->server->host_key);
}

bool is_guest(const HttpCall *call)
{
    return call->request->local || is_host(call) || (call->server->lan && bears(call, &call->server->guest_key));
}

/* In lower case, without its port or brackets. Any port will do, since a tunnel may change it. */
static char *name_in(const char *host)
{
    g_autofree char *address = g_strconcat("http://", host, NULL);
    g_autofree char *name = NULL;
    if (strpbrk(host, "/@?#%") || !g_uri_split_network(address, G_URI_FLAGS_NONE, NULL, &name, NULL, NULL))
        return NULL;
    return g_ascii_strdown(name, -1);
}

/* A site can point a name of its own at this machine, and so count as this origin. It cannot with an address. */
static bool is_our_name(const Server *server, const char *host)
{
    g_autofree char *name = host ? name_in(host) : NULL;
    g_autofree char *machine = g_ascii_strdown(g_get_host_name(), -1);
    g_autofree char *neighbourly = g_strconcat(machine, ".local", NULL);
    return name && (g_strv_contains((const char *[]){"localhost", "127.0.0.1", "::1", NULL}, name) ||
                    (server->lan &&
                     (g_hostname_is_ip_address(name) || g_str_equal(name, machine) || g_str_equal(name, neighbourly))));
}

static bool is_from_our_page(const HttpRequest *request)
{
    g_autofree char *own = g_strconcat("http://", request->host, NULL);
    const char *site = request->fetch_site;
    return (!request->origin || g_ascii_strcasecmp(request->origin, own) == 0) &&
           (!site || g_str_equal(site, "same-origin") || g_str_equal(site, "none"));
}

bool admit(HttpCall *call, const HttpRoute *route)
{
    if (!is_our_name(call->server, call->request->host))
        return refuse(call, STATUS_FORBIDDEN, _("Hetman is not served under that name. Use the link that it printed."));
    if (!route)
        return refuse(call, STATUS_NOT_FOUND, _("There is no such route."));
    /* The page itself may be reached by a link from anywhere. */
    if (g_str_has_prefix(route->path, "/api/") && !is_from_our_page(call->request))
        return refuse(call, STATUS_FORBIDDEN, _("Other sites may not call this server."));
    if ((route->access == FOR_HOST || (route->access == FOR_LOCALS && !call->request->local)) && !is_host(call))
        return refuse(call, STATUS_FORBIDDEN, _("Only the host may do that. Open the link that Hetman printed."));
    if (route->access == FOR_GUESTS && !is_guest(call))
        return refuse(call, STATUS_FORBIDDEN, _("That needs an invitation. Ask the host for the link or its QR code."));
    return true;
}

bool has_room(HttpCall *call)
{
    g_autoptr(GPtrArray) games = folder_list(call->server->folder, GAME_SUFFIX);
    g_autoptr(GPtrArray) campaigns = folder_list(call->server->folder, CAMPAIGN_SUFFIX);
    return games->len + campaigns->len < (guint)call->server->limits.files ||
           refuse(call, STATUS_TOO_MANY, _("There are too many saved games and campaigns. The limit is %d."),
                  call->server->limits.files);
}

bool may_take_long(HttpCall *call)
{
    call->is_long = call->is_long || take_one(&call->server->long_calls, call->server->limits.long_calls);
    return call->is_long ||
           refuse(call, STATUS_TOO_MANY, _("Hetman is busy with other battles. Try again in a moment."));
}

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
    const char *solo = hm_game_solo_player(call->held->game);
    return call->seat == HM_SEAT_UMPIRE ||
           (solo && call->seat != HM_SEAT_SPECTATOR && g_strcmp0(solo, seat_side(call)) == 0);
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
    hm_commander commander;
    return hm_game_commander(call->held->game, call->seat, &commander) ? commander.name : NULL;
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

static bool begin_move_at(HttpCall *call, int64_t revision)
{
    g_assert(call->purpose == TO_MOVE);
    /* A fault in these must be found before the move is made. */
    epoch_asked(call);
    entry_asked(call);
    return is_up_to_date(call, revision);
}

bool begin_move(HttpCall *call)
{
    return begin_move_at(call, hm_game_seat_revision(call->held->game, call->seat));
}

bool begin_orders(HttpCall *call)
{
    int64_t quoted = needed_number(call, "revision", 0, INT64_MAX);
    return hm_game_orders_are_recent(call->held->game, call->seat, quoted) ? begin_move_at(call, quoted)
                                                                           : begin_move(call);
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
