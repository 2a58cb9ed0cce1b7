#include "store/store.h"

#include "formats/file.h"
#include "wording/translate.h"

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_MS = 30000, HEADER_SIZE = 100, FORMAT_AT = 60, APPLICATION_ID_AT = 68 };

#define SIGNATURE "SQLite format 3"

static const struct {
    uint32_t application_id, format;
    const char *mistaken; /* for one of the other kind */
} KINDS[] = {
    [STORE_GAME] = {STORE_APPLICATION_ID, STORE_FORMAT, N_("This is a saved game, not a campaign.")},
    [STORE_CAMPAIGN] = {CAMPAIGN_APPLICATION_ID, CAMPAIGN_FORMAT, N_("This is a campaign, not a saved game.")},
};

struct Store {
    sqlite3 *db;
    char *path;
    bool provisional; /* created, and not yet committed */
    int64_t version;
};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_close)

static Place place_of(const Store *store)
{
    return (Place){.file = store->path};
}

bool store_refuse_damaged(const Store *store, GError **error)
{
    return refuse_at(error, place_of(store), _("The file is damaged. It has been left as it is."));
}

static bool fail(const Store *store, GError **error)
{
    int code = sqlite3_errcode(store->db);
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR)
        return store_refuse_damaged(store, error);
    refuse_at(error, place_of(store), _("The file could not be read or saved, and nothing was changed: %s."),
              sqlite3_errmsg(store->db));
    if (error)
        (*error)->code = PROBLEM_SYSTEM;
    return false;
}

static bool execute(Store *store, const char *sql, GError **error)
{
    return sqlite3_exec(store->db, sql, NULL, NULL, NULL) == SQLITE_OK || fail(store, error);
}

/* NULL on failure, which sqlite3_step() then reports. ?1 is the shelf and ?2 the number. */
static sqlite3_stmt *prepare(Store *store, const char *sql, const char *shelf, int32_t number)
{
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(store->db, sql, -1, &statement, NULL) == SQLITE_OK && shelf) {
        sqlite3_bind_text(statement, 1, shelf, -1, SQLITE_STATIC);
        sqlite3_bind_int(statement, 2, number);
    }
    return statement;
}

static bool connect_to(Store *store, GError **error)
{
    /* A relative name such as ":memory:" or "file:x" would mean something else to SQLite. */
    g_autofree char *name = !store->path                      ? g_strdup(":memory:")
                            : g_path_is_absolute(store->path) ? g_strdup(store->path)
                                                              : g_strconcat("./", store->path, NULL);
    if (sqlite3_open_v2(name, &store->db, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK)
        return refuse_at(error, place_of(store), _("The file cannot be read: %s."),
                         _(g_strerror(sqlite3_system_errno(store->db))));
    sqlite3_busy_timeout(store->db, PATIENCE_MS);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    return true;
}

/* The file holds secrets, so only its owner may read it. */
static bool claim(const char *path, GError **error)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
    if (file >= 0)
        return close(file) == 0;
    if (errno == EEXIST)
        return refuse_at(error, (Place){.file = path}, _("The file already exists, and will not be overwritten."));
    return refuse_at(error, (Place){.file = path}, _("The file cannot be made: %s."), _(g_strerror(errno)));
}

Store *store_create_for(StoreKind kind, const char *path, GError **error)
{
    if (path && !claim(path, error))
        return NULL;
    g_autoptr(Store) store = g_new(Store, 1);
    *store = (Store){.path = g_strdup(path), .provisional = path != NULL};
    g_autofree char *schema =
        g_strdup_printf("PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE;"
                        "PRAGMA application_id = %u; PRAGMA user_version = %u;"
                        "CREATE TABLE documents (shelf TEXT NOT NULL, number INTEGER NOT NULL, body TEXT NOT NULL,"
                        " checksum TEXT NOT NULL, PRIMARY KEY (shelf, number))",
                        KINDS[kind].application_id, KINDS[kind].format);
    return connect_to(store, error) && execute(store, schema, error) ? g_steal_pointer(&store) : NULL;
}

static uint32_t header_number(const char *header, int offset)
{
    uint32_t number = 0;
    memcpy(&number, header + offset, sizeof number);
    return GUINT32_FROM_BE(number);
}

/* The header is read directly, since any query might roll back or checkpoint a file that is not ours. */
static bool is_ours(Store *store, StoreKind kind, GError **error)
{
    char header[HEADER_SIZE] = {0};
    sqlite3_file *file = NULL;
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    file->pMethods->xRead(file, header, sizeof header, 0);
    if (strcmp(header, SIGNATURE) != 0)
        return refuse_at(error, place_of(store), _("This is not a file that Hetman saved, or it is damaged."));
    if (header_number(header, APPLICATION_ID_AT) == KINDS[!kind].application_id)
        return refuse_at(error, place_of(store), "%s", translate(KINDS[!kind].mistaken));
    if (header_number(header, APPLICATION_ID_AT) != KINDS[kind].application_id)
        return refuse_at(error, place_of(store), _("This is another program's database."));
    return header_number(header, FORMAT_AT) <= KINDS[kind].format ||
           refuse_at(error, place_of(store),
                     _("A newer Hetman saved this file, in format %u. This one reads format %u."),
                     header_number(header, FORMAT_AT), KINDS[kind].format);
}

