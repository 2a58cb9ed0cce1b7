/* What is said of a clash, alike in an answer and in a battle's log. `units` are the two sides' ids in the notes. */
#pragma once

#include "systems/pool/odds.h"

typedef struct ClashStory {
    Note notes[6];
    int count;
} ClashStory;

/* From a block's dice to the whole pool. */
ClashStory pool_story(const Pool *pool, const Detachment *detachment, bool quick, UnitId unit);
/* Each side's chance, and its mean losses. */
ClashStory odds_story(const ClashOdds *odds, const UnitId units[CLASH_SIDES]);
/* Who won, how likely that was unless `odds` is NULL, and what became of each side. */
ClashStory result_story(const PoolRules *rules, const Clash *clash, const ClashOdds *odds,
                        const int32_t successes[CLASH_SIDES], const UnitId units[CLASH_SIDES]);
