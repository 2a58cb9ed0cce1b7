/* The machine: a state block and its armies, steps, rolls, events and orders. */
#include "engine/battle/breach.h"
#include "engine/battle/command.h"
#include "engine/battle/deployment.h"
#include "engine/battle/price.h"
#include "engine/battle/score.h"
#include "engine/battle/shortcuts.h"
#include "engine/battle/wings.h"

#include <assert.h>
#include <string.h>

const void *scenario_rules(const Scenario *scenario, const Rulebook *rulebook)
{
    for (int index = 0; index < MAX_RULEBOOKS; index++)
        if (scenario->ruleset->rulebooks[index] == rulebook)
            return scenario->rules[index];
    return NULL;
}

size_t scenario_copy_size(const Ruleset *ruleset)
{
    return aligned_size(sizeof(Scenario)) + SIDES * aligned_size(ruleset->side_size);
}

const Scenario *scenario_copy(const Scenario *scenario, void *room, void *settings[SIDES])
{
    Scenario *copy = memcpy(room, scenario, sizeof *copy);
    size_t size = scenario->ruleset->side_size;
    for (int32_t side = 0; side < SIDES; side++) {
        settings[side] = (char *)room + aligned_size(sizeof *copy) + side * aligned_size(size);
        if (size > 0)
            copy->sides[side].setting = memcpy(settings[side], scenario->sides[side].setting, size);
    }
    return copy;
}

/* The layout of a state block, and a scenario's armies set out in it. */

typedef struct Layout {
    size_t units, sightings, roles, sheets, own, end;
} Layout;

static size_t after(size_t offset, size_t size, int32_t count)
{
    return aligned_size(offset + size * (size_t)count);
}

static Layout layout_of(const Ruleset *ruleset, int32_t capacity)
{
    Layout layout = {.units = after(0, sizeof(State), 1)};
    layout.sightings = after(layout.units, sizeof(Unit), capacity);
    layout.roles = after(layout.sightings, sizeof(Sighting), capacity);
    layout.sheets = after(layout.roles, sizeof(Role), capacity);
    layout.own = after(layout.sheets, ruleset->sheet_size, capacity);
    layout.end = after(layout.own, ruleset->state_size, 1);
    return layout;
}

size_t battle_size(const Ruleset *ruleset, int32_t capacity)
{
    return layout_of(ruleset, capacity).end;
}

Battle battle_attach(const Scenario *scenario, void *block)
{
    char *bytes = block;
    Layout layout = layout_of(scenario->ruleset, ((State *)block)->capacity);
    Field field = scenario->field;
    field.damage = ((State *)block)->damage;
    return (Battle){
        .scenario = scenario,
        .ruleset = scenario->ruleset,
        .state = block,
        .field = field,
        .units = (Unit *)(bytes + layout.units),
        .sightings = (Sighting *)(bytes + layout.sightings),
        .roles = (Role *)(bytes + layout.roles),
        .sheets = bytes + layout.sheets,
        .sheet_size = scenario->ruleset->sheet_size,
        .own = bytes + layout.own,
    };
}

Battle battle_copy(const Battle *battle, void *block)
{
    return battle_attach(battle->scenario,
                         memcpy(block, battle->state, battle_size(battle->ruleset, battle->state->capacity)));
}

/* H7 */
static Decimal unlisted_points(const Battle *battle, UnitId id)
{
    const FieldRules *rules = battle->scenario->field_rules;
    if (rules && rules->has_unit_points)
        return rules->unit_points;
    return rules && !has_prices(battle->ruleset) ? NOMINAL_POINTS : unit_price(battle, id);
}

void muster_as_posted(Battle *battle, UnitId id, const Posting *posting, const Reviewer *reviewer)
{
    Unit *unit = &battle->units[id];
    battle->ruleset->muster_unit(battle, id, reviewer);
    unit->points = posting->identity.has_points ? posting->identity.points : unlisted_points(battle, id);
    unit->build.ladders = posting->ladders;
    unit->build.ram = posting->ram;
    if (battle->ruleset->field)
        unit->build.reach = greater(battle->ruleset->field->pace_length(battle, id, PACE_RUN), unit->build.fly);
}

