/* Shorthands for the tests of scenes. */
#pragma once

#include "session/game/games.h"
#include "session/store/record.h"

#include <hetman/scene.h>

static inline json_t *answer_of(char *text)
{
    assert_non_null(text);
    json_t *json = parse_json(text);
    hm_free(text);
    return json;
}

static inline json_t *scene_of(const hm_game *game, hm_seat seat)
{
    return answer_of(hm_game_scene(game, seat, 0, 0, NULL));
}

/* NULL if the scene has none of that name. */
static inline json_t *piece_named(const json_t *scene, const char *name)
{
    for_each_json (piece, json_at(scene, "position.pieces"))
        if (g_str_equal(text_at(piece, "name"), name))
            return piece;
    return NULL;
}

static inline const char *id_named(const json_t *scene, const char *name)
{
    return string_at(piece_named(scene, name), "id");
}

static inline void order(hm_game *game, const char *orders)
{
    hm_error *error = NULL;
    hm_game_order(game, NULL, orders, &error);
    assert_no_error(error);
}

static inline void assert_same_json(const json_t *one, const json_t *other)
{
    if (json_equal(one, other))
        return;
    g_autofree char *first = json_dumps(one, JSON_SORT_KEYS | JSON_ENCODE_ANY);
    g_autofree char *second = json_dumps(other, JSON_SORT_KEYS | JSON_ENCODE_ANY);
    size_t same = 0;
    while (first[same] == second[same])
        same++;
    same -= MIN(same, 200);
    fail_msg("...%.400s\ndiffers from\n...%.400s", first + same, second + same);
}
