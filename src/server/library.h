/* What the server's files use of the library, GLib and Jansson. */
#pragma once

#include <glib.h>
#include <hetman/battle.h>
#include <hetman/game.h>
#include <hetman/language.h>
#include <jansson.h>

#if __has_include(<hetman/scene.h>)
#include <hetman/scene.h>
#else
/* Until the library has scenes, the routes that need them answer 503. */
typedef enum hm_seat { HM_SEAT_FIRST, HM_SEAT_SECOND, HM_SEAT_UMPIRE, HM_SEAT_SPECTATOR } hm_seat;
static inline char *no_scene(const void *subject G_GNUC_UNUSED, ...)
{
    return NULL;
}
#define hm_game_revision(game) 0
#define hm_game_scene no_scene
#define hm_game_reach no_scene
#define hm_game_try no_scene
#define hm_game_replay no_scene
#define hm_battle_replay no_scene
#define hm_replay_page no_scene
#define hm_scenario_scene no_scene
#endif

#define _(text) hm_translate(text) // NOLINT(bugprone-reserved-identifier): gettext's own convention

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_error, hm_error_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_scenario, hm_scenario_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_game, hm_game_close)

/* Takes JSON that the library wrote, or NULL. */
static inline json_t *parsed(char *text)
{
    json_t *json = text ? json_loads(text, 0, NULL) : NULL;
    hm_free(text);
    return json;
}
