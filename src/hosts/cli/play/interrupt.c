#include "hosts/cli/play/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <unistd.h>

static volatile sig_atomic_t came;
static int real_input, empty_input;

static void end_input(int number G_GNUC_UNUSED)
{
    int error = errno;
    came = true;
    dup2(empty_input, STDIN_FILENO);
    errno = error;
}

void interrupt_watch(void)
{
    real_input = dup(STDIN_FILENO);
    empty_input = open("/dev/null", O_RDONLY);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = end_input, .sa_flags = SA_RESTART}, NULL);
}

bool interrupt_came(void)
{
    return came;
}

void interrupt_unwatch(void)
{
    signal(SIGINT, SIG_IGN);
    dup2(real_input, STDIN_FILENO);
    close(real_input);
    close(empty_input);
}
