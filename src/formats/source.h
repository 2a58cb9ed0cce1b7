/* A scenario or army file, opened only to find its units by name. */
#pragma once

#include "formats/document.h"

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
