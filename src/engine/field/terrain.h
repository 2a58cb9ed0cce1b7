/* The ground: areas of terrain, and what each does to movement, sight and shooting (H1). */
#pragma once

#include "engine/base/keys.h"
#include "engine/field/geometry.h"

/* A Meter counts the work of geometry, so that a player can keep to a budget without reading a clock. These are what
 * each thing costs, in steps. A step is a glance at the bounds of one area or unit. */
enum { STEPS_A_CORNER = 2, STEPS_A_CROSSING = 8, STEPS_A_WAYPOINT = 4 };

/* Once it has run out, the ground is bare and no way or room is looked for. So whatever is under way ends soon, and its
 * result must be thrown away. */
typedef struct Meter {
    int64_t spent, limit;
} Meter;

/* These two take NULL, which is what a real battle has. */
static inline void meter_charge(Meter *meter, int64_t steps)
{
    if (meter)
        meter->spent += steps;
}

static inline bool meter_has_run_out(const Meter *meter)
{
    return meter && meter->spent > meter->limit;
}

#define TERRAIN_KINDS(X) \
    X(MUD, mud) \
    X(SNOW, snow) \
    X(SAND, sand) \
    X(SHALLOW_STREAM, shallow_stream) \
    X(SCRUB, scrub) \
    X(MARSH, marsh) \
    X(DEEP_STREAM, deep_stream) \
    X(QUICKSAND, quicksand) \
    X(STEEP_SLOPE, steep_slope) \
    X(MOUNTAIN_PATH, mountain_path) \
    X(TUNNEL, tunnel) \
    X(FOREST, forest) \
    X(RUINS, ruins) \
    X(BUILDING, building) \
    X(FORTIFICATION, fortification) \
    X(FIELDWORKS, fieldworks) \
    X(CAMP, camp) \
    X(HILL, hill) \
    X(IMPASSABLE, impassable) \
    X(ROAD, road) \
    X(BRIDGE, bridge) \
    X(HEDGE, hedge) \
    X(WALL, wall) \
    X(GATE, gate)

typedef enum TerrainKind {
#define X(upper, lower) TERRAIN_##upper,
    TERRAIN_KINDS(X)
#undef X
        TERRAIN_KIND_COUNT
} TerrainKind;

/* It carries troops over the ground beneath it (H14). */
static inline bool kind_is_road(TerrainKind kind)
{
    return kind == TERRAIN_ROAD || kind == TERRAIN_BRIDGE;
}

/* A barrier is a gate or a stretch of wall: what a side holds, and its enemy can breach (H15). */
static inline bool kind_is_barrier(TerrainKind kind)
{
    return kind == TERRAIN_WALL || kind == TERRAIN_GATE;
}

typedef enum Going { GOING_OPEN, GOING_ROUGH, GOING_DIFFICULT, GOING_CLOSED } Going;
typedef enum Cover { COVER_NONE, COVER_SOFT, COVER_HARD } Cover;
typedef enum Screening { SIGHT_CLEAR, SIGHT_DENSE, SIGHT_BLOCKED, SIGHT_RAISED } Screening;
typedef enum Hiding { HIDES_NONE, HIDES_MAN_SIZED, HIDES_ALL } Hiding;

extern const char *const TERRAIN_NAMES[];
extern const char *const COVER_NAMES[];

/* What a kind of terrain does. The rulebook gives one for each kind, and any area may override it. */
typedef struct Ground {
    Going going;
    Cover cover;
    Screening sight;
    Hiding hides;
    int32_t concealment;
    Decimal height;
    bool walled; /* closed to all but infantry, unless it is `large` */
    bool large;
    bool defensible;        /* H18 */
    int32_t hardness, hits; /* of a barrier (H16) */
} Ground;

extern const Key GROUND_KEYS[];

enum { MAX_CORNERS = 64, MAX_LINE_POINTS = MAX_CORNERS / 2, MAX_BARRIERS = 128 };

typedef struct Area {
    TerrainKind kind; /* for a kind of the scenario's own, the one that it is like */
    Ground ground;
    Point low, high; /* its bounds, set by area_measure() */
    Meter *meter;    /* its field's */
    int32_t corner_count;
    Point corners[MAX_CORNERS]; /* a barrier's first edge is its outer face */

    /* If it is a line, its corners are the outline of this (lines.h). */
    int32_t line_count;
    Point line[MAX_LINE_POINTS];
    Length width;

    Box way;        /* of a bridge or a barrier. It faces the way across, which for a barrier is outward */
    int32_t holder; /* a barrier's side */
    int32_t part;   /* its number among the barriers of its name, or 0 if there is no other */
    bool bridged;   /* it is difficult or closed, and a bridge crosses it */
    bool bends[2];  /* its wall turns or stops at that end of its line */
    char name[NAME_SIZE], own_kind[NAME_SIZE], held_by[NAME_SIZE];
} Area;

typedef struct Field {
    Length width, depth;
    const Area *areas; /* never NULL */
    int32_t area_count;
    Meter *meter;          /* or NULL */
    int32_t barrier_count; /* they are the last of the areas */
    bool has_roads;        /* or bridges */
    bool has_vantages;     /* hills, or anything defensible */
    const uint8_t *damage; /* the hits that each barrier has taken. Only a battle's own field has these */
} Field;

