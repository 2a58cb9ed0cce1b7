/* Starts a game from a scenario. */
#include "hosts/server/call.h"

static bool has_a_person(char **players)
{
    for (char **player = players; *player; player++)
        if (g_str_has_suffix(*player, "=human"))
            return true;
    return !*players;
}

static void create(HttpCall *call)
{
    g_auto(GameSource) source = {0};
    uint64_t seed = optional_seed(call);
    bool own_dice = optional_flag(call, "own_dice");
    /* With no person in it, the whole battle is played here. */
    if (!source_given(call, &source) || !has_room(call) || (!has_a_person(source.players) && !may_take_long(call)))
        return;
    g_autoptr(hm_scenario) scenario = source_load(&source, &call->error);
    hm_game_options options = {(const char *const *)source.players, has_field(call, "seed") ? &seed : NULL, own_dice};
    g_autofree char *file = folder_new_name(GAME_SUFFIX);
    g_autofree char *path = folder_path(call->server->folder, file);
    g_autoptr(hm_game) game = scenario ? hm_game_new(scenario, path, &options, &call->error) : NULL;
    g_autoptr(json_t) summary = game ? game_summary(call->server->folder, file, game) : NULL;
    if (summary)
        reply_json(call, json_pack("{sO}", "seats", json_object_get(summary, "seats")));
}

const HttpRoute games_routes[] = {
    {"POST", "/api/games", FOR_GUESTS, create, BODY_SCENARIO, .fields = SOURCE_FIELDS " seed own_dice"},
    {0},
};
