/* One battle of a simulation, played with no listener and boiled down to a few numbers. */
#pragma once

#include "engine/players/player.h"

typedef struct UnitEnd {
    int64_t earned; /* the points of enemy that it destroyed or drove off, in thousandths */
    int32_t models; /* left at the end; none if the unit was lost */
    bool broke;
} UnitEnd;

/* Plain bytes, which may cross to another rank. */
typedef struct Trial {
    Digest digest;
    int64_t scores[SIDES];
    int32_t winner, turns;
    bool finished;  /* false if a player gave an illegal order */
    UnitEnd ends[]; /* one for each unit of the opening */
} Trial;

size_t trial_size(const Battle *opening);
/* For the battle and for its players to think in. */
size_t trial_memory_size(const Battle *opening);
/* `block` has trial_memory_size() bytes, and `trial` is zeroed. */
void trial_play(const Battle *opening, const PlayerKind kinds[SIDES], Seed seed, void *block, Trial *trial);
