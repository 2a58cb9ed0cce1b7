/* Exports: writing one, importing it, and checking its dice. */
#include "engine/wording/translate.h"
#include "session/game/dice.h"
#include "session/game/log.h"
#include "session/game/report.h"
#include "session/pocket/pocket.h"

#define FORMAT_KEY "hetman_game"

static void write_rolls(LongText *writer, const Game *game, int32_t side)
{
    long_text_list(writer, "rolls");
    for_each_logged (entry, game, 0) {
        json_t *roll =
            json_is_object(json_object_get(entry, "roll")) ? json_copy(json_object_get(entry, "roll")) : NULL;
        if (!roll)
            continue;
        json_object_set_new(roll, "undone", json_boolean(flag_at(entry, "undone")));
        if (entry_is_for(entry, side))
            json_object_set_new(roll, "text", json_string(entry_wording(entry, side)));
        long_text_item(writer, roll);
    }
}

char *game_export(const Game *game, Seat seat)
{
    int32_t side = seat.side;
    bool has_rolls = side == NO_SIDE || game_is_over(game);
    json_t *json = json_pack("{si}", FORMAT_KEY, STORE_FORMAT);
    json_object_update_new(json, report_json(game, seat));
    if (has_rolls)
        json_object_update_new(
            json, json_pack("{sssi}", "secret", game->secret, "roll_count", (int)game->battle.state->rolls));
    if (side == NO_SIDE)
        json_object_update_new(json, json_pack("{sOso}", "setup", game->setup, "position", position_save(game)));
    LongText writer = long_text_start(json, true);
    write_events(&writer, game, side, 0);
    if (has_rolls)
        write_rolls(&writer, game, side);
    if (side == NO_SIDE) {
        long_text_list(&writer, "log");
        for_each_logged (entry, game, 0)
            long_text_item(&writer, json_incref(entry));
    }
    return long_text_finish(&writer);
}

bool export_read(LongJson *export, const char *path, GError **error)
{
    static const char *const LISTS[] = {"events", "rolls", "log", NULL};
    if (store_is_database(path))
        return refuse_at(error, (Place){.file = path},
                         _("This is a saved game, not an export. Make one with 'hetman game export'."));
    return long_json_read(export, path, LISTS, _("This is not the JSON that 'hetman game export' writes: %s."), error);
}

static bool is_export(const json_t *export, GError **error)
{
    if (is_pocket_export(export))
        return refuse_at(error, NOWHERE,
                         _("This is an export of the offline page, which may hold several games. Restore it as a "
                           "backup, or give its file to 'hetman game import'."));
    if (int_at(export, FORMAT_KEY) < 1)
        return refuse_at(error, NOWHERE, _("This is not a game that Hetman exported."));
    return int_at(export, FORMAT_KEY) <= STORE_FORMAT ||
           refuse_at(error, NOWHERE, _("A newer Hetman exported this game, in format %d. This one reads format %d."),
                     int_at(export, FORMAT_KEY), STORE_FORMAT);
}

/* A game with no log yet. Only an older version's position may have been overtaken by the rules. */
static Game *start_import(const json_t *setup, const json_t *position, bool older, const char *path, GError **error)
{
    Store *store = store_create(STORE_GAME, path, error);
    g_autoptr(Game) game = store ? game_assemble(store, json_deep_copy(setup), error) : NULL;
    g_autoptr(Json) own = json_deep_copy(position);
    bool started = game && store_put(store, SHELF_SETUP, 0, setup, error) &&
                   (older ? load_what_fits(game, own, position_import, error) : position_import(game, own, error));
    return started ? g_steal_pointer(&game) : NULL;
}

/* Within an entry, what makes no sense is passed over where it is read. */
static bool import_entry(void *context, json_t *entry, GError **error)
{
    Game *game = context;
    if (!json_is_object(entry))
        return refuse_saved(error, "log");
    game->undo_count += entry_is_undo(ledger_add(game->log, json_deep_copy(entry)));
    return ledger_spill(game->log, error);
}

static bool finish_import(Game *game, GError **error)
{
    game->change_count = store_count(game->store, SHELF_POSITIONS, NULL) + 1;
    game->news_from = log_length(game);
    log_resume(game);
    return game_repair(game, error) && game_keep(game, error);
}

Game *game_import(const LongJson *export, const char *path, GError **error)
{
    json_t *setup = json_object_get(export->json, "setup");
    if (!is_export(export->json, error) ||
        (!setup &&
         !refuse_at(error, NOWHERE, _("This export holds one side's view. Only the umpire's can be imported."))))
        return NULL;
    g_autoptr(Game) game = start_import(setup, json_object_get(export->json, "position"),
                                        int_at(export->json, FORMAT_KEY) < STORE_FORMAT, path, error);
    return game && long_json_each(export, "log", import_entry, game, error) && finish_import(game, error)
               ? g_steal_pointer(&game)
               : NULL;
}

static bool adopt_log(Game *game, Store *saved, GError **error)
{
    int32_t length = store_count(saved, SHELF_LOG, error);
    g_autoptr(Ledger) log = ledger_new(saved, SHELF_LOG);
    ledger_reset(log, (size_t)MAX(length, 0));
    for_each_entry (entry, log, 0)
        if (!import_entry(game, entry, error))
            return false;
    return length >= 0 && ledger_was_read(log, error);
}

