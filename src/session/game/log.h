/* A game's log. An entry is JSON, worded in each language when it happens: {turn, type, text, seen_by, depth}, with
 * `rule` if one applied, `roll` and `modifiers` if dice were settled, and `undone` once it is taken back.
 *
 * It also records how the position came about. An event's entry has under `moved` what has changed in the snapshot
 * since the entry before. Each change of the game ends with a checkpoint: an entry that has nothing else, and that
 * nobody reads. */
#pragma once

#include "formats/long_json.h"
#include "session/game/game.h"
#include "session/game/saved_text.h"

/* Makes the game its battle's listener. */
void log_listen(Game *game);
/* An entry that has no text yet. */
json_t *log_add(Game *game, uint32_t audience, const char *type);
void log_word(json_t *entry, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The format and its arguments are evaluated for each language. */
#define log_say(game, audience, type, ...) \
    do { \
        json_t *said_entry = log_add(game, audience, type); \
        in_each_language (own_language) \
            log_word(said_entry, __VA_ARGS__); \
    } while (0)
/* The entries stay, marked as undone, so that every roll ever made can be verified. */
bool log_strike_out(Game *game, size_t from, GError **error);
/* The sides that can see a unit. */
uint32_t audience_of(const Battle *battle, UnitId id);
/* Whether the side may read it; NO_SIDE reads all that stands. */
bool entry_is_for(const json_t *entry, int32_t side);
/* Its text as that seat reads it, in the thread's language. */
const char *entry_wording(const json_t *entry, int32_t seat);

/* Adds the list "events", of the entries that the side may read. */
void write_events(LongText *writer, const Game *game, int32_t side, size_t from);

/* The caller frees these. The first is in the umpire's words. */
char *note_text(const Game *game, Note note);
char *note_text_for(const Game *game, int32_t seat, Note note);
char *pending_roll_text(const Game *game, int32_t seat);
/* False, with the note as the error, unless it is empty. */
bool allowed(const Game *game, Note refusal, GError **error);

/* An entry's roll. */
typedef struct LoggedRoll {
    int32_t number, side;
    DiceSource source;
    Check check;
    bool rerolls;
    int32_t result;
} LoggedRoll;

bool logged_roll_read(const json_t *json, LoggedRoll *roll, GError **error);
json_t *faces_json(const Roll *roll);

/* As a change begins. */
void log_resume(Game *game);
void log_checkpoint(Game *game);

static inline bool entry_is_checkpoint(const json_t *entry)
{
    return !json_object_get(entry, "type");
}

static inline bool entry_is_undo(const json_t *entry)
{
    return g_str_equal(text_at(entry, "type"), "undo");
}

static inline void replay_entry(Snapshot *snapshot, const json_t *entry)
{
    if (!flag_at(entry, "undone"))
        snapshot_apply(snapshot, json_object_get(entry, "moved"));
}
