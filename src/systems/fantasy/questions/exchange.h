/* The exact odds of one round's blows where a side strikes more than once: by impact, or with a mount (X2, X4). */
#pragma once

#include "systems/fantasy/questions/duel.h"
#include "systems/fantasy/questions/space.h"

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
