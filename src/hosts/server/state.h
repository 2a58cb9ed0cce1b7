/* What all requests share. */
#pragma once

#include "hosts/server/folder.h"
#include "hosts/server/open_games.h"
#include "hosts/server/queue.h"
#include "hosts/server/server.h"

#include <stdatomic.h>

struct Server {
    Limits limits;
    bool lan;
    char *address;
    SeatToken host_key, guest_key;
    Folder *folder;
    /* A game is held open once for its moves and once for looking at, so that nobody waits while the computer thinks.
     */
    OpenGames *for_moves, *for_looks;
    JobQueue *queue;
    GMutex campaign_lock;
    GMutex listing_lock;
    GHashTable *summaries; /* of games, by file */
    atomic_int streams, long_calls;
    atomic_bool stopping;
};

/* Counts one more, unless there are `limit` already. */
static inline bool take_one(atomic_int *count, int limit)
{
    if (atomic_fetch_add(count, 1) < limit)
        return true;
    atomic_fetch_sub(count, 1);
    return false;
}
