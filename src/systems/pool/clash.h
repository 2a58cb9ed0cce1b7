/* How two detachments build their pools, and what their successes come to (P2 to P9). */
#pragma once

#include "engine/base/keys.h"
#include "engine/battle/unit.h"
#include "engine/dice/check.h"
#include "systems/pool/notes.h"
#include "systems/pool/profile.h"

typedef enum Tens { TENS_SINGLE, TENS_DOUBLE } Tens;
typedef enum BrokenFate { BROKEN_STAYS, BROKEN_OUT } BrokenFate;

/* The numbers and switches of its rulebook.yaml. */
typedef struct PoolRules {
    Tens tens;
    BrokenFate broken;
    int32_t span, celestial_span, blocks_per_penalty, loss_divisor, quick_divisor;
} PoolRules;

extern const Rulebook pool_rulebook;

enum { ATTACKER, DEFENDER, CLASH_SIDES };

typedef enum Verdict { ATTACKER_WINS, CLASH_TIED, DEFENDER_WINS, VERDICT_COUNT } Verdict;

typedef struct Pool {
    Check worth; /* dice a block, item by item; it needs no roll */
    int32_t blocks, full_dice;
    Check roll; /* its result is the successes */
} Pool;

typedef struct Clash {
    Pool pools[CLASH_SIDES];
    int32_t loss_divisor;
} Clash;

typedef struct ClashResult {
    Verdict verdict;
    int32_t losses[CLASH_SIDES];
    int32_t wear[CLASH_SIDES]; /* in its next clash; for the loser, once rallied */
    bool broken[CLASH_SIDES];
} ClashResult;

/* For detachments that detachment_refusal() has passed. */
Clash clash_between(const PoolRules *rules, const Detachment *attacker, const Detachment *defender, bool quick);
/* Why these two cannot clash, or NOTHING_TO_NOTE. `units` are their ids in the note. */
Note clash_refusal(const PoolRules *rules, const Detachment *attacker, const Detachment *defender,
                   const UnitId units[CLASH_SIDES]);
/* Why a pool cannot have scored that, or NOTHING_TO_NOTE. */
Note successes_refusal(const Pool *pool, int32_t successes, UnitId unit);

int32_t wear_if_wins(const Clash *clash, int side);
int32_t clash_losses(const Clash *clash, int side, int32_t successes, int32_t enemy_successes);
ClashResult clash_result(const Clash *clash, const int32_t successes[CLASH_SIDES]);
/* Gives one side's detachment its losses and wear, and returns how it then stands. */
Status carry_from_clash(const PoolRules *rules, const ClashResult *result, int side, PoolSheet *sheet);
