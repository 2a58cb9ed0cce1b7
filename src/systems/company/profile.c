#include "systems/company/profile.h"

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
