/* A question about named units, and what each ruleset makes of it. */
#pragma once

#include "render/answer.h"
#include "session/miniatures/table.h"

typedef struct Case {
    const Game *game;
    const char *question;
    UnitList parties[2];  /* by THE_UNIT and THE_ENEMY; either may be empty */
    GPtrArray *stated; /* the other facts, as "NAME=VALUE" */
    Document *document;
} Case;

/* What a game does about one question. Every function is optional. */
typedef struct Matter {
    const char *question;
    /* Brings about what the facts say has already happened. */
    bool (*precede)(Battle *battle, const Case *asked, GError **error);
    /* Acts on a throw of the question. It may push steps. */
    void (*apply)(Battle *battle, const Case *asked, const Answer *answer);
    /* Pushes the battle's own steps, which then settle the matter in the question's place. */
    bool (*stage)(Battle *battle, const Case *asked, GError **error);
    /* Whether `stage` is used. Without this function, it always is. */
    bool (*is_staged)(const Case *asked, bool thrown);
    bool several;     /* a party may be more than one unit */
    bool names_enemy; /* the second party must be named, unless only the odds are wanted */
    /* For a player who gives his dice a roll at a time: pushes steps that do as the question would, if any can. */
    bool (*hand_over)(Battle *battle, const Case *asked, const Answer *answer);
    /* The facts that `stage` takes, for a form. */
    json_t *(*staged_facts)(void);
} Matter;

/* Each NAME_table.c defines NAME_table. A ruleset needs one if it has tabletop_steps, or no field. */
typedef struct TableRules {
    const char *name;
    const char *parties[2]; /* the facts that name them */
    /* Adds the facts that the game knows. Those that the question lacks are dropped. */
    void (*fill)(const Battle *battle, const Case *asked, json_t *facts);
    const Matter *matters; /* ends with an empty one */
    /* Ends the battle now, as these rules would score it. */
    void (*conclude)(Battle *battle);
    /* Optional. Finds a party by something other than the names of its units. */
    UnitId (*find)(const Battle *battle, const char *name);
    /* Optional. Adds words for what lasts of a unit's state. */
    void (*describe)(const Battle *battle, UnitId id, json_t *states);
    /* Optional. Whether the rules have taken a steady unit out of its player's hands. */
    bool (*takes_no_order)(const Battle *battle, UnitId id);
    /* Optional. A character joins a regiment, or with NO_UNIT leaves his. */
    Note (*regroup)(Battle *battle, UnitId id, UnitId host);
} TableRules;

/* By a rulebook's name, or NULL. */
const TableRules *table_rules_named(const char *name);

static inline const TableRules *table_rules_of(const Battle *battle)
{
    return table_rules_named(ruleset_name(battle->ruleset));
}

static inline UnitId named_unit(const Case *asked, int party)
{
    return asked->parties[party].count > 0 ? asked->parties[party].units[0] : NO_UNIT;
}

static inline bool names_several(const Case *asked)
{
    return asked->parties[THE_UNIT].count > 1 || asked->parties[THE_ENEMY].count > 1;
}

/* case.c */
bool find_table_unit(const Game *game, const char *name, UnitId *id, GError **error);
/* Names between commas. */
bool read_party(const Game *game, const char *names, UnitList *party, GError **error);
/* The value of a fact as it was typed: empty for a bare name, and NULL if it is not stated. */
const char *stated_value(const Case *asked, const char *name);
/* Lays the stated facts over those that the game knows. */
Node *stated_over(const Case *asked, const json_t *known, GError **error);
bool read_stated(const Case *asked, const Key *keys, void *record, GError **error);
/* A fact such as `flank`, which names some of the units or, bare, means all of the first party. */
bool read_some(const Case *asked, const char *name, UnitList *some, GError **error);
/* Makes the contacts of the two parties, with the facts `flank` and `rear`. */
bool make_affray(Battle *battle, const Case *asked, uint32_t attacker_marks, uint32_t defender_marks, GError **error);
bool has_outcome(const Answer *answer, const char *outcome);
/* A figure of the throw, or 0. */
int32_t thrown_measure(const Answer *answer, const char *name);

/* turns.c: H7 */
void end_on_points(Battle *battle);

/* throw.c */
/* Throws the question, into the log and the answer. */
bool throw_question(Game *game, const Case *asked, Answer *answer, Hand *hand, GError **error);
/* The dice with which a throw of the question begins, or NULL if it needs none. */
json_t *first_roll_json(Answer *answer);
/* Settles the rolls that the battle waits for, as far as the hand goes. */
bool throw_awaited(Game *game, Hand *hand, GError **error);

/* trials.c: the odds of the steps that are pending in a copy of the game's battle. */
void show_trials(const Battle *staged, const Case *asked, Showing *showing);
