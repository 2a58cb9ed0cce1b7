/* Plane geometry in floating point, by other methods than src/engine/field uses, and seeded shapes to try it on. */
#pragma once

#include "engine/field/terrain.h"
#include "support/testing.h"

#include <math.h>

enum { TRIALS = 20000 };

typedef struct Real {
    double x, y;
} Real;

typedef struct Shape {
    int count;
    Real at[MAX_CORNERS];
} Shape;

static inline Real real(Point point)
{
    return (Real){point.x, point.y};
}

static inline double apart(Real a, Real b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static inline Real between(Real a, Real b, double share)
{
    return (Real){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

static inline Real next_corner(const Shape *shape, int index)
{
    return shape->at[(index + 1) % shape->count];
}

static inline double to_segment(Real point, Real a, Real b)
{
    double square = pow(apart(a, b), 2);
    double share = square > 0 ? ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / square : 0;
    return apart(point, between(a, b, CLAMP(share, 0, 1)));
}

/* How far along ab it crosses cd, or NAN. */
static inline double crossing_share(Real a, Real b, Real c, Real d)
{
    double determinant = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
    if (determinant == 0)
        return NAN;
    double on_ab = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / determinant;
    double on_cd = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / determinant;
    return on_ab >= 0 && on_ab <= 1 && on_cd >= 0 && on_cd <= 1 ? on_ab : NAN;
}

static inline double segment_gap(Real a, Real b, Real c, Real d)
{
    if (!isnan(crossing_share(a, b, c, d)))
        return 0;
    return fmin(fmin(to_segment(a, c, d), to_segment(b, c, d)), fmin(to_segment(c, a, b), to_segment(d, a, b)));
}

/* The distance to its outline, negative inside, which is where the outline winds round the point. */
static inline double signed_distance(const Shape *shape, Real point)
{
    double least = INFINITY;
    double winding = 0;
    for (int index = 0; index < shape->count; index++) {
        Real a = shape->at[index];
        Real b = next_corner(shape, index);
        least = fmin(least, to_segment(point, a, b));
        winding += remainder(atan2(b.y - point.y, b.x - point.x) - atan2(a.y - point.y, a.x - point.x), 2 * G_PI);
    }
    return fabs(winding) > G_PI ? -least : least;
}

static inline double shape_gap(const Shape *a, const Shape *b)
{
    if (signed_distance(a, b->at[0]) < 0 || signed_distance(b, a->at[0]) < 0)
        return 0;
    double least = INFINITY;
    for (int one = 0; one < a->count; one++)
        for (int other = 0; other < b->count; other++)
            least = fmin(least, segment_gap(a->at[one], next_corner(a, one), b->at[other], next_corner(b, other)));
    return least;
}

/* Clockwise from the front left, with `grown` added all round. */
static inline Shape box_shape(const Box *box, double grown)
{
    double turn = box->facing * G_PI / 180;
    Shape shape = {4, {{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
    for (int index = 0; index < 4; index++) {
        double right = shape.at[index].x * (box->half_width + grown);
        double ahead = shape.at[index].y * (box->half_depth + grown);
        shape.at[index] = (Real){box->centre.x + right * cos(turn) + ahead * sin(turn),
                                 box->centre.y - right * sin(turn) + ahead * cos(turn)};
    }
    return shape;
}

static inline Shape segment_shape(Segment segment)
{
    return (Shape){2, {real(segment.from), real(segment.to)}};
}

/* Each test draws the same numbers, whichever others run. */
static inline GRand *seeded(void)
{
    return g_rand_new_with_seed(1410);
}

static inline Point any_point(GRand *rand, Length size)
{
    Length x = g_rand_int_range(rand, 0, size + 1);
    return (Point){x, g_rand_int_range(rand, 0, size + 1)};
}

/* Whole inches, as people type them, so that points often coincide or line up. */
static inline Point lattice_point(GRand *rand, int32_t inches)
{
    Point point = any_point(rand, inches);
    return (Point){WHOLE(point.x), WHOLE(point.y)};
}

static inline Segment any_segment(GRand *rand, Length size)
{
    Point from = any_point(rand, size);
    return (Segment){from, any_point(rand, size)};
}

static inline Box any_box(GRand *rand, Length field)
{
    Point size = any_point(rand, WHOLE(12));
    Angle facing = g_rand_boolean(rand) ? g_rand_int_range(rand, 0, 360) : 90 * g_rand_int_range(rand, 0, 4);
    return box_at(any_point(rand, field), facing, size.x + ONE / 2, size.y + ONE / 2);
}

static inline Box shifted(const Box *box, Point by)
{
    return box_moved(box, point_plus(box->centre, by), box->facing);
}

/* A property that held for only one of its answers would prove little. */
static inline void assert_both_ways(int yes)
{
    assert_in_range(yes, TRIALS / 50, TRIALS - TRIALS / 50);
}
