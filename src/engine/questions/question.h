/* A question is a rule applied to facts that the user states. Its procedure is written once, against an Inquiry,
 * which either follows every way that the dice can fall or throws them. */
#pragma once

#include "engine/dice/roll.h"
#include "engine/system.h"

typedef struct Inquiry Inquiry;

struct Battle;

/* A fact that names a group of a scenario's units, from which the other facts are filled in. */
typedef struct GroupFact {
    const char *name;
    const char *unless; /* the fact that can be stated instead */
    /* The name of a unit's group, which no other group of its side has. */
    const char *(*name_of)(const struct Battle *battle, UnitId member);
    void (*fill)(const struct Battle *battle, UnitId member, void *facts);
    /* Refusals. The last three have a %s for the file or the name, and `ambiguous` another for "Side/Name". */
    const char *needs_file, *needs_name, *wrong_rules, *unknown, *ambiguous;
} GroupFact;

typedef struct Question {
    const char *name, *help, *example;
    const Rulebook *rulebook;
    const Key *facts;
    size_t facts_size;
    const char *const *outcomes; /* ends with NULL */

    /* Optional. Fills the defaults that depend on other facts, and returns why the facts are refused, if they are. */
    Note (*prepare)(const void *rules, void *facts);
    /* Optional. What to call the question's units, or NULL for "Unit" and "Enemy". */
    const char *(*unit_name)(const void *facts, UnitId unit);
    /* Needed only where units have extras: the words for a label in a note about `unit`. */
    const char *(*label_of)(const void *facts, UnitId unit, Label label);
    /* Optional, where a unit may be a character or a monster. */
    Noun (*unit_noun)(const void *facts, UnitId unit);
    /* Goes through the rule, and returns the index of the outcome. */
    int (*settle)(Inquiry *inquiry, const void *rules, const void *facts);
    /* Optional, for a question with too many branches to follow one by one. It gets `workspace` zeroed bytes. */
    void (*odds)(Inquiry *inquiry, const void *rules, const void *facts, void *workspace);
    size_t (*workspace)(const void *rules, const void *facts);
    /* Optional. Gives the other facts their defaults from the fact `unit`, which is then read before them. */
    void (*adopt_unit)(void *facts);
    /* Optional. Another rulebook, a pointer to whose usual settings is put in the facts at `consulted_at`. */
    const Rulebook *consults;
    size_t consulted_at;
    const char *unnamed[2]; /* optional: what to call nameless units, in place of "Unit" and "Enemy" */
    bool charted;           /* its spreads are drawn without being asked for */
    const GroupFact *group; /* optional, where it consults no other rulebook */
} Question;

enum { THE_UNIT = 0, THE_ENEMY = 1 };

/* For `settle`: the result of a check, which is explained as a side effect. */
int32_t inquiry_roll(Inquiry *inquiry, UnitId unit, UnitId other, const Check *check);
/* For `settle`: a value that depends on the dice. The odds give its mean. */
void inquiry_measure(Inquiry *inquiry, const char *name, double value);
/* For `settle`: something that the dice brought about. Only a rolled answer tells it. */
void inquiry_narrate(Inquiry *inquiry, Note note);

/* The workspace, with what `odds` has put there. NULL in a throw for which the odds were not found first. */
const void *inquiry_workspace(const Inquiry *inquiry);

/* A value that does not depend on the dice. */
void inquiry_value(Inquiry *inquiry, const char *name, double value);
/* Reasons for the answer. One that is given again is dropped. */
void inquiry_note(Inquiry *inquiry, Note note);
void inquiry_explain(Inquiry *inquiry, UnitId unit, UnitId other, const Check *check);
/* inquiry_note(), as a callback. */
void inquiry_hear(void *inquiry, Note note);

/* For `odds`: adds to an outcome's chance. */
void inquiry_chance(Inquiry *inquiry, int outcome, double chance);
/* For `odds`, if they are not exact. */
void inquiry_sampled(Inquiry *inquiry, int32_t trials);
/* For `odds`: the chances of 0 to count - 1 of something. They must lie in the workspace. */
void inquiry_spread(Inquiry *inquiry, const char *name, const double *chances, int32_t count);

/* Putting a question, for its exact odds or for one throw of the dice. */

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
    int32_t trials; /* 0 if they are exact */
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
