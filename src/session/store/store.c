#include "session/store/connection.h"

#include "engine/wording/translate.h"
#include "formats/file.h"

#include <errno.h>
#include <unistd.h>

static Place place_of(const Store *store)
{
    return (Place){.file = store->path};
}

/* cp and mv heed no lock, and the computer may think for seconds within a change. Once a large change has begun to
 * reach the file, only a new file under its name can be told from our own work. */
static bool was_replaced(const Store *store)
{
    const struct stat *then = &store->found;
    struct stat now;
    int moved = 0;
    int written = 0;
    if (!S_ISREG(then->st_mode) || stat(store->place, &now) != 0)
        return false;
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    sqlite3_db_status(store->db, SQLITE_DBSTATUS_CACHE_WRITE, &written, &(int){0}, false);
    return moved || (!written && !file_is_unchanged(then, &now));
}

static bool is_still_in_place(const Store *store, GError **error)
{
    return !was_replaced(store) ||
           refuse_at(error, place_of(store), _("The file was replaced during this change, which was not saved."));
}

bool store_refuse_damaged(const Store *store, GError **error)
{
    return is_still_in_place(store, error) &&
           refuse_at(error, place_of(store), "%s",
                     store->rolled_back ? _("The file is damaged.")
                                        : _("The file is damaged. It has been left as it is."));
}

static bool fail_for(const Store *store, int code, GError **error)
{
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR)
        return store_refuse_damaged(store, error);
    refuse_at(error, place_of(store), _("The file could not be read or saved, and nothing was changed: %s."),
              sqlite3_errstr(code));
    if (error)
        (*error)->code = PROBLEM_SYSTEM;
    return false;
}

bool store_fail(const Store *store, GError **error)
{
    int code = sqlite3_errcode(store->db);
    return is_still_in_place(store, error) && fail_for(store, code, error);
}

static bool execute(Store *store, const char *sql, GError **error)
{
    return sqlite3_exec(store->db, sql, NULL, NULL, NULL) == SQLITE_OK || store_fail(store, error);
}

/* NULL on failure, with errno set. */
sqlite3 *database_open(const char *name, int flags)
{
    sqlite3 *db = NULL;
    if (sqlite3_open_v2(name, &db, flags, NULL) != SQLITE_OK) {
        int cause = sqlite3_system_errno(db);
        sqlite3_close(db);
        errno = cause;
        return NULL;
    }
    sqlite3_busy_timeout(db, PATIENCE_MS);
    sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    return db;
}

