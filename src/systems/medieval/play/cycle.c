/* The order of a battle and of a cycle (M40), and its end (M46). */
#include "engine/battle/breach.h"
#include "systems/medieval/play/play.h"

#include <string.h>

void step_open_battle(Battle *battle, Step step)
{
    (void)step;
    for (int32_t side = 0; side < SIDES; side++)
        if (side_of(battle, side)->rite)
            tell(battle, NOTE(M10_RITE_HELD, NO_UNIT, NO_UNIT, side, rules_of(battle)->rite_cycles));
    for_each_unit (id, battle)
        traits_announce((ActiveTraits){&rules_of(battle)->traits, sheet_of(battle, id)->profile.named_traits.set}, id,
                        tell_note, battle);
    tell_goals(battle);
    DO_NEXT(battle, STEP(ask_deployment, .a = 0), STEP(ask_deployment, .a = 1), STEP(take_the_field, 0),
            STEP(roll_for_first_turn, 0), STEP(open_cycle, 0));
}

static void advance_window(LossWindow *window, int32_t length)
{
    window->count = lesser(window->count + 1, length);
    memmove(window->lost + 1, window->lost, (size_t)(window->count - 1) * sizeof window->lost[0]);
    window->lost[0] = 0;
}

void step_open_cycle(Battle *battle, Step step)
{
    (void)step;
    State *state = battle->state;
    int32_t first = (state->first_side + state->turn++) % SIDES;
    for_each_unit (id, battle) {
        MedievalSheet *sheet = sheet_of(battle, id);
        battle->units[id].activity = (Activity){0};
        sheet->this_cycle = (ThisCycle){0};
        advance_window(&sheet->shot_losses, rules_of(battle)->shooting_window);
        advance_window(&sheet->melee_losses, rules_of(battle)->melee_window);
        if (state->turn == 1 && is_posted_to_hold(battle, id))
            sheet->stage = STAGE_STANDING;
    }
    DO_NEXT(battle, STEP(open_moves, .a = first), STEP(open_moves, .a = !first), STEP(open_fighting, .a = first));
}

/* M14 */
static void tell_providence(const Battle *battle, int32_t side)
{
    int32_t cycle = battle->state->turn;
    int32_t now = side_providence(battle, side, cycle);
    if (now != (cycle == 1 ? 0 : side_providence(battle, side, cycle - 1)))
        tell(battle, NOTE(now > 0 ? M14_FAVOUR : now < 0 ? M14_WRATH : M14_INDIFFERENCE, NO_UNIT, NO_UNIT, side));
}

/* a: the side. */
void step_open_moves(Battle *battle, Step step)
{
    if (end_if_won(battle, false) || end_if_wiped_out(battle))
        return;
    match_stages_to_statuses(battle);
    battle->state->active_side = step.a;
    announce_turn(battle, step.a);
    tell_providence(battle, step.a);
    end_long_retreats(battle, step.a);
    DO_NEXT(battle, STEP(company_morale, .a = step.a), STEP(bring_on_reserves, .a = step.a), STEP(withdrawals, 0),
            STEP(review_plans, .a = step.a), STEP(pass_the_word, 0), STEP(temptations, 0), STEP(late_orders, 0),
            STEP(open_orders, .a = step.a), STEP(plans, 0), STEP(close_moves, 0));
}

/* A player passes over units that have moved, so those that take no orders count as such. Knights who have just
 * acted on one order may be given the next (M22). a: the side. */
void step_open_orders(Battle *battle, Step step)
{
    for_each_unit (id, battle) {
        Activity *activity = &battle->units[id].activity;
        if (is_active(battle, id) && why_unmoved(battle, id) != NO_NOTE)
            activity->moved = true;
        else if (is_active(battle, id) && medieval_orders_lag(battle, id))
            *activity = (Activity){.shift = activity->shift};
    }
    DO_NEXT(battle, STEP(ask_phase, .a = PROMPT_CHARGES, .b = step.a), STEP(ask_phase, .a = PROMPT_MOVES, .b = step.a));
}

/* M3: out of melee, a unit in good order is at the stage that its move shows. */
void step_close_moves(Battle *battle, Step step)
{
    (void)step;
    for_each_unit (id, battle) {
        MedievalSheet *sheet = sheet_of(battle, id);
        if (is_active(battle, id) && is_free(&battle->units[id]) && is_in_good_order(battle, id))
            sheet->stage = sheet->this_cycle.advanced ? STAGE_ADVANCING : STAGE_STANDING;
    }
}

/* a: the side that moved first. */
void step_open_fighting(Battle *battle, Step step)
{
    tell(battle, NOTE(BOTH_SIDES_FIGHT, NO_UNIT, NO_UNIT, battle->state->turn));
    DO_NEXT(battle, STEP(open_shooting, .a = step.a), STEP(open_shooting, .a = !step.a), STEP(engagements, 0),
            STEP(count_the_fallen, 0), STEP(leader_risks, 0), STEP(take_stock, 0), STEP(composure_tests, 0),
            STEP(close_cycle, 0));
}

/* A side with nobody to shoot or batter is not asked. a: the side. */
void step_open_shooting(Battle *battle, Step step)
{
    battle->state->active_side = step.a;
    for_each_unit (id, battle) {
        if (is_active(battle, id) && is_free(&battle->units[id]) &&
            (battle->units[id].build.range > 0 || weakest_barrier_in_reach(view_from(battle, id), id))) {
            battle_push(battle, STEP(ask_phase, .a = PROMPT_SHOOTING, .b = step.a));
            return;
        }
    }
}

