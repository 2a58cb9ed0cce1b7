/* What a game with no field tells the shared code: the orders that its players type, and what it shows of its units.
 * Its screen is a board, which lists the units where a field game has a map. */
#pragma once

#include "engine/battle/view.h"

typedef enum OrderArgument {
    TAKES_NOTHING,
    TAKES_ENEMY, /* the order's `target` */
    TAKES_FRIEND,
    TAKES_COUNT, /* its `choice`, from 1 */
} OrderArgument;

/* One order that a player may be offered. Words are phrases between bars, such as "lost|is destroyed", which
 * data/words/ gives in other languages. */
typedef struct BoardOrder {
    const char *name;   /* in a scene */
    const char *label;  /* on its button */
    const char *text;   /* as the button types it, without its argument */
    const char *listed; /* its word among a report's possible orders, or NULL to leave it out */
    OrderKind kind;
    int32_t choice;
    OrderArgument takes;
    bool for_side; /* it is given to no unit in particular; its kind is ORDER_HOLD */

    /* It is typed as VERB [BEFORE] KEYWORD ARGUMENT [AFTER], of which it may lack all but the verb. With no verb it is
     * read by the verb that every game has for its kind. Of orders that share a verb, the first that fits is meant. */
    const char *verb, *before, *keyword, *after;
    const char *usage; /* what to say if its keyword or count is missing */

    /* Optional. The question whose odds are shown before it is given; its parties are the unit and the target. */
    const char *question;
    /* Optional. Whether to offer it to order->unit, if it is legal. With a count, it sets `choice` to the most. */
    bool (*suits)(const Battle *battle, Order *order);
} BoardOrder;

/* A struct that is filled in for a unit, and shown by its keys. */
typedef struct Description {
    const Key *keys;
    size_t size;
    void (*fill)(const Battle *battle, UnitId unit, void *zeroed);
} Description;

enum { MAX_GAUGES = 4, MAX_SUMMARY_NOTES = 4 };

typedef struct BoardRuleset {
    const BoardOrder *orders;        /* ends with an empty one */
    const char *help_command, *help; /* "help NAME" at the prompt, and the examples that it gives */

    /* The board's name in a scene, by which the page chooses how to draw it. It holds `unit` for each unit, by its id.
     * With `group_of`, which gives the first unit of a unit's group, it lists each `group` with those as members. */
    const char *name;
    Description unit, group;
    UnitId (*group_of)(const Battle *battle, UnitId unit);
    /* Optional. What each piece has that never changes. */
    Description piece;
    /* Optional. Up to MAX_GAUGES whole numbers of a sheet that reports show and the log follows, such as fatigue. */
    const Key *gauges;

    /* Optional. Sentences on a scenario's setting, in place of a list of its keys. Returns a count. */
    int32_t (*summarise)(const void *setting, Note notes[MAX_SUMMARY_NOTES]);

    /* Unless it is a tracker. The points that the enemy has scored for a unit, going by its status and its models. */
    Decimal (*yield)(const Unit *unit);

    /* It only keeps track of a game that is played by other rules, so it has no points, models or odds to show. */
    bool is_tracker;
    const char *no_winner; /* then, the verdict if nobody has won, with a %d for the turn */
} BoardRuleset;

/* A ruleset with a field has none. */
#define for_each_board_order(order, ruleset) \
    for (const BoardOrder *(order) = (ruleset)->board ? (ruleset)->board->orders : NULL; (order) && (order)->name; \
         (order)++)