sqlite3_file *database_file(sqlite3 *db)
{
    sqlite3_file *file = NULL;
    sqlite3_file_control(db, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    return file;
}

/* SQLite trusts the pages that it holds for as long as the file's count of changes is the same, as a copy's may be. */
static bool reconnect(Store *store, GError **error)
{
    sqlite3_close(store->db);
    store->rolled_back = false;
    store->db = database_open(store->place, SQLITE_OPEN_READWRITE);
    if (!store->db)
        return refuse_at(error, place_of(store), _("The file cannot be read: %s."), _(g_strerror(errno)));
    return is_ours(store, error) && clear_stale_journal(store, error);
}

static Store *store_new(StoreKind kind, const char *path)
{
    /* A relative name such as "file:x" would mean something else to SQLite. */
    g_autofree char *here = path && !g_path_is_absolute(path) ? g_get_current_dir() : NULL;
    Store *store = g_new(Store, 1);
    *store = (Store){.kind = kind,
                     .path = g_strdup(path),
                     .place = here ? g_build_filename(here, path, NULL) : g_strdup(path),
                     .seal.number = -1};
    return store;
}

void store_close(Store *store)
{
    if (!store)
        return;
    sqlite3_close(store->db);
    g_free(store->path);
    g_free(store->place);
    g_free(store);
}

bool store_is_file(const Store *store, const char *path)
{
    return store->place && file_is_same(store->place, path);
}

static bool refuse_making(const char *path, int cause, GError **error)
{
    if (cause == EEXIST)
        return refuse_at(error, (Place){.file = path}, _("The file already exists, and will not be overwritten."));
    return refuse_at(error, (Place){.file = path}, _("The file cannot be made: %s."), _(g_strerror(cause)));
}

/* So that no work is wasted. */
static bool could_be_made(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (lstat(path, &(struct stat){0}) == 0)
        return refuse_making(path, EEXIST, error);
    return (errno == ENOENT && access(folder, W_OK) == 0) || refuse_making(path, errno, error);
}

/* Makes the file of `to`, whole or not at all. It holds secrets, so only its owner may read it. */
static bool make_file(const Store *to, sqlite3 *from, GError **error)
{
    g_auto(NewFile) made = {0};
    sqlite3 *db =
        new_file_open(&made, to->place, S_IRUSR | S_IWUSR) ? database_open(made.path, SQLITE_OPEN_READWRITE) : NULL;
    if (!db)
        return refuse_making(to->path, errno, error);
    sqlite3_exec(db, "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF", NULL, NULL, NULL);
    sqlite3_backup *backup = sqlite3_backup_init(db, "main", from, "main");
    int status = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(db);
    sqlite3_backup_finish(backup);
    sqlite3_close(db);
    if (status != SQLITE_DONE)
        return fail_for(to, status, error);
    return new_file_place(&made, to->place) || refuse_making(to->path, errno, error);
}

bool store_copy(Store *store, const char *path, GError **error)
{
    g_autoptr(Store) copy = store_new(store->kind, path);
    bool copied = could_be_made(path, error) && store_look_again(store, error) && make_file(copy, store->db, error);
    store_rollback(store);
    return copied;
}

Store *store_create(StoreKind kind, const char *path, GError **error)
{
    if (path && !could_be_made(path, error))
        return NULL;
    g_autoptr(Store) store = store_new(kind, path);
    /* A database with no name is in memory while it is small, and leaves nothing behind however the process ends. */
    store->db = database_open(path ? "" : ":memory:", SQLITE_OPEN_READWRITE);
    store->writing = true;
    g_autofree char *schema =
        g_strdup_printf("BEGIN IMMEDIATE; PRAGMA application_id = %d;"
                        "CREATE TABLE documents (shelf TEXT NOT NULL, number INTEGER NOT NULL, body TEXT NOT NULL,"
                        " checksum TEXT NOT NULL, PRIMARY KEY (shelf, number))",
                        kind == STORE_GAME ? STORE_APPLICATION_ID : CAMPAIGN_APPLICATION_ID);
    return execute(store, schema, error) ? g_steal_pointer(&store) : NULL;
}

Store *store_open(StoreKind kind, const char *path, GError **error)
{
    g_autoptr(Store) store = store_new(kind, path);
    store->placed = true;
    return store_begin(store, false, error) ? g_steal_pointer(&store) : NULL;
}

static bool goes_on_from(Store *store, Seal known)
{
    Seal found;
    return seal_get(store, known.number, &found, NULL) && found.sum == known.sum;
}

static bool take_stock(Store *store, GError **error)
{
    Seal latest = {0};
    int32_t count = store_count(store, SHELF_SEALS, error);
    if (count < 0 ||
        !(count > 0 ? seal_get(store, count - 1, &latest, error) : documents_sum(store, false, &latest.sum, error)))
        return false;
    store->sum = latest.sum;
    if (latest.number == store->seal.number && latest.sum == store->seal.sum)
        return true;
    if (!goes_on_from(store, store->seal)) {
        if (!seems_whole(store, error))
            return false;
        store->replacements += store->seal.number >= 0;
    }
    store->changed |= store->seal.number >= 0;
    store->seal = latest;
    return true;
}

bool store_begin(Store *store, bool writing, GError **error)
{
    /* Readers need not wait for a change until it has filled so many pages. */
    static const char BEGIN_WRITING[] = "PRAGMA synchronous = EXTRA; PRAGMA cache_spill = 4096; BEGIN IMMEDIATE";
    store->writing = writing;
    bool begun =
        (!store->placed || reconnect(store, error)) && execute(store, writing ? BEGIN_WRITING : "BEGIN", error);
    if (begun && writing && store->placed)
        stat(store->place, &store->found);
    if (begun && take_stock(store, error))
        return true;
    store_rollback(store);
    return false;
}

bool store_look_again(Store *store, GError **error)
{
    int32_t seals = (!store->placed || reconnect(store, error)) && execute(store, "BEGIN", error)
                        ? store_count(store, SHELF_SEALS, error)
                        : -1;
    return seals >= 0 && ((seals == 0 && store->seal.number == 0) || goes_on_from(store, store->seal) ||
                          refuse_at(error, place_of(store), _("The file was replaced while it was being read.")));
}

/* Format 2 reads all that format 1 holds, so the first change to an older file need only seal it. An older Hetman that
 * has it open would still write to it, and break the seal, but cannot fill a row that has one more column. */
static bool upgrade(Store *store, GError **error)
{
    int32_t seals = store->seal.number == 0 ? store_count(store, SHELF_SEALS, error) : 1;
    return seals > 0 || (seals == 0 && execute(store, "ALTER TABLE documents ADD COLUMN upgraded", error) &&
                         seal_put(store, store->seal, error));
}

static bool commit_change(Store *store, GError **error)
{
    Seal next = {store->seal.number + 1, store->sum};
    g_autofree char *format =
        g_strdup_printf("PRAGMA user_version = %d", store->kind == STORE_GAME ? STORE_FORMAT : CAMPAIGN_FORMAT);
    if (!upgrade(store, error) || !seal_put(store, next, error) || !execute(store, format, error) ||
        !is_still_in_place(store, error))
        return false;
    store->found = (struct stat){0};
    if (!execute(store, "COMMIT", error) || (store->place && !store->placed && !make_file(store, store->db, error)))
        return false;
    store->placed = store->place != NULL;
    store->seal = next;
    if (store->placed)
        remember_as_whole(store);
    return true;
}

bool store_commit(Store *store, GError **error)
{
    return store->writing ? commit_change(store, error) : execute(store, "COMMIT", error);
}

void store_rollback(Store *store)
{
    store->found = (struct stat){0};
    sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
}

bool store_has_changed(Store *store)
{
    bool changed = store->changed;
    store->changed = false;
    return changed;
}

int32_t store_replacements(const Store *store)
{
    return store->replacements;
}

uint64_t store_digest(const Store *store)
{
    return store->seal.sum;
}
