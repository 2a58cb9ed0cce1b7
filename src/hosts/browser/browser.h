/* The routes of docs/api.md for a page that is its own server. web/src/local/module.ts calls this, on one thread. */
#pragma once

#include "hosts/server/server.h"

/* Five words in a row, which the page reads from the module's memory. */
typedef struct BrowserReply {
    size_t status;
    const char *type;
    const char *file; /* a name to download it by, or NULL */
    const void *body;
    size_t size;
} BrowserReply;

/* Opens the folder of games, for as long as the module lasts. It gives NULL, or else why it could not. */
const char *browser_open(const char *folder);
/* Answers as the server does its host. The reply lasts until the next call. */
const BrowserReply *browser_answer(const char *method, const char *target, const char *language, const char *body,
                                   size_t size);
