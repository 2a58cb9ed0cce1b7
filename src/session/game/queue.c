/* Whose order comes next. People's orders wait in their queues for their phases, and a phase is done only when every
 * commander of the side is done with it. */
#include "engine/battle/deployment.h"
#include "engine/wording/translate.h"
#include "session/game/lasting.h"
#include "session/game/log.h"
#include "session/game/options.h"
#include "session/miniatures/table.h"

void open_queue(Game *game, Commander *commander)
{
    OrderQueue *queue = &commander->queue;
    if (queue->turn != game->battle.state->turn)
        queue->log_from = (int32_t)log_length(game);
    queue->turn = game->battle.state->turn;
}

bool has_queued_order(const Commander *commander, UnitId id)
{
    for_each_element (const QueuedOrder, queued, commander->queue.orders)
        if (queued->order.kind != ORDER_DONE && queued->order.unit == id)
            return true;
    return false;
}

char *refusal_text(const Game *game, int32_t side, Note refusal)
{
    return refusal.id == H6_WRONG_ORDER ? g_strdup(_("That order cannot be given now, or later in this turn."))
                                        : note_text_for(game, side, refusal);
}

/* With no refusal, it was never tried. */
static void lapse(Game *game, int32_t side, const QueuedOrder *queued, Note refusal)
{
    json_t *entry = log_add(game, BIT(side), "order_lapsed");
    in_each_language (own) {
        g_autofree char *reason = refusal.id == NO_NOTE ? g_strdup(_("The turn ended before it came up."))
                                                        : refusal_text(game, side, refusal);
        log_word(entry, _("The order '%s' lapsed. %s"), queued->words, reason);
    }
}

void expire_queues(Game *game)
{
    for_each_commander (commander, game) {
        OrderQueue *queue = &commander->queue;
        if (queue->turn == game->battle.state->turn && !game_is_over(game))
            continue;
        for_each_element (const QueuedOrder, queued, queue->orders)
            if (!queued->is_fallback)
                lapse(game, commander->seat.side, queued, NOTHING_TO_NOTE);
        g_array_set_size(queue->orders, 0);
        queue->closes = queue->delegated = false;
    }
}

static guint count_alternatives(const GArray *orders, guint index)
{
    guint count = 0;
    while (index + count + 1 < orders->len && g_array_index(orders, QueuedOrder, index + count + 1).is_fallback)
        count++;
    return count;
}

/* An ORDER_DONE stays until all are done. The umpire may have given a unit to an ally since its order. */
static OrderVerdict weigh_queued(const Game *game, const Commander *commander, guint index, bool is_promoted,
                                 Order *order, Note *refusal)
{
    const GArray *orders = commander->queue.orders;
    const QueuedOrder *queued = &g_array_index(orders, QueuedOrder, index);
    View view = seat_view(game, commander->seat);
    *order = queued->order;
    *refusal = NOTE(H6_NOT_YOURS, NO_UNIT, NO_UNIT);
    if (order->kind == ORDER_DONE)
        return VERDICT_WAITS;
    if (!view_unit(view, order->unit) || !seat_commands(game, commander->seat, order->unit))
        return VERDICT_REFUSED;
    /* An alternative that is needed only once its phase has passed must not keep the turn going. */
    bool hurried = is_promoted && refusal_ahead(view, order).id == H6_WRONG_ORDER;
    for (guint later = count_alternatives(orders, index); later > 0; later--)
        hurried |= cannot_wait(view, &queued[later].order);
    return weigh_order(view, queued->described, hurried, order, refusal);
}

static void fall_back(Game *game, int32_t side, QueuedOrder *next, Note refusal)
{
    next->is_fallback = false;
    if (refusal.id == H6_NOT_YOURS || !view_unit((View){&game->battle, side}, next->order.unit))
        return;
    json_t *entry = log_add(game, BIT(side), "order_replaced");
    in_each_language (own) {
        g_autofree char *reason = refusal_text(game, side, refusal);
        log_word(entry, _("%s goes on to the alternative. %s"), game->battle.units[next->order.unit].name, reason);
    }
}

