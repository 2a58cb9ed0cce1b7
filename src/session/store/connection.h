/* What store.c, which has the file and its transactions, shares with documents.c, which has what is in it. */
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

/* store.c */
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
