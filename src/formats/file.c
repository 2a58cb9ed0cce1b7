#include "formats/file.h"

#include "engine/wording/translate.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool file_fits(const char *path, size_t size, GError **error)
{
    return size <= (size_t)MAX_FILE_MIB << 20 ||
           refuse_at(error, (Place){.file = path}, _("The file is larger than %d MiB, which is the limit."),
                     MAX_FILE_MIB);
}

bool file_is_same(const char *path, const char *other)
{
    struct stat one;
    struct stat two;
    return stat(path, &one) == 0 && stat(other, &two) == 0 && one.st_dev == two.st_dev && one.st_ino == two.st_ino;
}

char *file_beside(const char *folder, const char *name)
{
    /* A scenario may have been written on Windows. */
    g_autofree char *path = g_strdelimit(g_strdup(name), "\\", '/');
    return g_build_filename(g_path_is_absolute(path) ? "" : folder, path, NULL);
}

static char *inode_of(const struct stat *file)
{
    return g_strdup_printf("%ju %ju", (uintmax_t)file->st_dev, (uintmax_t)file->st_ino);
}

bool file_is_unchanged(const struct stat *then, const struct stat *now)
{
    return now->st_size == then->st_size && now->st_mtim.tv_sec == then->st_mtim.tv_sec &&
           now->st_mtim.tv_nsec == then->st_mtim.tv_nsec;
}

void file_set_add(FileSet *set, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return;
    g_mutex_lock(&set->lock);
    if (!set->states)
        set->states = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_hash_table_insert(set->states, inode_of(&status), g_memdup2(&status, sizeof status));
    g_mutex_unlock(&set->lock);
}

bool file_set_has(FileSet *set, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    g_autofree char *inode = inode_of(&status);
    g_mutex_lock(&set->lock);
    const struct stat *then = set->states ? g_hash_table_lookup(set->states, inode) : NULL;
    bool has = then && file_is_unchanged(then, &status);
    g_mutex_unlock(&set->lock);
    return has;
}

static FileSet files_read;

bool file_was_read(const char *path)
{
    return file_set_has(&files_read, path);
}

GBytes *file_read(const char *path, GError **error)
{
    static const char DATABASE_MARK[] = "SQLite format 3";
    const size_t limit = (size_t)MAX_FILE_MIB << 20;
    char *data = g_malloc(limit + 1);
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(data, 1, limit + 1, file) : 0;
    int failure = !file || ferror(file) ? errno : 0;
    if (file)
        fclose(file);
    file_set_add(&files_read, path);

    Place place = {.file = path};
    if (failure)
        refuse_at(error, place, _("The file cannot be read: %s."), _(g_strerror(failure)));
    else if (size >= sizeof DATABASE_MARK && memcmp(data, DATABASE_MARK, sizeof DATABASE_MARK) == 0)
        refuse_at(error, place,
                  _("This is a saved game or campaign. Open it under Play in the browser, or with 'hetman game' or "
                    "'hetman campaign'."));
    else if (file_fits(path, size, error))
        return g_bytes_new_take(g_realloc(data, size), size);
    g_free(data);
    return NULL;
}

bool new_file_open(NewFile *made, const char *place, int mode)
{
    g_autofree char *folder = g_path_get_dirname(place);
    g_autofree char *path = g_build_filename(folder, ".hetman-XXXXXX", NULL);
    made->descriptor = g_mkstemp_full(path, O_WRONLY | O_CLOEXEC, mode);
    made->path = made->descriptor >= 0 ? g_steal_pointer(&path) : NULL;
    return made->path != NULL;
}

void new_file_clear(NewFile *made)
{
    int cause = errno;
    if (made->path) {
        close(made->descriptor);
        unlink(made->path);
        g_free(made->path);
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
bool new_file_place(NewFile *made, const char *place)
{
    if (fsync(made->descriptor) != 0)
        return false;
    if (link(made->path, place) == 0)
        return sync_folder(place);
    int claim = open(place, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    return claim >= 0 && close(claim) == 0 && rename(made->path, place) == 0 && sync_folder(place);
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
    g_auto(NewFile) made = {0};
    if ((old && access(place, W_OK) != 0) || !new_file_open(&made, place, old ? S_IRUSR | S_IWUSR : USUAL_MODE))
        return false;
    if (old) {
        /* Only root may give a file away, and FAT has no modes, so either may fail. */
        G_GNUC_UNUSED int given = fchown(made.descriptor, old->st_uid, old->st_gid);
        fchmod(made.descriptor, old->st_mode & PERMISSIONS);
    }
    return write_all(made.descriptor, data, size) && fsync(made.descriptor) == 0 && rename(made.path, place) == 0 &&
           sync_folder(place);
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
