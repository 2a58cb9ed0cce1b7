/* Those who are left when a round is over: giving ground (F13), facing about (F34), parting (F31) and breakthrough
 * (F33). */
#include "rules/fantasy/play/play.h"

/* F12, F13 */
static void give_ground(Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    Fighter fighter = fighter_of(battle, id);
    UnitId winner = unit->contacts[0].enemy;
    NoteId outcome = !gives_ground(&fighter)                                  ? F13_UNSHAKEN
                     : push_back(battle, id, winner, unit->build.depth, true) ? F12_PUSHED
                                                                              : F13_NO_ROOM;
    tell(battle, NOTE(outcome, id, winner, unit->build.depth));
}

/* F34 */
static void face_the_attacker(Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    if (unit->contact_count != 1 || unit->contacts[0].face == FACE_FRONT || unit->build.all_round)
        return;
    turn_to_face(battle, id);
    tell(battle, NOTE(F34_TURNED_TO_FACE, id, unit->contacts[0].enemy));
}

/* F31: the active side draws back, or failing that the other. */
static void part_if_bloodless(Battle *battle)
{
    const FantasyRules *rules = rules_of(battle);
    bool due = true;
    for_each_member (id, battle)
        for_each_contact (contact, &battle->units[id])
            due = due && (int32_t)(contact->marks / MARK_BLOODLESS_ROUND) >= rules->bloodless_rounds;
    for (UnitId id = state_of(battle)->melee.first; due && id != NO_UNIT; id = sheet_of(battle, id)->fighting.next) {
        if (!is_active(battle, id) || !is_engaged(&battle->units[id]))
            continue;
        UnitId enemy = battle->units[id].contacts[0].enemy;
        if (!push_back(battle, id, enemy, rules->parting_distance, false) && battle->units[enemy].contact_count == 1)
            push_back(battle, enemy, id, rules->parting_distance, false);
        disengage(battle, id);
        tell(battle, NOTE(F31_PARTED, id, enemy, rules->bloodless_rounds));
    }
}

void step_regroup(Battle *battle, Step step)
{
    (void)step;
    const Melee *melee = &state_of(battle)->melee;
    bool bloodless = melee->dealt[0] + melee->dealt[1] == 0;
    for_each_member (id, battle) {
        Sheet *sheet = sheet_of(battle, id);
        if (melee->regiments == 2 && lost_the_round(battle, id))
            give_ground(battle, id);
        for_each_contact (contact, &battle->units[id]) {
            contact->rounds++;
            contact->marks = bloodless ? contact->marks + MARK_BLOODLESS_ROUND : 0;
        }
        sheet->passing.may_break_through = sheet->fighting.killed_on_charge && sheet->fighting.quarry == NO_UNIT &&
                                           !sheet->passing.broke_through && is_free(&battle->units[id]);
    }
    for_each_member (id, battle)
        face_the_attacker(battle, id);
    if (bloodless)
        part_if_bloodless(battle);
}

void offer_breakthrough(Battle *battle, UnitId id)
{
    Passing *passing = &sheet_of(battle, id)->passing;
    passing->may_break_through = false;
    if (!is_free(&battle->units[id]) || battle->state->sides[!battle->units[id].side].units_left == 0)
        return;
    passing->broke_through = true;
    passing->fought = false;
    Check roll = breakthrough_roll(rules_of(battle));
    await_roll(battle, id, NO_UNIT, &roll, STEP(breakthrough_rolled, id));
}

void step_breakthrough_rolled(Battle *battle, Step step)
{
    Fighter unit = fighter_of(battle, step.unit);
    Length length = WHOLE(greater(step.result, 0));
    battle_push(battle, STEP(panics, 0));
    if (!is_berserk(&unit)) {
        await_order(battle, (Prompt){PROMPT_BREAKTHROUGH, battle->units[step.unit].side, step.unit, NO_UNIT, length});
        return;
    }
    tell(battle, NOTE(F33_MUST_BREAK_THROUGH, step.unit, NO_UNIT));
    hurl_at_the_enemy(battle, step.unit, length, PACE_MARCH);
}
