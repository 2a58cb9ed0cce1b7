/* A melee of two units with no map: what both the rolled answer and the exact odds need to know of it. */
#pragma once

#include "questions/fantasy/facts.h"

typedef struct MeleeFacts {
    Opponents opponents;
    bool charged, flank, rear, enemy_ran;
    int32_t rounds;
} MeleeFacts;

enum { ENEMY_DESTROYED, ENEMY_FLEES, UNIT_DESTROYED, UNIT_FLEES, BOTH_DESTROYED, UNDECIDED };

/* One round. Each array is indexed by THE_UNIT and THE_ENEMY. */
typedef struct Duel {
    const FantasyRules *rules;
    Fighter fighters[2];
    Stance stances[2];
    int32_t priorities[2];
    int32_t full_wounds[2];
} Duel;

Duel duel_round(const FantasyRules *rules, const MeleeFacts *facts, bool first_round);
/* A side when it has so many wounds left. */
Fighter duellist(const Duel *duel, UnitId side, int32_t wounds_left);
Check duel_fear_test(const Duel *duel, UnitId side);
/* With no dice if that side cannot strike. */
Check duel_hit_roll(const Duel *duel, UnitId side, int32_t wounds_left, bool frightened);
Bonuses duel_bonuses(const Duel *duel, UnitId side, int32_t wounds_left);
/* How a melee ends if a side has no wounds left, or else UNDECIDED. */
int duel_deaths(int32_t unit_wounds, int32_t enemy_wounds);
/* Gives the checks of a round at full strength as reasons. */
void duel_explain(Inquiry *inquiry, const Duel *duel);

bool melee_odds_within_limits(const FantasyRules *rules, const MeleeFacts *facts);
size_t melee_odds_workspace(const void *rules, const void *facts);
void melee_odds(Inquiry *inquiry, const void *rules, const void *facts, void *workspace);
