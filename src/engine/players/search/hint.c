/* Advice for a person: the search plans his turn, and walks through it in an imagined battle. */
#include "engine/players/search/search.h"
#include "engine/players/search/tasks.h"
#include "engine/players/search/trial.h"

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

/* Once the meter has run out the ground is not as it really is. Only a move is sure to be legal all the same, since it
 * names a goal and not a path. */
static void walk_through(Trials *trials, Player *player, Hint *hint)
{
    View view = trials->view;
    Battle *world = &trials->world;
    while (hint->count < hint->room && reach_own_phase(world, view.side, view.battle->state->turn, trials->luck)) {
        Order order = follow_plan(player, (View){world, view.side});
        hint->hurried = meter_has_run_out(&trials->meter);
        bool needs_ground = order.kind != ORDER_MOVE && order.kind != ORDER_HOLD && order.kind != ORDER_DONE;
        bool sound = !(hint->hurried && needs_ground) && !rests_on_a_guess(view, &order);
        if (sound && order.reason.id != NO_NOTE)
            hint->orders[hint->count++] = order;
        if (sound || order.kind != ORDER_CHARGE) /* a charge that is dropped leaves the unit its move */
            battle_order(world, &order);
    }
}

void search_hint(View view, PlayerKind level, void *workspace, Hint *hint)
{
    const Prompt *prompt = view_prompt(view);
    if (!prompt || hint->room == 0)
        return;
    Player player;
    player_start(&player, level, (Seed){0}, workspace);
    if (!view.battle->ruleset->field || !prompt_is_phase(prompt->kind)) {
        hint->orders[hint->count++] = player_choose(&player, view);
        return;
    }
    search_plan(&player, view);
    Trials *trials = trials_open(&player, view);
    trials->meter = (Meter){.limit = hint->work};
    imagine_anew(trials);
    walk_through(trials, &player, hint);
}
