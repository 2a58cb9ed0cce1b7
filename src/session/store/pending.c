/* A battle is saved while it waits for an order, or just before steps that went on to wait for a person's dice. Few
 * kinds of step can be pending then, and each trusts its operands. */
#include "session/store/coherence.h"

#include "engine/miniatures/tabletop.h"

enum { MOST_PENDING = MAX_STEPS / 2 };

static bool operand_fits(const Battle *battle, Operand operand, UnitId id)
{
    int32_t count = battle->state->unit_count;
    return operand == OPERAND_OWN ||
           (id >= 0 && (operand == OPERAND_CURSOR ? id <= count : id < count && is_on_field(&battle->units[id])));
}

static bool is_a_phase_of(const Ruleset *ruleset, int32_t kind)
{
    if (has_ground(ruleset))
        return kind >= PROMPT_CHARGES && kind <= PROMPT_SHOOTING;
    return kind == PROMPT_PAIRINGS || (ruleset->field && (kind == PROMPT_MOVES || kind == PROMPT_SHOOTING));
}

static bool step_fits(const Battle *battle, const Step *step, uint32_t now)
{
    const StepKind *kind = step_kind(battle->ruleset, step->kind);
    const State *state = battle->state;
    bool is_last = step == state->steps, is_next = step == &state->steps[state->step_count - 1];
    /* A charge is pending only while its target is asked what it will do. */
    if (kind->follows & BIT(PROMPT_CHARGED) && !(is_next && state->prompt.kind == PROMPT_CHARGED))
        return false;
    return kind->pending & now && !(kind->pending & PENDING_LAST) == !is_last && step->result == 0 && step->a >= 0 &&
           step->a <= kind->most_a && step->b >= 0 && step->b <= kind->most_b &&
           operand_fits(battle, kind->unit, step->unit) && operand_fits(battle, kind->other, step->other) &&
           (step->kind != STEP_ask_phase || is_a_phase_of(battle->ruleset, step->a));
}

static bool is_pending(const State *state, int32_t kind)
{
    for (int32_t index = 0; index < state->step_count; index++)
        if (state->steps[index].kind == kind)
            return true;
    return false;
}

static bool prompt_fits(const Battle *battle, uint32_t now)
{
    const Prompt *prompt = &battle->state->prompt;
    const Step *next = &battle->state->steps[battle->state->step_count - 1];
    if (prompt_is_phase(prompt->kind))
        return now == PENDING_DEPLOYING ? prompt->kind == PROMPT_DEPLOYMENT
                                        : is_a_phase_of(battle->ruleset, prompt->kind);
    const Unit *unit = view_unit(umpire_view(battle), prompt->unit);
    if (now != PENDING_ON_GROUND || !unit || unit->side != prompt->side || !is_free(unit) ||
        !(step_kind(battle->ruleset, next->kind)->follows & BIT(prompt->kind)))
        return false;
    if (prompt->kind == PROMPT_BREAKTHROUGH)
        return true;
    if (prompt->other == NO_UNIT || !view_enemy(umpire_view(battle), prompt->side, prompt->other))
        return false;
    return prompt->kind != PROMPT_CHARGED || (next->unit == prompt->other && next->other == prompt->unit);
}

static bool turn_fits(const Battle *battle, bool has_started)
{
    const State *state = battle->state;
    if (!has_started)
        return state->turn == 0 && state->active_side == NO_SIDE && !state->begun;
    return state->turn > 0 && state->turn <= battle->scenario->turns && state->active_side != NO_SIDE &&
           state->first_side != NO_SIDE && state->begun != is_tabletop(battle->ruleset);
}

const char *pending_fault(const Battle *battle)
{
    const State *state = battle->state;
    bool staged = state->waiting == WAITING_FOR_NOTHING;
    bool on_ground = has_ground(battle->ruleset);
    if (state->waiting == BATTLE_OVER || state->step_count > MOST_PENDING)
        return state->step_count == 0 ? NULL : "steps";
    if (is_tabletop(battle->ruleset) && state->first_side == NO_SIDE)
        return "first_side";
    if (staged && state->step_count == 1 && state->steps[0].kind == ENGINE_STEP_COUNT)
        return turn_fits(battle, false) ? NULL : "turn";

    uint32_t now = !on_ground     ? PENDING_OFF_GROUND | (staged ? PENDING_STAGED : 0)
                   : state->begun ? PENDING_ON_GROUND
                                  : PENDING_DEPLOYING;
    for (const Step *step = state->steps; step < state->steps + state->step_count; step++)
        if (!step_fits(battle, step, now))
            return "steps";
    if (now == PENDING_DEPLOYING &&
        !(is_pending(state, STEP_take_the_field) && is_pending(state, STEP_roll_for_first_turn)))
        return "steps";
    if (!turn_fits(battle, now != PENDING_DEPLOYING))
        return "turn";
    return (staged ? !on_ground : prompt_fits(battle, now)) ? NULL : "prompt";
}
