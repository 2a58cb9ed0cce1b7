/* `rules: company`: a roster of platoons beside a game that is played with other rules. It has no field. At
 * PROMPT_PAIRINGS a side marks what happened in its turn:
 *
 *   ORDER_CLASH         `unit` destroyed the enemy's `target`
 *   ORDER_SEND_TO_REAR  `unit` left the table alive
 *   ORDER_RECOVER       `unit` now has the PlatoonStatus `choice`: by default, it is fighting on the table
 *   ORDER_HOLD          with the `choice` CLOSE_ROSTER, the side has no more to mark in this game */
#pragma once

#include "systems/company/army.h"

enum { CLOSE_ROSTER = 1 };

typedef struct RosterSide {
    bool counted; /* nothing of it has been marked since its companies were last counted */
    bool closed;
} RosterSide;

/* What the umpire has made of a company's command teams. Each is AS_LISTED, or 1 more than a Motivation. */
enum { AS_LISTED };

typedef struct TeamChange {
    int32_t side;
    char company[NAME_SIZE]; /* as in a Membership */
    int32_t teams[TEAMS_A_COMPANY];
} TeamChange;

enum { MAX_TEAM_CHANGES = SIDES * MAX_COMPANIES };

typedef struct RosterState {
    RosterSide sides[SIDES];
    TeamChange changes[MAX_TEAM_CHANGES];
    int32_t change_count;
} RosterState;

/* Of the unit's company. NULL if it has had none, as in any field battle. */
TeamChange *team_change_of(const Battle *battle, UnitId member);

extern const Ruleset company_ruleset;
extern const BoardRuleset roster_board;
extern const struct Players company_players;
