/* The steps that would measure or move. With miniatures they tell the player what is due. */
#include "systems/fantasy/play/play.h"

static void open_table(Battle *battle, Step step)
{
    (void)step;
    DO_NEXT(battle, STEP(introductions, 0), STEP(begin_turn, 0));
}

static void open_turn(Battle *battle, Step step)
{
    run_without_sequel(battle, step_begin_turn, step);
    int32_t side = battle->state->active_side;
    DO_NEXT(battle, STEP(company_morale, .a = side), TABLE_STEP(battle, step_table_arrivals, .a = side),
            STEP(rallies, 0), STEP(ask_phase, .a = PROMPT_MOVES, .b = side), STEP(end_turn, 0));
}

static void announce_pursuit(Battle *battle, UnitId id, UnitId quarry)
{
    bool must = must_pursue(battle, id, quarry);
    tell(battle, NOTE(must ? F14_MUST_PURSUE : TABLE_MAY_PURSUE, id, quarry));
    if (must)
        give_chase(battle, id, quarry);
}

static void announce_tests(Battle *battle, Step step)
{
    (void)step;
    for_each_of_side (id, battle, battle->state->active_side) {
        const Unit *unit = &battle->units[id];
        if (unit->status == STATUS_FLEEING && unit->host == NO_UNIT)
            tell(battle, NOTE(TABLE_RALLY_DUE, id, NO_UNIT));
        if (quarry_of(battle, id) != NO_UNIT)
            announce_pursuit(battle, id, quarry_of(battle, id));
        if (is_free(unit) && traits_of(battle, id) & BIT(STUPID))
            tell(battle, NOTE(TABLE_STUPIDITY_DUE, id, NO_UNIT));
        if (is_free(unit) && sheet_of(battle, id)->profile.kind == KIND_MONSTER)
            tell(battle, NOTE(TABLE_MONSTER_DUE, id, NO_UNIT));
    }
}

static void announce_panics(Battle *battle, Step step)
{
    (void)step;
    state_of(battle)->panics_due = 0;
    for_each_unit (id, battle) {
        ThisTurn *passing = &sheet_of(battle, id)->passing;
        if (passing->panic_due && passing->panic_cause == PANIC_LOSSES && is_free(&battle->units[id]))
            tell(battle, NOTE(TABLE_PANIC_DUE, id, NO_UNIT));
        passing->panic_due = false;
    }
}

/* It is left unrolled, since the question of a pursuit rolls it. */
static void announce_flight(Battle *battle, Step step)
{
    Fighter unit = fighter_of(battle, step.unit);
    Check roll = flight_roll(rules_of(battle), &unit);
    tell_check(battle, step.unit, NO_UNIT, &roll);
}

static void note_flight(Battle *battle, Step step)
{
    sheet_of(battle, step.unit)->flight = step.result;
    tell(battle, NOTE(F14_FLED, step.unit, NO_UNIT, WHOLE(greater(step.result, 0))));
}

static void announce_pursuits(Battle *battle, Step step)
{
    (void)step;
    for_each_member (id, battle) {
        const ThisRound *fighting = &sheet_of(battle, id)->fighting;
        if (fighting->quarry != NO_UNIT && is_free(&battle->units[id]))
            announce_pursuit(battle, id, fighting->quarry);
    }
}

static void announce_pushes(Battle *battle, Step step)
{
    (void)step;
    for_each_member (id, battle) {
        const Unit *unit = &battle->units[id];
        if (!must_yield(battle, id))
            continue;
        tell(battle, NOTE(F12_PUSHED, id, pressing_enemy(unit), unit->build.depth));
        for_each_contact (contact, unit)
            tell(battle, NOTE(F13_FOLLOWED, contact->enemy, id));
    }
    close_round(battle);
}

static void announce_breakthrough(Battle *battle, Step step)
{
    Fighter unit = fighter_of(battle, step.unit);
    tell(battle, NOTE(TABLE_MAY_BREAK_THROUGH, step.unit, NO_UNIT, WHOLE(greater(step.result, 0))));
    if (is_berserk(&unit))
        tell(battle, NOTE(F33_MUST_BREAK_THROUGH, step.unit, NO_UNIT));
}

/* The melees that the question does not concern wait their turn by passing for fought. False if it has none left. */
static bool single_out_melees(Battle *battle)
{
    bool any = false;
    for_each_unit (id, battle) {
        FantasySheet *sheet = sheet_of(battle, id);
        sheet->passing.fought = !sheet->stated.concerned;
        any |= sheet->stated.concerned && is_engaged(&battle->units[id]);
    }
    return any;
}

void step_stated_rounds(Battle *battle, Step step)
{
    if (step.a == 0 || !single_out_melees(battle))
        return;
    state_of(battle)->happened.rounds++;
    step.a--;
    DO_NEXT(battle, STEP(next_melee, 0), step);
}

void step_round_fought(Battle *battle, Step step)
{
    run_without_sequel(battle, step_next_melee, STEP(next_melee, 0));
    state_of(battle)->melee.dealt[0] = step.a;
    state_of(battle)->melee.dealt[1] = step.b;
    DO_NEXT(battle, STEP(end_round, 0), STEP(panics, 0), STEP(next_melee, 0));
}

void step_stated_shot(Battle *battle, Step step)
{
    battle_push(battle, STEP(panics, 0));
    open_fire(battle, step.unit, step.other);
}

void step_forget_stated(Battle *battle, Step step)
{
    (void)step;
    state_of(battle)->stated_distance = 0;
    state_of(battle)->never_parts = false;
    for_each_unit (id, battle)
        sheet_of(battle, id)->stated = (Stated){0};
}

const StepKind FANTASY_TABLE_STEPS[] = {
    {"begin_battle", open_table},
    {"begin_turn", open_turn},
    {"rallies", announce_tests},
    {"panics", announce_panics},
    {"flee", announce_flight},
    {"flight_rolled", note_flight},
    {"pursuits", announce_pursuits},
    {"regroup", announce_pushes},
    {"breakthrough_rolled", announce_breakthrough},
    {"stated_rounds", step_stated_rounds, PENDING_STAGED, .most_a = MAX_ROUNDS},
    {"round_fought", step_round_fought, PENDING_STAGED, .most_a = 10 * MAX_WOUNDS, .most_b = 10 * MAX_WOUNDS},
    /* Its a and b come only from a game that 0.2.0 saved. */
    {"stated_shot", step_stated_shot, PENDING_STAGED, .most_a = FAR_AWAY, .most_b = INT16_MAX, .unit = OPERAND_ON_FIELD,
     .other = OPERAND_ON_FIELD},
    {"forget_stated", step_forget_stated, PENDING_STAGED},
    {0},
};

Note change_regiment(Battle *battle, UnitId id, UnitId host)
{
    const Unit *unit = &battle->units[id];
    if (host == NO_UNIT) {
        turn_out(battle, id);
        return NOTHING_TO_NOTE;
    }
    if (!(traits_of(battle, id) & BIT(CHARACTER)))
        return NOTE(F8_NOT_A_CHARACTER, id, NO_UNIT);
    if (battle->units[host].side != unit->side || battle->units[host].status != STATUS_STEADY || host == unit->host ||
        traits_of(battle, host) & BIT(CHARACTER))
        return NOTE(F8_NOT_A_REGIMENT, id, host);
    disengage(battle, id);
    set_status(battle, id, STATUS_STEADY);
    obey_join(battle, &(Order){ORDER_JOIN, id, host});
    return NOTHING_TO_NOTE;
}
