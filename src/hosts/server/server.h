/* The routes of docs/api.md, with no sockets: a request goes in and a reply comes out, on any number of threads. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Limits {
    int files, open_games, streams;
    int long_calls;  /* whole battles being played, and uploads being read, at once */
    int jobs_queued; /* with the one that is running */
    int jobs_kept;
    uint32_t battles; /* in one simulation */
    int64_t job_microseconds, replay_microseconds;
} Limits;

extern const Limits USUAL_LIMITS;

typedef struct Server Server;

/* Makes the folder if need be. With `lan` it honours the guests' key, and this machine's own names and addresses. */
Server *server_open(const char *folder, bool lan, Limits limits, GError **error);
/* Where others can reach it, ending with a slash. Set it before the first request. */
void server_set_address(Server *server, const char *address);
const char *server_host_key(const Server *server);
const char *server_guest_key(const Server *server);
/* Has the event streams and the jobs end. */
void server_wind_down(Server *server);
/* Only once every reply has been cleared. */
void server_close(Server *server);

typedef struct HttpRequest {
    const char *method, *target;                                       /* as in the request line */
    const char *host, *origin, *fetch_site, *authorization, *language; /* headers, or NULL */
    bool local;                                                        /* it came over loopback */
    const char *body;
    size_t size; /* if this is past server_body_limit(), the body is not looked at */
} HttpRequest;

typedef struct EventStream EventStream;

typedef struct HttpReply {
    unsigned status;
    const char *type;
    const char *file; /* a name to download it by */
    GBytes *body;
    EventStream *stream; /* in place of a body */
} HttpReply;

typedef enum Access {
    FOR_ANYONE,
    FOR_GUESTS, /* either key, or none on loopback */
    FOR_LOCALS, /* the host's key, or none on loopback */
    FOR_HOST,
    /* For the rest the path holds a seat's token, and the route runs with that game locked. */
    FOR_SEATS,
    FOR_PLAYERS, /* any seat but the spectator's */
    FOR_KEEPER,  /* the umpire, or the only person in the game */
} Access;

typedef enum Body {
    BODY_JSON,     /* an object of up to 256 KiB, or nothing */
    BODY_SCENARIO, /* an object of up to 8 MiB */
    BODY_FILE,     /* any bytes, up to 8 MiB */
    BODY_GAME,     /* any bytes, up to 32 MiB */
} Body;

typedef struct HttpCall HttpCall;

/* One method and path of docs/api.md, who may call it, and what answers. */
typedef struct HttpRoute {
    const char *method, *path; /* one step of the path may be a star */
    Access access;
    void (*answer)(HttpCall *call);
    Body body;
    const char *fields; /* all that a JSON body may have, between spaces */
    bool is_long;       /* it may compute for seconds, so only a few run at once */
    bool is_move;       /* it may change a seat's game */
} HttpRoute;

/* Every route in turn, and then NULL. */
const HttpRoute *route_at(size_t index);

/* How much of a body is worth reading, going by the headers alone. */
size_t server_body_limit(Server *server, const HttpRequest *request);
HttpReply server_answer(Server *server, const HttpRequest *request);
void reply_clear(HttpReply *reply);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HttpReply, reply_clear)

/* Waits up to a second, and gives an event or else a comment, for the caller to free. NULL at the end. */
char *stream_next(EventStream *stream);
void stream_close(EventStream *stream);

/* A QR code's rows, of '1' for dark and '0' for light, with no margin. NULL if the text is empty or too long. */
GStrv qr_rows(const char *text);
