/* Who may call at all. */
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

/* A site can point a name of its own at this machine, and so count as this origin. It cannot do that with an address.
 */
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
           refuse(call, STATUS_TOO_MANY, _("The server is busy with other battles. Try again in a moment."));
}
