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

typedef struct RosterState {
    RosterSide sides[SIDES];
} RosterState;

extern const Ruleset company_ruleset;
extern const BoardRuleset roster_board;
extern const struct Players company_players;
