/* The machine: a state block and its armies, steps, rolls and events. */
#include "engine/battle/deployment.h"
#include "engine/battle/ruleset.h"

#include <assert.h>
#include <string.h>

/* The layout of a state block, and a scenario's armies set out in it. */

const char *const STATUS_NAMES[] = {"reserve", "steady", "fleeing", "destroyed", "fled", "surrendered", "rear", NULL};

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
    return (Battle){
        .scenario = scenario,
        .ruleset = scenario->ruleset,
        .state = block,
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
        .points = posting->identity.has_points || !field_rules ? posting->identity.points : field_rules->unit_points,
        .arrives = posting->arrives_later ? posting->arrives : (Arrival){0},
    };
    memcpy(unit->name, posting->identity.name, sizeof unit->name);
    memcpy(unit_sheet(battle, id), listing->sheet, battle->sheet_size);
    battle->sightings[id] = (Sighting){.seen = !field_rules, .witness = NO_UNIT};
    battle->roles[id] = (Role){.card = posting->card, .manner = posting->manner, .ward = NO_UNIT};
    battle->state->sides[unit->side].units_left++;
    if (posting->card != NO_CARD)
        battle->state->sides[unit->side].dealt |= UINT64_C(1) << posting->card;
    battle->ruleset->muster_unit(battle, id, reviewer);
    if (battle->ruleset->field)
        unit->build.reach = greater(battle->ruleset->field->pace_length(battle, id, PACE_RUN), unit->build.fly);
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
    return digest;
}
