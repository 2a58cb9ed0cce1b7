/* Everything that needs no person: dice, the other players, standing orders, and orders already queued. */
#include "engine/wording/translate.h"
#include "session/game/dice.h"
#include "session/game/game.h"
#include "session/game/log.h"
#include "session/game/rehearsal.h"
#include "session/miniatures/table.h"

/* With no refusal, it was never tried. */
static void lapse(Game *game, int32_t side, const json_t *queued, Note refusal)
{
    json_t *entry = log_add(game, BIT(side), "order_lapsed");
    in_each_language (own) {
        g_autofree char *reason = refusal.id == NO_NOTE ? g_strdup(_("The turn ended before it came up."))
                                                        : note_text_for(game, side, refusal);
        log_word(entry, _("The order '%s' lapsed. %s"), text_at(queued, "words"), reason);
    }
}

static void expire_queue(Game *game, int32_t side)
{
    OrderQueue *queue = &game->queued[side];
    if (queue->turn == game->battle.state->turn && !game_is_over(game))
        return;
    for_each_json (queued, queue->orders)
        lapse(game, side, queued, NOTHING_TO_NOTE);
    json_array_clear(queue->orders);
    queue->closes = false;
}

/* The first queued order that belongs to this phase and can still be obeyed. */
static bool take_queued_order(Game *game, View view, Order *order)
{
    json_t *orders = game->queued[view.side].orders;
    for (size_t index = 0; index < json_array_size(orders);) {
        const json_t *queued = json_array_get(orders, index);
        *order = (Order){0};
        record_load(json_object_get(queued, "order"), ORDER_KEYS, order, NULL);
        Note refusal = view_refusal(view, order);
        if (refusal.id == H6_WRONG_ORDER) {
            index++;
            continue;
        }
        if (refusal.id != NO_NOTE)
            lapse(game, view.side, queued, refusal);
        json_array_remove(orders, index);
        if (refusal.id == NO_NOTE)
            return true;
    }
    return false;
}

/* False if a person must be asked. */
static bool next_order(Game *game, Order *order)
{
    const Prompt *prompt = &game->battle.state->prompt;
    const OrderQueue *queue = &game->queued[prompt->side];
    View view = {&game->battle, prompt->side};
    if (at_table(game))
        return false;
    if (!game->human[view.side]) {
        *order = player_choose(&game->players[view.side], view);
        return true;
    }
    if (!prompt_is_phase(prompt->kind))
        return standing_reply(game, view, order);
    if (take_queued_order(game, view, order))
        return true;
    *order = (Order){ORDER_DONE};
    return queue->closes || json_array_size(queue->orders) > 0;
}

bool game_run(Game *game, GError **error)
{
    const State *state = game->battle.state;
    battle_advance(&game->battle);
    for (Order order;;) {
        if (!ledger_spill(game->log, error))
            return false;
        for (int32_t side = 0; side < SIDES; side++)
            expire_queue(game, side);
        if (state->waiting == WAITING_FOR_ROLL && roll_unaided(game))
            continue;
        if (state->waiting == WAITING_FOR_ROLL && !game->own_dice)
            return fail_with(error, _("The rules refused a roll of their own. This is a fault in Hetman."));
        if (state->waiting != WAITING_FOR_ORDER || !next_order(game, &order))
            return true;
        if (input_order(game, &order).id != NO_NOTE)
            return fail_with(error, _("A player gave an illegal order. This is a fault in Hetman."));
    }
}

int32_t game_awaited_side(const Game *game)
{
    const State *state = game->battle.state;
    if (state->waiting == WAITING_FOR_ORDER)
        return state->prompt.side;
    return state->waiting == WAITING_FOR_ROLL && state->roller != NO_UNIT ? game->battle.units[state->roller].side
                                                                          : NO_SIDE;
}

/* Standing orders. Unless it is told otherwise a unit holds when charged, pursues, breaks through into any enemy that
 * it can expect to beat, and stays hidden. */

/* The nearest enemy within reach at whom the order is legal. */
static bool aim_at_nearest(View view, Length reach, bool only_weaker, Order *order)
{
    const Battle *battle = view.battle;
    const Unit *unit = &battle->units[order->unit];
    Order tried = *order;
    order->target = NO_UNIT;
    for_each_unit (id, battle) {
        const Unit *enemy = view_enemy(view, view.side, id);
        tried.target = id;
        if (!enemy || box_gap(&unit->box, &enemy->box) > reach || refusal_ahead(view, &tried).id != NO_NOTE ||
            (only_weaker && battle->ruleset->field->prospect(battle, order->unit, id,
                                                             box_face_toward(&enemy->box, unit->box.centre)) < 0))
            continue;
        reach = box_gap(&unit->box, &enemy->box);
        order->target = id;
    }
    return order->target != NO_UNIT;
}

bool standing_reply(const Game *game, View view, Order *order)
{
    const Prompt *prompt = view_prompt(view);
    const StandingOrders *standing = &game->standing[prompt->unit];
    StandingReply reply = REPLY_NO;
    bool acts = false;
    *order = (Order){ORDER_HOLD, prompt->unit, NO_UNIT};
    if (prompt->kind == PROMPT_CHARGED) {
        reply = standing->retreats;
        order->kind = ORDER_RETREAT;
        acts = reply == REPLY_YES;
    } else if (prompt->kind == PROMPT_PURSUIT) {
        reply = standing->pursues;
        order->kind = ORDER_PURSUE;
        acts = reply != REPLY_NO;
    } else if (prompt->kind == PROMPT_BREAKTHROUGH) {
        reply = standing->breaks_through;
        order->kind = ORDER_CHARGE;
        acts = reply != REPLY_NO && aim_at_nearest(view, FAR_AWAY, reply == REPLY_USUAL, order);
    }
    if (!acts || view_refusal(view, order).id != NO_NOTE)
        *order = (Order){ORDER_HOLD, prompt->unit, NO_UNIT};
    return reply != REPLY_ASK;
}

bool pursuit_order(View view, UnitId id, Order *order)
{
    const FieldRuleset *rules = view.battle->ruleset->field;
    UnitId quarry = rules && rules->quarry ? rules->quarry(view.battle, id) : NO_UNIT;
    if (quarry != NO_UNIT)
        *order = (Order){ORDER_CHARGE, id, quarry};
    return quarry != NO_UNIT;
}

bool standing_order(const Game *game, View view, UnitId id, Order *order)
{
    const Unit *unit = &view.battle->units[id];
    Length reach = game->standing[id].ambush;
    if (unit->side != view.side)
        return false;
    if (game->standing[id].pursues == REPLY_YES && pursuit_order(view, id, order))
        return refusal_ahead(view, order).id == NO_NOTE;
    if (!unit->hidden || reach == 0)
        return false;
    *order = (Order){unit->build.range > 0 ? ORDER_SHOOT : ORDER_CHARGE, id};
    if (aim_at_nearest(view, reach, false, order))
        return true;
    order->kind = ORDER_CHARGE;
    return aim_at_nearest(view, reach, false, order);
}
