/* What follows the blows: the result, break tests (F12), flight and pursuit (F14). */
#include "systems/fantasy/play/play.h"
#include "systems/fantasy/psychology.h"

static void clear_the_dead(Battle *battle)
{
    for_each_member (id, battle) {
        FantasySheet *sheet = sheet_of(battle, id);
        for_each_contact (contact, &battle->units[id])
            if (battle->units[contact->enemy].models == 0 &&
                why_no_breakthrough(stance_toward(battle, id, contact), sheet->passing.broke_through) == NO_NOTE)
                sheet->fighting.killed_on_charge = true;
    }
    /* Characters first, so that a dead one is never left standing where his regiment fell. */
    for (int regiments = 0; regiments <= 1; regiments++) {
        for_each_member (id, battle) {
            const Unit *unit = &battle->units[id];
            if (unit->models == 0 && is_on_field(unit) && (regiments || unit->host != NO_UNIT))
                destroy(battle, id);
        }
    }
    if (state_of(battle)->extras)
        for_each_member (id, battle)
            part_from_the_slain(battle, id);
}

/* Returns the side's first unit that is still fighting, or NO_UNIT. */
static UnitId add_up_result(Battle *battle, int32_t side)
{
    Melee *melee = &state_of(battle)->melee;
    Bonuses best = {0};
    UnitId first = NO_UNIT;
    for_each_member (id, battle) {
        Fighter unit = fighter_of(battle, id);
        for (int32_t index = 0; battle->units[id].side == side && index < battle->units[id].contact_count; index++) {
            UnitId enemy_id = battle->units[id].contacts[index].enemy;
            Fighter enemy = fighter_of(battle, enemy_id);
            Approach approach = approach_at(contact_with(&battle->units[enemy_id], id)->face);
            best = best_bonuses(best, melee_bonuses(rules_of(battle), &unit, &enemy, approach));
            first = first == NO_UNIT ? id : first;
        }
    }
    melee->results[side] = melee->dealt[side] + bonus_total(best);
    if (first != NO_UNIT && battle->listener.hear) {
        Check result = melee_result(melee->dealt[side], best);
        tell_check(battle, first, NO_UNIT, &result);
    }
    return first;
}

static Round round_of(const Battle *battle, int32_t side)
{
    const Melee *melee = &state_of(battle)->melee;
    return (Round){melee->dealt[side], melee->dealt[!side], melee->results[side], melee->results[!side]};
}

bool lost_the_round(const Battle *battle, UnitId id)
{
    return is_engaged(&battle->units[id]) && loses_round(rules_of(battle), round_of(battle, battle->units[id].side));
}

void step_end_round(Battle *battle, Step step)
{
    (void)step;
    clear_the_dead(battle);
    UnitId attacker = add_up_result(battle, battle->state->active_side);
    UnitId defender = add_up_result(battle, !battle->state->active_side);
    if (attacker != NO_UNIT && !lost_the_round(battle, attacker) && !lost_the_round(battle, defender))
        tell(battle, NOTE(F12_DRAWN_ROUND, attacker, defender));
    UnitId first = state_of(battle)->melee.first;
    DO_NEXT(battle, STEP(break_tests, first), STEP(scatter, 0), STEP(routs, first), STEP(pursuits, first),
            STEP(regroup, 0));
}

/* F7 */
bool is_near_banner(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    if (!has_ground(battle->ruleset))
        return sheet_of(battle, id)->stated.near_banner ||
               (traits_of(battle, id) & COMMANDER_TRAITS && unit->status == STATUS_STEADY);
    for_each_unit (other, battle) {
        const Unit *friend = &battle->units[other];
        if (traits_of(battle, other) & COMMANDER_TRAITS && friend->side == unit->side &&
            friend->status == STATUS_STEADY && boxes_within(&unit->box, &friend->box, rules_of(battle)->banner_range))
            return true;
    }
    return false;
}

