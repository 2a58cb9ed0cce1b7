/* An army file, in any format that Hetman reads. */
#pragma once

#include "formats/document.h"

struct Importer;

/* Returns a map with a list of `units` and perhaps `name`, `points` and `traits`, or NULL on error. The units' keys are
 * left for their ruleset to check. Warnings, which name the file, are added to `warnings`, an array of strings that it
 * frees. */
Node *army_read(Document *document, const char *path, GPtrArray *warnings, GError **error);

/* The same from a file's bytes. `encoding` may be NULL for UTF-8. */
Node *army_take(struct Importer *importer, GBytes *bytes, const char *encoding);

/* yaml_read() for a file that should be a scenario. If it is an army instead, the error says so, and what to do. */
Node *scenario_tree_read(Document *document, GBytes *bytes, const char *name, GError **error);

/* A scenario or army file, opened only to find its units by name. */

typedef struct SourceUnit {
    const Node *unit, *side;
    Spelling name, full_name; /* the full name is "Side/Unit" */
} SourceUnit;

typedef struct Source {
    Document *document;
    const Node *root;
    GArray *listings; /* of SourceUnit */
    GPtrArray *warnings;
    GPtrArray *traits; /* the `traits` node of each army file */
    char *path;
} Source;

/* `path` may also be the name of a bundled example. */
Source *source_read(const char *path, GError **error);
void source_free(Source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, source_free)
/* NULL past the last. */
const char *source_warning(const Source *source, size_t index);
/* By its name, or as "Side/Unit". NULL on error. */
const SourceUnit *source_find(const Source *source, const Spelling *name, GError **error);
