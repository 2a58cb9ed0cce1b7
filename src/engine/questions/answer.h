/* Puts a question, for its exact odds or for one throw of the dice. */
#pragma once

#include "engine/questions/question.h"

enum { MAX_OUTCOMES = 32, MAX_VALUES = 16, MAX_SPREADS = 4 };

typedef struct Values {
    int32_t count;
    struct {
        const char *name;
        double value;
    } items[MAX_VALUES];
} Values;

/* The value of that name, which starts at 0. */
double *value_slot(Values *values, const char *name);

typedef struct Spread {
    const char *name;
    const double *chances;
    int32_t count;
} Spread;

typedef struct Odds {
    double chances[MAX_OUTCOMES];
    Values values;
    int32_t spread_count;
    Spread spreads[MAX_SPREADS];
} Odds;

typedef struct Throw {
    int outcome;
    Values measures;
    Note stopped_at; /* the check for which a table's dice would not do */
} Throw;

/* A question with its rules and prepared facts, and whoever hears the reasons or the story. */
typedef struct Asking {
    const Question *question;
    const void *rules, *facts;
    void (*hear)(void *listener, const Account *account);
    void *listener;
    const void *workspace; /* optional, for a throw: as ask_odds() left it */
} Asking;

size_t asking_workspace(const Asking *asking);
void ask_odds(const Asking *asking, void *zeroed_workspace, Odds *odds);
void ask_rolling(const Asking *asking, Seed seed, Throw *thrown);
/* False if the dice ran out or one was impossible. */
bool ask_with_dice(const Asking *asking, TableDice *dice, Throw *thrown);
/* The same with dice from anywhere. A roller returns false if it has none that will do. */
typedef bool RollMaker(void *dice, const Check *check, Roll *roll);
bool ask_with_roller(const Asking *asking, RollMaker *roller, void *dice, Throw *thrown);
