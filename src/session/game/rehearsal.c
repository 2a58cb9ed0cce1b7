#include "session/game/rehearsal.h"

#include "engine/players/search/imagine.h"

Battle imagine_on(View view, const Field *field)
{
    return imagine_world(view, field, NULL, g_malloc(imagined_size(view.battle)));
}

Battle imagine(View view)
{
    return imagine_on(view, &view.battle->scenario->field);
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
