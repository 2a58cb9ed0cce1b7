#include "session/scene/story.h"

#include "engine/wording/battle_voice.h"
#include "engine/wording/translate.h"
#include "session/game/log.h"

/* A roll, for a screen to lay out die by die. */

bool is_passed_or_failed(const Check *check)
{
    return check->form != CHECK_TOTAL && (check->form != CHECK_AT_LEAST || check->dice.count == 1);
}

static char *need_text(const Check *check)
{
    int32_t target = check_target(check);
    if (check->form == CHECK_AT_MOST)
        return g_strdup_printf(_("%d or less"), target);
    if (check->form == CHECK_AT_LEAST && target > check->dice.sides)
        return g_strdup_printf(_("%d, and then %d or more"), check->dice.sides, target - FOLLOW_UP_STEP);
    return g_strdup_printf(_("%d or more"), target);
}

/* Marks the next `count` faces, and returns how many of them reached the target. */
static int32_t mark_hits(json_t *hits, const json_t *faces, int32_t count, int32_t target)
{
    int32_t reached = 0;
    for (; count > 0 && json_array_size(hits) < json_array_size(faces); count--) {
        bool hit = json_integer_value(json_array_get(faces, json_array_size(hits))) >= target;
        json_array_append_new(hits, json_boolean(hit));
        reached += hit;
    }
    return reached;
}

/* The faces stand as a Roll has them: the dice, their follow-ups, and then the same for any re-rolls. */
static json_t *hits_json(const Check *check, const json_t *faces)
{
    json_t *hits = json_array();
    int32_t target = check_target(check);
    for (int32_t count = check->dice.count, round = 0; round < 2; round++) {
        int32_t reached = mark_hits(hits, faces, count, lesser(target, check->dice.sides));
        count -= target > check->dice.sides ? mark_hits(hits, faces, reached, target - FOLLOW_UP_STEP) : reached;
    }
    return hits;
}

static json_t *throw_json(const Check *check, int32_t result, json_t *faces, json_t *modifiers, const char *source)
{
    json_t *json = json_pack("{sisisisOsOss}", "count", check->dice.count, "sides", check->dice.sides, "result",
                             check_successes(check, result), "faces", faces, "modifiers", modifiers, "source", source);
    double fraction = 0;
    for_each_json (modifier, modifiers)
        fraction += real_at(modifier, "fraction");
    if (fraction != 0)
        json_object_set_new(json, "result", json_of_number(result + fraction));
    if (check->form == CHECK_AT_LEAST)
        json_object_set_new(json, "hits", hits_json(check, faces));
    if (is_passed_or_failed(check))
        json_object_set_new(json, "passed", json_boolean(result));
    if (check->form != CHECK_TOTAL)
        json_object_update_new(json, json_pack("{soso}", "needs", json_of_text(need_text(check)), "chance",
                                               json_of_number(check_chance(check))));
    return json;
}

static json_t *seeded_throw_json(const Voice *voice, const Account *account)
{
    g_autoptr(Json) faces = faces_json(account->roll);
    g_autoptr(Json) modifiers = modifiers_json(voice, account);
    return throw_json(account->check, account->roll->result, faces, modifiers, "seed");
}

/* Of an entry in a game's log; NULL if it has no roll. */
static json_t *logged_throw_json(const json_t *entry)
{
    const json_t *json = json_object_get(entry, "roll");
    LoggedRoll roll;
    if (!json_is_array(json_object_get(json, "faces")) || !logged_roll_read(json, &roll, NULL))
        return NULL;
    g_autoptr(Json) modifiers = json_array();
    json_array_extend(modifiers, worded_at(entry, "modifiers"));
    return throw_json(&roll.check, roll.result, json_object_get(json, "faces"), modifiers, text_at(json, "source"));
}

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
    story->count = mark->count;
    snapshot_copy(story->whole, mark->whole);
    snapshot_copy(story->shown, mark->shown);
    snapshot_copy(story->latest, mark->shown);
    memcpy(story->met, mark->met, sizeof mark->met);
    if (story->spectator) {
        spectator_follow(story->spectator, story->whole);
        memcpy(story->spectator->counterparts, mark->counterparts, sizeof mark->counterparts);
    }
    return mark->told;
}

static void bookmark_leave(const Story *story, const Game *game, size_t told)
{
    const Bookmark *last = find_bookmark(game, story->view.side, SIZE_MAX);
    if (story->is_open || (last && last->told == told))
        return;
    size_t size = sizeof(Snapshot) + (size_t)story->whole->count * sizeof(UnitSnapshot);
    Bookmark *mark = g_new(Bookmark, 1);
    *mark = (Bookmark){story->view.side, game->battle.state->unit_count, game_log_epoch(game),         told,
                       story->count,     g_memdup2(story->whole, size),  g_memdup2(story->shown, size)};
    memcpy(mark->met, story->met, sizeof mark->met);
    if (story->spectator)
        memcpy(mark->counterparts, story->spectator->counterparts, sizeof mark->counterparts);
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
    *story = (Story){view,         snapshot_new(opening), snapshot_new(opening), snapshot_new(opening),
                     .from = from, .log = json_array()};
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
    json_t *entry = json_pack("{sisssssiss*so*}", "turn", int_at(logged, "turn"), "type", text_at(logged, "type"),
                              "text", entry_wording(logged, story->view.side), "depth", int_at(logged, "depth"), "rule",
                              json_string_value(json_object_get(logged, "rule")), "roll", logged_throw_json(logged));
    name_unit(story, entry, "unit", entry_unit(logged, "unit"));
    name_unit(story, entry, "other", entry_unit(logged, "other"));
    if (json_is_array(json_object_get(logged, "in_hand")))
        json_object_set(entry, "in_hand", json_object_get(logged, "in_hand"));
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
