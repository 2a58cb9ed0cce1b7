/* The keys of a unit that are the same in every ruleset. The rest are its profile, which the ruleset describes. */
#pragma once

#include "battle/card.h"

enum { MAX_FIELD_SIZE = 2000 * ONE };

/* A name and a price: all that a unit has in a game with no field. */
typedef struct Identity {
    char name[NAME_SIZE];
    Decimal points;
    bool has_points;
} Identity;

typedef struct Posting {
    Identity identity;
    Point at;
    Decimal facing;
    bool has_place, has_facing;
    Card card, manner;
} Posting;

extern const Key IDENTITY_KEYS[];
extern const Key POSTING_KEYS[];
