/* Transactions, and taking them back. */
#include "game/game.h"

#include "game/log.h"
#include "game/trail.h"
#include "wording/translate.h"

static bool load_position(Game *game, int32_t number, GError **error)
{
    g_autoptr(Json) position = store_get(game->store, SHELF_POSITIONS, number, error);
    return position && position_load(game, position, error);
}

bool game_reload(Game *game, GError **error)
{
    game->stale = true;
    game->change_count = store_count(game->store, SHELF_POSITIONS, error);
    json_t *log = game->change_count >= 0 ? store_get_all(game->store, SHELF_LOG, error) : NULL;
    if (!log)
        return false;
    json_decref(game->log);
    game->log = log;
    game->news_from = json_array_size(log);
    if (!load_position(game, game->change_count - 1, error))
        return false;
    game->stale = (size_t)game->latest.log_length != json_array_size(log);
    return !game->stale || store_refuse_damaged(game->store, error);
}

static bool catch_up(Game *game, bool writing, GError **error)
{
    if (!store_begin(game->store, writing, error))
        return false;
    if ((!store_has_changed(game->store) && !game->stale) || game_reload(game, error))
        return true;
    store_rollback(game->store);
    return false;
}

bool game_refresh(Game *game, GError **error)
{
    return catch_up(game, false, error) && store_commit(game->store, error);
}

bool game_begin(Game *game, int32_t side, GError **error)
{
    if (!catch_up(game, true, error))
        return false;
    game->news_from = json_array_size(game->log);
    game->latest = (Change){side};
    trail_resume(game);
    return true;
}

bool game_keep(Game *game, size_t log_from, GError **error)
{
    game->latest.log_length = (int32_t)json_array_size(game->log);
    for (size_t index = log_from; index < json_array_size(game->log); index++)
        if (!store_put(game->store, SHELF_LOG, (int32_t)index, json_array_get(game->log, index), error))
            return false;
    g_autoptr(Json) position = position_save(game);
    return store_put(game->store, SHELF_POSITIONS, game->change_count - 1, position, error) &&
           store_commit(game->store, error);
}

static bool forget(Game *game)
{
    store_rollback(game->store);
    game->stale = true;
    game_refresh(game, NULL);
    return false;
}

bool game_end(Game *game, bool done, GError **error)
{
    game->change_count++;
    if (!done || !game_run(game, error))
        return forget(game);
    trail_rest(game);
    return game_keep(game, game->news_from, error) || forget(game);
}

int64_t game_undo_count(const Game *game)
{
    int64_t count = 0;
    for_each_json (entry, game->log)
        count += entry_is_undo(entry);
    return count;
}

/* An undo takes one change away, and leaves an entry that is never struck out. */
int64_t game_revision(const Game *game)
{
    return game->change_count + 2 * game_undo_count(game);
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
                     _("That move rolled dice or disclosed something, so only the umpire may undo it."));
}

/* The entries stay, struck out, so that every roll ever made can be verified. */
static void strike_out(Game *game, int32_t side)
{
    for (size_t index = (size_t)game->latest.log_length; index < json_array_size(game->log); index++) {
        json_t *entry = json_array_get(game->log, index);
        if (!entry_is_undo(entry))
            json_object_set_new(entry, "undone", json_true());
    }
    if (side == NO_SIDE)
        log_say(game, BOTH_SIDES, "undo", _("The umpire took back the last move. Any dice in it will fall again."));
    else
        log_say(game, BOTH_SIDES, "undo", _("%s took back the last move."), side_name(game, side));
}

bool game_undo(Game *game, int32_t side, GError **error)
{
    if (!catch_up(game, true, error))
        return false;
    if (!game_may_undo(game, side, error) || !load_position(game, game->change_count - 2, error))
        return forget(game);
    size_t from = (size_t)game->latest.log_length;
    game->news_from = json_array_size(game->log);
    game->change_count--;
    strike_out(game, side);
    return (store_trim(game->store, SHELF_POSITIONS, game->change_count, error) && game_keep(game, from, error)) ||
           forget(game);
}
