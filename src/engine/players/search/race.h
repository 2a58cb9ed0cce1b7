/* Choosing by trials. Each of several choices has a few options, and every trial tries one option of every choice, so
 * that it teaches something about them all. After each round the worse half of each choice's options drop out. */
#pragma once

#include "engine/dice/roll.h"

enum { MAX_OPTIONS = 16 };

typedef struct Contender {
    int32_t label; /* the caller's */
    int32_t trials, trials_ahead;
    double surplus; /* over the other trials in the same worlds; it may start as a prejudice */
} Contender;

/* Prejudices: one that takes real evidence to overcome, and one that only settles a tie. */
#define FAVOUR 0.5
#define SLIGHT_FAVOUR 0.01

typedef struct Choice {
    int32_t subject; /* the caller's */
    int32_t count;
    Contender options[MAX_OPTIONS]; /* after the race, the best is the first */
} Choice;

typedef struct Race {
    Choice *choices;
    int32_t count;
    int64_t budget;
    /* Trials come in heats, which share their luck. */
    void (*begin_heat)(void *context);
    /* Tries the option with each of these labels, gives a worth from -1 to 1, and adds to the work done. */
    double (*try_out)(void *context, const int32_t *labels, int64_t *work);
    void *context;
} Race;

typedef struct RaceResult {
    int32_t trials;
    int32_t percent_ahead; /* in the last round */
} RaceResult;

/* The work past which a heat is given up. */
static inline int64_t race_limit(int64_t budget)
{
    return 2 * budget;
}

/* One that finds no room is left out. */
void add_option(Choice *choice, int32_t label, double prejudice);
RaceResult run_race(const Race *race, Random *random);
