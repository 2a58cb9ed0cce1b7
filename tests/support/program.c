#include "support/program.h"

#include <gio/gio.h>

void run_clear(Run *run)
{
    g_free(run->out);
    g_free(run->err);
}

Run hetman_fed(const char *input, const char *arguments)
{
    g_autofree char *program = g_shell_quote(HETMAN_PROGRAM);
    g_autofree char *line = g_strjoin(" ", program, arguments, NULL);
    g_auto(GStrv) words = NULL;
    assert_true(g_shell_parse_argv(line, NULL, &words, NULL));
    g_autoptr(GSubprocess) process = g_subprocess_newv(
        (const char *const *)words,
        G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL);
    assert_non_null(process);
    Run run = {0};
    assert_true(g_subprocess_communicate_utf8(process, input, NULL, &run.out, &run.err, NULL));
    run.status = g_subprocess_get_if_exited(process) ? g_subprocess_get_exit_status(process) : -1;
    return run;
}

Run hetman(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *arguments = g_strdup_vprintf(format, values);
    va_end(values);
    return hetman_fed("", arguments);
}

json_t *hetman_json(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *arguments = g_strdup_vprintf(format, values);
    va_end(values);
    g_auto(Run) run = hetman("%s --json", arguments);
    if (run.status != 0)
        fail_msg("hetman %s: status %d: %s", arguments, run.status, run.err);
    return parse_json(run.out);
}

void assert_refused_at(Run run, const char *cause, const char *file, int line)
{
    assert_contains_at(run.err, cause, true, file, line);
    assert_int_equal(run.status, 2);
    assert_string_equal(run.out, "");
    run_clear(&run);
}
