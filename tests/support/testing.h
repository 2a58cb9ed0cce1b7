/* cmocka, and the few assertions that it lacks. */
#pragma once

#include "formats/json.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state G_GNUC_UNUSED)

#define assert_near(actual, expected, tolerance) assert_near_at(actual, expected, tolerance, __FILE__, __LINE__)
#define assert_contains(text, part) assert_contains_at(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) assert_contains_at(text, part, false, __FILE__, __LINE__)

void assert_near_at(double actual, double expected, double tolerance, const char *file, int line);
void assert_contains_at(const char *text, const char *part, bool wanted, const char *file, int line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* Fails the test unless the text is JSON. */
json_t *parse_json(const char *text);
/* Follows a path such as "sides.0.units.2.name". NULL if it leads nowhere. */
json_t *json_at(const json_t *json, const char *path);
/* These fail the test if the path leads to no number, or no string. */
double number_at(const json_t *json, const char *path);
const char *string_at(const json_t *json, const char *path);

/* A path in a folder that is removed when the test program ends. With `content`, the file is written. */
const char *scratch_file(const char *name, const char *content);
