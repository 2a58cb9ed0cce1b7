/* What the parts of a landscape share while it is laid out. Each is tried in several places until it has room. */
#pragma once

#include "engine/field/lines.h"
#include "studies/generate/country.h"

/* kinds.c. data/countries.yaml says what these mean. */

typedef enum Lie { LIES_ANYWHERE, LIES_FLANK, LIES_EDGE, LIES_WATERSIDE, LIES_BEND } Lie;

typedef struct Patches {
    TerrainKind kind, heart;
    bool has_heart;
    Decimal count;
    Point size;
    Lie lies;
} Patches;

enum { MAX_PATCHES = 8 };

typedef struct CountryKind {
    char name[WORD_SIZE];
    const Node *title, *summary, *words;
    int32_t brook, river, side_road, village; /* percentages */
    Decimal houses, fields;
    Patches patches[MAX_PATCHES];
    int32_t patches_count;
} CountryKind;

const CountryKind *country_kind(Country country);

/* names.c */

typedef enum NameList {
    NAMES_HILL,
    NAMES_RIDGE,
    NAMES_WOOD,
    NAMES_MARSH,
    NAMES_LAKE,
    NAMES_PEAK,
    NAMES_RIVER,
    NAMES_BROOK,
    NAMES_FORD,
    NAMES_BRIDGE,
    NAMES_LANDMARK,
    NAME_LISTS
} NameList;

enum { MAX_PIECES = 64, MAX_CLAIMS = 16 };

typedef struct Surveyor {
    Landscape *land;
    const GroundRequest *request;
    const CountryKind *kind;
    Random random;
    Length scale;            /* what an inch of a piece comes to: less on a small field, and more on a large one */
    Decimal plenty;          /* the same for the number of pieces */
    Length left, right;      /* the part of the field's width that water down a flank leaves to the armies */
    Area claims[MAX_CLAIMS]; /* ground that is to stay open */
    int32_t claim_count;
    Area water;             /* its whole course. It has no line if there is none */
    bool water_is_across;   /* it runs between the armies */
    Segment bridge, street; /* where a road must run straight: over the water, and through a town's gate */
    Point bridge_middle;
    Area *wall;
    const Area *road;   /* the main one */
    int32_t next_flank; /* 0 or 1: patches over an edge take each in turn */
    int32_t first_name[NAME_LISTS], names_given[NAME_LISTS];
} Surveyor;

/* Translated, and not given before; or "" when the list is used up. */
const char *fresh_name(Surveyor *surveyor, NameList list);
int32_t draw_place(Surveyor *surveyor);

/* shapes.c */

static inline bool is_needed(const Surveyor *surveyor, Need need)
{
    return surveyor->request->needs & BIT(need);
}

static inline Length true_inches(const Surveyor *surveyor, int32_t count)
{
    return count * surveyor->request->inch;
}

static inline Length scaled_inches(const Surveyor *surveyor, int32_t count)
{
    return count * surveyor->scale;
}

static inline Length percent_of(Length length, int32_t percent)
{
    return (Length)((int64_t)length * percent / 100);
}

static inline int32_t draw_between(Surveyor *surveyor, int32_t low, int32_t high)
{
    return random_between(&surveyor->random, low, high);
}

/* From `most` below 0 to as much above. */
static inline int32_t draw_about(Surveyor *surveyor, int32_t most)
{
    return draw_between(surveyor, -most, most);
}

static inline bool draw_chance(Surveyor *surveyor, int32_t percent)
{
    return draw_between(surveyor, 1, 100) <= percent;
}

static inline int32_t draw_sign(Surveyor *surveyor)
{
    return draw_chance(surveyor, 50) ? 1 : -1;
}

/* A whole number, whose mean is `mean` on the usual field. */
int32_t draw_count(Surveyor *surveyor, Decimal mean);

/* The country closes in on both flanks. */
static inline bool is_hemmed_in(const Surveyor *surveyor)
{
    return surveyor->kind->patches[0].lies == LIES_EDGE && surveyor->kind->patches[0].count > ONE;
}

/* A place across the part of the field that the armies have. */
static inline Length across_span(const Surveyor *surveyor, int32_t percent)
{
    return surveyor->left + percent_of(surveyor->right - surveyor->left, percent);
}

/* The y that is so far in from a side's edge. */
static inline Length from_edge_of(const Surveyor *surveyor, int32_t side, Length inward)
{
    return side == 0 ? inward : surveyor->request->depth - inward;
}

Length rounded_to(Length length, Length step);
/* The nearest point of the field in whole inches or centimetres, or on its edge. */
Point on_grid(const GroundRequest *request, Point point);

/* With no place yet. */
Area piece_of(TerrainKind kind);
Area piece_with_corners(TerrainKind kind, const Point *corners, int32_t count);
Area piece_between(TerrainKind kind, Point one_corner, Point opposite);
/* Adds a point to its line, unless the line is there already. */
void line_to(Area *area, Point point);
Area piece_along(TerrainKind kind, const Point *points, int32_t count, Length width);

/* A rounded, uneven shape, which can be made at any size. */
enum { MAX_LOBES = 20 };
typedef struct Blob {
    Point centre;
    Length length, breadth;
    Angle heading; /* of its length */
    int32_t lobe_count;
    int32_t lobes[MAX_LOBES]; /* each corner's distance from the centre, in percent of an ellipse's */
} Blob;

Blob draw_blob(Surveyor *surveyor, Length length, Length breadth, Angle heading);
/* Cut off at the field's edges. False if too little is left of it. */
bool blob_outline(const Surveyor *surveyor, const Blob *blob, int32_t percent, Area *area);

bool areas_within(const Area *one, const Area *other, Length gap);
/* Whether it is `gap` from every piece, and a little from every line but those whose kinds have a BIT in `ignored`. */
bool is_clear_of_pieces(const Surveyor *surveyor, const Area *area, Length gap, uint32_t ignored);
/* The same, and off all that is claimed. */
bool has_room_for(const Surveyor *surveyor, const Area *area, Length gap, uint32_t ignored);

/* `name` may be "". */
Area *lay_piece(Surveyor *surveyor, const Area *area, const char *name);
void claim_ground(Surveyor *surveyor, Area area);
/* `extent` is what it is the middle of, or NULL. */
void mark_locality(Surveyor *surveyor, LocalityKind kind, Point at, const char *name, const Area *extent);

/* ways.c */

void lay_water(Surveyor *surveyor);
void lay_roads(Surveyor *surveyor);
/* The point so many percent along a line, and its heading there. */
Point point_on_line(const Area *line, int32_t percent, Angle *heading);

/* settlements.c */

void lay_town(Surveyor *surveyor);
void lay_town_houses(Surveyor *surveyor);
void breach_town(Surveyor *surveyor);
void lay_camp(Surveyor *surveyor);
void lay_village(Surveyor *surveyor);
void lay_fields(Surveyor *surveyor);
void lay_fieldworks(Surveyor *surveyor, int32_t side);

/* patches.c */

void lay_ridge(Surveyor *surveyor);
void lay_cover(Surveyor *surveyor);
void lay_patches(Surveyor *surveyor, const Patches *patches);
