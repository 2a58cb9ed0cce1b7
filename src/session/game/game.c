/* Making, opening and closing a game. */
#include "session/game/game.h"

#include "engine/wording/translate.h"
#include "session/game/dice.h"
#include "session/game/log.h"
#include "session/miniatures/table.h"

#include <string.h>

#define HUMAN "human"

static bool seat_players(Game *game, GError **error)
{
    game->workspace = g_malloc(player_workspace_size(&game->loaded->opening));
    for (int32_t side = 0; side < SIDES; side++) {
        const char *name = json_string_value(json_array_get(json_object_get(game->setup, "players"), side));
        int32_t kind = name ? choice_index(PLAYER_NAMES, name) : -1;
        game->human[side] = g_strcmp0(name, HUMAN) == 0;
        if (kind < 0 && !game->human[side])
            return refuse_saved(error, "players");
        player_start(&game->players[side], game->human[side] ? PLAYER_USUAL : (PlayerKind)kind,
                     players_seed(game->secret), game->workspace);
    }
    return true;
}

Game *game_assemble(Store *store, json_t *setup, GError **error)
{
    Game *game = g_new(Game, 1);
    *game = (Game){
        .store = store,
        .setup = setup,
        .secret = text_at(setup, "secret"),
        .own_dice = flag_at(setup, "own_dice"),
        .queued = {{json_array()}, {json_array()}},
        .rulings = g_array_new(false, true, sizeof(Ruling)),
        .inputs = json_array(),
        .faces = g_array_new(false, false, sizeof(int32_t)),
        .bookmarks = g_ptr_array_new(),
        .log = ledger_new(store, SHELF_LOG),
    };
    game->loaded =
        setup ? scenario_load(json_object_get(setup, "scenario"), json_object_get(setup, "traits"), error) : NULL;
    if (!game->loaded || !seat_players(game, error)) {
        game_close(game);
        return NULL;
    }
    game->standing = g_new0(StandingOrders, game->loaded->opening.state->capacity);
    game->battle = opening_copy(game->loaded);
    game->boundary = opening_copy(game->loaded);
    game->snapshot = snapshot_new(&game->battle);
    log_listen(game);
    return game;
}

static bool is_player(const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return choice_index(PLAYER_NAMES, lower) >= 0;
}

static bool name_player(const LoadedScenario *loaded, const char *assignment, const char *names[SIDES], GError **error)
{
    const char *sign = strrchr(assignment, '=');
    PlayerKind kinds[SIDES];
    bool human = sign && g_ascii_strcasecmp(sign + 1, HUMAN) == 0;
    if (sign && !human && !is_player(sign + 1)) {
        g_autofree char *others = g_strjoinv(", ", (char **)PLAYER_NAMES);
        return refuse_at(error, NOWHERE, _("There is no player '%s'. It must be one of: human, %s."), sign + 1, others);
    }
    if (!human && !assign_player(&loaded->scenario, kinds, assignment, error))
        return false;
    g_autofree char *name = g_strndup(assignment, (size_t)(strrchr(assignment, '=') - assignment));
    int32_t side = side_named(&loaded->scenario, name, NOWHERE, error);
    if (side != NO_SIDE)
        names[side] = human ? HUMAN : PLAYER_NAMES[kinds[side]];
    return side != NO_SIDE;
}

/* If nobody is named as human, it is a game between people, but for the sides given to other players. */
static json_t *choose_players(const LoadedScenario *loaded, const char *const *assignments, GError **error)
{
    const char *names[SIDES] = {0};
    for (int32_t side = 0; side < SIDES; side++)
        names[side] = loaded->human[side] ? HUMAN : NULL;
    for (; assignments && *assignments; assignments++)
        if (!name_player(loaded, *assignments, names, error))
            return NULL;
    bool anyone = g_strcmp0(names[0], HUMAN) == 0 || g_strcmp0(names[1], HUMAN) == 0;
    for (int32_t side = 0; side < SIDES; side++)
        if (!names[side])
            names[side] = anyone ? PLAYER_NAMES[loaded->players[side]] : HUMAN;
    return json_pack("[ss]", names[0], names[1]);
}

Game *game_create(const LoadedScenario *scenario, GameOptions options, const char *path, GError **error)
{
    g_autoptr(Json) players = choose_players(scenario, options.players, error);
    g_autofree char *secret = players ? secret_new(options.seed, error) : NULL;
    Store *store = secret ? store_create(STORE_GAME, path, error) : NULL;
    if (!store)
        return NULL;
    options.own_dice |= uses_miniatures(scenario->scenario.ruleset);
    json_t *setup = json_pack("{sOsssbsoso}", "players", players, "secret", secret, "own_dice", options.own_dice,
                              "scenario", scenario_save(scenario), "traits", libraries_save(&scenario->scenario));
    g_autoptr(Game) game = game_assemble(store, setup, error);
    if (!game)
        return NULL;
    g_autofree char *hash = secret_hash(secret);
    log_say(game, BOTH_SIDES, "secret_hash", _("The SHA-256 hash of the dice's secret is %s."), hash);
    game->latest.side = NO_SIDE;
    game->change_count = 1;
    bool made = game_run(game, error);
    log_checkpoint(game);
    made = made && store_put(store, SHELF_SETUP, 0, setup, error) && game_keep(game, error);
    return made ? g_steal_pointer(&game) : NULL;
}

Game *game_open(const char *path, GError **error)
{
    Store *store = store_open(STORE_GAME, path, error);
    if (!store)
        return NULL;
    int32_t count = store_count(store, SHELF_SETUP, error);
    if (count == 0)
        refuse_at(error, (Place){.file = path}, _("Hetman saved this file, but it is not a game."));
    g_autoptr(Game) game = game_assemble(store, count > 0 ? store_get(store, SHELF_SETUP, 0, error) : NULL, error);
    if (!game || !game_load(game, error) || !store_commit(store, error))
        return NULL;
    /* A file that cannot be written can still be looked at. */
    if (game->needs_repair && game_begin(game, NO_SIDE, NULL))
        game_end(game, true, NULL);
    return g_steal_pointer(&game);
}

void game_close(Game *game)
{
    if (!game)
        return;
    store_close(game->store);
    json_decref(game->setup);
    json_decref(game->queued[0].orders);
    json_decref(game->queued[1].orders);
    json_decref(game->inputs);
    ledger_free(game->log);
    g_ptr_array_unref(game->bookmarks);
    g_array_unref(game->rulings);
    g_array_unref(game->faces);
    g_free(game->standing);
    g_free(game->snapshot);
    g_free(game->workspace);
    g_free(game->battle.state);
    g_free(game->boundary.state);
    scenario_free(game->loaded);
    g_free(game);
}
