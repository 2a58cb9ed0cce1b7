#include <hetman/play.h>

#include "api/bridge.h"
#include "engine/wording/translate.h"
#include "session/game/dice.h"
#include "session/game/report.h"
#include "session/game/typed_orders.h"

hm_game *hm_play_new(const hm_scenario *scenario, const char *side, const char *path, const hm_game_options *options,
                     hm_error **error)
{
    GameOptions chosen;
    if (!read_game_options(options, &chosen, error))
        return NULL;
    return (hm_game *)solo_create(as_loaded(scenario), side, chosen, path, as_gerror(error));
}

bool hm_play_is_saved(const char *path)
{
    return store_is_database(path);
}

hm_game *hm_play_copy(const hm_game *game, const char *path, hm_error **error)
{
    return store_copy(as_game(game)->store, path, as_gerror(error)) ? hm_game_open(path, error) : NULL;
}

int32_t hm_play_turn(const hm_game *game)
{
    return as_game(game)->battle.state->turn;
}

/* NO_SIDE on error. With no name, it is the side that is awaited. */
static int32_t player_of(const hm_game *game, const char *side, hm_error **error)
{
    const char *name = side ? side : hm_game_awaited_side(game);
    if (name)
        return side_named(as_game(game)->battle.scenario, name, NOWHERE, as_gerror(error));
    refuse_at(as_gerror(error), NOWHERE, _("The game is not waiting for orders."));
    return NO_SIDE;
}

bool hm_play_commands(const hm_game *game, const char *side, hm_error **error)
{
    int32_t index = player_of(game, side, error);
    return index != NO_SIDE && suits_the_prompt(as_game(game)->battle.scenario, as_gerror(error)) &&
           (hm_game_side_is_human(game, index) ||
            refuse_at(as_gerror(error), NOWHERE, _("No person commands %s."), hm_game_side(game, index)));
}

char *hm_play_position(const hm_game *game, const char *side, hm_style style, hm_error **error)
{
    /* It is the report for someone who has read the whole log. */
    Game read = *as_game(game);
    read.queued[0].log_from = read.queued[1].log_from = (int32_t)log_length(&read);
    return hm_game_show((const hm_game *)&read, side, HM_GAME_REPORT, style, error);
}

char *hm_play_spell_out(const hm_game *game, const char *side, const char *order, hm_error **error)
{
    int32_t index = player_of(game, side, error);
    return index == NO_SIDE ? NULL : spell_out_order(as_game(game), index, order);
}

char *hm_play_preview(const hm_game *game, const char *side, const char *orders, hm_error **error)
{
    int32_t index = player_of(game, side, error);
    return index == NO_SIDE ? NULL : preview_orders(as_game(game), index, orders, as_gerror(error));
}

char *hm_play_complete(const hm_game *game, const char *side, const char *start, hm_error **error)
{
    int32_t index = player_of(game, side, error);
    g_autofree char *text = g_utf8_make_valid(start, -1);
    return index == NO_SIDE ? NULL : completions(as_game(game), index, text);
}

bool hm_play_order_help(int index, hm_order_help *help)
{
    for (int number = 0; ruleset_at(number); number++) {
        const BoardRuleset *board = ruleset_at(number)->board;
        if (board && index-- == 0) {
            *help = (hm_order_help){ruleset_name(ruleset_at(number)), translate(board->help_command),
                                    translate(board->help)};
            return true;
        }
    }
    return false;
}

bool hm_play_delegate(hm_game *game, const char *side, hm_error **error)
{
    int32_t index = player_of(game, side, error);
    return index != NO_SIDE && hm_play_commands(game, side, error) &&
           solo_delegate(as_game(game), index, as_gerror(error));
}

bool hm_play_roll(hm_game *game, const char *text, hm_error **error)
{
    return enter_typed_roll(as_game(game), text, as_gerror(error));
}

bool hm_play_is_roll(const char *text)
{
    return is_typed_roll(text);
}
