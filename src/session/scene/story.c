#include "session/scene/story.h"

#include "engine/miniatures/table.h"
#include "engine/wording/battle_voice.h"
#include "engine/wording/translate.h"
#include "session/game/log.h"
#include "session/scene/profile.h"
#include "session/scene/roll.h"

/* Where a seat's story stood at the end of an earlier telling. A game keeps the last few, so that a screen that asks
 * only for what is new is answered without the whole log. */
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

/* Takes a story that has just been started as far as it can go without passing its `from`. Gives the number of the
 * log's entries that this covers. */
static size_t bookmark_resume(Story *story, const Game *game)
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
    if (story->spectator) {
        spectator_follow(story->spectator, story->whole);
        memcpy(story->spectator->counterparts, mark->counterparts, units * sizeof *mark->counterparts);
    }
    return mark->told;
}

static void bookmark_leave(const Story *story, const Game *game, size_t told)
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
    if (story->spectator)
        memcpy(mark->counterparts, story->spectator->counterparts, units * sizeof *mark->counterparts);
    g_ptr_array_set_free_func(game->bookmarks, bookmark_free);
    if (game->bookmarks->len == MOST_BOOKMARKS)
        g_ptr_array_remove_index(game->bookmarks, 0);
    g_ptr_array_add(game->bookmarks, mark);
}

/* After each change to `whole`. */
static void follow(Story *story)
{
    if (story->spectator)
        spectator_follow(story->spectator, story->whole);
}

static bool hears(const Story *story, const json_t *logged)
{
    return seat_hears(story->view.side, (uint32_t)int_at(logged, "seen_by")) &&
           (!story->spectator || (is_in_the_open(story->spectator, entry_unit(logged, "unit")) &&
                                  is_in_the_open(story->spectator, entry_unit(logged, "other"))));
}

static void look(Story *story)
{
    snapshot_censor(story->latest, story->whole, story->view, story->spectator);
    for (UnitId id = 0; id < story->latest->count; id++)
        story->met[id] |= story->latest->units[id].exists;
}

void story_start(Story *story, View view, const Battle *opening, size_t from)
{
    *story = (Story){view,
                     snapshot_new(opening),
                     snapshot_new(opening),
                     snapshot_new(opening),
                     .from = from,
                     .log = json_array(),
                     .met = g_new0(bool, opening->state->capacity)};
    if (view.side == SPECTATOR && has_ground(opening->ruleset))
        story->spectator = spectator_new(view.battle);
    follow(story);
    look(story);
    snapshot_copy(story->shown, story->latest);
    story->opening = position_json(story->shown, view);
}

void story_clear(Story *story)
{
    g_free(story->whole);
    g_free(story->shown);
    g_free(story->latest);
    g_free(story->met);
    spectator_free(story->spectator);
    json_decref(story->log);
    json_decref(story->opening);
}

json_t *story_profiles(const Story *story)
{
    g_autofree bool *shown = g_new(bool, story->shown->count);
    for (UnitId id = 0; id < story->shown->count; id++)
        shown[id] = story->shown->units[id].exists;
    return profiles_json(story->view, shown);
}

static bool wants_entry(const Story *story)
{
    return story->count >= story->from;
}

static void close_entry(Story *story)
{
    if (story->open)
        json_object_set_new(story->open, "shift", shift_json(story->shown, story->latest, story->view));
    snapshot_copy(story->shown, story->latest);
    story->open = NULL;
    story->is_open = false;
}

/* Takes the entry, which is NULL if it is not wanted. */
static void open_entry(Story *story, json_t *entry)
{
    json_array_append_new(story->log, entry);
    story->open = entry;
    story->is_open = true;
    story->count++;
}

static void add_entry(Story *story, json_t *entry)
{
    close_entry(story);
    look(story);
    open_entry(story, entry);
}

/* What has changed since the seat's last entry goes with that entry, unless the seat may have read it already. */
static void checkpoint(Story *story)
{
    look(story);
    g_autoptr(Json) shift = story->is_open ? NULL : shift_json(story->shown, story->latest, story->view);
    if (shift)
        open_entry(story, wants_entry(story)
                              ? json_pack("{sisssssi}", "turn", story->latest->turn, "type", "position_changed", "text",
                                          _("The position changed."), "depth", 1)
                              : NULL);
    close_entry(story);
}

void story_finish(Story *story)
{
    snapshot_take(story->whole, story->view.battle);
    follow(story);
    checkpoint(story);
}

static void name_unit(const Story *story, json_t *entry, const char *name, UnitId id)
{
    if (view_unit(umpire_view(story->view.battle), id))
        json_object_set_new(entry, name, id_json(story->view.battle, id));
}

static json_t *entry_json(const Story *story, const json_t *logged)
{
    static const char *const UNITS[] = {"unit", "other"};
    json_t *entry = json_pack("{sisssssiss*so*}", "turn", int_at(logged, "turn"), "type", text_at(logged, "type"),
                              "text", entry_wording(logged, story->view.side), "depth", int_at(logged, "depth"), "rule",
                              json_string_value(json_object_get(logged, "rule")), "roll", logged_throw_json(logged));
    for (int index = 0; index < COUNT_OF(UNITS); index++)
        name_unit(story, entry, UNITS[index], entry_unit(logged, UNITS[index]));
    return entry;
}

void tell_game(Story *story, const Game *game)
{
    size_t told = bookmark_resume(story, game);
    for_each_logged (logged, game, told) {
        told++;
        if (flag_at(logged, "undone"))
            continue;
        replay_entry(story->whole, logged);
        follow(story);
        if (entry_is_checkpoint(logged))
            checkpoint(story);
        else if (hears(story, logged))
            add_entry(story, wants_entry(story) ? entry_json(story, logged) : NULL);
        if (entry_is_undo(logged))
            close_entry(story);
    }
    bookmark_leave(story, game, told);
    story_finish(story);
}

static void hear(void *context, const Battle *battle, const Event *event)
{
    Story *story = context;
    const Account *account = &event->account;
    if (!seat_hears(story->view.side, event->seen_by))
        return;
    char type[NOTE_TYPE_SIZE];
    char rule[RULE_NUMBER_SIZE];
    BattleVoice voice;
    battle_voice_start(&voice, battle, story->centimetres);
    json_t *entry = json_pack("{sisssosiss*so*}", "turn", event->turn, "type", note_type(account->note.id, type),
                              "text", json_of_text(account_text(&voice.voice, account)), "depth",
                              account_depth(account), "rule", *note_rule(account->note.id, rule) ? rule : NULL, "roll",
                              account->check && account->roll ? seeded_throw_json(&voice.voice, account) : NULL);
    name_unit(story, entry, "unit", account->note.unit);
    name_unit(story, entry, "other", account->note.other);
    snapshot_take(story->whole, battle);
    add_entry(story, entry);
}

void story_listen(Story *story, Battle *battle, bool centimetres)
{
    story->centimetres = centimetres;
    battle->listener = (Listener){hear, story};
}
