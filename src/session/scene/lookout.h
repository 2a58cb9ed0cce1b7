/* Follows a battle's snapshots, and keeps track of which units are in the open, as game/seat.h defines it. */
#pragma once

#include "session/store/snapshot.h"

typedef struct Lookout {
    Battle stage; /* a copy, with its units posed as in `posed` */
    Snapshot *posed;
    UnitId *counterparts; /* NO_UNIT unless it is in the open, or was when it left the field */
} Lookout;

Lookout *lookout_new(const Battle *battle);
void lookout_free(Lookout *lookout);
/* Give it every snapshot in turn, whoever may know of it. */
void lookout_follow(Lookout *lookout, const Snapshot *whole);
/* True of NO_UNIT. */
bool is_in_the_open(const Lookout *lookout, UnitId id);
