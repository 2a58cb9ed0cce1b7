/* How a game plays on: the inputs to its battle, for as long as it needs no person. */
#include "engine/battle/sight.h"
#include "engine/wording/translate.h"
#include "session/game/dice.h"
#include "session/game/log.h"
#include "session/game/seat.h"
#include "session/miniatures/table.h"

/* With a person's dice, those since the last order are kept. */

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
    knowledge->view = (View){&game->battle, game->latest.by.side};
    for (UnitId id = 0; id < game->battle.state->capacity; id++)
        knowledge->units[id] = id < game->battle.state->unit_count ? (uint8_t)disclosure(knowledge->view, id) : 0;
    knowledge->may_scout = side_has_people(game, 0) && side_has_people(game, 1) && game->latest.by.side != NO_SIDE &&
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

static bool is_another_persons(const Game *game, const Order *order)
{
    Seat by = game->latest.by;
    const Unit *unit = order->kind == ORDER_DONE ? NULL : view_unit(umpire_view(&game->battle), order->unit);
    return unit && unit->side == by.side && !seat_commands(game, by, order->unit) &&
           commander_at(game, seat_of_unit(game, order->unit))->human;
}

Note input_order(Game *game, const Order *order)
{
    KnownBefore before;
    note_what_is_known(game, &before);
    /* An answer out of turn gives away the other side's standing order. */
    game->latest.sealed |= game->battle.state->prompt.side != game->latest.by.side;
    game->latest.moved_ally |= is_another_persons(game, order);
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
    game->latest.sealed |= seat_knows_of_roll(&game->battle, game->latest.by.side);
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

bool game_run(Game *game, GError **error)
{
    const State *state = game->battle.state;
    /* A wing's line is not saved, and a game that stayed open must go on as one that was loaded. */
    for_each_commander (commander, game)
        commander->player.line.phase = -1;
    battle_advance(&game->battle);
    for (Order order;;) {
        if (!ledger_spill(game->log, error))
            return false;
        expire_queues(game);
        if (state->waiting == WAITING_FOR_ROLL && roll_unaided(game))
            continue;
        if (state->waiting == WAITING_FOR_ROLL && !game->own_dice)
            return fail_with(error, _("The rules refused a roll of their own. This is a fault in Hetman."));
        if (state->waiting != WAITING_FOR_ORDER)
            return true;
        if (!next_order(game, &order)) {
            table_keep_dealt(game);
            return true;
        }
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
