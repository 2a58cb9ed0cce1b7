#include "session/store/connection.h"

#include "engine/wording/translate.h"
#include "formats/file.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_MS = 30000 };
/* In the header of an SQLite file. */
enum { FORMAT_AT = 60, APPLICATION_ID_AT = 68 };
#define SIGNATURE "SQLite format 3"

static const struct {
    uint32_t application_id, format;
    const char *mistaken; /* for one of the other kind */
} KINDS[] = {
    [STORE_GAME] = {STORE_APPLICATION_ID, STORE_FORMAT, N_("This is a saved game, not a campaign.")},
    [STORE_CAMPAIGN] = {CAMPAIGN_APPLICATION_ID, CAMPAIGN_FORMAT, N_("This is a campaign, not a saved game.")},
};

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
static sqlite3 *database_open(const char *name, int flags)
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

static sqlite3_file *database_file(sqlite3 *db)
{
    sqlite3_file *file = NULL;
    sqlite3_file_control(db, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    return file;
}

/* Whether a file is Hetman's, whether it is whole, and whether the journal beside it is its own. */

bool store_is_database(const char *path)
{
    char start[sizeof SIGNATURE];
    /* Looking into a pipe would use it up. */
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rb") : NULL;
    bool matches = file && fread(start, sizeof start, 1, file) == 1 && memcmp(start, SIGNATURE, sizeof start) == 0;
    if (file)
        fclose(file);
    return matches;
}

/* The header is read directly, since any query might roll back or checkpoint a file that is not ours. */
static void read_header(const Store *store, void *bytes, int size, int offset)
{
    sqlite3_file *file = database_file(store->db);
    file->pMethods->xRead(file, memset(bytes, 0, (size_t)size), size, offset);
}

static uint32_t header_number(const Store *store, int offset)
{
    uint32_t number = 0;
    read_header(store, &number, sizeof number, offset);
    return GUINT32_FROM_BE(number);
}

/* Refuses a file of another kind, program or format, without touching it. */
static bool is_ours(Store *store, GError **error)
{
    Place place = place_of(store);
    char start[sizeof SIGNATURE];
    read_header(store, start, sizeof start, 0);
    uint32_t application_id = header_number(store, APPLICATION_ID_AT);
    uint32_t format = header_number(store, FORMAT_AT);
    if (memcmp(start, SIGNATURE, sizeof start) != 0)
        return refuse_at(error, place, _("This is not a file that Hetman saved, or it is damaged."));
    if (application_id == KINDS[!store->kind].application_id)
        return refuse_at(error, place, "%s", translate(KINDS[!store->kind].mistaken));
    if (application_id != KINDS[store->kind].application_id)
        return refuse_at(error, place, _("This is another program's database."));
    return format <= KINDS[store->kind].format ||
           refuse_at(error, place, _("A newer Hetman saved this file, in format %u. This one reads format %u."), format,
                     KINDS[store->kind].format);
}

static bool query_says(Store *store, const char *sql, const char *wanted, GError **error)
{
    g_autoptr(sqlite3_stmt) query = store_prepare(store, sql, NULL, 0);
    if (sqlite3_step(query) != SQLITE_ROW)
        return store_fail(store, error);
    return g_strcmp0((const char *)sqlite3_column_text(query, 0), wanted) == 0 || store_refuse_damaged(store, error);
}

static bool is_whole(Store *store, GError **error)
{
    static const char GAPS[] =
        "SELECT count(*) FROM (SELECT 1 FROM documents GROUP BY shelf HAVING count(*) != max(number) + 1)";
    uint64_t sum = 0;
    Seal seal;
    if (!query_says(store, "PRAGMA integrity_check(1)", "ok", error) || !query_says(store, GAPS, "0", error) ||
        !documents_sum(store, true, &sum, error))
        return false;
    return header_number(store, FORMAT_AT) < 2 ||
           (seal_get(store, store_count(store, SHELF_SEALS, NULL) - 1, &seal, error) &&
            (seal.sum == sum || store_refuse_damaged(store, error)));
}

/* The server opens a campaign for each request. */
static FileSet own_work;

/* In a transaction. It checks nothing in a large file, nor in one that is as this process left it. Their documents are
 * checked as they are read. */
static bool seems_whole(Store *store, GError **error)
{
    enum { MOST_CHECKED = 1 << 20 };
    sqlite3_file *file = database_file(store->db);
    sqlite3_int64 size = 0;
    file->pMethods->xFileSize(file, &size);
    return size > MOST_CHECKED || file_set_has(&own_work, store->place) || is_whole(store, error);
}

static bool is_whole_without_journal(const Store *store)
{
    g_autofree char *address = g_filename_to_uri(store->place, NULL, NULL);
    g_autofree char *frozen = g_strconcat(address, "?immutable=1", NULL);
    g_autoptr(sqlite3) db = database_open(frozen, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
    return db && is_whole(&(Store){db}, NULL);
}

/* SQLITE_OK, with the file locked, if a journal lies beside it and no writer is at work. */
static int lock_if_abandoned(sqlite3_file *file, const char *journal)
{
    int writing = 0;
    int status = file->pMethods->xLock(file, SQLITE_LOCK_SHARED);
    if (status != SQLITE_OK)
        return status;
    file->pMethods->xCheckReservedLock(file, &writing);
    status = writing || access(journal, F_OK) != 0 ? SQLITE_DONE : file->pMethods->xLock(file, SQLITE_LOCK_EXCLUSIVE);
    if (status != SQLITE_OK)
        file->pMethods->xUnlock(file, SQLITE_LOCK_NONE);
    return status;
}

/* A process that dies in a change leaves a journal, which SQLite would apply to whatever file then has that name. A
 * file that is whole needs none: either the change had not begun or was complete, or a backup has been put back. */
static bool clear_stale_journal(Store *store, GError **error)
{
    const char *journal = sqlite3_filename_journal(sqlite3_db_filename(store->db, "main"));
    sqlite3_file *file = database_file(store->db);
    int status = access(journal, F_OK) == 0 ? lock_if_abandoned(file, journal) : SQLITE_DONE;
    for (int waited = 0; status == SQLITE_BUSY && waited < PATIENCE_MS; waited += sqlite3_sleep(1))
        status = lock_if_abandoned(file, journal);
    if (status != SQLITE_OK)
        return true;
    store->rolled_back = !is_whole_without_journal(store);
    bool cleared =
        store->rolled_back || (file->pMethods->xSync(file, SQLITE_SYNC_FULL) == SQLITE_OK && unlink(journal) == 0) ||
        refuse_at(error, (Place){.file = journal}, _("The file cannot be written: %s."), _(g_strerror(errno)));
    file->pMethods->xUnlock(file, SQLITE_LOCK_NONE);
    return cleared;
}

/* Opening and making a file, and its transactions. */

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
        g_strdup_printf("BEGIN IMMEDIATE; PRAGMA application_id = %u;"
                        "CREATE TABLE documents (shelf TEXT NOT NULL, number INTEGER NOT NULL, body TEXT NOT NULL,"
                        " checksum TEXT NOT NULL, PRIMARY KEY (shelf, number))",
                        KINDS[kind].application_id);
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
    g_autofree char *format = g_strdup_printf("PRAGMA user_version = %u", KINDS[store->kind].format);
    if (!upgrade(store, error) || !seal_put(store, next, error) || !execute(store, format, error) ||
        !is_still_in_place(store, error))
        return false;
    store->found = (struct stat){0};
    if (!execute(store, "COMMIT", error) || (store->place && !store->placed && !make_file(store, store->db, error)))
        return false;
    store->placed = store->place != NULL;
    store->seal = next;
    if (store->placed)
        file_set_add(&own_work, store->place);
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
