/* Writes files whole or not at all. Each is made under a hidden name beside its place, and then moved there. */
#pragma once

#include "formats/problem.h"

/* Replaces what the path leads to, through any links. A pipe, a device or /dev/stdout is written as it is. */
bool file_write(const char *path, const void *data, size_t size, GError **error);

/* A file that is being made. Clearing it removes whatever has not been moved into place. */
typedef struct Staged {
    char *path;
    int descriptor;
} Staged;

/* These return false with errno set. */
bool staged_open(Staged *staged, const char *place, int mode);
/* Fails with EEXIST, rather than replace anything. */
bool staged_place_anew(Staged *staged, const char *place);
void staged_clear(Staged *staged);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Staged, staged_clear)
