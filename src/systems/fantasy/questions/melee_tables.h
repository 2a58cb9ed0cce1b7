/* What the rules say of a melee, asked once and kept for the sweep in melee_odds.c. */
#pragma once

#include "systems/fantasy/questions/exchange.h"

/* Traits may turn on the kind of round and on which halves are left (X4), but on nothing else that a melee changes. */
enum { PAIRS_OF_HALVES = 4 };

/* One side in one kind of round. The first three arrays serve a simple duel, and the Exchange any other. */
typedef struct SideTables {
    int32_t most;   /* wounds that it can deal in a round */
    double *deals;  /* [models][0..most] */
    int32_t *reach; /* [wounds left]: the most that it can then deal */
    int32_t *row;   /* [wounds left]: where its chances start in `deals` */
    int32_t *bonus; /* [wounds left] */
    double *holds;  /* see chance_to_hold() */
    bool ignores_losses[PAIRS_OF_HALVES];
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
    bool parting;
    double *fighting; /* [state][0..rounds] */
    double *scratch, *losses[2], *lengths;
    double outcomes[UNDECIDED + 1];
    double *ended[2]; /* [wounds left] */
} Sweep;

Sweep sweep_lay_out(const FantasyRules *rules, const MeleeFacts *facts, Scratch *space);
void sweep_fill(Sweep *sweep);

/* Where in `holds` to find a break test that the round has left unaltered. Each place after it is 1 harder. */
static inline int32_t holds_at(const Sweep *sweep, int halves)
{
    return halves * (2 * sweep->widest_gap + 1) + sweep->widest_gap;
}

/* Of a side that has lost the round. */
static inline double chance_to_hold(const Sweep *sweep, const SideTables *side, bool halved, bool enemy_halved,
                                    Round round)
{
    const FantasyRules *rules = sweep->first.duel.rules;
    int halves = 2 * halved + enemy_halved;
    int32_t penalty = side->ignores_losses[halves] ? 0 : defeat_penalty(rules, round);
    return side->holds[holds_at(sweep, halves) + penalty - defeat_relief(rules, round)];
}
