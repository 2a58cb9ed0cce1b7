/* This machine's sockets and addresses. Nothing here sends anything. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/socket.h>

/* A listening socket, or -1. `port` gets the one that was picked. */
int network_listen(uint16_t *port, bool lan, GError **error);
bool network_is_loopback(const struct sockaddr *address);
/* The IPv4 address by which neighbours are likeliest to reach it, or NULL. */
char *network_lan_address(void);
