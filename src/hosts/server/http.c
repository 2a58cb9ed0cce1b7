/* All that touches a socket: listening, this machine's addresses, and the way between libmicrohttpd and the router.
 * Each connection has a thread, so a slow request delays no other. */
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for the flags of an interface
#include "hosts/server/http.h"

#include "hosts/server/job_thread.h"
#include "hosts/server/library.h"

#include <arpa/inet.h>
#include <errno.h>
#include <gio/gio.h>
#include <ifaddrs.h>
#include <microhttpd.h>
#include <net/if.h>
#include <string.h>
#include <unistd.h>

enum { CONNECTION_LIMIT = 256, CONNECTIONS_PER_ADDRESS = 128, IDLE_SECONDS = 30, EVENT_SIZE = 64 };

static const char *const HEADERS[][2] = {
    {"Content-Security-Policy", "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
                                "form-action 'self'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
};

struct HttpServer {
    Server *server;
    JobThread *jobs;
    struct MHD_Daemon *daemon;
    Links links;
};

/* A listening socket, or -1. `port` gets the one that was picked. */
static int open_port(uint16_t *port, bool lan, GError **error)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(*port), .sin_addr = {htonl(lan ? INADDR_ANY : INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (listener >= 0 && setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, SOMAXCONN) == 0 &&
        getsockname(listener, (struct sockaddr *)&address, &size) == 0) {
        *port = ntohs(address.sin_port);
        return listener;
    }
    if (errno == EADDRINUSE)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE,
                    _("Port %d is in use, perhaps by another 'hetman serve'. Stop that, or choose another --port."),
                    *port);
    else
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("Port %d cannot be opened: %s."), *port, g_strerror(errno));
    if (listener >= 0)
        close(listener);
    return -1;
}

static uint32_t number_of(const struct sockaddr *address)
{
    return ntohl(((const struct sockaddr_in *)address)->sin_addr.s_addr);
}

static bool is_loopback(const struct sockaddr *address)
{
    return address->sa_family == AF_INET && number_of(address) >> 24 == IN_LOOPBACKNET;
}

/* Homes use 192.168 and 10, containers' bridges 172, and tunnels have no broadcast. */
static int likelihood(const struct ifaddrs *interface)
{
    if (!interface->ifa_addr || interface->ifa_addr->sa_family != AF_INET || !(interface->ifa_flags & IFF_RUNNING) ||
        interface->ifa_flags & IFF_LOOPBACK)
        return 0;
    uint32_t number = number_of(interface->ifa_addr);
    if (!(interface->ifa_flags & IFF_BROADCAST))
        return 1;
    return number >> 16 == (192 << 8 | 168) ? 4 : number >> 24 == 10 ? 3 : 2;
}

/* The IPv4 address by which neighbours are likeliest to reach this machine, or NULL. */
static char *lan_address(void)
{
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0)
        return NULL;
    char text[INET_ADDRSTRLEN] = "";
    int best = 0;
    for (const struct ifaddrs *interface = interfaces; interface; interface = interface->ifa_next) {
        if (likelihood(interface) <= best)
            continue;
        best = likelihood(interface);
        inet_ntop(AF_INET, &((const struct sockaddr_in *)interface->ifa_addr)->sin_addr, text, sizeof text);
    }
    freeifaddrs(interfaces);
    return best > 0 ? g_strdup(text) : NULL;
}

/* One request, as its parts arrive. */
typedef struct IncomingRequest {
    char *target;
    HttpRequest request;
    size_t limit;
    GString *body; /* NULL until the headers are in */
} IncomingRequest;

static void *incoming_new(void *context G_GNUC_UNUSED, const char *target,
                          struct MHD_Connection *connection G_GNUC_UNUSED)
{
    IncomingRequest *incoming = g_new0(IncomingRequest, 1);
    incoming->target = g_strdup(target ? target : "");
    return incoming;
}

static void incoming_free(void *context G_GNUC_UNUSED, struct MHD_Connection *connection G_GNUC_UNUSED, void **slot,
                          enum MHD_RequestTerminationCode reason G_GNUC_UNUSED)
{
    IncomingRequest *incoming = g_steal_pointer(slot);
    if (!incoming)
        return;
    if (incoming->body)
        g_string_free(incoming->body, true);
    g_free(incoming->target);
    g_free(incoming);
}

static ssize_t read_event(void *stream, uint64_t position G_GNUC_UNUSED, char *buffer, size_t room)
{
    g_autofree char *event = stream_next(stream);
    if (!event || strlen(event) >= room)
        return MHD_CONTENT_READER_END_OF_STREAM;
    return (ssize_t)g_strlcpy(buffer, event, room);
}

static struct MHD_Response *response_of(HttpReply *reply)
{
    if (reply->stream)
        return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, EVENT_SIZE, read_event,
                                                 g_steal_pointer(&reply->stream), (GDestroyNotify)stream_close);
    size_t size = 0;
    const void *data = g_bytes_get_data(reply->body, &size);
    return MHD_create_response_from_buffer_with_free_callback_cls(size, (void *)data, (GDestroyNotify)g_bytes_unref,
                                                                  g_steal_pointer(&reply->body));
}

