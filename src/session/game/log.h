/* A game's log. An entry is JSON, worded in each language when it happens: {turn, type, text, seen_by, depth}, with
 * `rule` if one applied, `roll` and `modifiers` if dice were settled, and `undone` once it is taken back.
 *
 * It also records how the position came about. An event's entry has under `moved` what has changed in the snapshot
 * since the entry before. Each change of the game ends with a checkpoint: an entry that has nothing else, and that
 * nobody reads. */
#pragma once

#include "engine/wording/translate.h"
#include "session/game/game.h"

/* Saved text is worded in every language as it happens, so that each reader has his own with no replay.
 * The English is under the key itself, and the others under "KEY.ru" and so on. */

/* Runs a statement once in each language, English first, and then goes back to the thread's own. */
#define in_each_language(own) for (Language own = speak(ENGLISH); (own) != NO_LANGUAGE; (own) = speak_next(own))
Language speak_next(Language own);

/* These keep what is worded in the thread's language, and take it over. */
void set_worded(json_t *object, const char *key, json_t *value);
void set_wording(json_t *object, const char *key, char *text);

/* `text` is an expression that allocates a string. It is evaluated for each language. */
#define WORD_IN_EACH_LANGUAGE(object, key, text) \
    do { \
        json_t *worded_object = (object); \
        in_each_language (own_language) \
            set_wording(worded_object, key, text); \
    } while (0)

/* In the thread's language, or else in English. */
json_t *worded_at(const json_t *object, const char *key);
const char *wording_at(const json_t *object, const char *key);

/* Makes the game its battle's listener. */
void log_listen(Game *game);
/* An entry that has no text yet. */
json_t *log_add(Game *game, uint32_t audience, const char *type);
/* The same, for whoever knows of the unit. */
json_t *log_add_about(Game *game, UnitId id, const char *type);
void log_word(json_t *entry, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The format and its arguments are evaluated for each language. */
#define log_word_each(entry, ...) \
    do { \
        json_t *said_entry = (entry); \
        in_each_language (own_language) \
            log_word(said_entry, __VA_ARGS__); \
    } while (0)
#define log_say(game, audience, type, ...) log_word_each(log_add(game, audience, type), __VA_ARGS__)
#define log_say_of(game, id, type, ...) log_word_each(log_add_about(game, id, type), __VA_ARGS__)
/* The entries stay, marked as undone, so that every roll ever made can be verified. */
bool log_strike_out(Game *game, size_t from, GError **error);
/* Whether the side may read it; NO_SIDE reads all that stands. */
bool entry_is_for(const json_t *entry, int32_t side);
/* Its text as that seat reads it, in the thread's language. */
const char *entry_wording(const json_t *entry, int32_t seat);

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

/* The unit that an entry of the log has as its "unit" or "other", or NO_UNIT. */
static inline UnitId entry_unit(const json_t *entry, const char *name)
{
    return json_object_get(entry, name) ? int_at(entry, name) : NO_UNIT;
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
