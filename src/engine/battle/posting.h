/* The keys of a unit that are the same in every ruleset. The rest are its profile, which the ruleset describes. */
#pragma once

#include "engine/battle/card.h"

enum { MAX_FIELD_SIZE = 2000 * ONE };

/* A name and a price: all that a unit has in a game with no field. */
typedef struct Identity {
    char name[NAME_SIZE];
    Decimal points;
    bool has_points;
} Identity;

/* A side's own edge and the enemy's, or an edge as the map shows it: south is y = 0 and west is x = 0. */
typedef enum Edge { EDGE_OWN, EDGE_ENEMY, EDGE_NORTH, EDGE_EAST, EDGE_SOUTH, EDGE_WEST } Edge;
extern const char *const EDGE_NAMES[];

enum { MAX_TURNS = 200 };

typedef struct Arrival {
    int32_t turn;
    Edge edge;
} Arrival;

typedef struct Posting {
    Identity identity;
    Point at;
    Decimal facing;
    bool has_place, has_facing, arrives_later;
    Arrival arrives;
    Card card, manner;
} Posting;

extern const Key IDENTITY_KEYS[];
extern const Key POSTING_KEYS[];