static enum MHD_Result answer(Server *server, struct MHD_Connection *connection, IncomingRequest *incoming)
{
    incoming->request.body = incoming->body->str;
    g_auto(HttpReply) reply = server_answer(server, &incoming->request);
    struct MHD_Response *response = response_of(&reply);
    if (!response)
        return MHD_NO;
    for (size_t index = 0; index < G_N_ELEMENTS(HEADERS); index++)
        MHD_add_response_header(response, HEADERS[index][0], HEADERS[index][1]);
    MHD_add_response_header(response, "Content-Type", reply.type);
    if (reply.file) {
        g_autofree char *disposition = g_strdup_printf("attachment; filename=\"%s\"", reply.file);
        MHD_add_response_header(response, "Content-Disposition", disposition);
    }
    enum MHD_Result result = MHD_queue_response(connection, reply.status, response);
    MHD_destroy_response(response);
    return result;
}

static const char *header(struct MHD_Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static enum MHD_Result take_headers(Server *server, struct MHD_Connection *connection, const char *method,
                                    IncomingRequest *incoming)
{
    incoming->request = (HttpRequest){
        .method = method,
        .target = incoming->target,
        .host = header(connection, "Host"),
        .origin = header(connection, "Origin"),
        .fetch_site = header(connection, "Sec-Fetch-Site"),
        .authorization = header(connection, "Authorization"),
        .language = header(connection, "Accept-Language"),
        .local = is_loopback(MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr),
    };
    incoming->limit = server_body_limit(server, &incoming->request);
    incoming->body = g_string_new(NULL);
    const char *length = header(connection, "Content-Length");
    if (!length || g_ascii_strtoull(length, NULL, 10) <= incoming->limit)
        return MHD_YES;
    incoming->request.size = SIZE_MAX;
    return answer(server, connection, incoming);
}

/* No reply can be made in the middle of a chunked body. What is over the limit is dropped, and at twice the limit so is
 * the connection. */
static enum MHD_Result take_part(IncomingRequest *incoming, const char *part, size_t *size)
{
    incoming->request.size += *size;
    if (incoming->request.size <= incoming->limit)
        g_string_append_len(incoming->body, part, (gssize)*size);
    *size = 0;
    return incoming->request.size <= 2 * incoming->limit ? MHD_YES : MHD_NO;
}

static enum MHD_Result on_request(void *server, struct MHD_Connection *connection, const char *path G_GNUC_UNUSED,
                                  const char *method, const char *version G_GNUC_UNUSED, const char *part, size_t *size,
                                  void **slot)
{
    IncomingRequest *incoming = *slot;
    if (!incoming->body)
        return take_headers(server, connection, method, incoming);
    return *size > 0 ? take_part(incoming, part, size) : answer(server, connection, incoming);
}

static Links make_links(Server *server, uint16_t port, bool lan)
{
    g_autofree char *neighbourly = lan ? lan_address() : NULL;
    g_autofree char *address = g_strdup_printf("http://%s:%d/", neighbourly ? neighbourly : "127.0.0.1", port);
    server_set_address(server, address);
    return (Links){port, server_host_key(server),
                   g_strdup_printf("http://127.0.0.1:%d/#key=%s", port, server_host_key(server)),
                   neighbourly ? g_strconcat(address, "#key=", server_guest_key(server), NULL) : NULL};
}

/* On loopback everyone has the one address. */
static struct MHD_Daemon *start_daemon(Server *server, int socket, bool lan)
{
    return MHD_start_daemon(MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL,
                            on_request, server, MHD_OPTION_LISTEN_SOCKET, socket, MHD_OPTION_CONNECTION_LIMIT,
                            (unsigned)CONNECTION_LIMIT, MHD_OPTION_PER_IP_CONNECTION_LIMIT,
                            lan ? (unsigned)CONNECTIONS_PER_ADDRESS : 0U, MHD_OPTION_CONNECTION_TIMEOUT,
                            (unsigned)IDLE_SECONDS, MHD_OPTION_URI_LOG_CALLBACK, incoming_new, NULL,
                            MHD_OPTION_NOTIFY_COMPLETED, incoming_free, NULL, MHD_OPTION_END);
}

HttpServer *listener_start(const char *folder, uint16_t port, bool lan, GError **error)
{
    int socket = open_port(&port, lan, error);
    if (socket < 0)
        return NULL;
    Server *server = server_open(folder, lan, USUAL_LIMITS, error);
    if (!server) {
        close(socket);
        return NULL;
    }
    HttpServer *listener = g_new(HttpServer, 1);
    *listener = (HttpServer){server, job_thread_start(server), .links = make_links(server, port, lan)};
    listener->daemon = start_daemon(server, socket, lan);
    if (listener->daemon)
        return listener;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("The server could not be started."));
    listener_stop(listener);
    return NULL;
}

const Links *listener_links(const HttpServer *listener)
{
    return &listener->links;
}

void listener_stop(HttpServer *listener)
{
    server_wind_down(listener->server);
    MHD_stop_daemon(listener->daemon);
    job_thread_stop(listener->jobs);
    server_close(listener->server);
    g_free(listener->links.host);
    g_free(listener->links.guest);
    g_free(listener);
}
