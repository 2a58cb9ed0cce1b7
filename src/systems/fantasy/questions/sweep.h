/* The fast, exact odds of a melee of two units. It is only an optimisation, and is tested against the battle. */
#pragma once

#include "engine/base/basics.h"
#include "systems/fantasy/questions/facts.h"

/* Hands out a question's workspace, or with no memory only adds up its size. */

typedef struct Scratch {
    char *memory;
    size_t used;
} Scratch;

/* Room for so many doubles, or anything smaller. */
static inline void *take(Scratch *space, size_t count)
{
    space->used += count * sizeof(double);
    return space->memory ? space->memory + space->used - count * sizeof(double) : NULL;
}

/* A melee of two units with no map: what its reasons and its fast odds need to know of it. */

/* One round. Each array is indexed by THE_UNIT and THE_ENEMY.
 *
 * A side is one pool of wounds. With a monstrous mount (X4), the half at which its enemy aims lies on top, and the
 * other half is the `reserve` beneath it. A side is `halved` once only that reserve is left. */
typedef struct Duel {
    const FantasyRules *rules;
    const Opponents *opponents;
    Fighter fighters[2], riders[2], mounts[2];
    Stance stances[2];
    int32_t priorities[2][STRIKERS];
    int32_t full_wounds[2], reserve[2];
    bool mount_first[2];
} Duel;

Duel duel_round(const FantasyRules *rules, const MeleeFacts *facts, bool first_round);
/* True if each side strikes once, with one profile. */
bool duel_is_simple(const Duel *duel);
/* The moment of the next blows after those at `priority`, or NEVER_STRIKES. */
int32_t duel_next_priority(const Duel *duel, int32_t priority);

static inline bool duel_is_halved(const Duel *duel, UnitId side, int32_t wounds_left)
{
    return wounds_left <= duel->reserve[side] && duel->reserve[side] > 0;
}

/* The fewest wounds that blows struck at one moment can leave it: those beyond the half aimed at are lost. */
static inline int32_t duel_floor(const Duel *duel, UnitId side, int32_t wounds_left)
{
    return wounds_left > duel->reserve[side] ? duel->reserve[side] : 0;
}

/* A side when it has so many wounds left. */
Fighter duellist(const Duel *duel, UnitId side, int32_t wounds_left);
Check duel_fear_test(const Duel *duel, UnitId side, const int32_t left[2]);
Check duel_break_test(const Duel *duel, UnitId side, const int32_t left[2], Round round);
/* 0 if that side cannot strike. */
int32_t duel_striking_models(const Duel *duel, UnitId side, Striker striker, int32_t wounds_left);
Attack duel_attack(const Duel *duel, UnitId side, Striker striker, const int32_t left[2], bool frightened);
/* The most attacks that it can make at full strength. */
int32_t duel_most_attacks(const Duel *duel, UnitId side, Striker striker);
Bonuses duel_bonuses(const Duel *duel, UnitId side, int32_t wounds_left);
/* How a melee ends if a side has no wounds left, or else UNDECIDED. */
int duel_deaths(int32_t unit_wounds, int32_t enemy_wounds);
/* Gives as a reason who strikes first. */
void duel_explain_order(Inquiry *inquiry, const Duel *duel);
/* Gives the checks of a round at full strength as reasons. */
void duel_explain(Inquiry *inquiry, const Duel *duel);

bool melee_odds_within_limits(const FantasyRules *rules, const MeleeFacts *facts);
size_t melee_odds_workspace(const void *rules, const void *facts);
void melee_odds(Inquiry *inquiry, const void *rules, const void *facts, void *workspace);

/* The exact odds of one round's blows where a side strikes more than once: by impact, or with a mount (X2, X4). */

typedef struct Exchange {
    int32_t most[2];               /* wounds that each side can deal in a round */
    int32_t *models[2][STRIKERS];  /* [wounds left]: how many strike */
    double *blows[2][STRIKERS];    /* [models][frightened][enemy halved][0..most], each worked out when first needed */
    double nerve[2][2][2];         /* [side][it is halved][its enemy is]: the chance of not being frightened */
    double *dealt;                 /* the result: [wounds dealt by the unit][and by the enemy] */
    double *before, *after;        /* the same, between the moments of a round */
    double *together[2], *scratch; /* what each side deals at one moment */
} Exchange;

void exchange_lay_out(Exchange *exchange, const Duel *duel, const int32_t most[2], Scratch *space);
void exchange_prepare(Exchange *exchange, const Duel *duel);
/* Fills `dealt` for a round that begins with so many wounds left. */
void exchange_odds(Exchange *exchange, const Duel *duel, const int32_t left[2]);
/* A bound on the steps that each call takes. */
double exchange_work(const Duel *duel, const int32_t most[2]);

static inline size_t exchange_cell(const Exchange *exchange, int32_t by_unit, int32_t by_enemy)
{
    return (size_t)by_unit * (size_t)(exchange->most[THE_ENEMY] + 1) + (size_t)by_enemy;
}

/* What the rules say of a melee, asked once and kept for the sweep in melee_odds.c. */

/* Traits may turn on the kind of round and on which halves are left (X4), but on nothing else that a melee changes. */
enum { PAIRS_OF_HALVES = 4 };

/* One side in one kind of round. The first three arrays serve a simple duel, and the Exchange any other. */
typedef struct SideChances {
    int32_t most;   /* wounds that it can deal in a round */
    double *deals;  /* [models][0..most] */
    int32_t *reach; /* [wounds left]: the most that it can then deal */
    int32_t *row;   /* [wounds left]: where its chances start in `deals` */
    int32_t *bonus; /* [wounds left] */
    double *holds;  /* see chance_to_hold() */
    bool ignores_losses[PAIRS_OF_HALVES];
} SideChances;

typedef struct RoundChances {
    Duel duel;
    bool simple;
    Exchange exchange;
    SideChances sides[2];
} RoundChances;

typedef struct Sweep {
    RoundChances first, later;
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
static inline double chance_to_hold(const Sweep *sweep, const SideChances *side, bool halved, bool enemy_halved,
                                    Round round)
{
    const FantasyRules *rules = sweep->first.duel.rules;
    int halves = 2 * halved + enemy_halved;
    int32_t penalty = side->ignores_losses[halves] ? 0 : defeat_penalty(rules, round);
    return side->holds[holds_at(sweep, halves) + penalty - defeat_relief(rules, round)];
}