/* Of several enemies, terror is what can break the stupid (F13), and a hated one is what steadies the rest (F24). */
static UnitId chief_enemy(const Battle *battle, UnitId id)
{
    Fighter unit = fighter_of(battle, id);
    for_each_contact (contact, &battle->units[id]) {
        Fighter enemy = with_its_terrors(battle, contact->enemy);
        if (has_trait(&unit, STUPID) ? has_trait(&enemy, TERROR) : hates(&unit, &enemy))
            return contact->enemy;
    }
    return battle->units[id].contacts[0].enemy;
}

void step_break_tests(Battle *battle, Step step)
{
    for (UnitId id = step.unit; id != NO_UNIT; id = sheet_of(battle, id)->fighting.next) {
        if (!lost_the_round(battle, id))
            continue;
        UnitId enemy_id = chief_enemy(battle, id);
        Fighter unit = fighter_of(battle, id);
        Fighter enemy = with_its_terrors(battle, enemy_id);
        Round round = round_of(battle, battle->units[id].side);
        face_off(battle, id, contact_with(&battle->units[id], enemy_id), &unit, &enemy);
        unit.near_banner = is_near_banner(battle, id);
        Check test = break_test(rules_of(battle), &unit, &enemy, round);
        sheet_of(battle, id)->fighting.break_target = check_is_waived(&test) ? 0 : check_target(&test);
        tell(battle, round_lost_note(rules_of(battle), id, round));
        battle_push(battle, STEP(break_tests, sheet_of(battle, id)->fighting.next));
        await_roll(battle, id, enemy_id, &test, STEP(break_tested, id, enemy_id));
        return;
    }
}

void break_unit(Battle *battle, UnitId id)
{
    tell(battle, NOTE(F12_BROKE, id, NO_UNIT));
    lose_frenzy(battle, id);
    alarm_friends(battle, id);
}

void step_break_tested(Battle *battle, Step step)
{
    if (step.result)
        return;
    Fighting *fighting = &sheet_of(battle, step.unit)->fighting;
    fighting->broken = true;
    fighting->quarry = step.other;
    break_unit(battle, step.unit);
}

/* Each winner notes whom it may pursue: one that it must, if there is one. */
void step_scatter(Battle *battle, Step step)
{
    (void)step;
    for_each_member (id, battle) {
        Fighting *fighting = &sheet_of(battle, id)->fighting;
        Fighter unit = fighter_of(battle, id);
        for_each_contact (contact, &battle->units[id]) {
            Fighter enemy = fighter_of(battle, contact->enemy);
            if (sheet_of(battle, contact->enemy)->fighting.broken &&
                (fighting->quarry == NO_UNIT || hates(&unit, &enemy)))
                fighting->quarry = contact->enemy;
        }
    }
    for_each_member (id, battle)
        if (sheet_of(battle, id)->fighting.broken)
            set_status(battle, id, STATUS_FLEEING);
}

void step_routs(Battle *battle, Step step)
{
    for (UnitId id = step.unit; id != NO_UNIT; id = sheet_of(battle, id)->fighting.next) {
        const Fighting *fighting = &sheet_of(battle, id)->fighting;
        if (fighting->broken) {
            DO_NEXT(battle, STEP(flee, id, fighting->quarry), STEP(routs, fighting->next));
            return;
        }
    }
}

void step_pursuits(Battle *battle, Step step)
{
    for (UnitId id = step.unit; id != NO_UNIT; id = sheet_of(battle, id)->fighting.next) {
        const Fighting *fighting = &sheet_of(battle, id)->fighting;
        if (fighting->quarry == NO_UNIT || !is_free(&battle->units[id]) ||
            !is_on_field(&battle->units[fighting->quarry]))
            continue;
        Fighter unit = fighter_of(battle, id);
        Fighter enemy = fighter_of(battle, fighting->quarry);
        battle_push(battle, STEP(pursuits, fighting->next));
        if (must_pursue(&unit, &enemy)) {
            tell(battle, NOTE(F14_MUST_PURSUE, id, fighting->quarry));
            battle_push(battle, STEP(pursue, id, fighting->quarry));
        } else {
            await_order(battle, (Prompt){PROMPT_PURSUIT, battle->units[id].side, id, fighting->quarry});
        }
        return;
    }
}