static void enlist(Battle *battle, const Listing *listing, const Reviewer *reviewer)
{
    const Posting *posting = &listing->posting;
    const FieldRules *field_rules = battle->scenario->field_rules;
    UnitId id = battle->state->unit_count++;
    Unit *unit = &battle->units[id];
    *unit = (Unit){
        .side = listing->side,
        .status = field_rules ? STATUS_RESERVE : STATUS_STEADY,
        .host = NO_UNIT,
        .arrives = posting->arrives_later ? posting->arrives : (Arrival){0},
    };
    memcpy(unit->name, posting->identity.name, sizeof unit->name);
    memcpy(unit_sheet(battle, id), listing->sheet, battle->sheet_size);
    battle->sightings[id] = (Sighting){.seen = !field_rules, .witness = NO_UNIT};
    battle->roles[id] =
        (Role){.wing = posting->wing, .card = posting->card, .manner = posting->manner, .ward = NO_UNIT};
    take_written_plan(battle, id);
    battle->state->sides[unit->side].units_left++;
    if (posting->card != NO_CARD)
        battle->state->sides[unit->side].dealt |= UINT64_C(1) << posting->card;
    muster_as_posted(battle, id, posting, reviewer);
}

Battle battle_muster(const Scenario *scenario, void *block, int32_t capacity, const Reviewer *reviewer)
{
    *(State *)block =
        (State){.capacity = capacity, .active_side = NO_SIDE, .first_side = scenario->first_side, .winner = NO_SIDE};
    Battle battle = battle_attach(scenario, block);
    for (int32_t index = 0; index < scenario->listing_count; index++)
        enlist(&battle, &scenario->listings[index], reviewer);
    if (battle.ruleset->field)
        place_listed_units(&battle, reviewer);
    if (battle.ruleset->muster_armies)
        battle.ruleset->muster_armies(&battle, reviewer);
    if (has_ground(battle.ruleset))
        review_places(&battle, reviewer);
    for (int32_t side = 0; side < SIDES && battle.ruleset->field; side++)
        form_wings(&battle, side);
    review_written_plans(&battle, reviewer);
    battle_push(&battle, (Step){.kind = ENGINE_STEP_COUNT});
    return battle;
}

static const StepKind ENGINE_STEP_KINDS[] = {ENGINE_STEPS(STEP_ENTRY)};

const StepKind *step_kind(const Ruleset *ruleset, int32_t kind)
{
    return kind < ENGINE_STEP_COUNT ? &ENGINE_STEP_KINDS[kind] : &ruleset->steps[kind - ENGINE_STEP_COUNT];
}

void battle_push(Battle *battle, Step step)
{
    State *state = battle->state;
    assert(state->step_count < MAX_STEPS && state->waiting == WAITING_FOR_NOTHING);
    state->steps[state->step_count++] = step;
}

void battle_push_all(Battle *battle, const Step *steps, int count)
{
    while (count > 0)
        battle_push(battle, steps[--count]);
}

void battle_interrupt(Battle *battle)
{
    Prompt prompt = battle->state->prompt;
    battle->state->waiting = WAITING_FOR_NOTHING;
    battle_push(battle, STEP(ask_phase, .a = (int32_t)prompt.kind, .b = prompt.side));
}

void announce_turn(const Battle *battle, int32_t side)
{
    if (!is_unlisted(battle->scenario, side))
        tell(battle, NOTE(TURN_BEGAN, NO_UNIT, NO_UNIT, battle->state->turn, side));
}

int32_t begin_next_turn(Battle *battle)
{
    State *state = battle->state;
    int32_t side = state->active_side == NO_SIDE ? state->first_side : !state->active_side;
    state->active_side = side;
    state->turn += side == state->first_side;
    announce_turn(battle, side);
    return side;
}

void battle_advance(Battle *battle)
{
    State *state = battle->state;
    while (state->waiting == WAITING_FOR_NOTHING) {
        assert(state->step_count > 0);
        Step step = state->steps[--state->step_count];
        step_kind(battle->ruleset, step.kind)->run(battle, step);
    }
}

void battle_emit(const Battle *battle, Account account, uint32_t audience)
{
    for (int32_t side = 0; side < SIDES; side++) {
        View view = {battle, side};
        if ((account.note.unit != NO_UNIT && !view_knows(view, account.note.unit)) ||
            (account.note.other != NO_UNIT && !view_knows(view, account.note.other)))
            audience &= ~BIT(side);
    }
    Event event = {account, battle->state->turn, battle->state->active_side, audience};
    battle->listener.hear(battle->listener.context, battle, &event);
}

