/* What the log says when the umpire steps in. */
#pragma once

#include "engine/base/note.h"

enum {
    UMPIRE_PLACED = UMPIRE_NOTES,
    UMPIRE_TOOK_LOSSES,
    UMPIRE_INFLICTED_HITS,
    UMPIRE_ADDED_UNIT,
    UMPIRE_MODIFIER,
    UMPIRE_SETTLED_ROLL,
    UMPIRE_ENDED_BATTLE,
};
