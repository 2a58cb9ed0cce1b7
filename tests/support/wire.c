#include "support/wire.h"

#include <arpa/inet.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>

static void die_with_parent(void *unused G_GNUC_UNUSED)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

Served served_start(const char *folder)
{
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE);
    g_subprocess_launcher_set_child_setup(launcher, die_with_parent, NULL, NULL);
    GSubprocess *process = g_subprocess_launcher_spawn(launcher, NULL, HETMAN_PROGRAM, "serve", "--json", "--port", "0",
                                                       "--dir", folder, NULL);
    assert_non_null(process);
    g_autoptr(GDataInputStream) output = g_data_input_stream_new(g_subprocess_get_stdout_pipe(process));
    g_autofree char *line = g_data_input_stream_read_line(output, NULL, NULL, NULL);
    assert_non_null(line);
    json_t *links = parse_json(line);
    return (Served){process, links, (uint16_t)number_at(links, "port")};
}

int served_stop(Served *served, int signal)
{
    g_autoptr(GSubprocess) process = served->process;
    json_decref(served->links);
    g_subprocess_send_signal(process, signal);
    assert_true(g_subprocess_wait(process, NULL, NULL));
    return g_subprocess_get_if_exited(process) ? g_subprocess_get_exit_status(process) : -1;
}

int wire_connect(const Served *served)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(served->port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int client = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (connect(client, (struct sockaddr *)&address, sizeof address) != 0)
        g_error("The server does not answer.");
    return client;
}

bool wire_write(int socket, const char *text)
{
    return send(socket, text, strlen(text), MSG_NOSIGNAL) == (ssize_t)strlen(text);
}

char *wire_read(int socket, const char *mark)
{
    GString *text = g_string_new(NULL);
    char buffer[16384];
    for (ssize_t size = 0; !(mark && strstr(text->str, mark)) && (size = recv(socket, buffer, sizeof buffer, 0)) > 0;)
        g_string_append_len(text, buffer, size);
    return g_string_free(text, false);
}

json_t *wire_call(const Served *served, int *status, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *line = g_strdup_vprintf(format, values);
    va_end(values);
    g_auto(GStrv) parts = g_strsplit(line, " ", 3);
    const char *body = parts[2] ? g_strdelimit(parts[2], "'", '"') : "";
    g_autofree char *request = g_strdup_printf("%s %s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer "
                                               "%s\r\nConnection: close\r\nContent-Length: %zu\r\n\r\n%s",
                                               parts[0], parts[1], string_at(served->links, "key"), strlen(body), body);
    int client = wire_connect(served);
    wire_write(client, request);
    g_autofree char *reply = wire_read(client, NULL);
    close(client);
    const char *end = strstr(reply, "\r\n\r\n");
    if (status)
        *status = end ? (int)strtol(reply + strlen("HTTP/1.1"), NULL, 10) : 0;
    return json_loads(end, 0, NULL);
}
