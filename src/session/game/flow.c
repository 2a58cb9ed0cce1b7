/* How a game plays on: the inputs to its battle, and those that need no person, such as standing and queued orders. */
#include "engine/battle/sight.h"
#include "engine/wording/translate.h"
#include "session/game/dice.h"
#include "session/game/log.h"
#include "session/game/options.h"
#include "session/game/seat.h"
#include "session/miniatures/table.h"

/* Inputs to the battle. With a person's dice, those since the last order are kept. */

static const char *const ACT_NAMES[] = {"losses", "hits", "test", NULL};

static const Key ACT_KEYS[] = {
    CHOICE_KEY(UmpireAct, kind, ACT_NAMES),
    UNIT_KEY(UmpireAct, unit),
    COUNT_KEY(UmpireAct, amount),
    COUNT_KEY(UmpireAct, strength),
    {0},
};

static void keep(Game *game, const char *kind, json_t *value)
{
    json_array_append_new(game->inputs, json_pack("{so}", kind, value));
}

static void mark_boundary(Game *game)
{
    json_array_clear(game->inputs);
    if (game->own_dice)
        battle_copy(&game->battle, game->boundary.state);
}

/* What a side can tell of an enemy. */
static int disclosure(View view, UnitId id)
{
    return view_knows(view, id) ? BIT(0) | (view_role(view, id).card != NO_CARD ? BIT(1) : 0) : 0;
}

/* Whoever makes a change may take it back until he has learned something by it. What he cannot see must not count, or
 * the refusal would tell him of it. So a look into a hiding place counts whether or not anyone is there. */
typedef struct KnownBefore {
    View view;
    uint8_t units[MAX_UNITS];
    bool may_scout;
    Point places[MAX_UNITS];
} KnownBefore;

static void note_what_is_known(const Game *game, KnownBefore *knowledge)
{
    knowledge->view = (View){&game->battle, game->latest.side};
    for (UnitId id = 0; id < game->battle.state->capacity; id++)
        knowledge->units[id] = id < game->battle.state->unit_count ? (uint8_t)disclosure(knowledge->view, id) : 0;
    knowledge->may_scout = game->human[0] && game->human[1] && game->latest.side != NO_SIDE &&
                           game->battle.state->begun && has_ground(game->battle.ruleset);
    for (UnitId id = 0; knowledge->may_scout && id < game->battle.state->unit_count; id++)
        knowledge->places[id] = game->battle.units[id].box.centre;
}

static bool went_scouting(const KnownBefore *before, UnitId id)
{
    const Unit *unit = &before->view.battle->units[id];
    return before->may_scout && view_owns(before->view, id) && is_on_field(unit) &&
           !points_within(before->places[id], unit->box.centre, 0) &&
           has_scouted(before->view.battle, id, before->places[id]);
}

static void seal_if_more_is_known(Game *game, const KnownBefore *before)
{
    game->latest.sealed |= game_is_over(game);
    for_each_unit (id, &game->battle)
        game->latest.sealed |= (disclosure(before->view, id) & ~before->units[id]) != 0 || went_scouting(before, id);
}

Note input_order(Game *game, const Order *order)
{
    KnownBefore before;
    note_what_is_known(game, &before);
    /* An answer out of turn gives away the other side's standing order. */
    game->latest.sealed |= game->battle.state->prompt.side != game->latest.side;
    mark_boundary(game);
    keep(game, "order", record_save(ORDER_KEYS, order));
    Note refusal = battle_order(&game->battle, order);
    seal_if_more_is_known(game, &before);
    return refusal;
}

void input_umpire_act(Game *game, UmpireAct act)
{
    Battle *battle = &game->battle;
    mark_boundary(game);
    keep(game, "call", record_save(ACT_KEYS, &act));
    battle_interrupt(battle);
    if (act.kind == ACT_LOSSES)
        battle->ruleset->take_losses(battle, act.unit, act.amount);
    else if (act.kind == ACT_HITS)
        battle->ruleset->take_hits(battle, act.unit, act.amount, act.strength);
    else
        battle->ruleset->call_test(battle, act.unit, act.amount);
    battle_advance(battle);
}

void input_steps(Game *game)
{
    mark_boundary(game);
    battle_advance(&game->battle);
}

Note input_roll(Game *game, const Roll *roll, DiceSource source)
{
    game->source = source;
    KnownBefore before;
    note_what_is_known(game, &before);
    game->latest.sealed |= seat_knows_of_roll(&game->battle, game->latest.side);
    Note refusal = battle_answer(&game->battle, roll);
    seal_if_more_is_known(game, &before);
    if (refusal.id == NO_NOTE)
        keep(game, "result", json_integer(roll->result));
    return refusal;
}

void input_modifier(Game *game, int32_t amount)
{
    check_modify(&game->battle.state->check, amount, UMPIRE_MODIFIER);
    keep(game, "modifier", json_integer(amount));
}

