/* Between libmicrohttpd and the router. Each connection has a thread, so a slow request delays no other. */
#include "hosts/server/http.h"

#include "hosts/server/library.h"
#include "hosts/server/network.h"
#include "hosts/server/server.h"

#include <microhttpd.h>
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
    struct MHD_Daemon *daemon;
    Links links;
};

/* One request, as its parts arrive. */
typedef struct IncomingRequest {
    char *target;
    HttpRequest request;
    size_t limit;
    GString *body; /* NULL until the headers are in */
} IncomingRequest;

static void *arrival_new(void *context G_GNUC_UNUSED, const char *target,
                         struct MHD_Connection *connection G_GNUC_UNUSED)
{
    IncomingRequest *arrival = g_new0(IncomingRequest, 1);
    arrival->target = g_strdup(target ? target : "");
    return arrival;
}

static void arrival_free(void *context G_GNUC_UNUSED, struct MHD_Connection *connection G_GNUC_UNUSED, void **slot,
                         enum MHD_RequestTerminationCode reason G_GNUC_UNUSED)
{
    IncomingRequest *arrival = g_steal_pointer(slot);
    if (!arrival)
        return;
    if (arrival->body)
        g_string_free(arrival->body, true);
    g_free(arrival->target);
    g_free(arrival);
}

static ssize_t read_event(void *stream, uint64_t position G_GNUC_UNUSED, char *buffer, size_t room)
{
    g_autofree char *event = stream_next(stream);
    if (!event || strlen(event) >= room)
        return MHD_CONTENT_READER_END_OF_STREAM;
    return (ssize_t)g_strlcpy(buffer, event, room);
}

static void close_stream(void *stream)
{
    stream_close(stream);
}

static void release_bytes(void *bytes)
{
    g_bytes_unref(bytes);
}

static struct MHD_Response *response_of(HttpReply *reply)
{
    if (reply->stream)
        return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, EVENT_SIZE, read_event,
                                                 g_steal_pointer(&reply->stream), close_stream);
    size_t size = 0;
    const void *data = g_bytes_get_data(reply->body, &size);
    return MHD_create_response_from_buffer_with_free_callback_cls(size, (void *)data, release_bytes,
                                                                  g_steal_pointer(&reply->body));
}

static enum MHD_Result answer(Server *server, struct MHD_Connection *connection, IncomingRequest *arrival)
{
    arrival->request.body = arrival->body->str;
    g_auto(HttpReply) reply = server_answer(server, &arrival->request);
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
                                    IncomingRequest *arrival)
{
    arrival->request = (HttpRequest){
        .method = method,
        .target = arrival->target,
        .host = header(connection, "Host"),
        .origin = header(connection, "Origin"),
        .fetch_site = header(connection, "Sec-Fetch-Site"),
        .authorization = header(connection, "Authorization"),
        .language = header(connection, "Accept-Language"),
        .local =
            network_is_loopback(MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr),
    };
    arrival->limit = server_body_limit(server, &arrival->request);
    arrival->body = g_string_new(NULL);
    const char *length = header(connection, "Content-Length");
    if (!length || g_ascii_strtoull(length, NULL, 10) <= arrival->limit)
        return MHD_YES;
    arrival->request.size = SIZE_MAX;
    return answer(server, connection, arrival);
}

/* No reply can be made in the middle of a chunked body. What is over the limit is dropped, and at twice the limit so is
 * the connection. */
static enum MHD_Result take_part(IncomingRequest *arrival, const char *part, size_t *size)
{
    arrival->request.size += *size;
    if (arrival->request.size <= arrival->limit)
        g_string_append_len(arrival->body, part, (gssize)*size);
    *size = 0;
    return arrival->request.size <= 2 * arrival->limit ? MHD_YES : MHD_NO;
}

static enum MHD_Result on_request(void *server, struct MHD_Connection *connection, const char *path G_GNUC_UNUSED,
                                  const char *method, const char *version G_GNUC_UNUSED, const char *part, size_t *size,
                                  void **slot)
{
    IncomingRequest *arrival = *slot;
    if (!arrival->body)
        return take_headers(server, connection, method, arrival);
    return *size > 0 ? take_part(arrival, part, size) : answer(server, connection, arrival);
}

static Links make_links(Server *server, uint16_t port, bool lan)
{
    g_autofree char *neighbourly = lan ? network_lan_address() : NULL;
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
                            (unsigned)IDLE_SECONDS, MHD_OPTION_URI_LOG_CALLBACK, arrival_new, NULL,
                            MHD_OPTION_NOTIFY_COMPLETED, arrival_free, NULL, MHD_OPTION_END);
}

HttpServer *listener_start(const char *folder, uint16_t port, bool lan, GError **error)
{
    int socket = network_listen(&port, lan, error);
    if (socket < 0)
        return NULL;
    Server *server = server_open(folder, lan, USUAL_LIMITS, error);
    if (!server) {
        close(socket);
        return NULL;
    }
    HttpServer *listener = g_new(HttpServer, 1);
    *listener = (HttpServer){server, .links = make_links(server, port, lan)};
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
    server_close(listener->server);
    g_free(listener->links.host);
    g_free(listener->links.guest);
    g_free(listener);
}
