/* What a unit and a company say of themselves for company morale, in any ruleset. */
#pragma once

#include "engine/base/keys.h"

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
