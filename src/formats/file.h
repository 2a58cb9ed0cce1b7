/* Reads users' files, and writes files safely. */
#pragma once

#include "formats/problem.h"

#include <sys/stat.h>

enum { MAX_FILE_MIB = 8 };

/* Refuses a size over MAX_FILE_MIB. */
bool file_fits(const char *path, size_t size, GError **error);
/* Whether two paths lead to one file, through any links. */
bool file_is_same(const char *path, const char *other);
/* Whether it has the size and the time of writing that it had. */
bool file_is_unchanged(const struct stat *then, const struct stat *now);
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

/* Replaces, whole or not at all, what the path leads to, through any links. A pipe, a device or /dev/stdout is written
 * as it is. */
bool file_write(const char *path, const void *data, size_t size, GError **error);

/* A file that is being made, under a hidden name beside its place. Clearing it removes whatever has not been moved into
 * place. */
typedef struct NewFile {
    char *path;
    int descriptor;
} NewFile;

/* These return false with errno set. */
bool new_file_open(NewFile *made, const char *place, int mode);
/* Fails with EEXIST, rather than replace anything. */
bool new_file_place(NewFile *made, const char *place);
void new_file_clear(NewFile *made);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NewFile, new_file_clear)