/* His first order that belongs to this phase and can still be obeyed. */
static bool take_queued_order(Game *game, Commander *commander, Order *order)
{
    GArray *orders = commander->queue.orders;
    bool is_promoted = false;
    for (guint index = 0; index < orders->len;) {
        QueuedOrder *queued = &g_array_index(orders, QueuedOrder, index);
        guint alternatives = count_alternatives(orders, index);
        Note refusal;
        OrderVerdict verdict = weigh_queued(game, commander, index, is_promoted, order, &refusal);
        is_promoted = verdict == VERDICT_REFUSED && alternatives > 0;
        if (verdict == VERDICT_WAITS) {
            index += 1 + alternatives;
        } else if (verdict == VERDICT_STANDS) {
            g_array_remove_range(orders, index, 1 + alternatives);
            return true;
        } else {
            if (alternatives > 0)
                fall_back(game, commander->seat.side, queued + 1, refusal);
            else
                lapse(game, commander->seat.side, queued, refusal);
            g_array_remove_index(orders, index);
        }
    }
    return false;
}

/* A person's plans are his secret, so only his side hears why a unit acts as it does. */
static bool take_planned_order(Game *game, Commander *commander, View view, Order *order)
{
    if (!commander->human || commander->queue.delegated ||
        !next_planned_order(&commander->player, view, game->standing, order))
        return false;
    if (order->reason.id != NO_NOTE)
        tell_side(&game->battle, view.side, order->reason);
    order->reason = NOTHING_TO_NOTE;
    return true;
}

static void take_word_that_he_is_done(Commander *commander)
{
    GArray *orders = commander->queue.orders;
    guint index = 0;
    while (index < orders->len && g_array_index(orders, QueuedOrder, index).order.kind != ORDER_DONE)
        index++;
    if (index < orders->len)
        g_array_remove_index(orders, index);
}

/* Whatever is left in his queue is for a later phase. */
static bool is_done(const Commander *commander)
{
    return commander->queue.closes || commander->queue.delegated || commander->queue.orders->len > 0;
}

bool has_troops(const Game *game, const Commander *commander)
{
    const Battle *battle = &game->battle;
    for_each_of_side (id, battle, commander->seat.side)
        if (seat_commands(game, commander->seat, id) &&
            (is_on_field(&battle->units[id]) || (!battle->state->begun && awaits_deployment(&battle->units[id]))))
            return true;
    return commander->player.wings == EVERY_WING;
}

static bool can_charge_anyone(const Game *game, Seat seat)
{
    View view = seat_view(game, seat);
    for_each_of_side (id, view.battle, seat.side) {
        if (!seat_commands(game, seat, id))
            continue;
        for_each_enemy (enemy, view, seat.side)
            if (is_legal(view, &(Order){ORDER_CHARGE, id, enemy}))
                return true;
    }
    return false;
}

/* Most turns have no charge in them, and his allies need not wait to be told so before they move. */
bool holds_up_the_phase(const Game *game, const Commander *commander)
{
    if (is_done(commander) || !has_troops(game, commander))
        return false;
    for_each_commander (ally, game)
        if (game->battle.state->prompt.kind == PROMPT_CHARGES && ally->seat.side == commander->seat.side &&
            is_done(ally))
            return can_charge_anyone(game, commander->seat);
    return true;
}

static bool plays_itself(const Commander *commander)
{
    return !commander->human || commander->queue.delegated;
}

static bool next_decision(Game *game, View view, Order *order)
{
    Commander *commander = commander_at(game, seat_of_unit(game, view_prompt(view)->unit));
    if (commander->human && standing_reply(game, view, order))
        return true;
    if (plays_itself(commander))
        *order = player_choose(&commander->player, view);
    return plays_itself(commander);
}

/* Computers go last, so that none takes the ground or the target that a person's orders were written for. */
static bool next_of_phase(Game *game, View view, Order *order)
{
    for_each_commander (commander, game)
        if (commander->seat.side == view.side && take_queued_order(game, commander, order))
            return true;
    Allies computers = {0};
    for_each_commander (commander, game) {
        if (commander->seat.side != view.side)
            continue;
        if (commander->human && holds_up_the_phase(game, commander))
            return false;
        if (plays_itself(commander))
            computers.players[computers.count++] = &commander->player;
    }
    for_each_commander (commander, game)
        if (commander->seat.side == view.side && take_planned_order(game, commander, view, order))
            return true;
    *order = allies_choose(&computers, view);
    for_each_commander (commander, game)
        if (order->kind == ORDER_DONE && commander->seat.side == view.side)
            take_word_that_he_is_done(commander);
    return true;
}

bool next_order(Game *game, Order *order)
{
    const Prompt *prompt = &game->battle.state->prompt;
    View view = {&game->battle, prompt->side};
    if (!at_table(game))
        return (prompt_is_phase(prompt->kind) ? next_of_phase : next_decision)(game, view, order);
    *order = (Order){ORDER_DONE};
    return prompt->kind == PROMPT_MOVES && is_unlisted(game->battle.scenario, prompt->side);
}
