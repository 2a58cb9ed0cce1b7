/* Makes saved games of those that 0.2.0 kept in a browser. */
#include "hosts/server/call.h"

#include <hetman/pocket.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_pocket, hm_pocket_close)

/* It follows from the game, so that two tabs, or two imports, make one file. Two guests may hold games that are alike,
 * and neither may be given the other's. */
static char *file_for(const HttpCall *call, const char *key, const char *salt)
{
    g_autofree char *own = g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)salt, strlen(salt), key, -1);
    return g_strdup_printf("pocket-%.16s" GAME_SUFFIX, is_host(call) ? key : own);
}

static bool makes_sense(const hm_pocket *pocket, size_t index)
{
    g_autoptr(hm_game) in_memory = hm_pocket_game(pocket, index, NULL, NULL);
    return in_memory != NULL;
}

/* A game that makes no sense has an `error`. Any other failure refuses the call, which can safely be made again. */
static void inherit_game(HttpCall *call, const hm_pocket *pocket, size_t index, const char *salt, json_t *entry)
{
    const Folder *folder = call->server->folder;
    g_autofree char *file = file_for(call, hm_pocket_key(pocket, index), salt);
    g_autofree char *path = folder_path(folder, file);
    g_autoptr(hm_error) fault = NULL;
    bool is_wanted = !g_file_test(path, G_FILE_TEST_EXISTS);
    if (is_wanted && !has_room(call))
        return;
    g_autoptr(hm_game) game = is_wanted ? hm_pocket_game(pocket, index, path, &fault) : NULL;
    json_object_set_new(entry, "new", json_boolean(game));
    if (!game && g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_clear_pointer(&fault, hm_error_free);
        game = hm_game_open(path, &fault);
    }
    if (game) {
        g_autoptr(json_t) summary = game_summary(folder, file, game);
        json_object_set(entry, "seats", json_object_get(summary, "seats"));
    } else if (is_wanted ? !makes_sense(pocket, index) : hm_error_is_bad_input(fault)) {
        g_autofree char *message = folder_censor(folder, hm_error_message(fault));
        json_object_set_new(entry, "error", json_string(message));
    } else {
        call->error = g_steal_pointer(&fault);
        refuse_with_error(call);
    }
}

static void inherit(HttpCall *call)
{
    const char *text = needed_text(call, "export");
    const char *salt = is_host(call) ? "" : needed_text(call, "salt");
    g_auto(GStrv) except = optional_texts(call, "except");
    g_autoptr(hm_pocket) pocket = is_refused(call) ? NULL : hm_pocket_parse(text, &call->error);
    if (!pocket)
        return;
    json_t *games = json_array();
    const char *key = NULL;
    for (size_t index = 0; !is_refused(call) && (key = hm_pocket_key(pocket, index)); index++) {
        if (g_strv_contains((const char *const *)except, key))
            continue;
        json_t *entry = json_pack("{ssss}", "key", key, "name", hm_pocket_name(pocket, index));
        json_array_append_new(games, entry);
        inherit_game(call, pocket, index, salt, entry);
    }
    reply_json(call, json_pack("{so}", "games", games));
}

const HttpRoute pocket_routes[] = {
    {"POST", "/api/games/inherit", FOR_GUESTS, inherit, BODY_SCENARIO, .fields = "export except salt", .is_long = true},
    {0},
};
