/* The odds of whatever a battle is about to do, found by following every result of each roll that it waits for. Where
 * that would take too long they are sampled. No procedure is written again here: the battle's own steps are run. */
#pragma once

#include "engine/battle/battle.h"

/* Work is in the steps of a Meter. If the battle's field has one, which must have no limit, its geometry is
 * counted too. */
enum { USUAL_ODDS_WORK = 500000000, USUAL_ODDS_ROOM = 48 << 20, USUAL_ODDS_TRIALS = 10000 };

/* Each branch carries a number, `progress`, for what the caller must remember of its past. It starts at 0. */
typedef struct Branching {
    /* Asked whenever a branch waits for an order or a roll. A battle that is over has settled without asking. */
    bool (*has_settled)(void *context, const Battle *battle, int32_t *progress);
    /* Optional. Gives an order to a branch that waits for one; or returns false, and the side holds. */
    bool (*give_order)(void *context, Battle *battle, int32_t *progress);
    /* Hears each way in which it can settle. The chances add up to 1, less at most 1e-12: divide by their sum to
     * show a certainty as one. */
    void (*count)(void *context, const Battle *settled, double chance);
    void *context;

    /* 0 takes the usual. */
    int64_t work;        /* for the exact odds; a sample may take twice as much */
    int32_t room;        /* bytes, for the branches */
    int32_t most_trials; /* of a sample */
} Branching;

/* The bytes of workspace that branch_battle() needs. They need not be zeroed, and most are seldom touched. */
size_t branching_size(const Battle *battle, const Branching *branching);

/* The battle may have steps pending or be waiting, and is not changed. Returns 0 if the odds that were counted are
 * exact, and otherwise the number of trials that they come from. */
int32_t branch_battle(const Battle *battle, const Branching *branching, void *workspace);
