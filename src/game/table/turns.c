/* From one turn to the next, and the end of the game. */
#include "game/table/case.h"

#include "battle/score.h"
#include "game/log.h"
#include "game/report.h"
#include "report/battle.h"
#include "wording/translate.h"

static bool has_no_field(const Game *game, GError **error)
{
    return !has_field(game) ||
           refuse_at(error, NOWHERE,
                     _("This game has a field, so it is played with 'hetman game orders'. For real miniatures, start "
                       "one from a scenario with 'field: none'."));
}

bool table_is_ready(const Game *game, GError **error)
{
    if (!has_no_field(game, error))
        return false;
    g_autofree char *waiting = waiting_text(game, NO_SIDE);
    if (game->battle.state->waiting == WAITING_FOR_ROLL)
        return refuse_at(error, NOWHERE, _("%s Give those dice first, with 'hetman game dice'."), waiting);
    return !game_is_over(game) || refuse_at(error, NOWHERE, "%s", waiting);
}

static bool end_phase(Game *game, Hand *hand, GError **error)
{
    if (!table_is_ready(game, error))
        return false;
    int32_t turn_start = (int32_t)json_array_size(game->log);
    if (game->battle.state->prompt.side == game->battle.state->first_side)
        game->posts[0].log_from = game->posts[1].log_from = turn_start;
    return allowed(game, input_order(game, &(Order){ORDER_DONE}), error) && (!hand || throw_awaited(game, hand, error));
}

bool table_next(Game *game, Hand *hand, GError **error)
{
    return game_begin(game, NO_SIDE, error) && game_end(game, end_phase(game, hand, error), error);
}

static bool roll_awaited(Game *game, GError **error)
{
    if (game->battle.state->waiting != WAITING_FOR_ROLL)
        return refuse_at(error, NOWHERE, _("The game is not waiting for dice."));
    if (game->faces->len > 0)
        return refuse_at(error, NOWHERE, _("Some dice of this roll have been given. Give the rest, or undo."));
    return throw_awaited(game, &(Hand){.roll = true}, error);
}

bool table_roll(Game *game, GError **error)
{
    return game_begin(game, NO_SIDE, error) && game_end(game, roll_awaited(game, error), error);
}

/* H7's margin for a draw, where the rules have one. */
static int32_t winner_by_score(const Battle *battle)
{
    int64_t lead = battle->state->sides[0].score - battle->state->sides[1].score;
    int64_t armies[SIDES] = {0};
    for_each_unit (id, battle)
        armies[battle->units[id].side] += battle->units[id].points;
    int32_t percent = battle->scenario->field_rules ? battle->scenario->field_rules->draw_percent : 0;
    return lead == 0 || ABS(lead) * 100 < MAX(armies[0], armies[1]) * percent ? NO_SIDE : lead < 0;
}

static bool conclude(Game *game, Ending ending, GError **error)
{
    Battle *battle = &game->battle;
    if (!game_is_over(game) ? !table_is_ready(game, error) : !has_no_field(game, error))
        return false;
    if (game_is_over(game) && !ending.decided && !ending.scored[0] && !ending.scored[1])
        return refuse_at(error, NOWHERE, _("The game is over."));
    if (!game_is_over(game))
        tell(battle, NOTE(BATTLE_ENDED, NO_UNIT, NO_UNIT));
    for (int32_t side = 0; side < SIDES; side++)
        if (ending.scored[side] || !game_is_over(game))
            battle->state->sides[side].score = ending.scored[side] ? ending.scores[side] : side_score(battle, side);
    battle->state->active_side = NO_SIDE;
    battle->state->winner = ending.decided ? ending.winner : winner_by_score(battle);
    if (!game_is_over(game))
        battle_finish(battle, battle->state->winner);
    g_autofree char *verdict = battle_verdict(battle);
    log_say(game, BOTH_SIDES, "game_ended", "%s.", verdict);
    return true;
}

bool table_end(Game *game, Ending ending, GError **error)
{
    return game_begin(game, NO_SIDE, error) && game_end(game, conclude(game, ending, error), error);
}
