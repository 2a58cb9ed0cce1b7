/* One SQLite file of JSON documents. They stand on named shelves, numbered from 0, each with its checksum. */
#pragma once

#include "formats/json.h"

enum { STORE_APPLICATION_ID = 0x48746d6e /* "Htmn" */, STORE_FORMAT = 1 };
enum { CAMPAIGN_APPLICATION_ID = 0x48746d63 /* "Htmc" */, CAMPAIGN_FORMAT = 1 };

typedef enum StoreKind { STORE_GAME, STORE_CAMPAIGN } StoreKind;

/* For g_autoptr(), under a name that no other header gives a cleanup. */
typedef json_t Json;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Json, json_decref)

typedef struct Store Store;

/* Never overwrites. The store comes with a transaction open, and its file is removed unless that is committed.
 * With no path it lives in memory. */
Store *store_create_for(StoreKind kind, const char *path, GError **error);
/* A file that is refused is left as it was. */
Store *store_open_for(StoreKind kind, const char *path, GError **error);
void store_close(Store *store);
bool store_is_file(const Store *store, const char *path);
/* Whether the file begins as any SQLite database does. The process must not have it open as a store. */
bool store_is_database(const char *path);
/* Outside a transaction. Never overwrites. */
bool store_copy(Store *store, const char *path, GError **error);

static inline Store *store_create(const char *path, GError **error)
{
    return store_create_for(STORE_GAME, path, error);
}

static inline Store *store_open(const char *path, GError **error)
{
    return store_open_for(STORE_GAME, path, error);
}

/* A writer waits for any other to finish. */
bool store_begin(Store *store, bool writing, GError **error);
/* Once this returns true, the change is on the disk. */
bool store_commit(Store *store, GError **error);
void store_rollback(Store *store);
/* Whether another connection has written since this was last asked. */
bool store_has_changed(Store *store);

/* -1 on error. */
int32_t store_count(Store *store, const char *shelf, GError **error);
json_t *store_get(Store *store, const char *shelf, int32_t number, GError **error);
/* An array of the whole shelf. */
json_t *store_get_all(Store *store, const char *shelf, GError **error);
bool store_put(Store *store, const char *shelf, int32_t number, const json_t *document, GError **error);
/* Leaves the first `count`. */
bool store_trim(Store *store, const char *shelf, int32_t count, GError **error);
/* Sets the error for a file whose contents make no sense, and returns false. */
bool store_refuse_damaged(const Store *store, GError **error);
