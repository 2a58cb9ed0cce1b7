#include "game/rehearsal.h"

#include <string.h>

static size_t aligned(size_t size)
{
    return (size + _Alignof(max_align_t) - 1) / _Alignof(max_align_t) * _Alignof(max_align_t);
}

/* A side's plan is in the scenario, so the copy gets one of its own, in `room`. */
static void forget_secrets(Battle *battle, int32_t side, char *room)
{
    Scenario *scenario = memcpy(room, battle->scenario, sizeof *scenario);
    size_t size = battle->ruleset->side_size;
    void *settings[SIDES];
    for (int32_t each = 0; each < SIDES; each++) {
        settings[each] =
            memcpy(room + aligned(sizeof *scenario) + each * aligned(size), scenario->sides[each].setting, size);
        scenario->sides[each].setting = settings[each];
    }
    battle->scenario = scenario;
    battle->ruleset->forget_secrets(battle, side, settings);
}

Battle imagine(View view)
{
    const Battle *real = view.battle;
    size_t size = aligned(battle_size(real->ruleset, real->state->capacity));
    char *block = g_malloc(size + aligned(sizeof(Scenario)) + SIDES * aligned(real->ruleset->side_size));
    Battle battle = battle_copy(real, block);
    if (view.side != NO_SIDE && real->ruleset->forget_secrets)
        forget_secrets(&battle, view.side, block + size);
    for_each_unit (id, real) {
        battle.roles[id] = view_role(view, id);
        if (view_knows(view, id))
            continue;
        battle.units[id].status = STATUS_RESERVE;
        battle.units[id].arrives.turn = MAX_TURNS + 1;
    }
    return battle;
}

int phases_ahead(View view, PromptKind phases[MAX_PHASES])
{
    const State *state = view.battle->state;
    if (!view_prompt(view))
        return 0;
    int count = 0;
    phases[count++] = state->prompt.kind;
    for (int32_t index = state->step_count - 1; index >= 0 && prompt_is_phase(phases[0]); index--)
        if (state->steps[index].kind == STEP_ask_phase && state->steps[index].b == state->prompt.side)
            phases[count++] = (PromptKind)state->steps[index].a;
    /* A ruleset may leave it until later to see whether anyone can shoot. */
    if (phases[count - 1] == PROMPT_MOVES)
        phases[count++] = PROMPT_SHOOTING;
    return count;
}

Note refusal_ahead(View view, const Order *order)
{
    PromptKind phases[MAX_PHASES];
    int count = phases_ahead(view, phases);
    State state = *view.battle->state;
    Battle later = *view.battle;
    later.state = &state;
    Note refusal = NOTE(H6_WRONG_ORDER, NO_UNIT, NO_UNIT);
    for (int index = 0; index < count && refusal.id == H6_WRONG_ORDER; index++) {
        state.prompt.kind = phases[index];
        refusal = view_refusal((View){&later, view.side}, order);
    }
    return refusal;
}

Note rehearse(Battle *imagined, PromptKind phase, const Order *order)
{
    State *state = imagined->state;
    State before = *state;
    state->prompt.kind = phase;
    Note refusal = view_refusal((View){imagined, state->prompt.side}, order);
    if (refusal.id == NO_NOTE && order->kind != ORDER_DONE)
        battle_order(imagined, order);
    while (prompt_is_phase(phase) && state->waiting == WAITING_FOR_ORDER && !prompt_is_phase(state->prompt.kind))
        battle_order(imagined, &(Order){ORDER_HOLD, state->prompt.unit});
    *state = before;
    return refusal;
}