void await_roll(Battle *battle, UnitId roller, UnitId opponent, const Check *check, Step then)
{
    State *state = battle->state;
    if (!check_needs_dice(check)) {
        tell_check(battle, roller, opponent, check);
        then.result = check_foregone_result(check);
        battle_push(battle, then);
        return;
    }
    battle_push(battle, then);
    state->check = *check;
    state->roller = roller;
    state->opponent = opponent;
    state->waiting = WAITING_FOR_ROLL;
}

static void accept_roll(Battle *battle, const Roll *roll)
{
    State *state = battle->state;
    if (battle->listener.hear)
        battle_emit(battle, account_of_check(state->roller, state->opponent, &state->check, roll), BOTH_SIDES);
    state->rolls++;
    state->steps[state->step_count - 1].result = roll->result;
    state->waiting = WAITING_FOR_NOTHING;
    battle_advance(battle);
}

Note battle_answer(Battle *battle, const Roll *roll)
{
    if (battle->state->waiting != WAITING_FOR_ROLL)
        return NOTE(H6_NOT_WAITING, NO_UNIT, NO_UNIT);
    int32_t least = check_least_result(&battle->state->check);
    int32_t most = check_greatest_result(&battle->state->check);
    int32_t count = check_successes(&battle->state->check, roll->result);
    if (count < least || count > most)
        return NOTE(H6_IMPOSSIBLE_RESULT, NO_UNIT, NO_UNIT, count, least, most);
    accept_roll(battle, roll);
    return NOTHING_TO_NOTE;
}

void battle_roll(Battle *battle, Seed seed)
{
    assert(battle->state->waiting == WAITING_FOR_ROLL);
    Random random = random_at(seed, STREAM_DICE, battle->state->rolls);
    Roll roll;
    roll_random(&battle->state->check, &random, &roll);
    accept_roll(battle, &roll);
}

void await_order(Battle *battle, Prompt prompt)
{
    battle->state->prompt = prompt;
    battle->state->waiting = WAITING_FOR_ORDER;
}

void battle_finish(Battle *battle, int32_t winner)
{
    battle->state->winner = winner;
    battle->state->waiting = BATTLE_OVER;
    if (battle->listener.hear && battle->ruleset->conclude)
        battle->ruleset->conclude(battle);
    battle->state->step_count = 0;
}

Digest battle_digest(const Battle *battle)
{
    const State *state = battle->state;
    Digest digest = DIGEST_START;
    const int64_t whole[] = {state->turn, state->rolls, state->winner, state->sides[0].score, state->sides[1].score};
    for (int index = 0; index < COUNT_OF(whole); index++)
        digest = digest_add(digest, whole[index]);
    for_each_unit (id, battle) {
        const Unit *unit = &battle->units[id];
        const int32_t fields[] = {unit->status,     unit->models, unit->box.centre.x, unit->box.centre.y,
                                  unit->box.facing, unit->host,   unit->hidden,       unit->contact_count};
        for (int index = 0; index < COUNT_OF(fields); index++)
            digest = digest_add(digest, fields[index]);
    }
    for (int32_t index = 0; index < battle->field.barrier_count; index++)
        digest = digest_add(digest, state->damage[index]);
    return digest;
}

/* The door for orders: what every ruleset refuses and does alike. */

static bool is_for_dealer(const Order *order)
{
    return order->kind == ORDER_DEAL || order->kind == ORDER_GUARD;
}

static bool betrays_plan(Note reason)
{
    return reason.id == H12_BY_PLAN || reason.id == TASK_AMBUSH;
}

static bool is_command(const Order *order)
{
    return order->kind == ORDER_PLAN || order->kind == ORDER_ASSIGN;
}

static bool same_order(const Order *a, const Order *b)
{
    return a->kind == b->kind && a->unit == b->unit && a->target == b->target && same_point(a->to, b->to) &&
           a->facing == b->facing && a->pace == b->pace && a->turns == b->turns && a->flank == b->flank &&
           a->choice == b->choice;
}

