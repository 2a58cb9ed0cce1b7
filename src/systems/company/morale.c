#include "systems/company/morale.h"

/* C2 to C4 */
void company_count(CompanyCount *count, PlatoonRole role, PlatoonStatus status)
{
    if (role != ROLE_PLATOON)
        count->not_platoons++;
    else if (status == PLATOON_FIGHTING)
        count->fighting++;
    else if (status == PLATOON_DESTROYED)
        count->destroyed++;
    else if (status == PLATOON_LOST_BEFORE_GAME)
        count->lost_before_game++;
    else
        count->off_table++;
}

PlatoonStatus fled_platoon_status(const CompanyRules *rules, bool by_order)
{
    return !by_order && rules->fled_units == FLED_DESTROYED ? PLATOON_DESTROYED : PLATOON_REAR;
}

/* C1 */
bool company_test_is_due(const CompanyCount *count)
{
    return count->destroyed > count->fighting;
}

int32_t losses_until_test(const CompanyCount *count)
{
    if (company_test_is_due(count) || count->fighting == 0)
        return 0;
    return (count->fighting - count->destroyed) / 2 + 1;
}

/* C5: higher command tests whenever it is present, and with no team at all the test fails. */
Check company_test(const CompanyRules *rules, const CompanyCount *count, CommandTeams teams)
{
    if (!company_test_is_due(count)) {
        Check waived = check_waived(C5_COMPANY_TEST, C1_NOT_DUE);
        check_detail(&waived, count->destroyed, count->fighting);
        return waived;
    }
    bool higher = teams.higher_command != NO_COMMAND_TEAM;
    Motivation motivation = higher ? teams.higher_command : teams.commander;
    if (motivation == NO_COMMAND_TEAM)
        return check_at_least(C5_COMPANY_TEST, ONE_D6, ONE_D6.sides + 1, C5_NO_COMMAND);

    static const NoteId NAMES[] = {[FEARLESS] = C5_FEARLESS, [CONFIDENT] = C5_CONFIDENT, [RELUCTANT] = C5_RELUCTANT};
    const int32_t targets[] = {
        [FEARLESS] = rules->fearless, [CONFIDENT] = rules->confident, [RELUCTANT] = rules->reluctant};
    Check check =
        check_at_least(C5_COMPANY_TEST, ONE_D6, targets[motivation], higher ? C5_BY_HIGHER_COMMAND : C5_BY_COMMANDER);
    check_detail(&check, targets[motivation], NAMES[motivation]);
    return check;
}
