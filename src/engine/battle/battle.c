/* The machine: steps, rolls and events. */
#include "engine/battle/ruleset.h"

#include <assert.h>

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
