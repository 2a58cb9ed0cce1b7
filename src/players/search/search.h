/* The player that thinks. It tries plans in imagined battles, and keeps what does best. */
#pragma once

#include "players/player.h"

/* False for a ruleset that has no battle to think about. */
bool search_plays(const Battle *battle);
size_t search_workspace_size(const Battle *battle);
Order search_choose(Player *player, View view);

/* hint.c: what the search would order in the rest of the side's turn, or for its present decision, each with its
 * reason. Later orders suppose that the earlier ones go as in one trial. Returns how many there are, at most `room`. */
int32_t search_hint(View view, PlayerKind level, void *workspace, Order *orders, int32_t room);

/* clashes.c: for `rules: pool`. */
Order search_pairings(Player *player, View view, int64_t budget);
