/* Advice for a person: the search plans his turn, and walks through it in an imagined battle. */
#include "players/search/search.h"
#include "players/search/tasks.h"
#include "players/search/trial.h"

/* On an enemy that is only imagined, or on where imagined dice have put a real one. */
static bool rests_on_a_guess(View view, const Order *order)
{
    if (order->kind == ORDER_CHARGE)
        return !is_legal(view, order);
    bool aimed = order->kind == ORDER_SHOOT || order->kind == ORDER_CAST;
    return (aimed && !view_unit(view, order->target)) ||
           (order->reason.other != NO_UNIT && !view_unit(view, order->reason.other));
}

/* Whatever single decisions come up on the way are declined. False once the side has no more phases to play. */
static bool reach_own_phase(Battle *battle, int32_t side, int32_t turn, Seed luck)
{
    const State *state = battle->state;
    while (state->waiting != BATTLE_OVER && state->turn == turn) {
        if (state->waiting == WAITING_FOR_ROLL)
            battle_roll(battle, luck);
        else if (prompt_is_phase(state->prompt.kind))
            return state->prompt.side == side;
        else
            battle_order(battle, &(Order){ORDER_HOLD, state->prompt.unit});
    }
    return false;
}

int32_t search_hint(View view, PlayerKind level, void *workspace, Order *orders, int32_t room)
{
    const Prompt *prompt = view_prompt(view);
    if (!prompt || room == 0)
        return 0;
    Player player;
    player_start(&player, level, (Seed){0}, workspace);
    orders[0] = player_choose(&player, view);
    if (!view.battle->ruleset->field || !prompt_is_phase(prompt->kind))
        return 1;

    Trials *trials = trials_open(&player, view);
    imagine_anew(trials);
    Battle *world = &trials->world;
    Order order = orders[0];
    int32_t count = 0;
    while (count < room) {
        bool sound = !rests_on_a_guess(view, &order);
        if (sound && order.reason.id != NO_NOTE)
            orders[count++] = order;
        if (sound || order.kind != ORDER_CHARGE) /* a charge that is dropped leaves the unit its move */
            battle_order(world, &order);
        if (!reach_own_phase(world, view.side, view.battle->state->turn, trials->luck))
            break;
        order = follow_plan(&player, (View){world, view.side});
    }
    return count;
}
