/* What a route is written with. Each src/hosts/server/routes/NAME.c defines NAME_routes, ending with an empty row. */
#pragma once

#include "hosts/server/open_games.h"
#include "hosts/server/queue.h"

#include <hetman/balance.h>
#include <stdatomic.h>

/* What all requests share. */
struct Server {
    Limits limits;
    bool lan;
    char *address;
    SeatToken host_key, guest_key;
    Folder *folder;
    /* A game is held open once for moves and once for looks, so that nobody waits while the computer thinks. */
    OpenGames *for_moves, *for_looks;
    JobQueue *queue;
    GMutex campaign_lock;
    GMutex listing_lock;
    GHashTable *summaries; /* of games, by file */
    atomic_int streams, long_calls;
    atomic_bool stopping;
};

/* Counts one more, unless there are `limit` already. */
static inline bool take_one(atomic_int *count, int limit)
{
    if (atomic_fetch_add(count, 1) < limit)
        return true;
    atomic_fetch_sub(count, 1);
    return false;
}

enum {
    STATUS_OK = 200,
    STATUS_BAD_REQUEST = 400,
    STATUS_FORBIDDEN = 403,
    STATUS_NOT_FOUND = 404,
    STATUS_CONFLICT = 409,
    STATUS_TOO_LARGE = 413,
    STATUS_TOO_MANY = 429,
    STATUS_UNAVAILABLE = 503,
};

#define TYPE_JSON "application/json"
#define TYPE_HTML "text/html; charset=utf-8"

/* Moves at one game wait for each other, and so do looks, but neither waits for the other kind. A call that must think
 * for long opens the game for itself. */
typedef enum Purpose { TO_LOOK, TO_MOVE, TO_THINK } Purpose;

struct HttpCall {
    Server *server;
    const HttpRequest *request;
    char *word;        /* what stood for the star in the path */
    GHashTable *query; /* of UTF-8 */
    json_t *body;
    Purpose purpose;
    OpenGames *open_games; /* where `held` came from */
    OpenGame *held;
    hm_seat seat;
    bool is_long;
    hm_error *error; /* for the library to fill. It is the reply, if the route gives no other */
    HttpReply reply;
};

/* call.c. The first reply stands, so a route may read all its fields and then ask is_refused() once. */
bool is_refused(const HttpCall *call);
/* These two return false. */
bool refuse(HttpCall *call, unsigned status, const char *format, ...) G_GNUC_PRINTF(3, 4);
bool refuse_with_error(HttpCall *call);
/* These take what they are given, and do nothing with NULL. */
void reply_json(HttpCall *call, json_t *json);
void reply_text(HttpCall *call, const char *type, char *text);
void reply_download(HttpCall *call, const char *type, const char *file, char *text);

/* Of the body. A field that is null is absent. One of the wrong kind refuses the call. */
bool has_only_fields(HttpCall *call, const char *fields);
bool has_field(const HttpCall *call, const char *name);
const char *optional_text(HttpCall *call, const char *name);
/* Never NULL, even after a refusal. */
const char *needed_text(HttpCall *call, const char *name);
bool optional_flag(HttpCall *call, const char *name);
int64_t optional_number(HttpCall *call, const char *name, int64_t least, int64_t most, int64_t usual);
int64_t needed_number(HttpCall *call, const char *name, int64_t least, int64_t most);
/* Never NULL. */
GStrv optional_texts(HttpCall *call, const char *name);
/* Of int32_t and of bool. Never NULL. */
GArray *optional_faces(HttpCall *call, const char *name);
GArray *optional_flags(HttpCall *call, const char *name);
/* Of the query. NULL, or `usual`, if it is absent. */
const char *query_text(const HttpCall *call, const char *name);
int64_t query_number(HttpCall *call, const char *name, int64_t usual);
/* The body's `seed`, or else one that is drawn. */
uint64_t optional_seed(HttpCall *call);

/* The scenario that a request gives: {example} or {scenario}, with any house_rules and players. It is always read as
 * text, and so can name no file. */
typedef struct GameSource {
    char *text, *name;
    GStrv house_rules;
    GStrv players; /* "1=cards", "1/left=search" */
} GameSource;

#define SOURCE_FIELDS "example scenario house_rules players wing_players"
bool source_given(HttpCall *call, GameSource *source);
void source_clear(GameSource *source);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GameSource, source_clear)

/* With the scenario's own players. */
hm_scenario *source_load(const GameSource *source, hm_error **error);
/* With the request's, none of whom may be a person. */
hm_scenario *source_load_to_play(const GameSource *source, hm_error **error);
/* For a sweep. It borrows from the source. */
hm_subject source_subject(const GameSource *source);

/* access.c */
bool is_host(const HttpCall *call);
bool is_guest(const HttpCall *call);
/* Whether the request's Host, origin and key allow the route. */
bool admit(HttpCall *call, const HttpRoute *route);
/* Whether the folder may have one more file. */
bool has_room(HttpCall *call);
/* Counts the call among the long ones, unless too many are running. */
bool may_take_long(HttpCall *call);

/* Finds the token's game, locks it and brings it up to date. The router unlocks it. */
bool sit_down(HttpCall *call, const char *token);
void stand_up(HttpCall *call);
bool seat_may(HttpCall *call, Access access);
bool is_keeper(const HttpCall *call);
/* As game.h wants it: NULL for the umpire. Not for a spectator. */
const char *seat_side(const HttpCall *call);
/* Whether the body's `revision` is `present`, and nothing has been refused. */
bool is_up_to_date(HttpCall *call, int64_t present);
/* A change to the game, whose route is a MOVE: read its fields, begin, make it, and end with whether it was made and
 * any `answer`. */
#define MOVE(own_fields) .is_move = true, .fields = "revision epoch from " own_fields
bool begin_move(HttpCall *call);
/* The same, but allies give their orders at the same time, so theirs do not put his out of date. */
bool begin_orders(HttpCall *call);
void end_move(HttpCall *call, bool made, json_t *answer);

/* routes/campaigns.c: the file that the path's token leads to. NULL if the call is refused. */
char *find_campaign(HttpCall *call);

/* stream.c: of the seat's game. NULL if there are too many. */
EventStream *stream_open(HttpCall *call);
void wake_streams(Server *server, const char *file);
