#include "session/scene/bookmark.h"

enum { MOST_BOOKMARKS = 16 };

typedef struct Bookmark {
    int32_t seat, unit_count;
    int64_t epoch;
    size_t told, count;
    Snapshot *whole, *shown;
    bool met[MAX_UNITS];
    UnitId counterparts[MAX_UNITS];
} Bookmark;

static void bookmark_free(void *pointer)
{
    Bookmark *mark = pointer;
    g_free(mark->whole);
    g_free(mark->shown);
    g_free(mark);
}

/* The latest that lies before the seat's entry `from`, or NULL. */
static const Bookmark *find_bookmark(const Game *game, int32_t seat, size_t from)
{
    const Bookmark *best = NULL;
    for (guint index = 0; index < game->bookmarks->len; index++) {
        const Bookmark *mark = game->bookmarks->pdata[index];
        bool holds = mark->epoch == game_log_epoch(game) && mark->unit_count == game->battle.state->unit_count;
        if (holds && mark->seat == seat && mark->count <= from && (!best || mark->told > best->told))
            best = mark;
    }
    return best;
}

size_t bookmark_resume(Story *story, const Game *game)
{
    const Bookmark *mark = find_bookmark(game, story->view.side, story->from);
    if (!mark)
        return 0;
    size_t units = (size_t)story->whole->count;
    story->count = mark->count;
    snapshot_copy(story->whole, mark->whole);
    snapshot_copy(story->shown, mark->shown);
    snapshot_copy(story->latest, mark->shown);
    memcpy(story->met, mark->met, units * sizeof *mark->met);
    if (story->lookout) {
        lookout_follow(story->lookout, story->whole);
        memcpy(story->lookout->counterparts, mark->counterparts, units * sizeof *mark->counterparts);
    }
    return mark->told;
}

void bookmark_leave(const Story *story, const Game *game, size_t told)
{
    const Bookmark *last = find_bookmark(game, story->view.side, SIZE_MAX);
    if (story->is_open || (last && last->told == told))
        return;
    size_t units = (size_t)story->whole->count;
    size_t size = sizeof(Snapshot) + units * sizeof(UnitSnapshot);
    Bookmark *mark = g_new(Bookmark, 1);
    *mark = (Bookmark){story->view.side, game->battle.state->unit_count, game_log_epoch(game),         told,
                       story->count,     g_memdup2(story->whole, size),  g_memdup2(story->shown, size)};
    memcpy(mark->met, story->met, units * sizeof *mark->met);
    if (story->lookout)
        memcpy(mark->counterparts, story->lookout->counterparts, units * sizeof *mark->counterparts);
    g_ptr_array_set_free_func(game->bookmarks, bookmark_free);
    if (game->bookmarks->len == MOST_BOOKMARKS)
        g_ptr_array_remove_index(game->bookmarks, 0);
    g_ptr_array_add(game->bookmarks, mark);
}
