/* A solo opponent that gives each unit a Role, and can tell a player with miniatures what the unit does. */
#pragma once

#include "engine/battle/view.h"

struct Player;

typedef enum AdviceKind { ADVICE_QUESTION, ADVICE_ORDER, ADVICE_WHATEVER_ITS_ROLE } AdviceKind;

typedef struct Advice {
    AdviceKind kind;
    Note note;
    size_t answers_used;
} Advice;

typedef struct Dealer {
    /* The side's next ORDER_DEAL or ORDER_GUARD. False once every unit has its role. */
    bool (*next_order)(const struct Player *player, View view, Order *order);
    /* For those two orders, in place of the ruleset's own. */
    Note (*refuse)(View view, const Order *order);
    void (*obey)(Battle *battle, const Order *order);
    /* A note whose name and rule are those of the personality. */
    NoteId (*personality)(const Role *role);
    /* A unit's order, or the next question to the player, given his yes or no to each so far. */
    Advice (*advise)(const Battle *battle, UnitId unit, const bool *answers, size_t count);
} Dealer;
