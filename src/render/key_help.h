/* Help for a list of keys: for people, for forms and for the manual. */
#pragma once

#include "formats/json.h"

/* Each key with its help, what it takes and its value in `record`. `prefix` goes before each name. */
void write_key_help(FILE *out, const Key *keys, const void *record, const char *prefix);
json_t *key_help_json(const Key *keys, const void *record);

/* Wraps text at 100 columns, with every line indented. */
void write_wrapped(FILE *out, const char *text, int indent);
/* The same for a record of `size` bytes with every key at its default. */
json_t *key_defaults_json(const Key *keys, size_t size);
