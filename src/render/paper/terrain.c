/* How each kind of terrain looks on paper: an outline, a light tint, and small signs that tell it apart in grey. */
#include "render/paper/sketch.h"

#include <math.h>

enum { MOST_SIGN_POINTS = 9, SIGN_REACH = 30, USUAL_PITCH = 130 };

/* One stroke of the pen, about the origin. */
typedef struct Sign {
    int32_t count;
    Point points[MOST_SIGN_POINTS];
} Sign;

static const Sign TREE = {7, {{0, 30}, {0, 14}, {-18, 14}, {0, -28}, {18, 14}, {0, 14}, {0, 30}}};
static const Sign TUFT = {5, {{-16, -8}, {-5, 10}, {0, -14}, {5, 10}, {16, -8}}};
static const Sign REEDS = {7, {{-28, 10}, {-8, 10}, {-14, -14}, {0, 10}, {14, -14}, {8, 10}, {28, 10}}};
static const Sign WAVE = {5, {{-28, 5}, {-14, -5}, {0, 5}, {14, -5}, {28, 5}}};
static const Sign SLOPE = {5, {{-28, 10}, {-16, -4}, {0, -10}, {16, -4}, {28, 10}}};
static const Sign PEAK = {3, {{-18, 14}, {0, -16}, {18, 14}}};
static const Sign GRAIN = {2, {{-5, 0}, {5, 0}}};
static const Sign PUDDLE = {2, {{-22, 0}, {22, 0}}};
static const Sign RUBBLE = {4, {{-16, 14}, {-16, -14}, {12, -14}, {12, -2}}};
static const Sign TENT = {4, {{-22, 14}, {0, -16}, {22, 14}, {-22, 14}}};
static const Sign CROSS = {5, {{-16, -16}, {16, 16}, {0, 0}, {16, -16}, {-16, 16}}};

typedef enum Layer { LAYER_HILLS, LAYER_GROUND, LAYER_ROADS, LAYER_WORKS, LAYER_COUNT } Layer;

typedef struct Hatching {
    Layer layer;
    Pen pen;
    const Sign *sign;
} Hatching;

static const Hatching HATCHINGS[] = {
    [TERRAIN_MUD] = {LAYER_GROUND, {96, 40, 6, 30}, &PUDDLE},
    [TERRAIN_SNOW] = {LAYER_GROUND, {BLANK, 40, 6, 30}, &CROSS},
    [TERRAIN_SAND] = {LAYER_GROUND, {BLANK, 40, 6, 30}, &GRAIN},
    [TERRAIN_SHALLOW_STREAM] = {LAYER_GROUND, {95, 35, 6}, &WAVE},
    [TERRAIN_SCRUB] = {LAYER_GROUND, {BLANK, 35, 6, 30}, &TUFT},
    [TERRAIN_MARSH] = {LAYER_GROUND, {96, 35, 6, 30}, &REEDS},
    [TERRAIN_DEEP_STREAM] = {LAYER_GROUND, {84, 20, 8}, &WAVE},
    [TERRAIN_QUICKSAND] = {LAYER_GROUND, {90, 35, 6}, &GRAIN},
    [TERRAIN_STEEP_SLOPE] = {LAYER_GROUND, {95, 25, 8}, &PEAK},
    [TERRAIN_MOUNTAIN_PATH] = {LAYER_ROADS, {BLANK, 25, 6, 20}, &PEAK},
    [TERRAIN_TUNNEL] = {LAYER_ROADS, {88, INK, 8, 40}},
    [TERRAIN_FOREST] = {LAYER_GROUND, {94, 20, 8}, &TREE},
    [TERRAIN_RUINS] = {LAYER_GROUND, {95, 20, 8, 40}, &RUBBLE},
    [TERRAIN_BUILDING] = {LAYER_WORKS, {80, INK, 10}},
    [TERRAIN_FORTIFICATION] = {LAYER_WORKS, {88, INK, 20}},
    [TERRAIN_FIELDWORKS] = {LAYER_WORKS, {BLANK, INK, 12, 25}, &CROSS},
    [TERRAIN_CAMP] = {LAYER_GROUND, {BLANK, 25, 8, 40}, &TENT},
    [TERRAIN_HILL] = {LAYER_HILLS, {UNPAINTED, 35, 14}, &SLOPE},
    [TERRAIN_IMPASSABLE] = {LAYER_GROUND, {84, INK, 10}, &CROSS},
    [TERRAIN_ROAD] = {LAYER_ROADS, {97, 45, 5}},
    [TERRAIN_BRIDGE] = {LAYER_WORKS, {BLANK, INK, 14}},
    [TERRAIN_HEDGE] = {LAYER_WORKS, {65, 20, 8, 15}},
    [TERRAIN_WALL] = {LAYER_WORKS, {55, INK, 8}},
    [TERRAIN_GATE] = {LAYER_WORKS, {BLANK, INK, 14}},
};
G_STATIC_ASSERT(COUNT_OF(HATCHINGS) == TERRAIN_KIND_COUNT);

static Segment bounds_on_field(const Field *field, const Area *area)
{
    return (Segment){nearest_on_field(field, area->low), nearest_on_field(field, area->high)};
}

/* Signs are further apart where many areas lie over each other, so that their number is bounded. */
static Length pitch_of(const Sketch *sketch)
{
    double covered = 0;
    for_each_area (area, sketch->field) {
        Segment bounds = bounds_on_field(sketch->field, area);
        covered += (double)(bounds.to.x - bounds.from.x) * (bounds.to.y - bounds.from.y);
    }
    double layers = covered / sketch->field->width / sketch->field->depth;
    return greater((Length)(USUAL_PITCH / sketch->scale * sqrt(fmax(layers / 2, 1))), 1);
}

static bool has_room_for_sign(const Area *area, Point at, Length reach)
{
    return area_contains(area, at) && !points_within(at, area_nearest(area, at), reach);
}

static void scatter(Sketch *sketch, const Area *area, const Sign *sign, Length pitch)
{
    json_t *lines = sketch_path(sketch->ground, (Pen){UNPAINTED, 45, 5, .open = true});
    Segment bounds = bounds_on_field(sketch->field, area);
    for (Length y = bounds.from.y + pitch / 2, row = 0; y < bounds.to.y; y += pitch, row++) {
        for (Length x = bounds.from.x + pitch / 4 + row % 2 * pitch / 2; x < bounds.to.x; x += pitch) {
            if (!has_room_for_sign(area, (Point){x, y}, (Length)(SIGN_REACH / sketch->scale)))
                continue;
            Point points[MOST_SIGN_POINTS];
            for (int32_t index = 0; index < sign->count; index++)
                points[index] = point_plus(sketched(sketch, (Point){x, y}), sign->points[index]);
            sketch_line(lines, points, sign->count);
        }
    }
}

void sketch_terrain(Sketch *sketch)
{
    Length pitch = pitch_of(sketch);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        for_each_area (area, sketch->field) {
            const Hatching *hatching = &HATCHINGS[area->kind];
            if (hatching->layer != layer)
                continue;
            sketch_outline(sketch, sketch->ground, hatching->pen, area->corners, area->corner_count);
            if (hatching->sign)
                scatter(sketch, area, hatching->sign, pitch);
        }
    }
}
