/* What a battle waits for, and the orders that answer it. */
#pragma once

#include "engine/battle/unit.h"

typedef enum PromptKind {
    /* Phases: any number of orders, and then ORDER_DONE. */
    PROMPT_DEPLOYMENT,
    PROMPT_CHARGES,
    PROMPT_MOVES,
    PROMPT_SHOOTING,
    PROMPT_PAIRINGS, /* in a game with no field */
    /* One decision for `unit`, perhaps out of turn. ORDER_HOLD declines. */
    PROMPT_CHARGED,      /* by `other`: ORDER_RETREAT */
    PROMPT_PURSUIT,      /* of `other`: ORDER_PURSUE */
    PROMPT_BREAKTHROUGH, /* as far as `distance`: ORDER_MOVE or ORDER_CHARGE */
} PromptKind;

typedef struct Prompt {
    PromptKind kind;
    int32_t side;
    UnitId unit, other;
    Length distance;
} Prompt;

static inline bool prompt_is_phase(PromptKind kind)
{
    return kind < PROMPT_CHARGED;
}

typedef enum OrderKind {
    ORDER_DONE,
    ORDER_HOLD,
    ORDER_DEPLOY, /* at `to`, with `facing` */
    ORDER_MOVE,   /* toward `to` at `pace`, and on arriving turn to `facing` if `turns` */
    ORDER_CHARGE, /* `target` */
    ORDER_SHOOT,  /* at `target`, perhaps to the `flank` */
    ORDER_RETREAT,
    ORDER_PURSUE,
    ORDER_JOIN, /* a character joins `target`; he leaves by ORDER_MOVE */
    ORDER_HIDE,
    ORDER_CAST,         /* its power number `choice` at `target`, among the shooting */
    ORDER_SEND_TO_REAR, /* it leaves the field in good order */
    ORDER_CLASH,        /* with no field, it attacks `target` */
    ORDER_RECOVER,      /* with no field, it rallies or rests */
    /* The Dealer's, which leave the prompt as it was. */
    ORDER_DEAL,  /* `card` and `manner` */
    ORDER_GUARD, /* `target` becomes its ward */
} OrderKind;

/* The `choice` of a charge or a shot at a rider on a monstrous mount (X4). */
typedef enum Half { HALF_WEAKER, HALF_RIDER, HALF_MOUNT, HALF_CHOICES } Half;

typedef struct Order {
    OrderKind kind;
    UnitId unit, target;
    Point to;
    Angle facing;
    Pace pace;
    bool turns, flank;
    int32_t choice;
    Card card, manner;
    Note reason; /* the player's, for the log; optional */
} Order;
