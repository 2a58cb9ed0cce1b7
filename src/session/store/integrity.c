/* Whether a file is Hetman's, whether it is whole, and whether the journal beside it is its own. */
#include "session/store/connection.h"

#include "engine/wording/translate.h"
#include "formats/file.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { FORMAT_AT = 60, APPLICATION_ID_AT = 68 };

#define SIGNATURE "SQLite format 3"

static const struct {
    uint32_t application_id, format;
    const char *mistaken; /* for one of the other kind */
} KINDS[] = {
    [STORE_GAME] = {STORE_APPLICATION_ID, STORE_FORMAT, N_("This is a saved game, not a campaign.")},
    [STORE_CAMPAIGN] = {CAMPAIGN_APPLICATION_ID, CAMPAIGN_FORMAT, N_("This is a campaign, not a saved game.")},
};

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

bool is_ours(Store *store, GError **error)
{
    Place place = {.file = store->path};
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

void remember_as_whole(const Store *store)
{
    file_set_add(&own_work, store->place);
}

bool seems_whole(Store *store, GError **error)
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
bool clear_stale_journal(Store *store, GError **error)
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
