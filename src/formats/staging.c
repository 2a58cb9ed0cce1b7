#include "formats/staging.h"

#include "engine/wording/translate.h"
#include "formats/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

bool staged_open(Staged *staged, const char *place, int mode)
{
    g_autofree char *folder = g_path_get_dirname(place);
    g_autofree char *path = g_build_filename(folder, ".hetman-XXXXXX", NULL);
    staged->descriptor = g_mkstemp_full(path, O_WRONLY | O_CLOEXEC, mode);
    staged->path = staged->descriptor >= 0 ? g_steal_pointer(&path) : NULL;
    return staged->path != NULL;
}

void staged_clear(Staged *staged)
{
    int cause = errno;
    if (staged->path) {
        close(staged->descriptor);
        unlink(staged->path);
        g_free(staged->path);
    }
    errno = cause;
}

/* So that the new name outlasts a power cut. Not every file system can. */
static bool sync_folder(const char *place)
{
    g_autofree char *name = g_path_get_dirname(place);
    int folder = open(name, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return true;
}

/* FAT, as on a memory stick, has no links. There the name is claimed first. */
bool staged_place_anew(Staged *staged, const char *place)
{
    if (fsync(staged->descriptor) != 0)
        return false;
    if (link(staged->path, place) == 0)
        return sync_folder(place);
    int claim = open(place, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    return claim >= 0 && close(claim) == 0 && rename(staged->path, place) == 0 && sync_folder(place);
}

static bool write_all(int descriptor, const char *data, size_t size)
{
    for (ssize_t done = 0; size > 0; data += done, size -= (size_t)done) {
        done = write(descriptor, data, size);
        if (done < 0 && errno != EINTR)
            return false;
        done = MAX(done, 0);
    }
    return true;
}

/* `old` is NULL if there is no file yet. */
static bool replace(const char *place, const struct stat *old, const void *data, size_t size)
{
    enum { USUAL_MODE = 0666, PERMISSIONS = 0777 };
    g_auto(Staged) staged = {0};
    if ((old && access(place, W_OK) != 0) || !staged_open(&staged, place, old ? S_IRUSR | S_IWUSR : USUAL_MODE))
        return false;
    if (old) {
        /* Only root may give a file away, and FAT has no modes, so either may fail. */
        G_GNUC_UNUSED int given = fchown(staged.descriptor, old->st_uid, old->st_gid);
        fchmod(staged.descriptor, old->st_mode & PERMISSIONS);
    }
    return write_all(staged.descriptor, data, size) && fsync(staged.descriptor) == 0 &&
           rename(staged.path, place) == 0 && sync_folder(place);
}

static bool pour(const char *place, const void *data, size_t size)
{
    int descriptor = open(place, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    bool written = write_all(descriptor, data, size);
    return close(descriptor) == 0 && written;
}

static bool write_through(const char *place, int links_left, const void *data, size_t size)
{
    g_autofree char *folder = g_path_get_dirname(place);
    g_autofree char *name = g_path_get_basename(place);
    g_autofree char *target = links_left > 0 ? g_file_read_link(place, NULL) : NULL;
    /* Where /dev/stdout leads. If that is a file, the shell has it open, and what is printed must stay in order. */
    if (target && file_is_same(folder, "/dev/fd"))
        return fflush(stdout) == 0 && write_all((int)strtol(name, NULL, 10), data, size);
    if (target) {
        g_autofree char *next = g_build_filename(g_path_is_absolute(target) ? "" : folder, target, NULL);
        return write_through(next, links_left - 1, data, size);
    }
    struct stat old;
    if (stat(place, &old) != 0)
        return errno == ENOENT && replace(place, NULL, data, size);
    return S_ISREG(old.st_mode) ? replace(place, &old, data, size) : pour(place, data, size);
}

bool file_write(const char *path, const void *data, size_t size, GError **error)
{
    enum { MOST_LINKS = 40 };
    if (write_through(path, MOST_LINKS, data, size))
        return true;
    int cause = errno;
    refuse_at(error, (Place){.file = path}, _("The file cannot be written: %s."), _(g_strerror(cause)));
    if (error && cause != ENOENT && cause != EISDIR && cause != ENOTDIR)
        (*error)->code = PROBLEM_SYSTEM;
    return false;
}
