#include "session/game/trail.h"

void trail_mark(Game *game, json_t *entry)
{
    g_autoptr(Json) changes = snapshot_update(game->trail, &game->battle);
    if (json_array_size(changes) > 0)
        json_object_set(entry, "moved", changes);
}

void trail_rest(Game *game)
{
    json_t *rest = json_object();
    trail_mark(game, rest);
    ledger_add(game->log, rest);
}

/* A game that was saved with no trail, or edited since, gets here in one stride. */
void trail_resume(Game *game)
{
    snapshot_take(game->trail, game->has_trail ? &game->battle : &game->loaded->opening);
    if (game->has_trail)
        return;
    for_each_logged (entry, game, 0)
        trail_follow(game->trail, entry);
    g_autoptr(Json) rest = json_object();
    trail_mark(game, rest);
    if (json_object_size(rest) > 0)
        ledger_add(game->log, g_steal_pointer(&rest));
}
