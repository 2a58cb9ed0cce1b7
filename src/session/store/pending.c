/* A battle is saved while it waits for an order, or just before steps that went on to wait for a person's dice. Few
 * kinds of step can be pending then, and each trusts its operands. */
#include "session/store/coherence.h"

#include "engine/miniatures/tabletop.h"
#include "systems/medieval/composure.h"

#include <string.h>

/* When a step may be pending. The step at the bottom of the stack goes on for ever, and says which time it is. */
enum {
    DEPLOYING = BIT(0),
    ON_GROUND = BIT(1),
    OFF_GROUND = BIT(2), /* with miniatures, or under rules with no field */
    STAGED = BIT(3),     /* a question has just set it going */
    IN_TURN = ON_GROUND | OFF_GROUND,
    BOTTOM = BIT(4),
};

typedef enum Operand {
    CURSOR, /* where it will go on through the units, which may be just past the last; or else unused */
    ACTOR,  /* a unit on the field */
    MEMBER, /* the ruleset's to judge */
} Operand;

typedef struct Pending {
    const char *name;
    uint32_t when;
    int32_t most_a, most_b;
    Operand unit, other;
} Pending;

enum { SIDE = SIDES - 1, LONGEST = 2 * MAX_FIELD_SIZE, MOST_WOUNDS = 1000000, MOST_PENDING = MAX_STEPS / 2 };

static const Pending PENDING[] = {
    {"ask_phase", IN_TURN, PROMPT_PAIRINGS, SIDE},
    {"ask_deployment", DEPLOYING, SIDE},
    {"take_the_field", DEPLOYING},
    {"roll_for_first_turn", DEPLOYING},
    /* fantasy */
    {"begin_turn", DEPLOYING | BOTTOM},
    {"introductions", DEPLOYING},
    {"settle_hiders", DEPLOYING},
    {"end_turn", IN_TURN | BOTTOM},
    {"next_melee", ON_GROUND | STAGED},
    {"panics", ON_GROUND},
    {"compulsions", ON_GROUND},
    {"chases", ON_GROUND},
    {"searches", ON_GROUND},
    {"whims", ON_GROUND},
    {"charge_home", ON_GROUND, LONGEST, LONGEST, ACTOR, ACTOR},
    {"regroup", ON_GROUND},
    {"pursuits", ON_GROUND, .unit = MEMBER},
    {"round_fought", STAGED, MOST_WOUNDS, MOST_WOUNDS},
    {"stated_shot", STAGED, FAR_AWAY, INT16_MAX, ACTOR, ACTOR},
    /* medieval */
    {"open_cycle", DEPLOYING | BOTTOM},
    {"open_fighting", IN_TURN | BOTTOM, SIDE},
    {"close_cycle", IN_TURN | BOTTOM},
    {"open_moves", IN_TURN, SIDE},
    {"close_moves", ON_GROUND},
    {"plans", ON_GROUND},
    {"open_orders", ON_GROUND, SIDE},
    {"late_orders", ON_GROUND},
    {"temptations", ON_GROUND},
    {"press_charge", ON_GROUND, .unit = ACTOR, .other = ACTOR},
    {"open_shooting", ON_GROUND, SIDE},
    {"engagements", ON_GROUND | STAGED},
    {"count_the_fallen", ON_GROUND},
    {"fighting_withdrawals", OFF_GROUND},
    {"leader_risks", IN_TURN},
    {"take_stock", IN_TURN},
    {"remnants", IN_TURN},
    {"composure_tests", IN_TURN, SIDE},
    {"table_volley", STAGED, COVER_HARD, .unit = ACTOR, .other = ACTOR},
    {"table_conduct", STAGED, CONDUCT_SURRENDERS, true, ACTOR},
    /* pool */
    {"end_pool_turn", OFF_GROUND | BOTTOM},
    {"see_who_stands", STAGED},
    {"settle_clash", STAGED},
    {"throw_pool", STAGED, SIDE},
    /* company */
    {"end_roster_turn", OFF_GROUND | BOTTOM, SIDE},
};

