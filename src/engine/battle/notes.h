/* All that the engine itself can say. */
#pragma once

#include "engine/base/note.h"

enum {
    H1_ON_CLOSED_GROUND = BATTLE_NOTES,
    H2_SIGHTED,
    H2_NOT_SEEN,
    H2_UNKNOWN_TARGET,
    H3_MARCHED,
    H3_RAN,
    H3_FLEW,
    H3_TURNED,
    H3_SLOWED,
    H3_TURNS_PAID,
    H3_NO_WAY,
    H3_STOPPED_BY,
    H3_OFF_THE_FIELD,
    H3_OVERLAP,
    H3_ALREADY_MOVED,
    H3_IN_MELEE,
    H3_NEEDS_PACE,
    H3_ROUGH_GROUND,
    H3_DIFFICULT_GROUND,
    H4_DECLARED,
    H4_TOO_FAR,
    H4_NO_ROOM,
    H4_FRONT,
    H4_FLANK,
    H4_REAR,
    H5_DEPLOYED,
    H5_OUTSIDE_ZONE,
    H5_NO_ROOM,
    H5_WAITS,
    H5_NOT_TO_DEPLOY,
    H5_ARRIVED,
    H5_NEVER_ARRIVES,
    H5_FACING_ROUNDED,
    H6_FIRST_TURN_ROLL,
    H6_GOES_FIRST,
    TURN_BEGAN,
    BOTH_SIDES_FIGHT,
    BATTLE_ENDED,
    H6_WIPED_OUT,
    H6_WRONG_ORDER,
    H6_NOT_WAITING,
    H6_NOT_YOURS,
    H6_NOT_ON_FIELD,
    H6_NOT_AN_ENEMY,
    H6_IMPOSSIBLE_RESULT,
    H7_UNIT_LOST,
    H7_UNIT_HALVED,
    H7_OBJECTIVE_HELD,
    H7_OBJECTIVE_NOT_HELD,
    H7_VICTORY,
    H7_DRAW,
    H8_SCREENED,
};

/* What X8 can say. The other extras number their notes on from these; the words are in
 * src/engine/wording/phrases/extras.c. */

enum {
    X8_TO_KILL = EXTRAS_NOTES,
    X8_TO_HOLD_AT_THE_END,
    X8_TO_HOLD,
    X8_TO_LEAVE,
    X8_TO_ESCORT,
    X8_NORTH, /* these four are in the order of Edge */
    X8_EAST,
    X8_SOUTH,
    X8_WEST,
    X8_LEFT,
    X8_OUT_OF_REACH,
    X8_HOLDING,
    X8_ACHIEVED,
    X8_NO_SUCH_OBJECTIVE,
    X8_TOO_FEW_UNITS,
    X8_TOO_FEW_TURNS,
    VICTORY_NOTES_END
};

/* What the log says when the umpire steps in. */

enum {
    UMPIRE_PLACED = UMPIRE_NOTES,
    UMPIRE_TOOK_LOSSES,
    UMPIRE_INFLICTED_HITS,
    UMPIRE_ADDED_UNIT,
    UMPIRE_MODIFIER,
    UMPIRE_SETTLED_ROLL,
    UMPIRE_ENDED_BATTLE,
};
