/* One attack, from its dice to its wounds (F30, X6), and its exact odds. */
#pragma once

#include "engine/dice/check.h"

/* The rolls of an attack, in order. */
typedef enum AttackStep {
    STEP_MISFIRE,
    STEP_ATTEMPTS, /* how many attacks or shots */
    STEP_HIT,
    STEP_HITS, /* how many hits from those that struck */
    STEP_WOUND,
    STEP_SAVE,
    STEP_WARD,
    STEP_DAMAGE,
    STEP_DONE,
} AttackStep;

/* It holds no pointers, so it can wait in a battle's state. */
typedef struct Attack {
    Amount attempts, hits, damage;
    NoteId attempts_subject;
    int32_t model_wounds;                  /* of the target */
    Check misfire, hit, wound, save, ward; /* each with one die, or none where it is not rolled */
} Attack;

/* How far an attack has got. It starts as zero, but for `wounds_left`. */
typedef struct AttackProgress {
    AttackStep step;
    int32_t count, skipping; /* what faces this step, and what goes past it unrolled */
    int32_t wounds_left;     /* the target's */
    bool misfired;
} AttackProgress;

/* Gives the next check, or false when the attack is over. attack_apply() takes its result. */
bool attack_next(const Attack *attack, AttackProgress *progress, Check *check);
void attack_apply(const Attack *attack, AttackProgress *progress, int32_t result);
/* The check of one step, for `count` attacks, hits or wounds. */
Check attack_check(const Attack *attack, AttackStep step, int32_t count);

Check amount_roll(NoteId subject, Amount amount);

static inline bool target_rolls(AttackStep step)
{
    return step == STEP_SAVE || step == STEP_WARD;
}

static inline bool attack_multiplies_hits(const Attack *attack)
{
    return amount_most(attack->hits) > 1;
}

static inline bool attack_multiplies_wounds(const Attack *attack)
{
    return attack->model_wounds > 1 && amount_most(attack->damage) > 1;
}

/* The exact odds of an attack. The arrays are those of dice/distribution.h. */

/* The arrays of scratch that each function needs. */
enum { ATTACK_SCRATCH = 4 };

/* The chance that it does not misfire. */
double attack_reliability(const Attack *attack);
double amount_mean(Amount amount);
/* A quick estimate, for the players: it takes damage at its mean, and the target as endless. */
double attack_likely_wounds(const Attack *attack);
/* The chances of each number of unsaved hits, if it does not misfire. */
void attack_unsaved(const Attack *attack, int32_t cap, double *chances, double *scratch);
/* From the chances of unsaved hits to those of wounds lost, 0 to `wounds_left`. Scratch arrays are of that length. */
void attack_wounds(const Attack *attack, const double *unsaved, int32_t cap, int32_t wounds_left, double *lost,
                   double *scratch);
