/* An army file, in any format that Hetman reads. */
#pragma once

#include "formats/document.h"

/* Returns a map with `units` and perhaps `name` and `points`, or NULL on error. Warnings are added to `warnings`, an
 * array of strings that it frees. */
Node *army_read(Document *document, const char *path, GPtrArray *warnings, GError **error);
