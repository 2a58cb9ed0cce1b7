/* A unit on a real table, as far as the cards know it. */
#pragma once

#include "engine/battle/unit.h"

/* A whole army is dealt from one deck. */
enum { MAX_PIECES = 50 };

typedef struct Piece {
    char name[NAME_SIZE];
    Worth worth;
    bool shoots, lost;
    Card card, manner;
    UnitId ward;
} Piece;

/* What its owner says of it; and that with what the game has done to it. */
extern const Key PIECE_KEYS[];
extern const Key PIECE_IN_PLAY_KEYS[];
extern const char *const WORTH_NAMES[];
