/* What X8 can say. The other extras number their notes on from these; the words are in
 * src/engine/wording/phrases/extras.c. */
#pragma once

#include "engine/base/note.h"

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
