/* Errors outside the core are GErrors of one domain. Their text is safe to print. */
#pragma once

#include "engine/base/bind.h"
#include "engine/wording/text.h"

#include <glib.h>

#define PROBLEM (problem_quark())
GQuark problem_quark(void);

typedef enum ProblemCode {
    PROBLEM_INPUT,  /* the user can mend it */
    PROBLEM_SYSTEM, /* anything else */
} ProblemCode;

#define NOWHERE ((Place){0})

/* "file:line:column: message", as far as the place is known. The caller frees it. */
char *placed_message(Place place, const char *message);

/* Adds such a message to an array of strings that it frees. */
void warn_at(GPtrArray *warnings, Place place, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Each of these sets `error` and returns false. */
bool refuse_at(GError **error, Place place, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* `message` has one %s, for the name that was given. */
bool refuse_unknown(GError **error, Place place, const char *message, const Nearest *nearest);
bool refuse_fault(GError **error, const Fault *fault);
/* For what is no fault of the user's. */
bool fail_with(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* refuse_at() for a function that returns a pointer. */
#define refuse_null(...) (refuse_at(__VA_ARGS__), NULL)

/* bind_map(), bind_record() and bind_value(), with a fault put into words. */
bool read_map(const Node *map, const Binding *bindings, int binding_count, GError **error);
bool read_record(const Node *map, const Key *keys, void *record, GError **error);
bool read_key(const Node *node, const Key *key, void *record, GError **error);
