/* What the server's files use of the library, GLib and Jansson. */
#pragma once

#include <glib.h>
#include <hetman/battle.h>
#include <hetman/campaign.h>
#include <hetman/language.h>
#include <hetman/scene.h>
#include <jansson.h>

#define _(text) hm_translate(text) // NOLINT(bugprone-reserved-identifier): gettext's own convention

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_error, hm_error_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_scenario, hm_scenario_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_game, hm_game_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_campaign, hm_campaign_close)

/* Takes JSON that the library wrote, or NULL. */
static inline json_t *parsed(char *text)
{
    json_t *json = text ? json_loads(text, 0, NULL) : NULL;
    hm_free(text);
    return json;
}