static bool is_named(const Battle *battle, const Step *step, const char *name)
{
    return strcmp(step_kind(battle->ruleset, step->kind)->name, name) == 0;
}

static const Pending *pending_of(const Battle *battle, const Step *step)
{
    static const Pending NEVER = {0};
    for (const Pending *pending = PENDING; pending < PENDING + COUNT_OF(PENDING); pending++)
        if (is_named(battle, step, pending->name))
            return pending;
    return &NEVER;
}

static bool operand_fits(const Battle *battle, Operand operand, UnitId id)
{
    int32_t count = battle->state->unit_count;
    return operand == MEMBER ||
           (id >= 0 && (operand == CURSOR ? id <= count : id < count && is_on_field(&battle->units[id])));
}

static bool is_a_phase_of(const Ruleset *ruleset, int32_t kind)
{
    if (has_ground(ruleset))
        return kind >= PROMPT_CHARGES && kind <= PROMPT_SHOOTING;
    return kind == PROMPT_PAIRINGS || (ruleset->field && (kind == PROMPT_MOVES || kind == PROMPT_SHOOTING));
}

static bool step_fits(const Battle *battle, const Step *step, uint32_t now)
{
    const Pending *pending = pending_of(battle, step);
    bool is_bottom = step == battle->state->steps;
    return pending->when & now && !(pending->when & BOTTOM) == !is_bottom && step->result == 0 && step->a >= 0 &&
           step->a <= pending->most_a && step->b >= 0 && step->b <= pending->most_b &&
           operand_fits(battle, pending->unit, step->unit) && operand_fits(battle, pending->other, step->other) &&
           (step->kind != STEP_ask_phase || is_a_phase_of(battle->ruleset, step->a));
}

static int32_t count_named(const Battle *battle, const char *name)
{
    int32_t count = 0;
    for (int32_t index = 0; index < battle->state->step_count; index++)
        count += is_named(battle, &battle->state->steps[index], name);
    return count;
}

/* A charge is pending only while its target is asked what it will do. */
static bool prompt_fits(const Battle *battle, uint32_t now)
{
    const Prompt *prompt = &battle->state->prompt;
    const Step *top = &battle->state->steps[battle->state->step_count - 1];
    int32_t charges = count_named(battle, "charge_home") + count_named(battle, "press_charge");
    if (charges != (prompt->kind == PROMPT_CHARGED))
        return false;
    if (prompt_is_phase(prompt->kind))
        return now == DEPLOYING ? prompt->kind == PROMPT_DEPLOYMENT : is_a_phase_of(battle->ruleset, prompt->kind);
    const Unit *unit = view_unit(umpire_view(battle), prompt->unit);
    bool enemy = prompt->other != NO_UNIT && view_enemy(umpire_view(battle), prompt->side, prompt->other);
    if (now != ON_GROUND || !unit || unit->side != prompt->side || !is_free(unit))
        return false;
    if (prompt->kind == PROMPT_BREAKTHROUGH)
        return is_named(battle, top, "panics");
    if (prompt->kind == PROMPT_PURSUIT)
        return is_named(battle, top, "pursuits") && enemy;
    return pending_of(battle, top)->other == ACTOR && top->unit == prompt->other && top->other == prompt->unit && enemy;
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

    uint32_t now = !on_ground ? OFF_GROUND | (staged ? STAGED : 0) : state->begun ? ON_GROUND : DEPLOYING;
    for (const Step *step = state->steps; step < state->steps + state->step_count; step++)
        if (!step_fits(battle, step, now))
            return "steps";
    if (now == DEPLOYING && (!count_named(battle, "take_the_field") || !count_named(battle, "roll_for_first_turn")))
        return "steps";
    if (!turn_fits(battle, now != DEPLOYING))
        return "turn";
    return (staged ? !on_ground : prompt_fits(battle, now)) ? NULL : "prompt";
}