static inline const Area *first_barrier(const Field *field)
{
    return field->areas + field->area_count - field->barrier_count;
}

/* How many more hits would breach a barrier. */
static inline int32_t hits_left(const Field *field, const Area *barrier)
{
    return greater(barrier->ground.hits - (field->damage ? field->damage[barrier - first_barrier(field)] : 0), 0);
}

static inline bool is_breached(const Field *field, const Area *area)
{
    return kind_is_barrier(area->kind) && hits_left(field, area) == 0;
}

/* A copy whose work is charged to the meter. `room` is for its areas. */
Field metered_field(const Field *field, Meter *meter, Area *room);

/* Pays for a glance at each area from `first` to `end`, and says where to stop. */
static inline const Area *pay_for_areas(const Field *field, const Area *first, const Area *end)
{
    meter_charge(field->meter, 1 + (end - first));
    return meter_has_run_out(field->meter) ? first : end;
}

#define for_each_area(area, field) \
    for (const Area *(area) = (field)->areas, *area##_end = pay_for_areas(field, area, (area) + (field)->area_count); \
         (area) != area##_end; (area)++)

#define for_each_barrier(barrier, field) \
    for (const Area *(barrier) = first_barrier(field), \
                    *barrier##_end = pay_for_areas(field, barrier, (barrier) + (field)->barrier_count); \
         (barrier) != barrier##_end; (barrier)++)

void area_measure(Area *area);
/* Puts it where it would be if the field were turned end for end, and gives it to the other side. */
void area_turn_about(Area *area, const Field *field);

static inline Segment area_edge(const Area *area, int32_t index)
{
    return (Segment){area->corners[index], area->corners[index + 1 == area->corner_count ? 0 : index + 1]};
}

/* A quick test on bounds, never false for a segment that comes within `margin` of the area. */
static inline bool area_may_meet(const Area *area, Segment segment, Length margin)
{
    if (lesser(segment.from.x, segment.to.x) - margin > area->high.x ||
        greater(segment.from.x, segment.to.x) + margin < area->low.x ||
        lesser(segment.from.y, segment.to.y) - margin > area->high.y ||
        greater(segment.from.y, segment.to.y) + margin < area->low.y)
        return false;
    /* Twice the distance from the segment's line to the middle of the bounds, against twice their reach. */
    Point span = point_minus(segment.to, segment.from);
    int64_t aside = cross(span, point_minus(point_plus(area->low, area->high), point_plus(segment.from, segment.from)));
    int64_t reach = (int64_t)(area->high.x - area->low.x + 2 * margin) * magnitude(span.y) +
                    (int64_t)(area->high.y - area->low.y + 2 * margin) * magnitude(span.x);
    return aside <= reach && -aside <= reach;
}

static inline bool ground_is_closed(const Ground *ground, bool to_infantry)
{
    return ground->going == GOING_CLOSED || (ground->walled && !ground->large && !to_infantry);
}

static inline Point area_middle(const Area *area)
{
    return segment_middle((Segment){area->low, area->high});
}

/* Twice its size, and positive if its corners run anticlockwise. */
int64_t area_winding(const Area *area);
/* False if its outline crosses itself or encloses nothing. */
bool area_is_simple(const Area *area);
bool area_contains(const Area *area, Point point);
/* The point of its outline that is nearest. */
Point area_nearest(const Area *area, Point point);
/* Whether any part of it is within `range` of a rectangle. */
bool area_is_within(const Area *area, const Box *box, Length range);
/* Whether a rectangle intrudes on it. If so, `way_out` is a move that clears one edge. */
bool area_obstructs(const Area *area, const Box *box, Point *way_out);

/* How far along a segment, in thousandths of it, the area begins; -1 if they do not meet. */
int32_t area_entry(const Area *area, Segment segment);
/* The same for where it first crosses the outline, going in or out. */
int32_t area_first_crossing(const Area *area, Segment segment);
/* How much of a segment, in thousandths of it, lies in the area. */
int32_t area_share(const Area *area, Segment segment);

bool field_contains(const Field *field, Point point);

static inline Point nearest_on_field(const Field *field, Point point)
{
    return (Point){clamped(point.x, 0, field->width), clamped(point.y, 0, field->depth)};
}

/* The move that brings a rectangle wholly onto the field; zero if it is there. */
Point field_way_in(const Field *field, const Box *box);

/* What a unit batters a barrier with (H16). */
typedef enum Tool { TOOL_HANDS, TOOL_RAM, TOOL_MONSTER, TOOL_MACHINE, TOOL_COUNT } Tool;

typedef struct Battering {
    int32_t dice, bonus;
} Battering;

/* The numbers of field/rulebook.yaml: our rulings on what every field battle shares. Distances are inches. */
typedef struct FieldRules {
    Ground terrain[TERRAIN_KIND_COUNT];
    Length dense_sight, enemy_margin, least_contact, objective_range;
    int32_t deployment_percent, scout_percent, draw_percent;
    Decimal unit_points;
    bool has_unit_points;
    Length breach_range, hill_slope, obstacle_range;
    int32_t road_percent, models_to_batter;
    Battering battering[TOOL_COUNT];
} FieldRules;

extern const Rulebook field_rulebook;
