/* Help for a list of keys: for people, for forms and for the manual. */
#pragma once

#include "formats/json.h"

/* A record of `size` bytes with every key at its default, which the caller frees. */
void *default_record(const Key *keys, size_t size);

/* Each key with its help, what it takes and its value in `record`. */
void write_key_help(FILE *out, const Key *keys, const void *record);
json_t *key_help_json(const Key *keys, const void *record);
json_t *key_defaults_json(const Key *keys, size_t size);

/* Wraps text at 100 columns, with every line indented. */
void write_wrapped(FILE *out, const char *text, int indent);
