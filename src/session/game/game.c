/* Making and opening a game, and its transactions: each change, and taking one back. */
#include "session/game/game.h"

#include "engine/wording/translate.h"
#include "session/game/commanders.h"
#include "session/game/dice.h"
#include "session/game/log.h"
#include "session/game/seat.h"
#include "session/miniatures/table.h"

Game *game_assemble(Store *store, json_t *setup, GError **error)
{
    Game *game = g_new(Game, 1);
    *game = (Game){
        .store = store,
        .setup = setup,
        .secret = text_at(setup, "secret"),
        .own_dice = flag_at(setup, "own_dice"),
        .rulings = g_array_new(false, true, sizeof(Ruling)),
        .inputs = json_array(),
        .faces = g_array_new(false, false, sizeof(int32_t)),
        .bookmarks = g_ptr_array_new(),
        .log = ledger_new(store, SHELF_LOG),
    };
    game->loaded =
        setup ? scenario_load(json_object_get(setup, "scenario"), json_object_get(setup, "traits"), error) : NULL;
    if (!game->loaded || !seat_commanders(game, error)) {
        game_close(game);
        return NULL;
    }
    game->standing = g_new0(StandingOrders, game->loaded->opening.state->capacity);
    game->battle = opening_copy(game->loaded);
    game->boundary = opening_copy(game->loaded);
    game->snapshot = snapshot_new(&game->battle);
    log_listen(game);
    return game;
}

Game *game_create(const LoadedScenario *scenario, GameOptions options, const char *path, GError **error)
{
    g_autoptr(Json) players = choose_players(scenario, options.players, error);
    g_autofree char *secret = players ? secret_new(options.seed, error) : NULL;
    Store *store = secret ? store_create(STORE_GAME, path, error) : NULL;
    if (!store)
        return NULL;
    options.own_dice |= uses_miniatures(scenario->scenario.ruleset);
    json_t *setup = json_pack("{sssbsoso}", "secret", secret, "own_dice", options.own_dice, "scenario",
                              scenario_save(scenario), "traits", libraries_save(&scenario->scenario));
    json_object_update(setup, players);
    g_autoptr(Game) game = game_assemble(store, setup, error);
    if (!game)
        return NULL;
    g_autofree char *hash = secret_hash(secret);
    log_say(game, BOTH_SIDES, "secret_hash", _("The SHA-256 hash of the dice's secret is %s."), hash);
    game->latest.by = UMPIRE_SEAT;
    game->change_count = 1;
    bool made = game_run(game, error);
    if (made && options.prepare)
        options.prepare(game, options.context);
    log_checkpoint(game);
    made = made && store_put(store, SHELF_SETUP, 0, setup, error) && game_keep(game, error);
    return made ? g_steal_pointer(&game) : NULL;
}

Game *game_open(const char *path, GError **error)
{
    Store *store = store_open(STORE_GAME, path, error);
    if (!store)
        return NULL;
    int32_t count = store_count(store, SHELF_SETUP, error);
    if (count == 0)
        refuse_at(error, (Place){.file = path}, _("Hetman saved this file, but it is not a game."));
    g_autoptr(Game) game = game_assemble(store, count > 0 ? store_get(store, SHELF_SETUP, 0, error) : NULL, error);
    if (!game || !game_load(game, error) || !store_commit(store, error))
        return NULL;
    /* A file that cannot be written can still be looked at. */
    if (game->needs_repair && game_begin(game, UMPIRE_SEAT, NULL))
        game_end(game, true, NULL);
    return g_steal_pointer(&game);
}

void game_close(Game *game)
{
    if (!game)
        return;
    store_close(game->store);
    json_decref(game->setup);
    free_commanders(game);
    json_decref(game->inputs);
    ledger_free(game->log);
    g_ptr_array_unref(game->bookmarks);
    g_array_unref(game->rulings);
    g_array_unref(game->faces);
    g_free(game->standing);
    g_free(game->snapshot);
    g_free(game->battle.state);
    g_free(game->boundary.state);
    scenario_free(game->loaded);
    g_free(game);
}

/* Transactions: loading a game, changing it, and taking a change back. */

/* A game that waits for a person's dice is saved as the rolls since its last order. If the rules have changed since,
 * those may lead elsewhere. The game then goes on from the last that still fits, and the rest are rolled again. */
bool load_what_fits(Game *game, json_t *position, PositionLoader *load, GError **error)
{
    json_t *inputs = json_object_get(position, "inputs_since");
    size_t saved = json_array_size(inputs);
    for (size_t left = saved; !load(game, position, left == 0 ? error : NULL); left--) {
        if (left == 0)
            return false;
        json_array_remove(inputs, left - 1);
        json_object_del(position, "faces");
    }
    game->needs_repair =
        json_array_size(inputs) < saved || (saved > 0 && game->battle.state->waiting != WAITING_FOR_ROLL);
    return true;
}

static size_t first_lost_roll(const Game *game)
{
    for_each_logged (entry, game, 0)
        if (!flag_at(entry, "undone") &&
            int_at(json_object_get(entry, "roll"), "number") > (int32_t)game->battle.state->rolls)
            return entry_walk.index;
    return log_length(game);
}

bool game_repair(Game *game, GError **error)
{
    if (!game->needs_repair)
        return true;
    game->needs_repair = game->has_snapshots = false;
    g_array_set_size(game->faces, 0);
    if (!log_strike_out(game, first_lost_roll(game), error))
        return false;
    log_resume(game);
    log_say(game, BOTH_SIDES, "undo",
            _("The rules have changed since this game was saved, so any dice that no longer fit are rolled again."));
    game->undo_count++;
    bool ran = game_run(game, error);
    log_checkpoint(game);
    return ran;
}

