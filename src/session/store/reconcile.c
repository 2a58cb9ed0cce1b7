/* What the engine takes for granted of a battle, checked once for one that a person may have edited. */
#include "engine/battle/presence.h"
#include "engine/battle/score.h"
#include "engine/battle/wings.h"
#include "engine/field/sight.h"
#include "engine/miniatures/table.h"
#include "session/store/state.h"

/* A battle is saved while it waits for an order, or just before steps that went on to wait for a person's dice. Few
 * kinds of step can be pending then, and each trusts its operands. */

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
           state->first_side != NO_SIDE && state->begun != uses_miniatures(battle->ruleset);
}

/* The saved key at fault among its steps, its turn and its prompt, or NULL. */
static const char *pending_fault(const Battle *battle)
{
    const State *state = battle->state;
    bool staged = state->waiting == WAITING_FOR_NOTHING;
    bool on_ground = has_ground(battle->ruleset);
    if (state->waiting == BATTLE_OVER || state->step_count > MOST_PENDING)
        return state->step_count == 0 ? NULL : "steps";
    if (uses_miniatures(battle->ruleset) && state->first_side == NO_SIDE)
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

enum { NARROWEST = ONE / 4, WIDEST = 2 * MAX_FIELD_SIZE };

/* Each NAME_fault() returns the saved key at fault, or NULL. */

static bool is_sound_contact(const Battle *battle, UnitId id, const Contact *contact)
{
    const Unit *unit = &battle->units[id];
    const Unit *enemy = view_enemy(umpire_view(battle), unit->side, contact->enemy);
    return battle->ruleset->field && enemy && holds_ground(unit) && contact_with(enemy, id) &&
           contact_with(unit, contact->enemy) == contact;
}

static const char *ties_fault(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    const Unit *host = view_unit(umpire_view(battle), unit->host);
    if (id < battle->scenario->listing_count && unit->side != battle->scenario->listings[id].side)
        return "side";
    if (host && (host->host != NO_UNIT || host->side != unit->side || !battle->ruleset->field))
        return "host";
    for_each_contact (contact, unit)
        if (!is_sound_contact(battle, id, contact))
            return "contacts";
    return unit->name[0] ? NULL : "name";
}

static const char *role_fault(const Battle *battle, UnitId id)
{
    const Role *role = &battle->roles[id];
    if (role->wing != NO_WING && !side_has_wing(battle->scenario, battle->units[id].side, (int32_t)role->wing))
        return "wing";
    bool astray =
        role->plan.has_goal && has_ground(battle->ruleset) && !field_contains(&battle->scenario->field, role->plan.to);
    return astray ? "plan_to" : NULL;
}

static void keep_objection(void *objection, Note note, G_GNUC_UNUSED const char *key, bool fatal)
{
    if (fatal)
        *(Note *)objection = note;
}

static void keep_objection_at(void *objection, Note note, G_GNUC_UNUSED const Node *node)
{
    *(Note *)objection = note;
}

Note muster_again(Battle *copy, UnitId id)
{
    Note objection = NOTHING_TO_NOTE;
    Reviewer reviewer = {
        .object = keep_objection, .object_at = keep_objection_at, .same_name = same_name, .context = &objection};
    copy->ruleset->muster_unit(copy, id, &reviewer);
    return objection;
}

static bool is_a_fair_size(Length size, Length mustered)
{
    return size == mustered || (size >= NARROWEST && size <= WIDEST);
}

static const char *profile_fault(Battle *battle, Battle *copy, UnitId id)
{
    Unit *unit = &battle->units[id];
    Build *fresh = &copy->units[id].build;
    *fresh = (Build){0};
    bool objected = muster_again(copy, id).id != NO_NOTE;
    unit->build.range = fresh->range;
    unit->build.power_count = fresh->power_count;
    unit->build.power_range = fresh->power_range;
    unit->build.light = fresh->light;
    unit->build.rash = fresh->rash;
    unit->build.shock = fresh->shock;
    /* With no field, a unit's losses come off its profile, and may leave nothing to muster. */
    if (objected && (unit->models > 0 || battle->ruleset->field))
        return "profile";
    bool fits = is_a_fair_size(unit->build.width, fresh->width) && is_a_fair_size(unit->build.depth, fresh->depth);
    return fits ? NULL : "build";
}

static void count_heads(Battle *battle)
{
    SideState *sides = battle->state->sides;
    sides[0].units_left = sides[1].units_left = 0;
    for_each_unit (id, battle)
        battle->units[id].guest_count = 0;
    for_each_unit (id, battle) {
        Unit *unit = &battle->units[id];
        if (unit->host != NO_UNIT) {
            battle->units[unit->host].guest_count++;
            unit->status = battle->units[unit->host].status;
        }
        sides[unit->side].units_left += is_in_play(unit->status);
        unit->mustered = greater(unit->mustered, unit->models);
    }
}

/* The dead are cleared only when a round ends, and one may be staged, or cut short by the end of the game. */
static const char *standing_fault(Battle *battle, UnitId id)
{
    const Field *field = &battle->scenario->field;
    Unit *unit = &battle->units[id];
    const Unit *body = &battle->units[unit_body(battle, id)];
    bool in_round = battle->ruleset->field && battle->state->waiting != WAITING_FOR_ORDER && battle->state->turn > 0;
    if (unit->models == 0 && is_in_play(unit->status) && !in_round)
        return "models";
    if (!battle->ruleset->field || !is_in_play(unit->status))
        return NULL;
    unit->box = own_box(body);
    if (is_on_field(unit))
        unit->elevation = elevation_at(field, unit->box.centre);
    return !is_on_field(unit) || field_contains(field, unit->box.centre) ? NULL : "centre";
}

static const char *goals_fault(const Battle *battle)
{
    const Goals *goals = goals_of(battle);
    for (int32_t index = 0; goals && index < goals->count; index++) {
        const Goal *goal = &goals->goals[index];
        if (goal->kind == GOAL_HOLD ? goal->objective >= battle->scenario->objective_count
                                    : goal->kind == GOAL_KILL && goal->unit == NO_UNIT)
            return "goals";
    }
    return NULL;
}

static const char *units_fault(Battle *battle)
{
    g_auto(Battle) copy = battle_clone(battle);
    const char *fault = NULL;
    for_each_unit (id, battle)
        fault = fault ? fault : profile_fault(battle, &copy, id);
    for_each_unit (id, battle)
        fault = fault ? fault : standing_fault(battle, id);
    return fault;
}

static const char *whole_fault(Battle *battle)
{
    const char *fault = goals_fault(battle);
    for_each_unit (id, battle)
        fault = fault ? fault : ties_fault(battle, id);
    for_each_unit (id, battle)
        fault = fault ? fault : role_fault(battle, id);
    if (fault)
        return fault;
    count_heads(battle);
    fault = pending_fault(battle);
    if (!fault && battle->ruleset->reconcile)
        fault = battle->ruleset->reconcile(battle);
    return fault ? fault : units_fault(battle);
}

bool battle_reconcile(Battle *battle, GError **error)
{
    if (!battle_verify(battle, error))
        return false;
    const char *fault = whole_fault(battle);
    return !fault || refuse_saved(error, fault);
}
