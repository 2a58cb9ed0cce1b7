/* The player that thinks. It tries plans in imagined battles, and keeps what does best. */
#pragma once

#include "engine/players/player.h"

/* False for a ruleset that has no battle to think about. */
bool search_plays(const Battle *battle);
/* The work allowed for one turn, in the steps of field/meter.h. */
int64_t search_budget(PlayerKind level);
/* For any ruleset with a field. */
Order search_choose(Player *player, View view);

typedef struct Hint {
    Order *orders; /* the caller's, with room for `room` */
    int32_t room;
    int64_t work; /* for walking through the turn, once it is planned */
    int32_t count;
    bool hurried; /* that ran out, and from there on it has only moves */
} Hint;

/* What the search would order in the rest of the side's turn, or for its present decision, each with its
 * reason. Later orders suppose that the earlier ones go as in one trial. */
void search_hint(View view, PlayerKind level, void *workspace, Hint *hint);
