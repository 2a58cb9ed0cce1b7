#include "game/trail.h"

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
    json_array_append_new(game->log, rest);
}

/* A game that was saved with no trail gets here in one stride. */
void trail_resume(Game *game)
{
    snapshot_take(game->trail, &game->loaded->opening);
    for_each_json (entry, game->log)
        trail_follow(game->trail, entry);
    g_autoptr(Json) rest = json_object();
    trail_mark(game, rest);
    if (json_object_size(rest) > 0)
        json_array_append(game->log, rest);
}
