/* Starts a game, from a scenario or an upload. */
#include "server/source.h"

#include <glib/gstdio.h>
#include <hetman/play.h>

static void reply_seats(Call *call, const char *file, const hm_game *game)
{
    g_autoptr(json_t) summary = game ? game_summary(call->server->folder, file, game) : NULL;
    reply_json(call, json_pack("{sO}", "seats", json_object_get(summary, "seats")));
}

static void create(Call *call)
{
    g_auto(Source) source = {0};
    uint64_t seed = (uint64_t)optional_number(call, "seed", 0, HM_SEED_LIMIT - 1, 0);
    bool own_dice = optional_flag(call, "own_dice");
    g_autoptr(hm_scenario) scenario =
        source_given(call, &source) && has_room(call) ? source_load(&source, &call->error) : NULL;
    if (!scenario)
        return;
    hm_game_options options = {(const char *const *)source.players, has_field(call, "seed") ? &seed : NULL, own_dice};
    g_autofree char *file = folder_new_name(GAME_SUFFIX);
    g_autofree char *path = folder_path(call->server->folder, file);
    g_autoptr(hm_game) game = hm_game_new(scenario, path, &options, &call->error);
    reply_seats(call, file, game);
}

static hm_game *adopt(const char *upload, const char *path, hm_error **error)
{
    if (!hm_play_is_saved(upload))
        return hm_game_import(upload, path, error);
    g_autoptr(hm_game) game = hm_game_open(upload, error);
    return game ? hm_play_copy(game, path, error) : NULL;
}

/* The upload's temporary name means nothing to whoever sent it. */
static void refuse_upload(Call *call, const char *name)
{
    g_autofree char *message = folder_censor(call->server->folder, hm_error_message(call->error));
    g_autoptr(GString) text = g_string_new(message);
    g_string_replace(text, name, "upload", 0);
    refuse(call, hm_error_is_bad_input(call->error) ? STATUS_BAD_REQUEST : STATUS_UNAVAILABLE, "%s", text->str);
}

/* It is read under a name that is not listed, so a bad one never appears among the games. */
static void upload(Call *call)
{
    const Folder *folder = call->server->folder;
    g_autofree char *name = folder_new_name(".upload");
    g_autofree char *temporary = folder_path(folder, name);
    if (!has_room(call))
        return;
    if (!g_file_set_contents_full(temporary, call->request->body, (gssize)call->request->size,
                                  G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL)) {
        refuse(call, STATUS_UNAVAILABLE, _("The upload could not be saved. The server's disk may be full."));
        return;
    }
    g_autofree char *file = folder_new_name(GAME_SUFFIX);
    g_autofree char *path = folder_path(folder, file);
    g_autoptr(hm_game) game = adopt(temporary, path, &call->error);
    g_unlink(temporary);
    if (game)
        reply_seats(call, file, game);
    else if (call->error)
        refuse_upload(call, name);
}

const Route games_routes[] = {
    {"POST", "/api/games", FOR_GUESTS, create, BODY_SCENARIO},
    {"POST", "/api/games/upload", FOR_GUESTS, upload, BODY_GAME},
    {0},
};
