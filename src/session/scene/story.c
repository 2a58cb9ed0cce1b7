#include "session/scene/story.h"

#include "engine/miniatures/tabletop.h"
#include "engine/wording/battle_voice.h"
#include "engine/wording/translate.h"
#include "session/game/log.h"
#include "session/game/trail.h"
#include "session/scene/bookmark.h"
#include "session/scene/sheet.h"
#include "session/scene/throw.h"

/* After each change to `whole`. */
static void follow(Story *story)
{
    if (story->lookout)
        lookout_follow(story->lookout, story->whole);
}

static bool hears(const Story *story, const json_t *logged)
{
    return seat_hears(story->view.side, (uint32_t)int_at(logged, "seen_by")) &&
           (!story->lookout || (is_in_the_open(story->lookout, entry_unit(logged, "unit")) &&
                                is_in_the_open(story->lookout, entry_unit(logged, "other"))));
}

static void look(Story *story)
{
    snapshot_censor(story->latest, story->whole, story->view, story->lookout);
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
        story->lookout = lookout_new(view.battle);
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
    lookout_free(story->lookout);
    json_decref(story->log);
    json_decref(story->opening);
}

json_t *story_sheets(const Story *story)
{
    g_autofree bool *shown = g_new(bool, story->shown->count);
    for (UnitId id = 0; id < story->shown->count; id++)
        shown[id] = story->shown->units[id].exists;
    return sheets_json(story->view, shown);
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
static void rest(Story *story)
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
    rest(story);
}

static void name_unit(const Story *story, json_t *entry, const char *name, UnitId id)
{
    if (view_unit(umpire_view(story->view.battle), id))
        json_object_set_new(entry, name, id_json(story->view.battle, id));
}

static json_t *retold(const Story *story, const json_t *logged)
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
        trail_follow(story->whole, logged);
        follow(story);
        if (entry_is_rest(logged))
            rest(story);
        else if (hears(story, logged))
            add_entry(story, wants_entry(story) ? retold(story, logged) : NULL);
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
