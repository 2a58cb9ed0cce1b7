/* Reads users' files, and the ones built into the program. */
#pragma once

#include "formats/problem.h"

enum { MAX_FILE_MIB = 8 };

/* Refuses a size over MAX_FILE_MIB. */
bool file_fits(const char *path, size_t size, GError **error);
/* Whether two paths lead to one file, through any links. */
bool file_is_same(const char *path, const char *other);
/* The path of a file that another, in `folder`, names. The caller frees it. */
char *file_beside(const char *folder, const char *name);
/* A whole file, of at most MAX_FILE_MIB. */
GBytes *file_read(const char *path, GError **error);
/* Whether file_read() has given this process the file as it now is, by any path. */
bool file_was_read(const char *path);

/* Files as they were when they were added, by whatever path. One that has changed since is not in it. It is for static
 * variables, and any thread may use it. */
typedef struct FileSet {
    GMutex lock;
    GHashTable *states;
} FileSet;

void file_set_add(FileSet *set, const char *path);
bool file_set_has(FileSet *set, const char *path);

/* A built-in file such as "examples/hedgerows.yaml", or NULL. */
GBytes *builtin_read(const char *path);
/* The same for a bundled scenario, by its name. */
GBytes *example_read(const char *name);
/* The sorted names, without ".yaml", in a built-in folder. */
GStrv builtin_list(const char *folder);
