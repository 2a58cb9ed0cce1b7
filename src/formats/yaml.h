/* YAML, and so JSON, to a tree that knows its lines and columns; and JSON as YAML for people to read and edit. */
#pragma once

#include "formats/document.h"

#include <jansson.h>

enum { MAX_NESTING = 32, MAX_NODES = 200000, MAX_MAP_ENTRIES = 1000 };

/* `name` is what errors call the text. NULL on error. */
Node *yaml_read(Document *document, GBytes *bytes, const char *name, GError **error);
Node *yaml_read_file(Document *document, const char *path, GError **error);

/* What lies `block_depth` deep or more goes on one line. The caller frees the text. */
char *yaml_write(const json_t *json, int block_depth);
/* The same with blocks only at the top and at these paths, such as "/sides/-/units", which end with NULL. */
char *yaml_write_blocks(const json_t *json, const char *const *blocks);
