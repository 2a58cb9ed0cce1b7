/* YAML, and so JSON, to a tree that knows its lines and columns. */
#pragma once

#include "formats/document.h"

enum { MAX_NESTING = 32, MAX_NODES = 200000, MAX_MAP_ENTRIES = 1000 };

/* `name` is what errors call the text. NULL on error. */
Node *yaml_read(Document *document, GBytes *bytes, const char *name, GError **error);
Node *yaml_read_file(Document *document, const char *path, GError **error);
