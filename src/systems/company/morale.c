#include "systems/company/morale.h"

#define TARGET(field) KEY_INTEGER, offsetof(CompanyRules, field), .min = 1, .max = 6

static const Key KEYS[] = {
    {"fled_units", KEY_CHOICE, offsetof(CompanyRules, fled_units),
     .choices = (const char *const[]){"destroyed", "ignored", NULL},
     .help = N_("How a unit that was routed off the field counts (C7)")},
    {"fearless", TARGET(fearless), .help = N_("What a fearless command team needs on a D6 (C5)")},
    {"confident", TARGET(confident), .help = N_("What a confident command team needs on a D6 (C5)")},
    {"reluctant", TARGET(reluctant), .help = N_("What a reluctant command team needs on a D6 (C5)")},
    {0},
};

const Rulebook company_rulebook = {"company", KEYS, sizeof(CompanyRules)};

const char *const PLATOON_ROLE_NAMES[] = {"platoon", "transport", "warrior", "independent", NULL};
const char *const PLATOON_STATUS_NAMES[] = {"fighting", "destroyed", "reserve", "rear", "lost_before_game", NULL};
const char *const MOTIVATION_NAMES[] = {"none", "fearless", "confident", "reluctant", NULL};

const Key MEMBERSHIP_KEYS[] = {
    {"company", KEY_TEXT, offsetof(Membership, company), .size = NAME_SIZE, .scope = SCOPE_ARMY,
     .refers_to = "companies", .help = N_("The company that it belongs to. Units with none form one (C7)")},
    {"role", KEY_CHOICE, offsetof(Membership, role), .choices = PLATOON_ROLE_NAMES,
     .help = N_("Only a platoon counts towards company morale (C3)")},
    {"lost_before_game", KEY_FLAG, offsetof(Membership, lost_before_game), .scope = SCOPE_CONDITION,
     .help = N_("It was removed before the first turn, and counts for nothing (C4)")},
    {0},
};

const Key MEMBERSHIP_STATE_KEYS[] = {
    {"command_teams", KEY_INTEGER, offsetof(Membership, teams), .max = INT32_MAX, .sparse = true},
    {0},
};

const Key COMMAND_TEAM_KEYS[] = {
    {"commander", KEY_CHOICE, offsetof(CommandTeams, commander), .choices = MOTIVATION_NAMES, .initial = CONFIDENT,
     .scope = SCOPE_ARMY, .help = N_("The motivation of the company's command team (C5)")},
    {"higher_command", KEY_CHOICE, offsetof(CommandTeams, higher_command), .choices = MOTIVATION_NAMES,
     .scope = SCOPE_ARMY, .help = N_("The motivation of a higher command team, which tests instead (C5)")},
    {0},
};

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

void tell_uncounted(const CompanyCount *count, void (*tell)(void *listener, Note note), void *listener)
{
    if (count->off_table > 0)
        tell(listener, NOTE(C2_OFF_TABLE, NO_UNIT, NO_UNIT, count->off_table));
    if (count->not_platoons > 0)
        tell(listener, NOTE(C3_NOT_COUNTED, NO_UNIT, NO_UNIT, count->not_platoons));
    if (count->lost_before_game > 0)
        tell(listener, NOTE(C4_LOST_BEFORE_GAME, NO_UNIT, NO_UNIT, count->lost_before_game));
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
