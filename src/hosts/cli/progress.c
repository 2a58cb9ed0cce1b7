#include "hosts/cli/progress.h"

#include "hosts/cli/command.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

static atomic_bool interrupted;
static struct {
    bool visible, drawn;
    gint64 began, next_drawing;
} bar;

static void interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = true;
}

void begin_progress(bool visible)
{
    sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt, .sa_flags = SA_RESTART}, NULL);
    bar.visible = visible && isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
    bar.began = g_get_monotonic_time();
    bar.next_drawing = bar.began + G_USEC_PER_SEC / 4;
}

static void draw_bar(double done, double seconds)
{
    enum { WIDTH = 24 };
    int left = (int)MIN(seconds * (1 - done) / done + 0.5, G_MAXINT);
    fputs(ERASE_LINE, stderr);
    for (int cell = 0; cell < WIDTH; cell++)
        fputs(cell + 0.5 < done * WIDTH ? "█" : "░", stderr);
    fprintf(stderr, _(" %3d%%, %d:%02d to go. Ctrl-C prints what is done."), (int)(done * 100), left / 60, left % 60);
    bar.drawn = true;
}

bool show_progress(void *context, double done)
{
    (void)context;
    gint64 now = g_get_monotonic_time();
    if (bar.visible && done > 0 && now >= bar.next_drawing) {
        draw_bar(done, (double)(now - bar.began) / G_USEC_PER_SEC);
        bar.next_drawing = now + G_USEC_PER_SEC / 10;
    }
    return !interrupted;
}

void end_progress(void)
{
    if (bar.drawn)
        fputs(ERASE_LINE, stderr);
}
