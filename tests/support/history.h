/* Whether medieval battles look like history: seeded trials, for bench/history.c and for the tests. */
#pragma once

#include "formats/scenario.h"

/* One unit attacks another, both by the written plan. Each is a share of the battles. */
typedef struct Encounters {
    double attacker_yields, defender_yields; /* it was the first to retreat, flee or die */
    double defender_runs;                    /* it fled, and did not rally */
} Encounters;

/* The units are given as their keys. With `fieldworks`, the defender stands behind some. */
Encounters try_encounters(const char *attacker, const char *defender, bool fieldworks, int battles);

typedef struct Endings {
    double collapse;   /* an army broke, or its last unit ran or surrendered */
    double last_death; /* its last unit was killed */
    double nightfall;  /* the cycles ran out */
    double routed;     /* of the units lost, the share that ran or surrendered and was not killed standing */
    int sudden_routs;  /* units that fled without first retreating, in all the battles */
} Endings;

/* A file or a bundled example, with the cards in command. */
Endings try_battles(const char *path, int battles);