static Note ruleset_refusal(View view, const Order *order)
{
    Note refusal = view.battle->ruleset->refuse(view, order);
    Shortcuts *shortcuts = view.battle->shortcuts;
    if (shortcuts && refusal.id == NO_NOTE) {
        shortcuts->legal = *order;
        shortcuts->has_legal = true;
    }
    return refusal;
}

/* A player asks whether an order is legal just before giving it, and the answer holds until an order is obeyed. */
static bool was_just_allowed(const Battle *battle, const Order *order)
{
    const Shortcuts *shortcuts = battle->shortcuts;
    return shortcuts && shortcuts->has_legal && same_order(&shortcuts->legal, order);
}

Note view_refusal(View view, const Order *order)
{
    const Prompt *prompt = view_prompt(view);
    if (!prompt)
        return NOTE(H6_NOT_WAITING, NO_UNIT, NO_UNIT);
    view.side = prompt->side;
    bool phase = prompt_is_phase(prompt->kind);
    if (order->kind == ORDER_DONE)
        return phase ? NOTHING_TO_NOTE : NOTE(H6_WRONG_ORDER, NO_UNIT, NO_UNIT);

    const Unit *unit = view_unit(view, order->unit);
    if (!unit || unit->side != view.side)
        return NOTE(H6_NOT_YOURS, NO_UNIT, NO_UNIT);
    const Dealer *dealer = view.battle->ruleset->dealer;
    if (is_for_dealer(order))
        return dealer ? dealer->refuse(view, order) : NOTE(H6_WRONG_ORDER, NO_UNIT, NO_UNIT);
    if (is_command(order))
        return command_refusal(view, order);
    if (!phase && order->unit != prompt->unit)
        return NOTE(H6_WRONG_ORDER, NO_UNIT, NO_UNIT);
    if (order->kind == ORDER_HOLD)
        return NOTHING_TO_NOTE;
    if (prompt->kind == PROMPT_DEPLOYMENT)
        return deployment_refusal(view, order);
    if (order->kind == ORDER_BREACH)
        return prompt->kind == PROMPT_SHOOTING ? breach_refusal(view, order) : NOTE(H6_WRONG_ORDER, NO_UNIT, NO_UNIT);
    return ruleset_refusal(view, order);
}

Note battle_order(Battle *battle, const Order *order)
{
    Note refusal = was_just_allowed(battle, order) ? NOTHING_TO_NOTE : view_refusal(umpire_view(battle), order);
    if (refusal.id != NO_NOTE)
        return refusal;
    if (battle->shortcuts)
        battle->shortcuts->has_legal = false;

    State *state = battle->state;
    Prompt prompt = state->prompt;
    bool acts = order->kind != ORDER_DONE && order->kind != ORDER_HOLD && order->kind != ORDER_DEPLOY &&
                !order_keeps_prompt(order->kind);
    state->sides[prompt.side].orders++;
    /* A role is shown when its unit first acts in the enemy's sight. */
    bool shows = acts && battle->sightings[order->unit].seen;
    if (shows)
        battle->roles[order->unit].shown = true;
    if (order->reason.id != NO_NOTE && shows && !betrays_plan(order->reason))
        tell(battle, order->reason);
    else if (order->reason.id != NO_NOTE)
        tell_side(battle, prompt.side, order->reason);
    if (is_for_dealer(order)) {
        battle->ruleset->dealer->obey(battle, order);
        return NOTHING_TO_NOTE;
    }
    if (is_command(order)) {
        obey_command(battle, order);
        return NOTHING_TO_NOTE;
    }

    state->waiting = WAITING_FOR_NOTHING;
    if (prompt_is_phase(prompt.kind) && order->kind != ORDER_DONE)
        battle_push(battle, STEP(ask_phase, .a = (int32_t)prompt.kind, .b = prompt.side));
    if (prompt.kind == PROMPT_DEPLOYMENT)
        obey_deployment(battle, order);
    else if (order->kind == ORDER_BREACH)
        obey_breach(battle, order);
    else if (order->kind != ORDER_DONE)
        battle->ruleset->obey(battle, order);
    battle_advance(battle);
    return NOTHING_TO_NOTE;
}

void step_ask_phase(Battle *battle, Step step)
{
    if (!end_if_wiped_out(battle))
        await_order(battle, (Prompt){(PromptKind)step.a, step.b, NO_UNIT, NO_UNIT});
}
