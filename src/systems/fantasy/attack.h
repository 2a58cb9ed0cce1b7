/* One attack, from its dice to its wounds (F30, X6), and its exact odds. */
#pragma once

#include "engine/dice/check.h"

/* X6: an attack from its first die to its last wound. It holds no pointers, so it can wait in a battle's state. */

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

typedef struct Attack {
    Amount attempts, hits, damage;
    NoteId attempts_subject;
    int32_t model_wounds;                  /* of the target */
    Check misfire, hit, wound, save, ward; /* each with one die, or none where it is not rolled */
} Attack;

/* How far an attack has got. */
typedef struct AttackProgress {
    AttackStep step;
    int32_t count, skipping; /* what faces this step, and what goes past it unrolled */
    int32_t wounds_left;     /* the target's */
    bool misfired;
} AttackProgress;

static inline AttackProgress attack_begin(int32_t wounds_left)
{
    return (AttackProgress){.wounds_left = wounds_left};
}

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

/* Damage past a model's last wound is lost. */
static inline int32_t wounds_after_damage(const Attack *attack, int32_t wounds_left, int32_t damage)
{
    return wounds_left > 0 ? wounds_left - lesser(damage, (wounds_left - 1) % attack->model_wounds + 1) : 0;
}

static inline bool attack_multiplies_wounds(const Attack *attack)
{
    return attack->model_wounds > 1 && amount_most(attack->damage) > 1;
}

/* The most hits that it could make. Past MAX_HANDFUL it can be neither rolled nor worked out. */
static inline int64_t attack_most_hits(const Attack *attack)
{
    return (int64_t)amount_most(attack->attempts) * amount_most(attack->hits);
}

/* The exact odds of an attack. The arrays are those of dice/distribution.h. */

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