static bool is_whole(Store *store, GError **error)
{
    g_autoptr(sqlite3_stmt) check = prepare(store, "PRAGMA integrity_check(1)", NULL, 0);
    if (sqlite3_step(check) != SQLITE_ROW)
        return fail(store, error);
    return g_strcmp0((const char *)sqlite3_column_text(check, 0), "ok") == 0 || store_refuse_damaged(store, error);
}

Store *store_open_for(StoreKind kind, const char *path, GError **error)
{
    g_autoptr(Store) store = g_new(Store, 1);
    *store = (Store){.path = g_strdup(path)};
    bool opened = connect_to(store, error) && is_ours(store, kind, error) && is_whole(store, error) &&
                  execute(store, "PRAGMA synchronous = EXTRA", error);
    return opened ? g_steal_pointer(&store) : NULL;
}

void store_close(Store *store)
{
    if (!store)
        return;
    sqlite3_close(store->db);
    if (store->provisional)
        unlink(store->path);
    g_free(store->path);
    g_free(store);
}

bool store_is_file(const Store *store, const char *path)
{
    return store->path && file_is_same(store->path, path);
}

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

bool store_copy(Store *store, const char *path, GError **error)
{
    if (!claim(path, error))
        return false;
    g_autoptr(Store) copy = g_new(Store, 1);
    *copy = (Store){.path = g_strdup(path), .provisional = true};
    if (!connect_to(copy, error) || !execute(copy, "PRAGMA synchronous = EXTRA", error))
        return false;
    sqlite3_backup *backup = sqlite3_backup_init(copy->db, "main", store->db, "main");
    copy->provisional = !backup || sqlite3_backup_step(backup, -1) != SQLITE_DONE;
    sqlite3_backup_finish(backup);
    return !copy->provisional || fail(copy, error);
}

bool store_begin(Store *store, bool writing, GError **error)
{
    return execute(store, writing ? "BEGIN IMMEDIATE" : "BEGIN", error);
}

bool store_commit(Store *store, GError **error)
{
    if (!execute(store, "COMMIT", error))
        return false;
    store->provisional = false;
    return true;
}

void store_rollback(Store *store)
{
    execute(store, "ROLLBACK", NULL);
}

bool store_has_changed(Store *store)
{
    g_autoptr(sqlite3_stmt) query = prepare(store, "PRAGMA data_version", NULL, 0);
    int64_t before = store->version;
    store->version = sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_int64(query, 0) : -1;
    return store->version != before || before < 0;
}

int32_t store_count(Store *store, const char *shelf, GError **error)
{
    g_autoptr(sqlite3_stmt) query =
        prepare(store, "SELECT count(*) FROM documents WHERE shelf = ?1 AND number >= ?2", shelf, 0);
    if (sqlite3_step(query) == SQLITE_ROW)
        return sqlite3_column_int(query, 0);
    fail(store, error);
    return -1;
}

static char *checksum_of(const char *body)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, body, -1);
}

static json_t *read_row(Store *store, sqlite3_stmt *row, GError **error)
{
    const char *body = (const char *)sqlite3_column_text(row, 0);
    g_autofree char *checksum = checksum_of(body ? body : "");
    bool sound = body && g_strcmp0(checksum, (const char *)sqlite3_column_text(row, 1)) == 0;
    json_t *document = sound ? json_loads(body, 0, NULL) : NULL;
    if (!document)
        store_refuse_damaged(store, error);
    return document;
}

json_t *store_get(Store *store, const char *shelf, int32_t number, GError **error)
{
    g_autoptr(sqlite3_stmt) query =
        prepare(store, "SELECT body, checksum FROM documents WHERE shelf = ?1 AND number = ?2", shelf, number);
    int status = sqlite3_step(query);
    if (status == SQLITE_ROW)
        return read_row(store, query, error);
    (status == SQLITE_DONE ? store_refuse_damaged : fail)(store, error);
    return NULL;
}

json_t *store_get_all(Store *store, const char *shelf, GError **error)
{
    g_autoptr(sqlite3_stmt) query = prepare(
        store, "SELECT body, checksum FROM documents WHERE shelf = ?1 AND number >= ?2 ORDER BY number", shelf, 0);
    g_autoptr(Json) documents = json_array();
    int status = 0;
    while ((status = sqlite3_step(query)) == SQLITE_ROW)
        if (json_array_append_new(documents, read_row(store, query, error)) != 0)
            return NULL;
    return status == SQLITE_DONE || fail(store, error) ? g_steal_pointer(&documents) : NULL;
}

bool store_put(Store *store, const char *shelf, int32_t number, const json_t *document, GError **error)
{
    g_autofree char *body = json_dumps(document, JSON_COMPACT | JSON_REAL_PRECISION(15));
    g_autofree char *checksum = checksum_of(body);
    g_autoptr(sqlite3_stmt) change = prepare(store, "REPLACE INTO documents VALUES (?1, ?2, ?3, ?4)", shelf, number);
    sqlite3_bind_text(change, 3, body, -1, SQLITE_STATIC);
    sqlite3_bind_text(change, 4, checksum, -1, SQLITE_STATIC);
    return sqlite3_step(change) == SQLITE_DONE || fail(store, error);
}

bool store_trim(Store *store, const char *shelf, int32_t count, GError **error)
{
    g_autoptr(sqlite3_stmt) change =
        prepare(store, "DELETE FROM documents WHERE shelf = ?1 AND number >= ?2", shelf, count);
    return sqlite3_step(change) == SQLITE_DONE || fail(store, error);
}
