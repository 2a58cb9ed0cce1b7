/* Words for keys: what each takes, what it holds, and what was wrong with it. */
#pragma once

#include "engine/base/bind.h"

#include <stdio.h>

/* Completes "must be ...": "a whole number from 1 to 6". */
void say_key_expects(FILE *out, const Key *key);
/* The key's value, as a user would write it in YAML. */
void say_key_value(FILE *out, const Key *key, const void *record);
/* The same, with its identifiers in the reader's language. */
void say_key_translated(FILE *out, const Key *key, const void *record);
/* The cause and the nearest valid name. The place is left to the caller. */
void say_fault(FILE *out, const Fault *fault);
/* Where in the user's text to point. */
Place fault_place(const Fault *fault);
