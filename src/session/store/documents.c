/* The documents of a store, with their checksums and the seals over them. */
#include "session/store/connection.h"

#include "session/store/record.h"

#include <inttypes.h>
#include <string.h>

sqlite3_stmt *store_prepare(Store *store, const char *sql, const char *shelf, int32_t number)
{
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(store->db, sql, -1, &statement, NULL) == SQLITE_OK && shelf) {
        sqlite3_bind_text(statement, 1, shelf, -1, SQLITE_STATIC);
        sqlite3_bind_int(statement, 2, number);
    }
    return statement;
}

/* A row of any query here begins with these. */
enum { NUMBER, CHECKSUM, BODY };

static const char *column(sqlite3_stmt *row, int index)
{
    const char *text = (const char *)sqlite3_column_text(row, index);
    return text ? text : "";
}

static char *checksum_of(const char *body)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, body, -1);
}

static bool matches_checksum(sqlite3_stmt *row)
{
    g_autofree char *checksum = checksum_of(column(row, BODY));
    return g_str_equal(checksum, column(row, CHECKSUM));
}

/* What a document adds to the seal. Its number counts, so that their order does. */
static uint64_t share_of(int32_t number, const char *checksum)
{
    char start[2 * sizeof(uint64_t) + 1];
    g_strlcpy(start, checksum, sizeof start);
    return g_ascii_strtoull(start, NULL, 16) * (2 * (uint64_t)number + 1);
}

/* Adds up the shares of a statement's rows, and finalizes it. */
static bool add_shares(Store *store, sqlite3_stmt *statement, uint64_t *sum, GError **error)
{
    g_autoptr(sqlite3_stmt) rows = statement;
    int status = 0;
    for (*sum = 0; (status = sqlite3_step(rows)) == SQLITE_ROW;) {
        if (sqlite3_column_count(rows) > BODY && !matches_checksum(rows))
            return store_refuse_damaged(store, error);
        *sum += share_of(sqlite3_column_int(rows, NUMBER), column(rows, CHECKSUM));
    }
    return status == SQLITE_DONE || store_fail(store, error);
}

bool documents_sum(Store *store, bool verifying, uint64_t *sum, GError **error)
{
    const char *sql = verifying ? "SELECT number, checksum, body FROM documents WHERE shelf != ?1"
                                : "SELECT number, checksum FROM documents WHERE shelf != ?1";
    return add_shares(store, store_prepare(store, sql, SHELF_SEALS, 0), sum, error);
}

int32_t store_count(Store *store, const char *shelf, GError **error)
{
    g_autoptr(sqlite3_stmt) query = store_prepare(
        store, "SELECT number FROM documents WHERE shelf = ?1 AND number >= ?2 ORDER BY number DESC LIMIT 1", shelf, 0);
    int status = sqlite3_step(query);
    if (status == SQLITE_ROW || status == SQLITE_DONE)
        return status == SQLITE_ROW ? (int32_t)MIN(sqlite3_column_int64(query, NUMBER), INT32_MAX / 2) + 1 : 0;
    store_fail(store, error);
    return -1;
}

/* The query's next row, which must be that document. */
static json_t *read_row(Store *store, sqlite3_stmt *query, int32_t number, GError **error)
{
    int status = sqlite3_step(query);
    if (status != SQLITE_ROW && status != SQLITE_DONE) {
        store_fail(store, error);
        return NULL;
    }
    bool sound = status == SQLITE_ROW && sqlite3_column_int(query, NUMBER) == number && matches_checksum(query);
    const char *body = sound ? column(query, BODY) : "";
    if (!json_fits(body, strlen(body), MAX_SAVED_VALUES, (Place){.file = store->path}, error))
        return NULL;
    json_t *document = json_loads(body, 0, NULL);
    if (!document)
        store_refuse_damaged(store, error);
    return document;
}

static sqlite3_stmt *rows_from(Store *store, const char *shelf, int32_t number)
{
    return store_prepare(
        store, "SELECT number, checksum, body FROM documents WHERE shelf = ?1 AND number >= ?2 ORDER BY number", shelf,
        number);
}

json_t *store_get(Store *store, const char *shelf, int32_t number, GError **error)
{
    g_autoptr(sqlite3_stmt) query = rows_from(store, shelf, number);
    return read_row(store, query, number, error);
}

