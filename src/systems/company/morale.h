/* The rule alone, in any ruleset: what a unit and a company say of themselves, when a company tests, and on what. */
#pragma once

#include "engine/base/keys.h"
#include "engine/dice/check.h"
#include "systems/company/notes.h"

typedef enum FledUnits { FLED_DESTROYED, FLED_IGNORED } FledUnits;

/* The numbers and switches of its rulebook.yaml. */
typedef struct CompanyRules {
    FledUnits fled_units;
    int32_t fearless, confident, reluctant;
} CompanyRules;

extern const Rulebook company_rulebook;

typedef enum PlatoonRole { ROLE_PLATOON, ROLE_TRANSPORT, ROLE_WARRIOR, ROLE_INDEPENDENT, ROLE_COUNT } PlatoonRole;

typedef enum PlatoonStatus {
    PLATOON_FIGHTING,
    PLATOON_DESTROYED,
    PLATOON_RESERVE,
    PLATOON_REAR,
    PLATOON_LOST_BEFORE_GAME,
    PLATOON_STATUS_COUNT,
} PlatoonStatus;

typedef enum Motivation { NO_COMMAND_TEAM, FEARLESS, CONFIDENT, RELUCTANT } Motivation;

typedef struct Membership {
    char company[NAME_SIZE]; /* empty for the side's unnamed company */
    PlatoonRole role;
    bool lost_before_game;
    int32_t teams; /* a BIT for each command team that is with it; set when the armies muster */
} Membership;

typedef struct CommandTeams {
    Motivation commander, higher_command;
} CommandTeams;

extern const char *const PLATOON_ROLE_NAMES[];
extern const char *const PLATOON_STATUS_NAMES[];
extern const char *const MOTIVATION_NAMES[];
extern const Key MEMBERSHIP_KEYS[];
extern const Key MEMBERSHIP_STATE_KEYS[];
extern const Key COMMAND_TEAM_KEYS[];

/* Starts zeroed. Each platoon falls under one heading. */
typedef struct CompanyCount {
    int32_t destroyed, fighting;
    int32_t off_table, not_platoons, lost_before_game;
} CompanyCount;

void company_count(CompanyCount *count, PlatoonRole role, PlatoonStatus status);
void tell_uncounted(const CompanyCount *count, void (*tell)(void *listener, Note note), void *listener);

bool company_test_is_due(const CompanyCount *count);
/* How many more of its fighting platoons must die to bring a test; 0 if one is due, or none is fighting. */
int32_t losses_until_test(const CompanyCount *count);
/* Waived unless due. Failing destroys the company. */
Check company_test(const CompanyRules *rules, const CompanyCount *count, CommandTeams teams);
