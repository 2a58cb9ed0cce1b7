/* A server with no sockets, in a folder of its own. What these return lasts until the test ends. */
#pragma once

#include "hosts/server/job_thread.h"
#include "support/testing.h"

typedef struct Answer {
    unsigned status;
    const char *type, *file;
    char *text;
    json_t *json; /* NULL if it is not JSON */
    EventStream *stream;
} Answer;

typedef struct Desk {
    char *folder;
    Server *server;
    JobThread *jobs;
    HttpRequest caller; /* the headers to send: at first, those of a keyless page on loopback */
    GPtrArray *answers, *texts;
} Desk;

extern Desk desk;

int desk_open(void **state);
int desk_close(void **state);
#define desk_test(name) cmocka_unit_test_setup_teardown(name, desk_open, desk_close)
/* On the same folder. */
void desk_restart(bool lan, Limits limits);
void desk_show_key(const char *key);
const char *desk_path(const char *file);
void remove_folder(const char *path);

/* "POST /api/games {'example': 'salt-gate'}". The body's single quotes are sent as double ones. */
const Answer *call_route(const char *format, ...) G_GNUC_PRINTF(1, 2);
const Answer *send_body(const char *method, const char *target, const char *body, size_t size);
/* Fails the test unless it is answered with 200 and JSON. */
#define granted(...) granted_at(call_route(__VA_ARGS__), __FILE__, __LINE__)
json_t *granted_at(const Answer *answer, const char *file, int line);
/* Fails the test unless the error has that status, says `cause`, and does not name the folder. */
#define assert_denied(status, cause, ...) assert_denied_at(call_route(__VA_ARGS__), status, cause, __FILE__, __LINE__)
void assert_denied_at(const Answer *answer, unsigned status, const char *cause, const char *file, int line);

/* The seats of a new game, given the fields of its request. */
json_t *start_game(const char *fields);
/* The seats of a new game from a scenario's file. */
json_t *start_game_from(const char *path);
int revision_at(const char *token);
/* Posts to one of a seat's routes with the present revision. `fields` may be empty. */
const Answer *post_move(const char *token, const char *route, const char *fields);
#define moved(...) granted_at(post_move(__VA_ARGS__), __FILE__, __LINE__)
#define assert_move_denied(status, cause, ...) \
    assert_denied_at(post_move(__VA_ARGS__), status, cause, __FILE__, __LINE__)
