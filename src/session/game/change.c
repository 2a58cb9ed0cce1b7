/* Transactions: loading a game, changing it, and taking a change back. */
#include "engine/wording/translate.h"
#include "session/game/game.h"
#include "session/game/log.h"
#include "session/game/seat.h"
#include "session/store/ledger.h"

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

/* In a change: if the game needs repair, strikes out what no longer happened, says so, and plays on. */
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

#define UNDOS_KEY "undos"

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

bool game_begin(Game *game, int32_t side, GError **error)
{
    if (!catch_up(game, true, error))
        return false;
    game->news_from = log_length(game);
    ledger_reset(game->log, game->news_from);
    remember_outlooks(game);
    game->latest = (Change){side};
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

bool game_may_undo(const Game *game, int32_t side, GError **error)
{
    if (game->change_count < 2)
        return refuse_at(error, NOWHERE, _("There is nothing to undo."));
    if (side == NO_SIDE || (game->human[side] && !game->human[!side]))
        return true;
    if (game->latest.side != side)
        return refuse_at(error, NOWHERE, _("%s did not make the last move, so only the umpire may undo it."),
                         side_name(game, side));
    return !game->latest.sealed ||
           refuse_at(error, NOWHERE,
                     _("That move rolled dice, disclosed something or came near a hiding place, so only the umpire "
                       "may undo it."));
}

bool game_undo(Game *game, int32_t side, GError **error)
{
    if (!catch_up(game, true, error))
        return false;
    game->news_from = log_length(game);
    ledger_reset(game->log, game->news_from);
    /* The position before is taken off too, to be kept again with the log's new length. */
    if (!game_may_undo(game, side, error) || !version_pop(game->store, SHELF_POSITIONS, error) ||
        !load_position(game, &(int32_t){0}, error) || !version_pop(game->store, SHELF_POSITIONS, error) ||
        !log_strike_out(game, (size_t)game->latest.log_length, error))
        return forget(game);
    game->change_count--;
    game->undo_count++;
    log_resume(game);
    if (side == NO_SIDE)
        log_say(game, BOTH_SIDES, "undo", _("The umpire took back the last move. Any dice in it will fall again."));
    else
        log_say(game, BOTH_SIDES, "undo", _("%s took back the last move."), side_name(game, side));
    return (game_repair(game, error) && game_keep(game, error)) || forget(game);
}
