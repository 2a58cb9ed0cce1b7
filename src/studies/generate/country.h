/* The ground of a generated battle. It follows from the request alone, and its names are in the thread's language. */
#pragma once

#include "engine/dice/roll.h"
#include "engine/field/terrain.h"
#include "formats/json.h"

/* Each part of a generated battle has its own random numbers, so that a change to one leaves the others as they were.
 * `draw` numbers the series within a part. */
typedef enum Lot { LOT_REQUEST = 1, LOT_ARMIES, LOT_COUNTRY, LOT_MISSION } Lot;

static inline Random random_for(uint64_t seed, Lot lot, uint32_t draw)
{
    return random_at((Seed){seed, UINT32_MAX - (uint32_t)lot}, STREAM_DICE, draw);
}

/* Both ends are included. */
static inline int32_t random_between(Random *random, int32_t low, int32_t high)
{
    return high <= low ? low : low + (int32_t)((uint64_t)random_word(random) * (uint32_t)(high - low + 1) >> 32);
}

/* A kind of country, from 0 to country_count() - 1. */
typedef int32_t Country;

int32_t country_count(void);
/* As it is typed, such as "farmland". */
const char *country_name(Country country);
/* These two are translated: "Farmland", and one sentence on what it is like. */
const char *country_title(Country country);
const char *country_summary(Country country);
/* Takes any usual word for it, in any of our languages. The error lists the kinds. */
bool country_named(const char *typed, Country *country, GError **error);

/* What a mission may need, in any country. A ridge, a river and a town exclude one another. */
typedef enum Need {
    NEED_RIDGE,       /* a long hill at the front of the holder's zone */
    NEED_RIVER,       /* from x = 0 to the far edge, before the holder's zone, with a bridge and a ford or two */
    NEED_ROAD_ALONG,  /* from one side's edge to the other's */
    NEED_ROAD_ACROSS, /* from x = 0 to the far edge, near the middle. It excludes the other road, a river and a town */
    NEED_COVER,       /* places to hide on both sides of that road, a charge away from it */
    NEED_TOWN,        /* walls on the holder's edge, over half as long as the field is wide, with a road to the gate */
    NEED_CAMP,        /* on the holder's edge; or, if it has a town, on its enemy's */
} Need;

enum { MOST_BREACHES = 2 };

typedef struct GroundRequest {
    uint64_t seed;
    Country country;
    Length width, depth; /* in the ruleset's measure; at least 30 by 24 inches */
    Decimal inch;
    uint32_t needs;        /* a BIT for each */
    int32_t holder;        /* a side */
    int32_t breaches;      /* up to MOST_BREACHES in a town's wall, barricaded. Nothing else moves */
    int32_t fieldworks[2]; /* before each side's zone, in a hundred of the most. Nor do these move anything */
} GroundRequest;

typedef enum LocalityKind {
    LOCALITY_RIDGE,
    LOCALITY_BRIDGE,
    LOCALITY_FORD,
    LOCALITY_CROSSROADS,
    LOCALITY_GATE,
    LOCALITY_MARKET, /* the middle of a town */
    LOCALITY_CAMP,
    LOCALITY_COVER,    /* the middle of a hiding place. It alone may be bad going */
    LOCALITY_LANDMARK, /* open ground with a name: there are always three, left, centre and right between the armies */
} LocalityKind;

/* A place for an objective or a unit, which foot and horse can reach. Its name is unique, and in the nominative. */
typedef struct Locality {
    LocalityKind kind;
    Point at;
    Length half_width, half_depth; /* of the ridge, town, camp or cover that it is the middle of; or 0 */
    char name[NAME_SIZE];
} Locality;

enum { MAX_LOCALITIES = 32 };

typedef struct Landscape {
    GroundRequest request;
    Area *areas; /* as they are written: a wall is one line */
    int32_t area_count;
    Locality localities[MAX_LOCALITIES];
    int32_t locality_count;
    Point road[MAX_LINE_POINTS]; /* the road that was needed, from y = 0 or x = 0. It ends on the field's edges */
    int32_t road_count;
    int32_t place; /* which village or town the battle is named after */
} Landscape;

#define for_each_piece(piece, landscape) \
    for (const Area *(piece) = (landscape)->areas; (piece) < (landscape)->areas + (landscape)->area_count; (piece)++)

/* It cannot fail. Each side's quarter of the field has room for an army. */
Landscape *landscape_new(const GroundRequest *request);
void landscape_free(Landscape *landscape);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Landscape, landscape_free)

/* Sets a draft's "field", "terrain_kinds" and "terrain". Walls name no holder unless `holder`, a side's name, is given.
 */
void landscape_write(const Landscape *landscape, const char *holder, json_t *draft);

/* The first is 0. NULL past the last. */
const Locality *landscape_locality(const Landscape *landscape, LocalityKind kind, int32_t index);
/* The nearest point of the grid with no bad going, house or wall within `room` of it: for an objective or a unit. */
Point landscape_open_ground(const Landscape *landscape, Point near, Length room);

/* Puts the village's name in a translated title, such as _("Ambush at {place}"). A translation may ask for a case:
 * "Засада под {place:ins}", "Oblężenie {place:gen}". The caller frees it. */
char *landscape_title(const Landscape *landscape, const char *title);