static bool can_act(const Battle *battle, UmpireAct act)
{
    const Ruleset *ruleset = battle->ruleset;
    const Unit *unit = view_unit(umpire_view(battle), act.unit);
    if (battle->state->waiting != WAITING_FOR_ORDER || !prompt_is_phase(battle->state->prompt.kind) || !unit ||
        !is_on_field(unit))
        return false;
    if (act.kind == ACT_TEST)
        return ruleset->call_test && (guint)act.amount < g_strv_length((char **)ruleset->test_names);
    if (act.kind == ACT_LOSSES)
        return ruleset->take_losses && act.amount > 0 && act.amount <= unit->models;
    return ruleset->take_hits && act.amount > 0 && act.amount <= MOST_HITS && act.strength > 0 &&
           act.strength <= MOST_STRENGTH;
}

static bool can_modify(const Battle *battle, int32_t amount)
{
    return battle->state->waiting == WAITING_FOR_ROLL && is_a_modifier(amount);
}

bool input_again(Game *game, const json_t *input, GError **error)
{
    Order order = {0};
    UmpireAct act = {0};
    Note refusal = NOTHING_TO_NOTE;
    if (!record_load(json_object_get(input, "order"), ORDER_KEYS, &order, error) ||
        !record_load(json_object_get(input, "call"), ACT_KEYS, &act, error))
        return false;
    if (json_object_get(input, "order"))
        refusal = input_order(game, &order);
    else if (json_object_get(input, "modifier") && can_modify(&game->battle, int_at(input, "modifier")))
        input_modifier(game, int_at(input, "modifier"));
    else if (json_object_get(input, "call") && can_act(&game->battle, act))
        input_umpire_act(game, act);
    else if (json_is_integer(json_object_get(input, "result")))
        refusal = input_roll(game, &(Roll){.result = int_at(input, "result")}, DICE_TABLE);
    else
        return refuse_saved(error, "inputs_since");
    return refusal.id == NO_NOTE || refuse_saved(error, "inputs_since");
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

/* False if the unit's player wants to be asked. */
static bool standing_reply(const Game *game, View view, Order *order)
{
    const Prompt *prompt = view_prompt(view);
    StandingReply reply = game->standing[prompt->unit].replies[prompt->kind];
    bool acts = prompt->kind == PROMPT_CHARGED ? reply == REPLY_YES : reply != REPLY_NO;
    *order = (Order){prompt->kind == PROMPT_CHARGED ? ORDER_RETREAT : ORDER_PURSUE, prompt->unit, NO_UNIT};
    if (acts && prompt->kind == PROMPT_BREAKTHROUGH) {
        order->kind = ORDER_CHARGE;
        acts = aim_at_nearest(view, FAR_AWAY, reply == REPLY_USUAL, order);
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
    if (game->standing[id].replies[PROMPT_PURSUIT] == REPLY_YES && pursuit_order(view, id, order))
        return refusal_ahead(view, order).id == NO_NOTE;
    if (!unit->hidden || reach == 0)
        return false;
    *order = (Order){unit->build.range > 0 ? ORDER_SHOOT : ORDER_CHARGE, id};
    if (aim_at_nearest(view, reach, false, order))
        return true;
    order->kind = ORDER_CHARGE;
    return aim_at_nearest(view, reach, false, order);
}

/* Queued orders. */

/* With no refusal, it was never tried. */
static void lapse(Game *game, int32_t side, const QueuedOrder *queued, Note refusal)
{
    json_t *entry = log_add(game, BIT(side), "order_lapsed");
    in_each_language (own) {
        g_autofree char *reason = refusal.id == NO_NOTE ? g_strdup(_("The turn ended before it came up."))
                                                        : note_text_for(game, side, refusal);
        log_word(entry, _("The order '%s' lapsed. %s"), queued->words, reason);
    }
}

static void expire_queue(Game *game, int32_t side)
{
    OrderQueue *queue = &game->queued[side];
    if (queue->turn == game->battle.state->turn && !game_is_over(game))
        return;
    for_each_element (const QueuedOrder, queued, queue->orders)
        lapse(game, side, queued, NOTHING_TO_NOTE);
    g_array_set_size(queue->orders, 0);
    queue->closes = false;
}

/* The first queued order that belongs to this phase and can still be obeyed. */
static bool take_queued_order(Game *game, View view, Order *order)
{
    GArray *orders = game->queued[view.side].orders;
    for (guint index = 0; index < orders->len;) {
        const QueuedOrder *queued = &g_array_index(orders, QueuedOrder, index);
        *order = queued->order;
        Note refusal = view_refusal(view, order);
        if (refusal.id == H6_WRONG_ORDER) {
            index++;
            continue;
        }
        if (refusal.id != NO_NOTE)
            lapse(game, view.side, queued, refusal);
        g_array_remove_index(orders, index);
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
    return queue->closes || queue->orders->len > 0;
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
