/* The exact odds of an attack. The arrays are those of dice/counts.h. */
#pragma once

#include "engine/extras/attack.h"

/* The arrays of scratch that each function needs. */
enum { ATTACK_SCRATCH = 4 };

/* The chance that it does not misfire. */
double attack_reliability(const Attack *attack);
/* The mean number of attacks or shots. */
double attack_mean_attempts(const Attack *attack);
/* A quick estimate, for the players: it takes damage at its mean, and the target as endless. */
double attack_likely_wounds(const Attack *attack);
/* The chances of each number of unsaved hits, if it does not misfire. */
void attack_unsaved(const Attack *attack, int32_t cap, double *chances, double *scratch);
/* From the chances of unsaved hits to those of wounds lost, 0 to `wounds_left`. Scratch arrays are of that length. */
void attack_wounds(const Attack *attack, const double *unsaved, int32_t cap, int32_t wounds_left, double *lost,
                   double *scratch);