/* M46 */
static int32_t percent_broken(const Battle *battle, int32_t side)
{
    int64_t all = 0;
    int64_t broken = 0;
    for_each_of_side (id, battle, side) {
        const Unit *unit = &battle->units[id];
        all += unit->points;
        if (unit->status != STATUS_STEADY && unit->status != STATUS_RESERVE && unit->status != STATUS_REAR)
            broken += unit->points;
    }
    return all > 0 ? (int32_t)(broken * 100 / all) : 0;
}

int32_t collapse_limit(const Battle *battle)
{
    const MedievalRules *rules = rules_of(battle);
    return uses_company_morale(battle) ? rules->company_collapse_percent : rules->collapse_percent;
}

/* A BIT for each side that has collapsed. */
static uint32_t collapses(const Battle *battle)
{
    int32_t limit = collapse_limit(battle);
    uint32_t sides = 0;
    for (int32_t side = 0; side < SIDES; side++) {
        int32_t percent = percent_broken(battle, side);
        if (percent >= limit) {
            tell(battle, NOTE(M46_COLLAPSED, NO_UNIT, NO_UNIT, side, percent));
            sides |= BIT(side);
        }
    }
    return sides;
}

void step_close_cycle(Battle *battle, Step step)
{
    (void)step;
    if (end_if_won(battle, true) || end_if_wiped_out(battle))
        return;
    uint32_t collapsed = collapses(battle);
    if (!collapsed && battle->state->turn < battle->scenario->turns)
        battle_push(battle, STEP(open_cycle, 0));
    else
        end_battle(battle, sole_side(collapsed));
}

/* A game with miniatures. In a cycle each side moves, both fight, and then those with cause are told to test. The
 * players ask each question, and say what they have measured. */

static void open_table(Battle *battle, Step step)
{
    run_without_sequel(battle, step_open_battle, step);
    battle_push(battle, STEP(open_cycle, 0));
}

static void open_moves(Battle *battle, Step step)
{
    if (run_without_sequel(battle, step_open_moves, step))
        DO_NEXT(battle, STEP(company_morale, .a = step.a), TABLE_STEP(battle, step_table_arrivals, .a = step.a),
                STEP(withdrawals, 0), STEP(ask_phase, .a = PROMPT_MOVES, .b = step.a));
}

static void open_fighting(Battle *battle, Step step)
{
    run_without_sequel(battle, step_open_fighting, step);
    DO_NEXT(battle, STEP(ask_phase, .a = PROMPT_SHOOTING, .b = step.a), STEP(fighting_withdrawals, 0),
            STEP(leader_risks, 0), STEP(take_stock, 0), STEP(composure_tests, .a = step.a), STEP(close_cycle, 0));
}

/* Only the player knows what supports a unit. a: the side to wait for. */
static void announce_tests(Battle *battle, Step step)
{
    bool any = false;
    for_each_unit (id, battle) {
        if (!is_due_to_test(battle, id))
            continue;
        tell(battle, NOTE(TABLE_COMPOSURE_DUE, id, NO_UNIT));
        any = true;
    }
    if (any)
        battle_push(battle, STEP(ask_phase, .a = PROMPT_PAIRINGS, .b = step.a));
}

/* One pair at a time, each from its attacker's record of it. */
static void fight_marked_pairs(Battle *battle, Step step)
{
    for_each_unit (id, battle) {
        for_each_contact (contact, &battle->units[id]) {
            if (!(contact->marks & MARK_DUE))
                continue;
            contact->marks &= ~(uint32_t)MARK_DUE;
            DO_NEXT(battle, STEP(count_the_fallen, id, contact->enemy), step);
            fight_pair(battle, id, contact->enemy);
            return;
        }
    }
    settle_the_fallen(battle);
}

static void count_round(Battle *battle, Step step)
{
    contact_with(&battle->units[step.unit], step.other)->rounds++;
    contact_with(&battle->units[step.other], step.unit)->rounds++;
}

void shoot_as_stated(Battle *battle, Step step)
{
    shoot_through(battle, step.unit, step.other, (Cover)step.a);
}

void test_composure(Battle *battle, Step step)
{
    if (sheet_of(battle, step.unit)->is_all_stated || is_due_to_test(battle, step.unit))
        take_composure_test(battle, step.unit);
}

/* Pending only in a game that 0.2.0 saved. a: the Reaction that a test gave; b: whether the unit was supported. */
static void act_on_saved_test(Battle *battle, Step step)
{
    act_on_test(battle, step.unit, (Reaction)step.a, step.b);
}

const StepKind MEDIEVAL_TABLE_STEPS[] = {
    {"open_battle", open_table},
    {"open_moves", open_moves},
    {"open_fighting", open_fighting},
    {"composure_tests", announce_tests},
    {"engagements", fight_marked_pairs},
    {"count_the_fallen", count_round},
    {"table_volley", shoot_as_stated, PENDING_STAGED, .most_a = COVER_HARD, .unit = OPERAND_ON_FIELD,
     .other = OPERAND_ON_FIELD},
    {"table_composure", test_composure, PENDING_STAGED, .unit = OPERAND_ON_FIELD},
    {"table_conduct", act_on_saved_test, PENDING_STAGED, .most_a = REACTION_SURRENDERS, .most_b = true,
     .unit = OPERAND_ON_FIELD},
    {0},
};
