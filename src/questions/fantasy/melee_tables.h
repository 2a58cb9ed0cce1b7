/* What the rules say of a melee, asked once and kept for the sweep in melee_odds.c. */
#pragma once

#include "questions/fantasy/exchange.h"

/* One side in one kind of round. The first three arrays serve a simple duel, and the Exchange any other. */
typedef struct SideTables {
    int32_t most;   /* wounds that it can deal in a round */
    double *deals;  /* [models][0..most] */
    int32_t *reach; /* [wounds left]: the most that it can then deal */
    int32_t *row;   /* [wounds left]: where its chances start in `deals` */
    int32_t *bonus; /* [wounds left] */
    double *holds;  /* see holds_at() */
} SideTables;

typedef struct RoundTables {
    Duel duel;
    bool simple;
    Exchange exchange;
    SideTables sides[2];
} RoundTables;

typedef struct Sweep {
    RoundTables first, later;
    int32_t rounds, widest_gap;
    double *fighting; /* [state][0..rounds] */
    double *scratch, *losses[2], *lengths;
    double outcomes[UNDECIDED + 1];
    double *ended[2]; /* [wounds left] */
} Sweep;

Sweep sweep_lay_out(const FantasyRules *rules, const MeleeFacts *facts, Space *space);
void sweep_fill(Sweep *sweep);

/* Where in `holds` to find a side's chance of passing its break test, at the enemy's result less its own. Traits may
 * turn on the kind of round and on which halves are left (X4), but on nothing else that a melee changes. */
static inline int32_t holds_at(const Sweep *sweep, bool halved, bool enemy_halved)
{
    return (2 * halved + enemy_halved) * (2 * sweep->widest_gap + 1) + sweep->widest_gap;
}
