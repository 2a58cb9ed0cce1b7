/* A game as one seat sees it now. */
#include "session/scene/scene.h"

#include "engine/wording/translate.h"
#include "session/game/dice.h"
#include "session/game/log.h"
#include "session/game/report.h"
#include "session/miniatures/table.h"
#include "session/scene/profile.h"
#include "session/scene/roll.h"

static bool is_for_seat(const Game *game, int32_t seat)
{
    int32_t awaited = game_awaited_side(game);
    if (game_is_over(game) || seat == SPECTATOR || seat == NO_SIDE)
        return !game_is_over(game) && seat == NO_SIDE;
    return game->human[seat] && (awaited == seat || awaited == NO_SIDE || !game->human[awaited]);
}

/* A roll may be for units that every person in the game knows of, and that this seat does not. */
static bool is_secret_roll(const Game *game, int32_t seat)
{
    const Battle *battle = &game->battle;
    return battle->state->waiting == WAITING_FOR_ROLL && !seat_knows_of_roll(battle, seat);
}

static json_t *awaited_json(const Game *game, int32_t seat)
{
    if (is_secret_roll(game, seat))
        return json_pack("{sssnsssb}", "for", "dice", "side", "text", _("Waiting for dice."), "yours", false);
    const Prompt *prompt = view_prompt((View){&game->battle, seat});
    json_t *json = waiting_json(game, seat);
    json_object_update_new(
        json, json_pack("{sosb}", "side", side_json(game_awaited_side(game)), "yours", is_for_seat(game, seat)));
    if (json_object_get(json, "dice"))
        json_object_update_new(json_object_get(json, "dice"),
                               json_pack("{sbso}", "test", is_passed_or_failed(&game->battle.state->check), "text",
                                         json_of_text(pending_roll_text(game, seat))));
    if (prompt && !prompt_is_phase(prompt->kind))
        json_object_set_new(json, "unit", id_json(&game->battle, prompt->unit));
    if (prompt && !prompt_is_phase(prompt->kind) && view_unit((View){&game->battle, seat}, prompt->other))
        json_object_set_new(json, "other", id_json(&game->battle, prompt->other));
    return json;
}

json_t *game_setting(const Game *game)
{
    const json_t *players = json_object_get(game->setup, "players");
    return setting_json(game->loaded, (const char *[]){json_string_value(json_array_get(players, 0)),
                                                       json_string_value(json_array_get(players, 1))});
}

void add_outcome(json_t *json, const Battle *battle)
{
    json_object_update_new(json, json_pack("{soso}", "verdict", json_of_text(battle_verdict(battle)), "winner",
                                           side_json(battle->state->winner)));
}

/* False if the log has fewer entries than `from`. */
static bool add_story(json_t *scene, const Game *game, View view, size_t from)
{
    g_auto(Story) story;
    story_start(&story, view, &game->loaded->opening, from);
    tell_game(&story, game);
    json_t *sheets = story_profiles(&story);
    amend_profiles(sheets, game, view.side);
    json_object_update_new(scene, json_pack("{sososIsO}", "position", position_json(story.shown, view), "sheets",
                                            sheets, "log_from", (json_int_t)from, "log", story.log));
    return from <= story.count;
}

json_t *game_outline(const Game *game, int32_t seat)
{
    static const char *const ROLES[] = {"umpire", "first", "second", "spectator"};
    json_t *scene = game_setting(game);
    json_object_update_new(
        scene, json_pack("{ss sI sb sb so so so sb so sI}", "role", ROLES[seat - NO_SIDE], "revision",
                         (json_int_t)seat_revision(game, seat), "own_dice", game->own_dice, "miniatures",
                         at_table(game), "options", unit_options_json(game, seat), "side_options",
                         side_options_json(game, seat), "waiting", awaited_json(game, seat), "can_undo",
                         seat != SPECTATOR && game_may_undo(game, seat, NULL), "secret_hash",
                         json_of_text(secret_hash(game->secret)), "log_epoch", (json_int_t)game_log_epoch(game)));
    json_object_set_new(scene, "board", board_json(game, seat));
    add_outcome(scene, &game->battle);
    return scene;
}

json_t *game_scene(const Game *game, int32_t seat, int64_t log_epoch, size_t log_from)
{
    View view = {&game->battle, seat};
    json_t *scene = game_outline(game, seat);
    if (log_epoch != game_log_epoch(game) || !add_story(scene, game, view, log_from))
        add_story(scene, game, view, 0);
    return scene;
}
