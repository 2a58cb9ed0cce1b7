#include "support/terminal.h"

#include <poll.h>
#include <pty.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define PROMPT "\\n(> |dice> |Go ahead\\? \\[Y/n\\] )\\z"

enum { PATIENCE_MS = 120000 };

bool terminal_is_raw(const Terminal *terminal)
{
    struct termios modes;
    return tcgetattr(terminal->device, &modes) == 0 && !(modes.c_lflag & ICANON);
}

/* False at the end. */
static bool read_some(Terminal *terminal)
{
    char bytes[4096];
    if (poll(&(struct pollfd){terminal->device, POLLIN}, 1, PATIENCE_MS) != 1)
        fail_msg("The program fell silent after: %s", terminal->screen->str + terminal->reply_at);
    ssize_t count = read(terminal->device, bytes, sizeof bytes);
    g_string_append_len(terminal->screen, bytes, MAX(count, 0));
    return count > 0;
}

static const char *await_prompt(Terminal *terminal)
{
    terminal->reply_at = terminal->screen->len;
    while (!g_regex_match_simple(PROMPT, terminal->screen->str + terminal->reply_at, G_REGEX_RAW, 0))
        if (!read_some(terminal))
            fail_msg("The program ended with: %s", terminal->screen->str + terminal->reply_at);
    /* The prompt is printed a moment before the editor takes the keyboard. */
    for (int tries = 0; tries < PATIENCE_MS && !terminal_is_raw(terminal); tries++)
        g_usleep(1000);
    return terminal->screen->str + terminal->reply_at;
}

const char *terminal_start(Terminal *terminal, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *given = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line = g_strconcat("hetman ", given, NULL);
    g_auto(GStrv) words = NULL;
    assert_true(g_shell_parse_argv(line, NULL, &words, NULL));
    g_setenv("TERM", "dumb", true);
    g_setenv("LC_ALL", "C.UTF-8", true);
    g_setenv("EDITRC", "/dev/null", true);
    terminal_clear(terminal);
    terminal->screen = g_string_new(NULL);
    terminal->child = forkpty(&terminal->device, NULL, NULL, &(struct winsize){50, 200});
    assert_true(terminal->child >= 0);
    if (terminal->child == 0) {
        g_setenv("LSAN_OPTIONS", "print_suppressions=0:suppressions=" SOURCE_DIR "/tests/support/terminal_leaks.txt",
                 true);
        _exit(execv(HETMAN_PROGRAM, words));
    }
    return await_prompt(terminal);
}

void terminal_press(const Terminal *terminal, const char *keys)
{
    assert_int_equal(write(terminal->device, keys, strlen(keys)), strlen(keys));
}

const char *terminal_type(Terminal *terminal, const char *keys)
{
    terminal_press(terminal, keys);
    return await_prompt(terminal);
}

int terminal_leave(Terminal *terminal, const char *keys)
{
    int status = 0;
    terminal_press(terminal, keys);
    while (read_some(terminal))
        continue;
    waitpid(terminal->child, &status, 0);
    terminal->child = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void terminal_clear(Terminal *terminal)
{
    if (!terminal->screen)
        return;
    close(terminal->device);
    if (terminal->child > 0)
        waitpid(terminal->child, NULL, 0);
    g_string_free(terminal->screen, true);
    *terminal = (Terminal){0};
}
