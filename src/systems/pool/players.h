/* The computer's players of `rules: pool`. */
#pragma once

#include "engine/players/player.h"

extern const Players pool_players;

Order pairings_choose(Player *player, View view);
Order search_pairings(Player *player, View view);
/* Roughly. */
double attack_chance(const Battle *battle, UnitId attacker, UnitId defender);