/* `context` is a game to try it on, which stands at the position after it. */
static json_t *adopt_earlier_position(void *context, const json_t *position)
{
    Game *trial = context;
    int32_t later_length = trial->latest.log_length;
    g_autoptr(Json) own = json_deep_copy(position);
    battle_copy(&trial->loaded->opening, trial->boundary.state);
    if (!load_what_fits(trial, own, position_import, NULL) || trial->needs_repair ||
        trial->latest.log_length > later_length)
        return NULL;
    json_t *checked = position_save(trial);
    if (json_object_get(position, UNDOS_KEY))
        json_object_set_new(checked, UNDOS_KEY, json_integer(0)); /* only the last position's count is read */
    return checked;
}

/* One that the rules have overtaken, or that makes no sense, costs the game its undo steps and nothing else. */
static bool adopt_undo_steps(Game *game, Store *saved, GError **error)
{
    Store *nowhere = store_create(STORE_GAME, NULL, error);
    g_autoptr(Game) trial = nowhere ? game_assemble(nowhere, json_incref(game->setup), error) : NULL;
    if (!trial)
        return false;
    trial->latest.log_length = (int32_t)log_length(game);
    return versions_copy_earlier(saved, game->store, SHELF_POSITIONS, adopt_earlier_position, trial) ||
           store_trim(game->store, SHELF_POSITIONS, 0, error);
}

Game *game_adopt(const char *saved_path, const char *path, GError **error)
{
    g_autoptr(Store) saved = store_open(STORE_GAME, saved_path, error);
    g_autoptr(Json) setup = saved ? store_get(saved, SHELF_SETUP, 0, error) : NULL;
    g_autoptr(Json) position = setup ? version_last(saved, SHELF_POSITIONS, error) : NULL;
    g_autoptr(Game) game = position ? start_import(setup, position, true, path, error) : NULL;
    bool adopted =
        game && adopt_log(game, saved, error) && adopt_undo_steps(game, saved, error) && finish_import(game, error);
    return adopted ? g_steal_pointer(&game) : NULL;
}

/* Less what only serves undo. */
static json_t *bare_position(const Game *game)
{
    json_t *position = position_save(game);
    json_object_del(position, "change");
    return position;
}

/* Less a checkpoint at its end, which an import of format 1 adds. */
static size_t told_length(const Game *game)
{
    size_t length = log_length(game);
    if (length > 0)
        for_each_logged (entry, game, log_length(game) - 1)
            length -= entry_is_checkpoint(entry);
    return length;
}

bool game_includes(const Game *game, const Game *earlier)
{
    if (!json_equal(game->setup, earlier->setup) || !ledgers_agree(game->log, earlier->log, told_length(earlier)))
        return false;
    /* An order that waits for its phase is not yet in the log. */
    g_autoptr(Json) now = bare_position(game);
    g_autoptr(Json) then = bare_position(earlier);
    return told_length(game) > told_length(earlier) || json_equal(now, then);
}

static bool matches_secret(const char *secret, const json_t *json, const LoggedRoll *logged)
{
    Roll roll;
    roll_by_secret(secret, logged->number, &logged->check, &roll);
    g_autoptr(Json) faces = faces_json(&roll);
    return roll.result == logged->result && json_equal(faces, json_object_get(json, "faces"));
}

static bool has_honest_secret(const json_t *export, const char *published, GError **error)
{
    g_autofree char *hash = secret_hash(text_at(export, "secret"));
    if (!*text_at(export, "secret"))
        return refuse_at(error, NOWHERE, _("The secret is given out only when the game is over."));
    if (!g_str_equal(hash, text_at(export, "secret_hash")) || (published && g_ascii_strcasecmp(hash, published) != 0))
        return refuse_at(error, NOWHERE, _("The secret does not match the hash that was published."));
    return true;
}

typedef struct Audit {
    const char *secret;
    int32_t counts[DICE_UMPIRE + 1], standing, undone;
} Audit;

static bool refuse_gap(const Audit *audit, GError **error)
{
    return refuse_at(error, NOWHERE, _("Roll %d is missing or out of its place."), audit->standing + 1);
}

static bool audit_roll(void *context, json_t *json, GError **error)
{
    Audit *audit = context;
    LoggedRoll roll;
    if (!logged_roll_read(json, &roll, error))
        return false;
    if (roll.source == DICE_SECRET && !matches_secret(audit->secret, json, &roll))
        return refuse_at(error, NOWHERE, _("Roll %d is not what the secret gives."), roll.number);
    bool stands = !flag_at(json, "undone");
    if (stands && roll.number != audit->standing + 1)
        return refuse_gap(audit, error);
    audit->undone += !stands;
    audit->standing += stands;
    audit->counts[roll.source] += stands;
    return true;
}

json_t *export_verify(const LongJson *export, const char *hash, GError **error)
{
    const json_t *json = export->json;
    Audit audit = {text_at(json, "secret")};
    if (!is_export(json, error) || !has_honest_secret(json, hash, error) ||
        !long_json_each(export, "rolls", audit_roll, &audit, error) ||
        (audit.standing != int_at(json, "roll_count") && !refuse_gap(&audit, error)))
        return NULL;
    return json_pack("{sssisisisi}", "secret_hash", text_at(json, "secret_hash"), "verified", audit.counts[DICE_SECRET],
                     "entered", audit.counts[DICE_TABLE], "overruled", audit.counts[DICE_UMPIRE], "undone",
                     audit.undone);
}

char *verification_text(const json_t *verification)
{
    return g_strdup_printf(_("The secret matches the hash %s.\nRolls that it gives: %d\nRolls entered by hand: %d\n"
                             "Rolls overruled by the umpire: %d\nRolls undone: %d\n"),
                           text_at(verification, "secret_hash"), int_at(verification, "verified"),
                           int_at(verification, "entered"), int_at(verification, "overruled"),
                           int_at(verification, "undone"));
}
