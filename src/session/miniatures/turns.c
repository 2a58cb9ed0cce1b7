/* From one turn to the next, and the end of the game. */
#include "session/miniatures/case.h"

#include "engine/battle/presence.h"
#include "engine/battle/score.h"
#include "engine/wording/translate.h"
#include "render/battle.h"
#include "session/game/dice.h"
#include "session/game/log.h"
#include "session/game/report.h"

static bool has_no_field(const Game *game, GError **error)
{
    return !has_field(game) ||
           refuse_at(error, NOWHERE,
                     _("This game has a field, so it is played with 'hetman game orders'. For real miniatures, start "
                       "one from a scenario with 'field: none'."));
}

bool takes_orders(const Game *game, GError **error)
{
    return !at_table(game) || allowed(game, NOTE(TABLE_NO_ORDERS, NO_UNIT, NO_UNIT), error);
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
    game->posts[0].log_from = game->posts[1].log_from = (int32_t)log_length(game);
    return allowed(game, input_order(game, &(Order){ORDER_DONE}), error) && (!hand || throw_awaited(game, hand, error));
}

bool table_next(Game *game, Hand *hand, GError **error)
{
    return game_begin(game, NO_SIDE, error) && game_end(game, end_phase(game, hand, error), error);
}

static bool roll_awaited(Game *game, GError **error)
{
    if (!awaits_dice(game, error))
        return false;
    if (game->faces->len > 0)
        return refuse_at(error, NOWHERE, _("Some dice of this roll have been given. Give the rest, or undo."));
    return throw_awaited(game, &(Hand){.roll = true}, error);
}

bool table_roll(Game *game, GError **error)
{
    return game_begin(game, NO_SIDE, error) && game_end(game, roll_awaited(game, error), error);
}

bool table_regroup(Game *game, UnitId id, UnitId host, GError **error)
{
    Battle *battle = &game->battle;
    const Unit *unit = &battle->units[id];
    const TableRules *rules = table_rules_of(battle);
    if (host != NO_UNIT || unit->host != NO_UNIT)
        return rules->regroup ? allowed(game, rules->regroup(battle, id, host), error)
                              : refuse_at(error, NOWHERE, _("These rules do not provide for that."));
    if (!is_engaged(unit))
        return refuse_at(error, NOWHERE, _("%s is not in melee."), unit->name);
    disengage(battle, id);
    tell(battle, NOTE(TABLE_PARTED, id, NO_UNIT));
    return true;
}

static void end_by_the_rules(Battle *battle)
{
    battle->state->waiting = WAITING_FOR_NOTHING;
    table_rules_of(battle)->conclude(battle);
}

void end_on_points(Battle *battle)
{
    end_battle(battle, NO_SIDE);
}

static void take_scores_by_the_rules(Battle *battle)
{
    g_auto(Battle) copy = battle_clone(battle);
    end_by_the_rules(&copy);
    for (int32_t side = 0; side < SIDES; side++)
        battle->state->sides[side].score = copy.state->sides[side].score;
}

static void end_as_stated(Game *game, Ending ending)
{
    Battle *battle = &game->battle;
    State *state = battle->state;
    if (!game_is_over(game)) {
        tell(battle, NOTE(BATTLE_ENDED, NO_UNIT, NO_UNIT));
        take_scores_by_the_rules(battle);
    }
    for (int32_t side = 0; side < SIDES; side++)
        state->sides[side].score = ending.scored[side] ? ending.scores[side] : state->sides[side].score;
    int64_t lead = state->sides[0].score - state->sides[1].score;
    state->winner = ending.decided ? ending.winner : lead == 0 ? NO_SIDE : lead < 0;
    state->active_side = NO_SIDE;
    if (!game_is_over(game))
        battle_finish(battle, state->winner);
}

static bool conclude(Game *game, Ending ending, GError **error)
{
    bool stated = ending.decided || ending.scored[0] || ending.scored[1];
    if (game_is_over(game) && stated ? !has_no_field(game, error) : !table_is_ready(game, error))
        return false;
    if (stated)
        end_as_stated(game, ending);
    else
        end_by_the_rules(&game->battle);
    json_t *entry = log_add(game, BOTH_SIDES, "game_ended");
    in_each_language (own) {
        g_autofree char *verdict = battle_verdict(&game->battle);
        log_word(entry, "%s.", verdict);
    }
    return true;
}

bool table_end(Game *game, Ending ending, GError **error)
{
    return game_begin(game, NO_SIDE, error) && game_end(game, conclude(game, ending, error), error);
}
