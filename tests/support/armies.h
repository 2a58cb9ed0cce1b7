/* For the tests of importing. */
#pragma once

#include "support/program.h"

#include <hetman/import.h>

#define ARMIES "tests/fixtures/armies/"

/* The absolute path of a file in the folder of players' own rosters, which may not be copied into the project.
 * It skips the test unless HETMAN_ROSTERS names that folder. The caller frees it. */
char *outside_roster(const char *name);
/* Imports text as if from a file of that name, and fails the test unless that succeeds. */
json_t *import_text(const char *name, const char *text);
/* The same with options. */
json_t *import_with(const char *name, const char *text, const hm_import_options *options);
/* A file in memory. */
hm_import_source source_of(const char *name, const char *text);
void assert_import_refused(const char *name, const char *text, const char *cause);
/* What lies at a path equals some JSON, in which single quotes stand for double ones. */
void assert_json_at(const json_t *json, const char *path, const char *expected);
/* Each of a unit's keys in `expected` has that value; null for one that it must lack. */
void assert_unit_has(const json_t *army, size_t index, const char *expected);
/* All of an army's warnings, a line each. The caller frees them. */
char *warnings_of(const json_t *army);
/* `start`, then `piece` so many times. The caller frees it. */
char *repeated(const char *start, const char *piece, int count);
