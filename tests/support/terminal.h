/* Runs the built program on a pseudo-terminal, as a person at a keyboard would. */
#pragma once

#include "support/testing.h"

#include <sys/types.h>

typedef struct Terminal {
    int device;
    pid_t child;
    GString *screen; /* all that has been printed */
    size_t reply_at;
} Terminal;

void terminal_press(const Terminal *terminal, const char *keys);
/* Each of these waits for the next prompt and returns what was printed meanwhile. */
const char *terminal_start(Terminal *terminal, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *terminal_type(Terminal *terminal, const char *keys);
/* Types the keys, waits for the program to end, and returns its exit status. The screen is kept. */
int terminal_leave(Terminal *terminal, const char *keys);
bool terminal_is_raw(const Terminal *terminal);

void terminal_clear(Terminal *terminal);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Terminal, terminal_clear)
