/* A melee of two units with no map: what its reasons and its fast odds need to know of it. */
#pragma once

#include "systems/fantasy/questions/harm.h"

/* One round. Each array is indexed by THE_UNIT and THE_ENEMY.
 *
 * A side is one pool of wounds. With a monstrous mount (X4), the half at which its enemy aims lies on top, and the
 * other half is the `reserve` beneath it. A side is `halved` once only that reserve is left. */
typedef struct Duel {
    const FantasyRules *rules;
    const Opponents *opponents;
    Fighter fighters[2], riders[2], mounts[2];
    Stance stances[2];
    int32_t priorities[2][STRIKERS];
    int32_t full_wounds[2], reserve[2];
    bool mount_first[2];
} Duel;

Duel duel_round(const FantasyRules *rules, const MeleeFacts *facts, bool first_round);
/* True if each side strikes once, with one profile. */
bool duel_is_simple(const Duel *duel);
/* The moment of the next blows after those at `priority`, or NEVER_STRIKES. */
int32_t duel_next_priority(const Duel *duel, int32_t priority);

static inline bool duel_is_halved(const Duel *duel, UnitId side, int32_t wounds_left)
{
    return wounds_left <= duel->reserve[side] && duel->reserve[side] > 0;
}

/* The fewest wounds that blows struck at one moment can leave it: those beyond the half aimed at are lost. */
static inline int32_t duel_floor(const Duel *duel, UnitId side, int32_t wounds_left)
{
    return wounds_left > duel->reserve[side] ? duel->reserve[side] : 0;
}

/* A side when it has so many wounds left. */
Fighter duellist(const Duel *duel, UnitId side, int32_t wounds_left);
Check duel_fear_test(const Duel *duel, UnitId side, const int32_t left[2]);
Check duel_break_test(const Duel *duel, UnitId side, const int32_t left[2], Round round);
/* 0 if that side cannot strike. */
int32_t duel_striking_models(const Duel *duel, UnitId side, Striker striker, int32_t wounds_left);
Attack duel_attack(const Duel *duel, UnitId side, Striker striker, const int32_t left[2], bool frightened);
/* The most attacks that it can make at full strength. */
int32_t duel_most_attacks(const Duel *duel, UnitId side, Striker striker);
Bonuses duel_bonuses(const Duel *duel, UnitId side, int32_t wounds_left);
/* How a melee ends if a side has no wounds left, or else UNDECIDED. */
int duel_deaths(int32_t unit_wounds, int32_t enemy_wounds);
/* Gives as a reason who strikes first. */
void duel_explain_order(Inquiry *inquiry, const Duel *duel);
/* Gives the checks of a round at full strength as reasons. */
void duel_explain(Inquiry *inquiry, const Duel *duel);

bool melee_odds_within_limits(const FantasyRules *rules, const MeleeFacts *facts);
size_t melee_odds_workspace(const void *rules, const void *facts);
void melee_odds(Inquiry *inquiry, const void *rules, const void *facts, void *workspace);
