/* The players of `rules: company`. The real game is on a table, so only the random player makes up any marks. */
#include "systems/company/roster.h"

#include "engine/players/player.h"

static bool mark_at_random(Player *player, View view, Order *order)
{
    static const OrderKind KINDS[] = {ORDER_CLASH, ORDER_CLASH, ORDER_RECOVER, ORDER_SEND_TO_REAR};
    Random random = player_random(player, view);
    int32_t count = view.battle->state->unit_count;
    for (int32_t tries = random_below(&random, 2) * count; tries > 0; tries--) {
        order->kind = KINDS[random_below(&random, COUNT_OF(KINDS))];
        order->unit = random_below(&random, count);
        order->target = random_below(&random, count);
        if (is_legal(view, order) && view.battle->units[order->unit].status != STATUS_DESTROYED)
            return true;
    }
    return false;
}

static Order roster_choose(Player *player, View view)
{
    Order order = {ORDER_DONE};
    if (player->kind == PLAYER_RANDOM)
        return mark_at_random(player, view, &order) ? order : (Order){ORDER_DONE};
    const RosterState *roster = view.battle->own;
    for_each_unit (id, view.battle)
        if (view.battle->units[id].side == view.side && !roster->sides[view.side].closed)
            return (Order){ORDER_HOLD, id, .choice = CLOSE_ROSTER};
    return order;
}

const Players company_players = {roster_choose, roster_choose};
