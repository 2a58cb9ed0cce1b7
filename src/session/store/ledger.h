/* What grows as a game or campaign goes on: lists of entries, and the versions of a document. */
#pragma once

#include "session/store/store.h"

typedef struct Ledger Ledger;

Ledger *ledger_new(Store *store, const char *shelf);
void ledger_free(Ledger *ledger);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ledger, ledger_free)
/* Forgets what is in memory: it is now the first `length` documents of its shelf. */
void ledger_reset(Ledger *ledger, size_t length);
size_t ledger_length(const Ledger *ledger);

/* Takes the entry, and returns it. It may be amended until it is written. */
json_t *ledger_add(Ledger *ledger, json_t *entry);
/* These need a transaction. The first writes what is new, and keeps it in memory. */
bool ledger_write(Ledger *ledger, GError **error);
/* Once there is much in memory, writes it and lets it go. */
bool ledger_spill(Ledger *ledger, GError **error);
/* For an entry that a walk gave, and that has been amended. */
bool ledger_rewrite(Ledger *ledger, size_t index, const json_t *entry, GError **error);
/* Removes from the shelf what ledger_reset() has left out. */
bool ledger_trim_shelf(Ledger *ledger, GError **error);
/* Sets `index` to that of the first entry that has the hash under that key, or to the ledger's length. */
bool ledger_find(Ledger *ledger, const char *key, const char *hash, size_t *index, GError **error);

/* Whether both have `count` entries or more, and the same ones that far. False if either cannot be read. */
bool ledgers_agree(Ledger *one, Ledger *other, size_t count);

/* False if a walk has been cut short since this was last asked. */
bool ledger_was_read(Ledger *ledger, GError **error);

typedef struct LedgerCursor {
    Ledger *ledger;
    size_t index; /* of the entry that was given last */
    json_t *batch;
    size_t batch_from;
    bool ended;
} LedgerCursor;

/* NULL at the end. The entry lasts until the next call. */
json_t *walk_next(LedgerCursor *walk);
void walk_clear(LedgerCursor *walk);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LedgerCursor, walk_clear)

/* ENTRY_walk.index is the entry's place. */
#define for_each_entry(entry, ledger, from) \
    for (g_auto(LedgerCursor) entry##_walk = {ledger, (size_t)(from)-1}; !entry##_walk.ended; \
         entry##_walk.ended = true) \
        for (json_t * (entry); ((entry) = walk_next(&entry##_walk));)

/* The versions of a document, on a shelf of a store. The last is whole, and each before it is what must be changed in
 * the next to have it back. Format 1 kept them all whole. All of these need a transaction. */

json_t *version_last(Store *store, const char *shelf, GError **error);
bool version_push(Store *store, const char *shelf, json_t *document, GError **error);
/* Drops the last, so that the one before it is the last. */
bool version_pop(Store *store, const char *shelf, GError **error);
/* A new document to keep for that version, or NULL if it will not do. */
typedef json_t *VersionReviser(void *context, const json_t *version);
/* Fills an empty shelf with all but the last of another store's, from the latest back. False if it stops short. */
bool versions_copy_earlier(Store *from, Store *to, const char *shelf, VersionReviser *revise, void *context);
