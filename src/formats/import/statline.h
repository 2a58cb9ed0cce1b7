/* The nine ratings of one model, as a list writes them. */
#pragma once

#include "formats/import/intake.h"

typedef enum ListedStat {
    MOVE,
    MELEE,
    SHOOTING,
    STRENGTH,
    TOUGHNESS,
    WOUNDS,
    INITIATIVE,
    ATTACKS,
    MORALE,
    STAT_COUNT
} ListedStat;
/* Our key for each. */
extern const char *const STAT_KEYS[];

typedef struct Statline {
    const char *name;
    const char *values[STAT_COUNT]; /* as written; "" if not given */
    const Node *profile, *owner;    /* in a roster: the owner is the selection that it stands on */
} Statline;

/* A plain number, or -1. */
int32_t stat_number(const Statline *line, ListedStat stat);
bool stat_is_blank(const Statline *line, ListedStat stat);
/* The mean of dice such as "2D6+1", rounded up, or the first number of "3(5)" or "3/4". -1 for anything else. */
int32_t rating_estimate(const char *text);
/* What "(+3)" or "+3" adds, or 0. */
int32_t rating_bonus(const char *text);

/* A machine or chariot: it can be wounded, but has no skill of its own. */
bool is_hull(const Statline *line);
/* His title varies by army, but a leader is one of the troops with a better arm or eye. */
bool is_leader_of(const Statline *line, const Statline *troops);
