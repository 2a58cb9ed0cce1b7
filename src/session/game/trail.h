/* The log's record of how the position came about. An event's entry has under `moved` what has changed since the one
 * before. Each change of the game ends with a rest: an entry that has nothing else, and that nobody reads. */
#pragma once

#include "session/game/game.h"

/* As a change begins. */
void trail_resume(Game *game);
void trail_mark(Game *game, json_t *entry);
void trail_rest(Game *game);

static inline bool entry_is_rest(const json_t *entry)
{
    return !json_object_get(entry, "type");
}

static inline bool entry_is_undo(const json_t *entry)
{
    return g_str_equal(text_at(entry, "type"), "undo");
}

static inline void trail_follow(Snapshot *snapshot, const json_t *entry)
{
    if (!flag_at(entry, "undone"))
        snapshot_apply(snapshot, json_object_get(entry, "moved"));
}
