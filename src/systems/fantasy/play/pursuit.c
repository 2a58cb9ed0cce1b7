/* Pursuit (F14), from its first roll until the quarry is gone, rallies or is let go. */
#include "engine/battle/move.h"
#include "systems/fantasy/play/play.h"

void give_chase(Battle *battle, UnitId id, UnitId quarry)
{
    sheet_of(battle, id)->chased = quarry;
    sheet_of(battle, id)->passing.pursued = true;
}

UnitId quarry_of(const Battle *battle, UnitId id)
{
    UnitId quarry = sheet_of(battle, id)->chased;
    const Unit *enemy = quarry == NO_UNIT ? NULL : view_enemy(view_from(battle, id), battle->units[id].side, quarry);
    return enemy && enemy->status == STATUS_FLEEING && is_free(&battle->units[id]) ? quarry : NO_UNIT;
}

/* Each rolls once a turn, so a quarry that has just run on does not roll again. */
void pursue_again(Battle *battle, UnitId id)
{
    UnitId quarry = sheet_of(battle, id)->chased;
    bool has_run = sheet_of(battle, quarry)->ran_on;
    spend_move(battle, id, PACE_RUN, 0);
    battle_push(battle, STEP(pursue, id, quarry, box_gap(&battle->units[id].box, &battle->units[quarry].box), has_run));
    if (!has_run)
        battle_push(battle, STEP(flee, quarry, NO_UNIT));
}

/* F24 to F26. These come before the player can give the units anything else to do. */
void step_chases(Battle *battle, Step step)
{
    for (UnitId id = step.unit; id < battle->state->unit_count; id++) {
        const FantasySheet *sheet = sheet_of(battle, id);
        UnitId quarry = quarry_of(battle, id);
        if (quarry == NO_UNIT || !is_active(battle, id) || sheet->stunned || sheet->dreaded != NO_UNIT)
            continue;
        Fighter unit = fighter_of(battle, id);
        Fighter enemy = fighter_of(battle, quarry);
        if (!must_pursue(&unit, &enemy))
            continue;
        DO_NEXT(battle, STEP(panics, 0), STEP(chases, id + 1));
        tell(battle, NOTE(F14_MUST_PURSUE, id, quarry));
        pursue_again(battle, id);
        return;
    }
}

/* a: the gap; b: it was measured after the quarry's flight. */
void step_pursue(Battle *battle, Step step)
{
    if (!is_on_field(&battle->units[step.other]))
        return;
    Fighter unit = fighter_of(battle, step.unit);
    Check roll = pursuit_roll(rules_of(battle), &unit);
    give_chase(battle, step.unit, step.other);
    Length gap = has_ground(battle->ruleset) ? to_a_tenth(step.a) : step.a; /* as the log gives it */
    if (gap > 0)
        tell(battle, NOTE(step.b ? F14_AHEAD : F14_GAP, step.unit, step.other, gap));
    await_roll(battle, step.unit, step.other, &roll, STEP(pursuit_rolled, step.unit, step.other, gap, step.b));
}

void step_pursuit_rolled(Battle *battle, Step step)
{
    const FantasySheet *prey = sheet_of(battle, step.other);
    Length ran = WHOLE(greater(step.result, 0));
    if (has_ground(battle->ruleset))
        ran = run_after(battle, step.unit, step.other, ran);
    FantasySheet *sheet = sheet_of(battle, step.unit);
    sheet->ran |= ran > 0 && !sheet->passing.broke_through; /* F32, F33 */
    tell(battle, NOTE(F14_PURSUED, step.unit, step.other, ran));
    if (!is_caught(step.b ? 0 : prey->flight, step.result, step.a)) {
        tell(battle, NOTE(F14_ESCAPED, step.other, step.unit));
        return;
    }
    state_of(battle)->happened.caught = true;
    tell(battle, NOTE(F14_CAUGHT, step.unit, step.other));
    battle_push(battle, STEP(pursuit_toll, step.unit, step.other, STRIKER_RIDER));
}

/* X4: a model is a rider and his monstrous mount together, and of mere wounds the mount takes what the rider cannot. */
static void take_toll(Battle *battle, UnitId id, int32_t attacks)
{
    const FantasyRules *rules = rules_of(battle);
    const FantasySheet *prey = sheet_of(battle, id);
    int32_t toll = toll_of_attacks(rules, attacks, &prey->profile, prey->wounds);
    lose_wounds(battle, id, toll);
    if (has_monstrous_mount(&prey->profile)) {
        Profile mount;
        attacks -= rules->pursuit_losses == PURSUIT_WOUNDS ? toll : 0;
        wound_mount(battle, id, toll_of_attacks(rules, attacks, mount_of(battle, id, &mount), prey->mount_wounds));
        part_from_the_slain(battle, id);
    }
    if (battle->units[id].models == 0)
        destroy(battle, id);
}

/* a: the Striker to count next; b and result: the attacks so far. */
void step_pursuit_toll(Battle *battle, Step step)
{
    Fighter pursuer = fighter_of(battle, step.unit);
    Profile space;
    const Profile *mount = mount_of(battle, step.unit, &space);
    int32_t attacks = step.b + step.result;
    for (int32_t striker = step.a; striker < STRIKERS; striker++) {
        Amount amount = pursuit_attacks(rules_of(battle), &pursuer, (Striker)striker, mount);
        if (amount.dice.count > 0) {
            Check roll = amount_roll(striker == STRIKER_MOUNT ? X4_MOUNT_ATTACKS_ROLL : X6_ATTACKS_ROLL, amount);
            await_roll(battle, step.unit, step.other, &roll,
                       STEP(pursuit_toll, step.unit, step.other, striker + 1, attacks));
            return;
        }
        attacks += amount.fixed;
    }
    state_of(battle)->happened.pursuit_attacks = attacks;
    take_toll(battle, step.other, attacks);
}
