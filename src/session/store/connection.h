/* What the files of the store share: store.c has the file and its transactions, documents.c what is in it, and
 * integrity.c the checks of both. */
#pragma once

#include "session/store/store.h"

#include <sqlite3.h>
#include <sys/stat.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3, sqlite3_close)

/* Each commit puts a seal on a shelf of its own: a sum over the checksums of all other documents. So the seals tell
 * whether the file is whole, and whether it goes on from one that was read before. Format 1 has none, and is as if it
 * had only the first. */
typedef struct Seal {
    int32_t number;
    uint64_t sum;
} Seal;

#define SHELF_SEALS "seals"

struct Store {
    sqlite3 *db;
    StoreKind kind;
    char *path, *place; /* as it was given, and absolute */
    bool placed;        /* `db` is that file, and not yet a temporary one */
    bool rolled_back;   /* a journal has been applied to it */
    Seal seal;          /* as of the last transaction */
    uint64_t sum;       /* with what this one has written */
    bool writing, changed;
    struct stat found; /* the file as a change that is under way found it; otherwise zeroes */
    int32_t replacements;
};

enum { PATIENCE_MS = 30000 };

/* store.c */
sqlite3 *database_open(const char *name, int flags);
sqlite3_file *database_file(sqlite3 *db);
/* Sets the error from SQLite's, and returns false. */
bool store_fail(const Store *store, GError **error);
/* Starts a transaction for reading what the last one saw. */
bool store_look_again(Store *store, GError **error);

/* documents.c */
/* NULL on failure, which sqlite3_step() then reports. ?1 is the shelf and ?2 the number. */
sqlite3_stmt *store_prepare(Store *store, const char *sql, const char *shelf, int32_t number);
/* What the seal should be. With `verifying`, each document must match its checksum. */
bool documents_sum(Store *store, bool verifying, uint64_t *sum, GError **error);
bool seal_get(Store *store, int32_t number, Seal *seal, GError **error);
bool seal_put(Store *store, Seal seal, GError **error);

/* integrity.c */
/* Refuses a file of another kind, program or format, without touching it. */
bool is_ours(Store *store, GError **error);
/* Removes a journal that was left beside a file that has no need of it. */
bool clear_stale_journal(Store *store, GError **error);
/* In a transaction. It checks nothing in a large file, nor in one that is as this process left it. Their documents are
 * checked as they are read. */
bool seems_whole(Store *store, GError **error);
void remember_as_whole(const Store *store);
