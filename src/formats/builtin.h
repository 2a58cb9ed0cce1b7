/* The rulebooks, examples, tables and pages that are built into the library. */
#pragma once

#include <glib.h>

typedef struct BuiltinFile {
    const char *path, *data; /* the data ends with a zero, which the size leaves out */
    size_t size;
} BuiltinFile;

/* In order of path, and ending with an empty row. cmake/Resources.cmake writes it. */
extern const BuiltinFile BUILTIN_FILES[];

/* A built-in file such as "examples/hedgerows.yaml", or NULL. */
GBytes *builtin_read(const char *path);
/* The same for a bundled scenario, by its name. */
GBytes *example_read(const char *name);
/* In order. */
GStrv example_names(void);
