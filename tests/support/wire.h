/* A `hetman serve` that the test starts, and requests to it over loopback. Any thread may make those. */
#pragma once

#include "support/testing.h"

#include <gio/gio.h>

typedef struct Served {
    GSubprocess *process;
    json_t *links; /* what --json printed */
    uint16_t port;
} Served;

Served served_start(const char *folder);
/* Sends the signal, and gives the exit status, or -1 if it was killed. */
int served_stop(Served *served, int signal);

int wire_connect(const Served *served);
/* False once the server has hung up. */
bool wire_write(int socket, const char *text);
/* Reads until `mark` has come, or with NULL until the end. */
char *wire_read(int socket, const char *mark);
/* "GET /api/home", with any JSON after another space and single quotes for double ones. `status` may be NULL. */
json_t *wire_call(const Served *served, int *status, const char *format, ...) G_GNUC_PRINTF(3, 4);
