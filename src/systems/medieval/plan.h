/* M21: what is written down for a unit before the battle. */
#pragma once

#include "engine/base/keys.h"

typedef enum Intent { INTENT_UNWRITTEN, INTENT_ATTACK, INTENT_HOLD } Intent;

typedef struct Plan {
    Intent intent;
    Point to; /* where it goes first */
    int32_t from_cycle;
    bool has_goal;
} Plan;

extern const char *const INTENT_NAMES[];
extern const Key PLAN_KEYS[];

static inline bool plan_is_written(const Plan *plan)
{
    return plan->intent != INTENT_UNWRITTEN || plan->has_goal || plan->from_cycle > 1;
}
