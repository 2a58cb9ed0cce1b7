/* Runs the built program as a user would. */
#pragma once

#include "support/testing.h"

typedef struct Run {
    int status;
    char *out, *err;
} Run;

void run_clear(Run *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

/* The arguments are split as a shell would split them, with no expansion. */
Run hetman(const char *format, ...) G_GNUC_PRINTF(1, 2);
Run hetman_fed(const char *input, const char *arguments);
/* Adds --json, and fails the test unless the program succeeds. */
json_t *hetman_json(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Fails the test unless the program exits with 2, prints no result, and says `cause`. */
#define assert_refused(cause, ...) assert_refused_at(hetman(__VA_ARGS__), cause, __FILE__, __LINE__)
void assert_refused_at(Run run, const char *cause, const char *file, int line);
