/* A route: one method and path of docs/api.md, who may call it, and what answers. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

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
