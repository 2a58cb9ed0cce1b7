/* Flight (F14, F15) and panic (F17). */
#include "engine/battle/move.h"

#include "systems/fantasy/play/play.h"

void put_to_flight(Battle *battle, UnitId id, UnitId threat)
{
    state_of(battle)->happened.fled = true;
    set_status(battle, id, STATUS_FLEEING);
    reveal(battle, id);
    battle_push(battle, STEP(flee, id, threat));
}

void step_flee(Battle *battle, Step step)
{
    Fighter unit = fighter_of(battle, step.unit);
    Check roll = flight_roll(rules_of(battle), &unit);
    await_roll(battle, step.unit, NO_UNIT, &roll, STEP(flight_rolled, step.unit, step.other));
}

void step_flight_rolled(Battle *battle, Step step)
{
    UnitId id = step.unit;
    Angle heading = step.other == NO_UNIT ? way_to_safety(battle, id)
                                          : away_from(&battle->units[id], battle->units[step.other].box.centre);
    Move move;
    sheet_of(battle, id)->flight = step.result;
    sheet_of(battle, id)->ran_on = step.other == NO_UNIT;
    run_headlong(battle, id, heading, WHOLE(greater(step.result, 0)), &move);
    tell(battle, NOTE(move.leaves         ? F15_LEFT_FIELD
                      : move.distance > 0 ? F14_FLED
                                          : F14_CORNERED,
                      id, NO_UNIT, move.distance));
    if (move.leaves)
        set_status(battle, id, STATUS_FLED);
}

/* F26 */
void lose_frenzy(Battle *battle, UnitId id)
{
    FantasySheet *sheet = sheet_of(battle, id);
    if (traits_of(battle, id) & BIT(FRENZY)) {
        tell(battle, NOTE(F26_FRENZY_LOST, id, NO_UNIT));
        sheet->traits &= ~BIT(FRENZY);
        sheet->calmed = true;
    }
    for_each_guest (guest, battle, id)
        lose_frenzy(battle, guest);
}

/* A lost friend outweighs its own losses, which the cold-blooded would shrug off. */
void expect_panic(Battle *battle, UnitId id, PanicCause cause, UnitId source)
{
    Passing *passing = &sheet_of(battle, id)->passing;
    if (passing->panic_tested || !is_free(&battle->units[id]) || (passing->panic_due && cause == PANIC_LOSSES))
        return;
    state_of(battle)->panics_due += !passing->panic_due;
    passing->panic_due = true;
    passing->panic_cause = cause;
    passing->panic_source = source;
}

void alarm_friends(Battle *battle, UnitId id)
{
    const Unit *lost = &battle->units[id];
    for_each_unit (other, battle) {
        const Unit *friend = &battle->units[other];
        if (other == id || friend->side != lost->side || !is_free(friend))
            continue;
        if (!has_ground(battle->ruleset)) {
            tell(battle, NOTE(TABLE_FRIENDS_MAY_PANIC, id, NO_UNIT, rules_of(battle)->panic_range));
            return;
        }
        if (boxes_within(&friend->box, &lost->box, rules_of(battle)->panic_range))
            expect_panic(battle, other, PANIC_FRIEND, NO_UNIT);
    }
}

void test_panic(Battle *battle, UnitId id, PanicCause cause, UnitId source)
{
    Fighter unit = fighter_of(battle, id);
    Check test = panic_test(rules_of(battle), &unit, cause);
    sheet_of(battle, id)->passing.panic_tested = !check_is_waived(&test);
    await_roll(battle, id, NO_UNIT, &test, STEP(panic_tested, id, source));
}

void step_panics(Battle *battle, Step step)
{
    for (UnitId id = step.unit; state_of(battle)->panics_due > 0 && id < battle->state->unit_count; id++) {
        Passing *passing = &sheet_of(battle, id)->passing;
        if (!passing->panic_due)
            continue;
        passing->panic_due = false;
        state_of(battle)->panics_due--;
        if (!is_free(&battle->units[id]))
            continue;
        battle_push(battle, STEP(panics, id + 1));
        test_panic(battle, id, passing->panic_cause, passing->panic_source);
        return;
    }
}

void step_panic_tested(Battle *battle, Step step)
{
    if (step.result)
        return;
    tell(battle, NOTE(F17_PANICKED, step.unit, NO_UNIT));
    lose_frenzy(battle, step.unit);
    put_to_flight(battle, step.unit, step.other != NO_UNIT ? step.other : nearest_enemy_of(battle, step.unit));
}
