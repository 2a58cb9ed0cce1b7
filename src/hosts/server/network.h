/* This machine's sockets and addresses, and a QR code to pass an address on. Nothing here sends anything. */
#pragma once

#include <gio/gio.h>
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/socket.h>

/* A listening socket, or -1. `port` gets the one that was picked. */
int network_listen(uint16_t *port, bool lan, GError **error);
bool network_is_loopback(const struct sockaddr *address);
/* The IPv4 address by which neighbours are likeliest to reach it, or NULL. */
char *network_lan_address(void);

/* A QR code's rows, of '1' for dark and '0' for light, with no margin. NULL if the text is empty or too long. */
GStrv qr_rows(const char *text);