static json_t *get_some(Store *store, const char *shelf, int32_t from, int32_t end, GError **error)
{
    enum { ENOUGH_BYTES = 256 << 10 };
    g_autoptr(sqlite3_stmt) query = rows_from(store, shelf, from);
    g_autoptr(Json) documents = json_array();
    for (int bytes = 0; from < end && bytes < ENOUGH_BYTES; from++) {
        if (json_array_append_new(documents, read_row(store, query, from, error)) != 0)
            return NULL;
        bytes += sqlite3_column_bytes(query, BODY);
    }
    return g_steal_pointer(&documents);
}

json_t *store_get_some(Store *store, const char *shelf, int32_t from, int32_t end, GError **error)
{
    if (store->db && !sqlite3_get_autocommit(store->db))
        return get_some(store, shelf, from, end, error);
    json_t *documents = store_look_again(store, error) ? get_some(store, shelf, from, end, error) : NULL;
    store_rollback(store);
    return documents;
}

bool store_find(Store *store, const char *shelf, const char *text, int32_t *number, GError **error)
{
    g_autoptr(sqlite3_stmt) query = store_prepare(
        store, "SELECT number FROM documents WHERE shelf = ?1 AND instr(body, ?2) ORDER BY number", shelf, 0);
    sqlite3_bind_text(query, 2, text, -1, SQLITE_STATIC);
    int status = sqlite3_step(query);
    *number = status == SQLITE_ROW ? sqlite3_column_int(query, NUMBER) : -1;
    return status == SQLITE_ROW || status == SQLITE_DONE || store_fail(store, error);
}

static bool delete_rows(Store *store, const char *sql, const char *shelf, int32_t number, GError **error)
{
    uint64_t gone = 0;
    bool deleted = add_shares(store, store_prepare(store, sql, shelf, number), &gone, error);
    store->sum -= gone;
    return deleted;
}

bool store_trim(Store *store, const char *shelf, int32_t count, GError **error)
{
    return delete_rows(store, "DELETE FROM documents WHERE shelf = ?1 AND number >= ?2 RETURNING number, checksum",
                       shelf, count, error);
}

/* Gives the checksum, or NULL. What could not be read again is not written. */
static char *write_row(Store *store, const char *shelf, int32_t number, const json_t *document, GError **error)
{
    g_autofree char *body = json_dumps(document, JSON_COMPACT | JSON_REAL_PRECISION(15));
    if (!json_fits(body, strlen(body), MAX_SAVED_VALUES, (Place){.file = store->path}, error))
        return NULL;
    g_autofree char *checksum = checksum_of(body);
    g_autoptr(sqlite3_stmt) change = store_prepare(
        store, "REPLACE INTO documents (shelf, number, body, checksum) VALUES (?1, ?2, ?3, ?4)", shelf, number);
    sqlite3_bind_text(change, 3, body, -1, SQLITE_STATIC);
    sqlite3_bind_text(change, 4, checksum, -1, SQLITE_STATIC);
    return sqlite3_step(change) == SQLITE_DONE || store_fail(store, error) ? g_steal_pointer(&checksum) : NULL;
}

bool store_put(Store *store, const char *shelf, int32_t number, const json_t *document, GError **error)
{
    uint64_t gone = 0;
    const char *sql = "SELECT number, checksum FROM documents WHERE shelf = ?1 AND number = ?2";
    g_autofree char *checksum = add_shares(store, store_prepare(store, sql, shelf, number), &gone, error)
                                    ? write_row(store, shelf, number, document, error)
                                    : NULL;
    store->sum += checksum ? share_of(number, checksum) - gone : 0;
    return checksum != NULL;
}

bool seal_get(Store *store, int32_t number, Seal *seal, GError **error)
{
    g_autoptr(Json) json = store_get(store, SHELF_SEALS, number, error);
    *seal = (Seal){number, g_ascii_strtoull(text_at(json, "sum"), NULL, 16)};
    return json != NULL;
}

bool seal_put(Store *store, Seal seal, GError **error)
{
    g_autoptr(Json) json = json_pack("{so}", "sum", json_sprintf("%016" PRIx64, seal.sum));
    g_autofree char *checksum = write_row(store, SHELF_SEALS, seal.number, json, error);
    return checksum != NULL;
}