/* One of format 1 has no count of the undos, which is then given as 0. */
static bool load_position(Game *game, int32_t *undos, GError **error)
{
    g_autoptr(Json) position = version_last(game->store, SHELF_POSITIONS, error);
    game->has_snapshots = json_object_get(position, UNDOS_KEY);
    *undos = int_at(position, UNDOS_KEY);
    return position && load_what_fits(game, position, position_load, error);
}

bool game_load(Game *game, GError **error)
{
    game->stale = true;
    game->change_count = store_count(game->store, SHELF_POSITIONS, error);
    int32_t length = game->change_count >= 0 ? store_count(game->store, SHELF_LOG, error) : -1;
    if (length < 0)
        return false;
    ledger_reset(game->log, (size_t)length);
    game->news_from = (size_t)length;
    if (!load_position(game, &game->undo_count, error))
        return false;
    if (!game->has_snapshots)
        for_each_logged (entry, game, 0)
            game->undo_count += entry_is_undo(entry);
    game->stale = !ledger_was_read(game->log, error) ||
                  (game->latest.log_length != length && !store_refuse_damaged(game->store, error));
    return !game->stale;
}

/* Another copy of the game will do, however it went on, but the scenario and players cannot change under a handle. */
static bool follow_replacement(Game *game, GError **error)
{
    if (store_replacements(game->store) == game->replacements)
        return true;
    g_autoptr(Json) setup = store_get(game->store, SHELF_SETUP, 0, error);
    if (!setup || (!json_equal(setup, game->setup) &&
                   !refuse_at(error, NOWHERE, _("The game's file has been replaced by that of another game."))))
        return false;
    game->replacements = store_replacements(game->store);
    game->revision_base = game_revision(game);
    return true;
}

static bool catch_up(Game *game, bool writing, GError **error)
{
    if (!store_begin(game->store, writing, error))
        return false;
    game->stale |= store_has_changed(game->store);
    if (!game->stale || (follow_replacement(game, error) && game_load(game, error)))
        return true;
    store_rollback(game->store);
    return false;
}

bool game_refresh(Game *game, GError **error)
{
    return catch_up(game, false, error) && store_commit(game->store, error);
}

static bool forget(Game *game)
{
    store_rollback(game->store);
    game->stale = true;
    game_refresh(game, NULL);
    return false;
}

bool game_begin(Game *game, Seat seat, GError **error)
{
    if (!catch_up(game, true, error))
        return false;
    game->news_from = log_length(game);
    ledger_reset(game->log, game->news_from);
    remember_outlooks(game);
    game->latest = (Change){seat};
    log_resume(game);
    return game_repair(game, error) || forget(game);
}

bool game_keep(Game *game, GError **error)
{
    game->latest.log_length = (int32_t)log_length(game);
    game->has_snapshots = true;
    g_autoptr(Json) position = position_save(game);
    json_object_set_new(position, UNDOS_KEY, json_integer(game->undo_count));
    return ledger_write(game->log, error) && version_push(game->store, SHELF_POSITIONS, position, error) &&
           store_commit(game->store, error);
}

bool game_end(Game *game, bool done, GError **error)
{
    game->change_count++;
    if (!done || !game_run(game, error))
        return forget(game);
    log_checkpoint(game);
    count_unnoticed(game);
    return game_keep(game, error) || forget(game);
}

int64_t game_log_epoch(const Game *game)
{
    return game->revision_base + game->undo_count + 1;
}

/* An undo takes one change away, and leaves an entry that is never struck out. */
int64_t game_revision(const Game *game)
{
    return game->revision_base + game->change_count + 2 * (int64_t)game->undo_count;
}

bool game_may_undo(const Game *game, Seat seat, GError **error)
{
    if (game->change_count < 2)
        return refuse_at(error, NOWHERE, _("There is nothing to undo."));
    if (seat.side == NO_SIDE || is_solo_player(game, seat))
        return true;
    if (!same_seat(game->latest.by, seat))
        return refuse_at(error, NOWHERE, _("%s did not make the last move, so only the umpire may undo it."),
                         commander_at(game, seat)->name);
    if (game->latest.moved_ally)
        return refuse_at(error, NOWHERE, _("That move set off an ally's orders, so only the umpire may undo it."));
    return !game->latest.sealed ||
           refuse_at(error, NOWHERE,
                     _("That move rolled dice, disclosed something or came near a hiding place, so only the umpire "
                       "may undo it."));
}

bool game_undo(Game *game, Seat seat, GError **error)
{
    if (!catch_up(game, true, error))
        return false;
    game->news_from = log_length(game);
    ledger_reset(game->log, game->news_from);
    /* The position before is taken off too, to be kept again with the log's new length. */
    if (!game_may_undo(game, seat, error) || !version_pop(game->store, SHELF_POSITIONS, error) ||
        !load_position(game, &(int32_t){0}, error) || !version_pop(game->store, SHELF_POSITIONS, error) ||
        !log_strike_out(game, (size_t)game->latest.log_length, error))
        return forget(game);
    for_each_commander (commander, game)
        commander->allies_changes = 0;
    game->change_count--;
    game->undo_count++;
    log_resume(game);
    if (seat.side == NO_SIDE)
        log_say(game, BOTH_SIDES, "undo", _("The umpire took back the last move. Any dice in it will fall again."));
    else
        log_say(game, BOTH_SIDES, "undo", _("%s took back the last move."), side_name(game, seat.side));
    return (game_repair(game, error) && game_keep(game, error)) || forget(game);
}
