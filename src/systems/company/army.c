/* The test at the start of a side's turn, and going to the rear. */
#include "engine/battle/presence.h"
#include "engine/battle/score.h"
#include "engine/battle/victory.h"
#include "systems/company/companies.h"

static bool is_gone_for_good(const Unit *unit)
{
    return !is_on_field(unit) && unit->status != STATUS_RESERVE && unit->status != STATUS_REAR && !unit->ordered_away;
}

/* C5 */
static Motivation higher_command_present(const Battle *battle, int32_t side, const Company *company)
{
    UnitId escort = escort_of(battle, side, company, HIGHER_COMMAND);
    if (escort == NO_UNIT || is_on_field(&battle->units[escort]))
        return company->teams.higher_command;
    tell(battle, NOTE(C5_HIGHER_COMMAND_AWAY, escort, NO_UNIT));
    return NO_COMMAND_TEAM;
}

/* C5, C7. A company's own higher command comes before the army's. */
CommandTeams teams_at_hand(const Battle *battle, UnitId member)
{
    int32_t side = battle->units[member].side;
    const Company *company = company_of(battle, member);
    const Company *army = &companies_of(battle, side)->army;
    CommandTeams teams = {company->teams.commander, higher_command_present(battle, side, company)};
    if (teams.higher_command == NO_COMMAND_TEAM && company != army)
        teams.higher_command = higher_command_present(battle, side, army);
    UnitId escort = escort_of(battle, side, company, COMMANDER);
    if (escort != NO_UNIT && is_gone_for_good(&battle->units[escort])) {
        tell(battle, NOTE(C5_COMMANDER_LOST, escort, NO_UNIT, member));
        teams.commander = NO_COMMAND_TEAM;
    }
    return teams;
}

static void tell_count(const Battle *battle, NoteId id, int32_t count)
{
    if (count > 0)
        tell(battle, NOTE(id, NO_UNIT, NO_UNIT, count));
}

static void tell_standing(const Battle *battle, UnitId member, const CompanyCount *count)
{
    tell(battle, NOTE(C1_STANDING, NO_UNIT, NO_UNIT, member, count->destroyed, count->fighting));
    tell_count(battle, C2_OFF_TABLE, count->off_table);
    tell_count(battle, C3_NOT_COUNTED, count->not_platoons);
    tell_count(battle, C4_LOST_BEFORE_GAME, count->lost_before_game);
    tell_count(battle, C1_LOSSES_TO_TEST, losses_until_test(count));
}

/* C1, C6. In a field battle, a company that has lost nothing is passed over in silence. */
void step_company_morale(Battle *battle, Step step)
{
    if (!uses_company_morale(battle))
        return;
    for (UnitId id = greater(step.unit, 0); id < battle->state->unit_count; id++) {
        if (battle->units[id].side != step.a || !is_first_of_company(battle, id))
            continue;
        CompanyCount count = count_company(battle, id);
        if (count.destroyed > 0 || !battle->ruleset->field)
            tell_standing(battle, id, &count);
        if (!company_test_is_due(&count))
            continue;
        const CompanyRules *rules = scenario_rules(battle->scenario, &company_rulebook);
        Check test = company_test(rules, &count, teams_at_hand(battle, id));
        battle_push(battle, (Step){step.kind, id + 1, .a = step.a});
        await_roll(battle, NO_UNIT, NO_UNIT, &test, (Step){step.kind + 1, id});
        return;
    }
}

static void destroy_company(Battle *battle, UnitId member)
{
    for_each_unit (id, battle)
        if (same_company(battle, id, member) && !is_gone_for_good(&battle->units[id]))
            set_status(battle, id, STATUS_DESTROYED);
    for_each_unit (id, battle)
        if (battle->units[id].status == STATUS_DESTROYED)
            battle->units[id].models = 0;
}

/* C5, C6 */
void step_company_tested(Battle *battle, Step step)
{
    int32_t side = battle->units[step.unit].side;
    tell(battle, NOTE(step.result ? C5_COMPANY_HELD : C6_ARMY_BROKE, NO_UNIT, NO_UNIT, step.unit));
    if (step.result)
        return;
    destroy_company(battle, step.unit);
    end_battle(battle, side);
}

static Note rear_refusal(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    if (!uses_company_morale(battle))
        return NOTE(C2_NO_REAR, NO_UNIT, NO_UNIT);
    return is_free(unit) && !unit->activity.moved ? NOTHING_TO_NOTE : NOTE(C2_CANNOT_WITHDRAW, id, NO_UNIT);
}

Note withdrawal_refusal(View view, UnitId id)
{
    Note to_rear = rear_refusal(view.battle, id);
    return to_rear.id != NO_NOTE && has_way_out(view.battle, id) ? exit_refusal(view, id) : to_rear;
}

void withdraw_from_field(Battle *battle, UnitId id)
{
    if (leave_by_edge(battle, id))
        return;
    tell(battle, NOTE(C2_SENT_TO_REAR, id, NO_UNIT));
    set_status(battle, id, STATUS_REAR);
}
