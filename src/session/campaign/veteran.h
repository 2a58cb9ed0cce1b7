/* A unit as it comes home from a game. */
#pragma once

#include "session/campaign/campaign.h"

/* A unit of the game, and its place in the campaign. */
typedef struct Veteran {
    Campaign *campaign;
    const Game *game;
    UnitId id;
    const Unit *before, *after;
    Member member;
} Veteran;

/* promotion.c, for `medieval` */
int32_t recorded_wins(const Veteran *veteran);
void promote_veteran(const Veteran *veteran);

/* regrouping.c, for `pool` */
void regroup_veteran(const Veteran *veteran);
