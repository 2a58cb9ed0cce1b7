/* YAML, and so JSON, to a tree that knows its lines and columns; and JSON as YAML for people to read and edit. */
#pragma once

#include "formats/document.h"

#include <jansson.h>

enum { MAX_NESTING = 32, MAX_NODES = 200000, MAX_MAP_ENTRIES = 1000 };

/* `name` is what errors call the text. NULL on error. */
Node *yaml_read(Document *document, GBytes *bytes, const char *name, GError **error);
Node *yaml_read_file(Document *document, const char *path, GError **error);
/* A file that is part of the program, or NULL if there is none. A fault in one is a bug, which stops the program. */
const Node *yaml_read_builtin(Document *document, const char *path);

/* What lies `block_depth` deep or more goes on one line. The caller frees the text. */
char *yaml_write(const json_t *json, int block_depth);
/* The same with blocks at these paths too, such as "/sides/-/units", which end with NULL. */
char *yaml_write_blocks(const json_t *json, int block_depth, const char *const *blocks);
