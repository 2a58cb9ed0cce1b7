#include "game/export.h"

#include "game/dice.h"
#include "game/log.h"
#include "game/report.h"
#include "wording/text.h"
#include "wording/translate.h"

#define FORMAT_KEY "hetman_game"

static json_t *rolls_json(const Game *game, int32_t side)
{
    json_t *rolls = json_array();
    for_each_json (entry, game->log) {
        json_t *roll = json_copy(json_object_get(entry, "roll"));
        if (!roll)
            continue;
        json_object_set_new(roll, "undone", json_boolean(flag_at(entry, "undone")));
        if (entry_is_for(entry, side))
            json_object_set_new(roll, "text", json_string(wording_at(entry, "text")));
        json_array_append_new(rolls, roll);
    }
    return rolls;
}

json_t *game_export(const Game *game, int32_t side)
{
    json_t *json = json_pack("{si}", FORMAT_KEY, STORE_FORMAT);
    json_object_update_new(json, report_json(game, side));
    json_object_set_new(json, "events", log_json(game, side, 0));
    if (side == NO_SIDE || game_is_over(game))
        json_object_update_new(json, json_pack("{sssiso}", "secret", game->secret, "roll_count",
                                               (int)game->battle.state->rolls, "rolls", rolls_json(game, side)));
    if (side == NO_SIDE)
        json_object_update_new(
            json, json_pack("{sOsosO}", "setup", game->setup, "position", position_save(game), "log", game->log));
    return json;
}

static bool is_export(const json_t *export, GError **error)
{
    if (int_at(export, FORMAT_KEY) < 1)
        return refuse_at(error, NOWHERE, _("This is not a game that Hetman exported."));
    return int_at(export, FORMAT_KEY) <= STORE_FORMAT ||
           refuse_at(error, NOWHERE, _("A newer Hetman exported this game, in format %d. This one reads format %d."),
                     int_at(export, FORMAT_KEY), STORE_FORMAT);
}

json_t *export_of_file(const char *path, GError **error)
{
    Store *store = store_open(path, error);
    int32_t count = store ? store_count(store, SHELF_POSITIONS, error) : -1;
    g_autoptr(Json) setup = count >= 0 ? store_get(store, SHELF_SETUP, 0, error) : NULL;
    g_autoptr(Json) position = setup ? store_get(store, SHELF_POSITIONS, count - 1, error) : NULL;
    g_autoptr(Json) log = position ? store_get_all(store, SHELF_LOG, error) : NULL;
    store_close(store);
    return json_pack("{sisOsOsO}", FORMAT_KEY, STORE_FORMAT, "setup", setup, "position", position, "log", log);
}

/* Within an entry, what makes no sense is passed over where it is read. */
static bool import_log(Game *game, const json_t *log, GError **error)
{
    for_each_json (entry, log) {
        if (!json_is_object(entry))
            return refuse_saved(error, "log");
        json_array_append_new(game->log, json_deep_copy(entry));
    }
    return true;
}

Game *game_import(const json_t *export, const char *path, GError **error)
{
    json_t *setup = json_object_get(export, "setup");
    if (!is_export(export, error) ||
        (!setup &&
         !refuse_at(error, NOWHERE, _("This export holds one side's view. Only the umpire's can be imported."))))
        return NULL;
    Store *store = store_create(path, error);
    g_autoptr(Game) game = store ? game_assemble(store, json_deep_copy(setup), error) : NULL;
    if (!game || !position_import(game, json_object_get(export, "position"), error) ||
        !import_log(game, json_object_get(export, "log"), error))
        return NULL;
    game->change_count = 1;
    game->news_from = json_array_size(game->log);
    return store_put(store, SHELF_SETUP, 0, setup, error) && game_keep(game, 0, error) ? g_steal_pointer(&game) : NULL;
}

static bool matches_secret(const char *secret, const json_t *json, const LoggedRoll *logged)
{
    Roll roll;
    roll_by_secret(secret, logged->number, &logged->check, &roll);
    g_autoptr(Json) faces = faces_json(&roll);
    return roll.result == logged->result && json_equal(faces, json_object_get(json, "faces"));
}

static bool has_honest_secret(const json_t *export, const char *published, GError **error)
{
    g_autofree char *hash = secret_hash(text_at(export, "secret"));
    if (!*text_at(export, "secret"))
        return refuse_at(error, NOWHERE, _("The secret is given out only when the game is over."));
    if (!g_str_equal(hash, text_at(export, "secret_hash")) || (published && g_ascii_strcasecmp(hash, published) != 0))
        return refuse_at(error, NOWHERE, _("The secret does not match the hash that was published."));
    return true;
}

json_t *export_verify(const json_t *export, const char *hash, GError **error)
{
    int32_t counts[DICE_UMPIRE + 1] = {0};
    int32_t standing = 0;
    int32_t undone = 0;
    if (!is_export(export, error) || !has_honest_secret(export, hash, error))
        return NULL;
    for_each_json (json, json_object_get(export, "rolls")) {
        LoggedRoll roll;
        if (!logged_roll_read(json, &roll, error))
            return NULL;
        if (roll.source == DICE_SECRET && !matches_secret(text_at(export, "secret"), json, &roll)) {
            refuse_at(error, NOWHERE, _("Roll %d is not what the secret gives."), roll.number);
            return NULL;
        }
        if (!flag_at(json, "undone") && roll.number != standing + 1)
            break;
        undone += flag_at(json, "undone");
        standing += !flag_at(json, "undone");
        counts[roll.source] += !flag_at(json, "undone");
    }
    if (standing != int_at(export, "roll_count") ||
        (size_t)standing + (size_t)undone != json_array_size(json_object_get(export, "rolls"))) {
        refuse_at(error, NOWHERE, _("Roll %d is missing or out of its place."), standing + 1);
        return NULL;
    }
    return json_pack("{sssisisisi}", "secret_hash", text_at(export, "secret_hash"), "verified", counts[DICE_SECRET],
                     "entered", counts[DICE_TABLE], "overruled", counts[DICE_UMPIRE], "undone", undone);
}

char *verification_text(const json_t *verification)
{
    return g_strdup_printf(_("The secret matches the hash %s.\nRolls that it gives: %d\nRolls entered by hand: %d\n"
                             "Rolls overruled by the umpire: %d\nRolls undone: %d\n"),
                           text_at(verification, "secret_hash"), int_at(verification, "verified"),
                           int_at(verification, "entered"), int_at(verification, "overruled"),
                           int_at(verification, "undone"));
}
