#include "hosts/cli/command.h"
#include "hosts/server/http.h"

#include <gio/gio.h>
#include <glib-unix.h>
#include <unistd.h>

enum { USUAL_PORT = 8470, QR_MARGIN = 4 };

static char *port_text, *folder;
static gboolean lan, opens, never_opens;

static const GOptionEntry OPTIONS[] = {
    {"port", 0, 0, G_OPTION_ARG_FILENAME, &port_text, N_("The port, 8470 by default; 0 picks a free one"), "N"},
    {"lan", 0, 0, G_OPTION_ARG_NONE, &lan, N_("Let in guests on this network, and print a QR code for them"), NULL},
    {"dir", 0, 0, G_OPTION_ARG_FILENAME, &folder, N_("Where games and campaigns are kept"), "FOLDER"},
    {"open", 0, 0, G_OPTION_ARG_NONE, &opens, N_("Open the browser, as is done from a desktop's terminal"), NULL},
    {"no-open", 0, 0, G_OPTION_ARG_NONE, &never_opens, N_("Do not open the browser"), NULL},
    {0},
};

static bool is_dark(char **rows, int size, int row, int column)
{
    return row >= 0 && row < size && column >= 0 && column < size && rows[row][column] == '1';
}

/* Two rows to a line. On a terminal it is black on white, whatever the theme. */
static void print_qr_code(const char *text)
{
    static const char *const BLOCKS[] = {" ", "▀", "▄", "█"};
    g_auto(GStrv) rows = qr_rows(text);
    int size = rows ? (int)g_strv_length(rows) : 0;
    bool coloured = isatty(STDOUT_FILENO);
    for (int row = -QR_MARGIN; row < size + QR_MARGIN; row += 2) {
        fputs(coloured ? "\033[30;107m" : "", stdout);
        for (int column = -QR_MARGIN; column < size + QR_MARGIN; column++)
            fputs(BLOCKS[is_dark(rows, size, row, column) + 2 * is_dark(rows, size, row + 1, column)], stdout);
        puts(coloured ? "\033[0m" : "");
    }
}

static void print_links(const Links *links)
{
    printf(_("Hetman is open at %s\n"), links->host);
    printf(_("Games are kept in %s. Press Ctrl+C to stop.\n"), folder);
    if (!links->guest)
        return;
    printf(_("\nGuests on this network can join at %s\n"), links->guest);
    print_qr_code(links->guest);
}

static bool is_at_desktop(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && (g_getenv("DISPLAY") || g_getenv("WAYLAND_DISPLAY"));
}

static void open_browser(const char *link)
{
    g_autoptr(GError) error = NULL;
    if (!g_app_info_launch_default_for_uri(link, NULL, &error))
        print_warning(error->message);
}

static gboolean note_signal(void *stopping)
{
    *(bool *)stopping = true;
    return G_SOURCE_REMOVE;
}

static int serve(uint16_t port, hm_format format)
{
    bool stopping = false;
    g_unix_signal_add(SIGINT, note_signal, &stopping);
    g_unix_signal_add(SIGTERM, note_signal, &stopping);
    g_autoptr(GError) error = NULL;
    HttpServer *listener = listener_start(folder, port, lan, &error);
    if (!listener) {
        fprintf(stderr, "hetman: %s\n", error->message);
        return error->domain == G_FILE_ERROR ? EXIT_BAD_INPUT : EXIT_FAILED;
    }
    const Links *links = listener_links(listener);
    if (lan && !links->guest)
        print_warning(_("This machine is on no network, so there is no link for guests."));
    if (format == HM_JSON)
        print_json(json_pack("{sssissss*}", "url", links->host, "port", links->port, "key", links->key, "guest_url",
                             links->guest));
    else
        print_links(links);
    fflush(stdout);
    if (opens)
        open_browser(links->host);
    /* The same signal a second time ends the program at once. */
    while (!stopping) // NOLINT(bugprone-infinite-loop): note_signal() sets it
        g_main_context_iteration(NULL, true);
    listener_stop(listener);
    return EXIT_DONE;
}

static int run(Invocation *call)
{
    uint64_t port = USUAL_PORT;
    if (!read_count("--port", port_text, 0, UINT16_MAX, &port))
        return EXIT_BAD_INPUT;
    if (!folder)
        folder = g_build_filename(g_get_user_data_dir(), "hetman", NULL);
    opens = !never_opens && (opens || (call->format == HM_TEXT && is_at_desktop()));
    return serve((uint16_t)port, call->format);
}

const Command serve_commands[] = {
    {"serve", "", N_("Open Hetman in a browser"), "hetman serve --lan", run, 0, 0, OPTIONS},
    {0},
};
