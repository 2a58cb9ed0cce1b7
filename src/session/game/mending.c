#include "session/game/mending.h"

#include "session/game/log.h"
#include "session/game/trail.h"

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
    game->astray = json_array_size(inputs) < saved || (saved > 0 && game->battle.state->waiting != WAITING_FOR_ROLL);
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

bool game_mend(Game *game, GError **error)
{
    if (!game->astray)
        return true;
    game->astray = game->has_trail = false;
    g_array_set_size(game->faces, 0);
    if (!log_strike_out(game, first_lost_roll(game), error))
        return false;
    trail_resume(game);
    log_say(game, BOTH_SIDES, "undo",
            _("The rules have changed since this game was saved, so any dice that no longer fit are rolled again."));
    game->undo_count++;
    bool ran = game_run(game, error);
    trail_rest(game);
    return ran;
}
