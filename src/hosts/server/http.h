/* The server on a port: all that `hetman serve` needs. */
#pragma once

#include "hosts/server/server.h"

typedef struct HttpServer HttpServer;

typedef struct Links {
    uint16_t port;
    const char *key;
    char *host;  /* on loopback, with the host's key */
    char *guest; /* on the LAN, with the guests'; NULL if it is not served there, or there is none */
} Links;

/* Serves on threads of its own, on loopback or with `lan` on every interface. With `port` 0 it picks one. */
HttpServer *listener_start(const char *folder, uint16_t port, bool lan, GError **error);
const Links *listener_links(const HttpServer *listener);
/* Lets moves that are being made finish. */
void listener_stop(HttpServer *listener);
