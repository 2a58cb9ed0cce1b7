/* An army file, in any format that Hetman reads. */
#pragma once

#include "formats/import/importer.h"

/* Returns a map with a list of `units` and perhaps `name`, `points` and `traits`, or NULL on error. The units' keys are
 * left for their ruleset to check. Warnings, which name the file, are added to `warnings`, an array of strings that it
 * frees. */
Node *army_read(Document *document, const char *path, GPtrArray *warnings, GError **error);

/* The same from a file's bytes. `encoding` may be NULL for UTF-8. */
Node *army_take(Importer *importer, GBytes *bytes, const char *encoding);

/* yaml_read() for a file that should be a scenario. If it is an army instead, the error says so, and what to do. */
Node *scenario_tree_read(Document *document, GBytes *bytes, const char *name, GError **error);
