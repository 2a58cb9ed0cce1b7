/* Inputs to the battle. With a person's dice, those since the last order are kept. */
#include "session/game/game.h"

#include "engine/battle/notes.h"
#include "engine/battle/sight.h"
#include "engine/miniatures/table.h"
#include "session/game/seat.h"

static const char *const CALLS[] = {"losses", "hits", "test", NULL};

static const Key CALL_KEYS[] = {
    CHOICE_KEY(UmpireAct, kind, CALLS),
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

void input_umpire_act(Game *game, UmpireAct call)
{
    Battle *battle = &game->battle;
    mark_boundary(game);
    keep(game, "call", record_save(CALL_KEYS, &call));
    battle_interrupt(battle);
    if (call.kind == ACT_LOSSES)
        battle->ruleset->take_losses(battle, call.unit, call.amount);
    else if (call.kind == ACT_HITS)
        battle->ruleset->take_hits(battle, call.unit, call.amount, call.strength);
    else
        battle->ruleset->call_test(battle, call.unit, call.amount);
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

static bool can_call(const Battle *battle, UmpireAct call)
{
    const Ruleset *ruleset = battle->ruleset;
    const Unit *unit = view_unit(umpire_view(battle), call.unit);
    if (battle->state->waiting != WAITING_FOR_ORDER || !prompt_is_phase(battle->state->prompt.kind) || !unit ||
        !is_on_field(unit))
        return false;
    if (call.kind == ACT_TEST)
        return ruleset->call_test && (guint)call.amount < g_strv_length((char **)ruleset->test_names);
    if (call.kind == ACT_LOSSES)
        return ruleset->take_losses && call.amount > 0 && call.amount <= unit->models;
    return ruleset->take_hits && call.amount > 0 && call.amount <= MOST_HITS && call.strength > 0 &&
           call.strength <= MOST_STRENGTH;
}

static bool can_modify(const Battle *battle, int32_t amount)
{
    return battle->state->waiting == WAITING_FOR_ROLL && is_a_modifier(amount);
}

bool input_again(Game *game, const json_t *input, GError **error)
{
    Order order = {0};
    UmpireAct call = {0};
    Note refusal = NOTHING_TO_NOTE;
    if (!record_load(json_object_get(input, "order"), ORDER_KEYS, &order, error) ||
        !record_load(json_object_get(input, "call"), CALL_KEYS, &call, error))
        return false;
    if (json_object_get(input, "order"))
        refusal = input_order(game, &order);
    else if (json_object_get(input, "modifier") && can_modify(&game->battle, int_at(input, "modifier")))
        input_modifier(game, int_at(input, "modifier"));
    else if (json_object_get(input, "call") && can_call(&game->battle, call))
        input_umpire_act(game, call);
    else if (json_is_integer(json_object_get(input, "result")))
        refusal = input_roll(game, &(Roll){.result = int_at(input, "result")}, DICE_TABLE);
    else
        return refuse_saved(error, "inputs_since");
    return refusal.id == NO_NOTE || refuse_saved(error, "inputs_since");
}
