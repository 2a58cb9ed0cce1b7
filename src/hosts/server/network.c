#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for the flags of an interface
#include "hosts/server/network.h"

#include "hosts/server/library.h"

#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <qrencode.h>
#include <unistd.h>

int network_listen(uint16_t *port, bool lan, GError **error)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(*port), .sin_addr = {htonl(lan ? INADDR_ANY : INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (listener >= 0 && setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, SOMAXCONN) == 0 &&
        getsockname(listener, (struct sockaddr *)&address, &size) == 0) {
        *port = ntohs(address.sin_port);
        return listener;
    }
    if (errno == EADDRINUSE)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE,
                    _("Port %d is in use, perhaps by another 'hetman serve'. Stop that, or choose another --port."),
                    *port);
    else
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("Port %d cannot be opened: %s."), *port, g_strerror(errno));
    if (listener >= 0)
        close(listener);
    return -1;
}

static uint32_t number_of(const struct sockaddr *address)
{
    return ntohl(((const struct sockaddr_in *)address)->sin_addr.s_addr);
}

bool network_is_loopback(const struct sockaddr *address)
{
    return address->sa_family == AF_INET && number_of(address) >> 24 == IN_LOOPBACKNET;
}

/* Homes use 192.168 and 10, containers' bridges 172, and tunnels have no broadcast. */
static int likelihood(const struct ifaddrs *interface)
{
    if (!interface->ifa_addr || interface->ifa_addr->sa_family != AF_INET || !(interface->ifa_flags & IFF_RUNNING) ||
        interface->ifa_flags & IFF_LOOPBACK)
        return 0;
    uint32_t number = number_of(interface->ifa_addr);
    if (!(interface->ifa_flags & IFF_BROADCAST))
        return 1;
    return number >> 16 == (192 << 8 | 168) ? 4 : number >> 24 == 10 ? 3 : 2;
}

char *network_lan_address(void)
{
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0)
        return NULL;
    char text[INET_ADDRSTRLEN] = "";
    int best = 0;
    for (const struct ifaddrs *interface = interfaces; interface; interface = interface->ifa_next) {
        if (likelihood(interface) <= best)
            continue;
        best = likelihood(interface);
        inet_ntop(AF_INET, &((const struct sockaddr_in *)interface->ifa_addr)->sin_addr, text, sizeof text);
    }
    freeifaddrs(interfaces);
    return best > 0 ? g_strdup(text) : NULL;
}

GStrv qr_rows(const char *text)
{
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M);
    if (!code)
        return NULL;
    GStrv rows = g_new0(char *, code->width + 1);
    for (int row = 0; row < code->width; row++) {
        rows[row] = g_malloc0(code->width + 1);
        for (int column = 0; column < code->width; column++)
            rows[row][column] = code->data[row * code->width + column] & 1 ? '1' : '0';
    }
    QRcode_free(code);
    return rows;
}
