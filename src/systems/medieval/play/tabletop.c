/* The cycle with miniatures: each side moves, both fight, and then those with cause are told to test. */
#include "systems/medieval/play/tabletop.h"

static void open_table(Battle *battle, Step step)
{
    run_without_sequel(battle, step_open_battle, step);
    battle_push(battle, STEP(open_cycle, 0));
}

static void open_moves(Battle *battle, Step step)
{
    set_units_apart(battle);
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
    set_units_apart(battle);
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

void stage_engagements(Battle *battle, const UnitList *party)
{
    bool linked[MAX_UNITS];
    find_linked(battle, party, linked);
    for_each_unit (id, battle)
        for_each_contact (contact, &battle->units[id])
            contact->marks |= linked[id] && contact->marks & MARK_ATTACKER ? MARK_DUE : 0;
    battle_push(battle, STEP(engagements, 0));
}

void step_table_volley(Battle *battle, Step step)
{
    Check roll = volley_through(battle, step.unit, step.other, (Cover)step.a);
    battle->units[step.unit].activity.shot = true;
    await_roll(battle, step.unit, step.other, &roll, STEP(volley_fell, step.other));
}

void step_table_conduct(Battle *battle, Step step)
{
    act_on_conduct(battle, step.unit, (Conduct)step.a, step.b);
}

const StepKind MEDIEVAL_TABLETOP_STEPS[] = {
    {"open_battle", open_table},
    {"open_moves", open_moves},
    {"open_fighting", open_fighting},
    {"composure_tests", announce_tests},
    {"engagements", fight_marked_pairs},
    {"count_the_fallen", count_round},
    {"table_volley", step_table_volley, PENDING_STAGED, .most_a = COVER_HARD, .unit = OPERAND_ON_FIELD,
     .other = OPERAND_ON_FIELD},
    {"table_conduct", step_table_conduct, PENDING_STAGED, .most_a = CONDUCT_SURRENDERS, .most_b = true,
     .unit = OPERAND_ON_FIELD},
    {0},
};
