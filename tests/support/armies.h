/* For the tests of importing. */
#pragma once

#include "support/program.h"

#define ARMIES "tests/fixtures/armies/"

/* Imports text as if from a file of that name, and fails the test unless that succeeds. */
json_t *import_text(const char *name, const char *text);
void assert_import_refused(const char *name, const char *text, const char *cause);
/* What lies at a path equals some JSON, in which single quotes stand for double ones. */
void assert_json_at(const json_t *json, const char *path, const char *expected);
/* All of an army's warnings, a line each. The caller frees them. */
char *warnings_of(const json_t *army);
/* `start`, then `piece` so many times. The caller frees it. */
char *repeated(const char *start, const char *piece, int count);
