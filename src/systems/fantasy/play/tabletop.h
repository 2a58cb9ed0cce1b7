/* A fantasy battle with real miniatures. */
#pragma once

#include "engine/miniatures/tabletop.h"
#include "systems/fantasy/play/play.h"

extern const StepKind FANTASY_TABLETOP_STEPS[];

/* The next round of every melee that the party is in. */
void stage_round(Battle *battle, const UnitList *party);
/* The same for one melee whose blows were struck by hand: the wounds that each side dealt are already taken off. */
void stage_round_fought(Battle *battle, const UnitList *party, const int32_t dealt[SIDES]);
/* F7. It lasts for the round. False if its side has no banner. */
bool stand_by_banner(Battle *battle, UnitId id);
/* Rider first, and then his monstrous mount. Returns how many there were to take. */
int32_t take_stated_wounds(Battle *battle, UnitId id, int32_t wounds);
/* F17 */
void warn_friends_of(const Battle *battle, UnitId id);
/* F12, for a unit in melee. */
void announce_push(const Battle *battle, UnitId id);
/* F14 */
void announce_pursuit(Battle *battle, UnitId id, UnitId quarry);
void stage_shot(Battle *battle, UnitId id, UnitId target, const Shot *shot);
/* F8: a character joins a regiment, or with NO_UNIT leaves the one that he is in. */
Note change_regiment(Battle *battle, UnitId id, UnitId host);
