/* A plan gives each of a side's units a task: a short script, which is followed until the next plan is made. */
#pragma once

#include "engine/battle/view.h"

typedef enum Duty {
    DUTY_HOLD,     /* stand, shoot, and charge only at good odds */
    DUTY_ENGAGE,   /* seek the fight with the best odds */
    DUTY_SHADOW,   /* wait just beyond the nearest enemy's charge */
    DUTY_ATTACK,   /* go straight for `target`, whatever the odds */
    DUTY_OUTFLANK, /* work round `target`, and charge its flank or when a friend holds it */
    /* The rest have better things to do than fight: they need a clear advantage to charge, and never pursue. */
    DUTY_SHOOT,    /* come into range and stay there */
    DUTY_HARASS,   /* the same, but give way to a charge */
    DUTY_SEIZE,    /* stand on the objective numbered `target` */
    DUTY_GUARD,    /* keep to the flank of `target`, a friend */
    DUTY_WITHDRAW, /* keep out of the fight */
    DUTY_LEAVE,    /* X8: get off the field, for the side's goal numbered `target` */
} Duty;

extern const char *const DUTY_NAMES[];

typedef struct Task {
    int16_t duty, target;
} Task;

/* How an army that is still to deploy will stand. */
typedef struct Formation {
    int32_t eighths; /* of the field's width, to its centre; 0 lines up in the usual way */
    bool horse_in_centre, held_back;
} Formation;

enum { NOT_PLANNED = -1 };

/* Only the tasks of the side's own units mean anything. */
typedef struct BattlePlan {
    int32_t turn;       /* that it was made for */
    int32_t unit_count; /* then; the umpire may add more */
    int32_t trials, percent_ahead;
    Formation formation;
    Task tasks[MAX_UNITS];
} BattlePlan;
