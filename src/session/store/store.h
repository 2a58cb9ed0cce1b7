/* One SQLite file of JSON documents. They stand on named shelves, numbered from 0, each with its checksum.
 *
 * Each transaction opens the file afresh, so a copy that has taken its place is what is read and written. */
#pragma once

#include "formats/json.h"

enum { STORE_APPLICATION_ID = 0x48746d6e /* "Htmn" */, STORE_FORMAT = 2 };
enum { CAMPAIGN_APPLICATION_ID = 0x48746d63 /* "Htmc" */, CAMPAIGN_FORMAT = 2 };

typedef enum StoreKind { STORE_GAME, STORE_CAMPAIGN } StoreKind;

typedef struct Store Store;

/* Never overwrites. The store comes with a transaction open, and has no file until that is committed.
 * With no path it never has one. */
Store *store_create(StoreKind kind, const char *path, GError **error);
/* It comes with a transaction open, for reading. A file that is refused is left as it was. */
Store *store_open(StoreKind kind, const char *path, GError **error);
void store_close(Store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_close)
bool store_is_file(const Store *store, const char *path);
/* Whether the file begins as any SQLite database does. The process must not be in a transaction on it. */
bool store_is_database(const char *path);
/* Outside a transaction. Never overwrites. */
bool store_copy(Store *store, const char *path, GError **error);

/* A writer waits for any other to finish. */
bool store_begin(Store *store, bool writing, GError **error);
/* Once this returns true, the change is on the disk. */
bool store_commit(Store *store, GError **error);
void store_rollback(Store *store);
/* Whether store_begin() has found another's changes since this was last asked. */
bool store_has_changed(Store *store);
/* How often store_begin() has found a file that does not go on from the one before, such as a backup. */
int32_t store_replacements(const Store *store);

/* A number that tells one content from another, as of the last transaction. */
uint64_t store_digest(const Store *store);

/* These need a transaction. The first gives -1 on error. */
int32_t store_count(Store *store, const char *shelf, GError **error);
json_t *store_get(Store *store, const char *shelf, int32_t number, GError **error);
bool store_put(Store *store, const char *shelf, int32_t number, const json_t *document, GError **error);
/* Leaves the first `count`. */
bool store_trim(Store *store, const char *shelf, int32_t count, GError **error);
/* Sets `number` to that of the first document whose JSON holds the text, or to -1. */
bool store_find(Store *store, const char *shelf, const char *text, int32_t *number, GError **error);

/* An array of one or more documents from `from` on and before `end`: as many as are cheap to hold at once.
 * Outside a transaction, it fails if the file has been replaced since the last. */
json_t *store_get_some(Store *store, const char *shelf, int32_t from, int32_t end, GError **error);

/* Sets the error for a file whose contents make no sense, and returns false. */
bool store_refuse_damaged(const Store *store, GError **error);
