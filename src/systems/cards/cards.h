/* What a ruleset with a field needs in order to be played by the cards. */
#pragma once

#include "engine/battle/ruleset.h"
#include "engine/questions/call.h"

extern const struct Players cards_players;

/* The reply of a ruleset's `enlist` call: what the deal needs to know of a unit in an army (K3, K7). */
Note reply_enlisted(Reply *reply, bool shoots, Worth worth);
