/* A check is what a rule asks of the dice. It can be rolled, answered, enumerated or explained; it rolls nothing. */
#pragma once

#include "engine/base/amount.h"
#include "engine/base/note.h"

typedef enum CheckForm {
    CHECK_WAIVED,   /* no roll; the result is 1, as for a pass */
    CHECK_AT_MOST,  /* 1 if the dice add up to the target or less, otherwise 0 */
    CHECK_AT_LEAST, /* how many of the dice each show the target or more */
    CHECK_TOTAL,    /* the dice added up, with the modifiers */
    CHECK_REACH,    /* 1 if the dice add up to the target or more, otherwise 0 */
} CheckForm;

/* A trait may settle a check with no roll (X2). */
typedef enum Override { NO_OVERRIDE, ALWAYS_SUCCEEDS, ALWAYS_FAILS } Override;

#define D6S(count) ((Dice){(count), 6})
#define ONE_D6 D6S(1)
#define TWO_D6 D6S(2)

/* One reason why the target is what it is. Its note is a fragment, such as "long range", and may show the values. */
typedef struct Term {
    NoteId note;
    int32_t amount; /* positive favours the roller */
    int32_t values[2];
} Term;

enum { MAX_TERMS = 14 };

typedef struct Check {
    NoteId subject; /* what is rolled for; its wording may show the number of dice */
    CheckForm form;
    Dice dice;
    int32_t base, modifier;
    int32_t lowest, highest; /* limits on the target, after every modifier */
    NoteId reroll;           /* why failures are rolled once more, if they are */
    bool follow_up;          /* a target past the top face is that face and then 4+, 5+ or 6 (F53) */
    bool top_counts_twice;   /* a die on its top face is two successes (P2) */
    bool tops_apart;         /* the result also tells how many dice showed their top face; see check_tops() */
    Override override;
    Label reroll_label; /* the name that the re-roll's wording shows */
    int32_t term_count;
    Term terms[MAX_TERMS];
} Check;

/* `basis` says where the base comes from, and shows it as its first value: "morale 7". */
Check check_at_most(NoteId subject, Dice dice, int32_t base, NoteId basis);
Check check_at_least(NoteId subject, Dice dice, int32_t base, NoteId basis);
Check check_reach(NoteId subject, Dice dice, int32_t base, NoteId basis);
Check check_total(NoteId subject, Dice dice);
Check check_waived(NoteId subject, NoteId reason);

void check_add_term(Check *check, Term term);
/* A modifier of 0 leaves no trace. */
void check_modify(Check *check, int32_t amount, NoteId note);
/* Records a reason that changes no number, such as a penalty that does not apply. */
void check_remark(Check *check, NoteId note);
/* Gives the latest term the numbers that its wording shows. */
void check_detail(Check *check, int32_t first, int32_t second);
void check_limit(Check *check, int32_t lowest, int32_t highest);

static inline bool check_is_waived(const Check *check)
{
    return check->form == CHECK_WAIVED;
}

/* The number to roll, before and after the check's limits. */
int32_t check_raw_target(const Check *check);
int32_t check_target(const Check *check);

enum { FOLLOW_UP_STEP = 3 };

/* True if no die could succeed, so that none is rolled. */
bool check_is_hopeless(const Check *check);
bool check_needs_dice(const Check *check);
/* The result of a check that needs no dice. */
int32_t check_foregone_result(const Check *check);
/* The chance to pass, or for one die to succeed, re-rolls included. */
double check_chance(const Check *check);
/* The chance that one die succeeds on its top face, if the check makes anything of that. */
double check_top_chance(const Check *check);

/* With `tops_apart`, a handful has at most MAX_HANDFUL dice, and its result is two numbers in one. */
enum { MAX_HANDFUL = 45000, TOP_WEIGHT = MAX_HANDFUL + 1 };

static inline int32_t check_successes(const Check *check, int32_t result)
{
    return check->tops_apart ? result % TOP_WEIGHT : result;
}

static inline int32_t check_tops(const Check *check, int32_t result)
{
    return check->tops_apart ? result / TOP_WEIGHT : 0;
}

/* The range that the result can fall in. */
int32_t check_least_result(const Check *check);
int32_t check_greatest_result(const Check *check);
