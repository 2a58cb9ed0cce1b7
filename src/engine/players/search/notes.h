/* The reasons that the search player gives. */
#pragma once

#include "engine/base/note.h"

enum {
    /* In the order of Duty. */
    PLAN_HOLD = SEARCH_NOTES,
    PLAN_ENGAGE,
    PLAN_SHADOW,
    PLAN_ATTACK,
    PLAN_OUTFLANK,
    PLAN_SHOOT,
    PLAN_HARASS,
    PLAN_SEIZE,
    PLAN_GUARD,
    PLAN_WITHDRAW,
    PLAN_LEAVE,

    PLAN_JOIN_ATTACK,
    PLAN_GOOD_CHARGE,
    PLAN_GIVE_WAY,
    PLAN_SHOT,
    PLAN_POWER,
    PLAN_PURSUE,
    PLAN_LET_GO,
    PLAN_STAND,
    PLAN_STOP,
    PLAN_PLACE_IN_LINE,
    PLAN_PLACE_IN_COVER,
    PLAN_COMPLETE,
    PLAN_COMPLETE_UNTRIED,

    TRIED_STAND,
    TRIED_RETREAT,
};
