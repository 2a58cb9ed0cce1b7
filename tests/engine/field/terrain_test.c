#include "reference.h"

enum { SLACK = 5, INCHES = 24, FIELD = WHOLE(INCHES) };

static Shape area_shape(const Area *area)
{
    Shape shape = {area->corner_count};
    for (int index = 0; index < shape.count; index++)
        shape.at[index] = real(area->corners[index]);
    return shape;
}

static Area any_outline(GRand *rand, int32_t inches)
{
    Area area = {.corner_count = g_rand_int_range(rand, 3, 8)};
    for (int32_t index = 0; index < area.corner_count; index++)
        area.corners[index] = lattice_point(rand, inches);
    area_measure(&area);
    return area;
}

/* Convex or not, and wound either way. */
static Area any_area(GRand *rand, int32_t inches)
{
    Area area = any_outline(rand, inches);
    while (!area_is_simple(&area))
        area = any_outline(rand, inches);
    return area;
}

static Area square(Length low, Length high)
{
    Area area = {.corner_count = 4, .corners = {{low, low}, {high, low}, {high, high}, {low, high}}};
    area_measure(&area);
    return area;
}

/* No corner lies on an edge but its own two, and no edges cross. */
static bool shape_is_simple(const Shape *shape)
{
    for (int edge = 0; edge < shape->count; edge++) {
        Real a = shape->at[edge];
        Real b = next_corner(shape, edge);
        for (int step = 2; step < shape->count; step++) {
            int other = (edge + step) % shape->count;
            if (to_segment(shape->at[other], a, b) < 1e-6)
                return false;
            if (step < shape->count - 1 && !isnan(crossing_share(a, b, shape->at[other], next_corner(shape, other))))
                return false;
        }
    }
    return true;
}

TEST(outlines_that_cross_or_enclose_nothing_are_not_simple)
{
    g_autoptr(GRand) rand = seeded();
    int simple = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Area area = any_outline(rand, 5);
        Shape shape = area_shape(&area);
        assert_int_equal(area_is_simple(&area), shape_is_simple(&shape));
        simple += area_is_simple(&area);
    }
    assert_both_ways(simple);
}

TEST(containment_and_the_nearest_edge)
{
    g_autoptr(GRand) rand = seeded();
    int inside = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        int32_t inches = trial % 2 ? 6 : 2000;
        Area area = any_area(rand, inches);
        Shape shape = area_shape(&area);
        Point point = lattice_point(rand, inches);
        double expected = signed_distance(&shape, real(point));
        if (fabs(expected) > 1e-6)
            assert_int_equal(area_contains(&area, point), expected < 0);
        Real nearest = real(area_nearest(&area, point));
        assert_near(signed_distance(&shape, nearest), 0, 2);
        assert_near(apart(nearest, real(point)), fabs(expected), 2);
        inside += expected < 0;
    }
    assert_both_ways(inside);
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* In thousandths of a segment. */
typedef struct Passage {
    double inside, on_outline, first_inside, first_touch;
} Passage;

/* Cuts the segment wherever it meets the outline, and asks where the middle of each piece lies. */
static Passage passage_of(const Shape *shape, Segment segment)
{
    Real from = real(segment.from);
    Real to = real(segment.to);
    double cuts[MAX_CORNERS + 2] = {0, 1};
    int count = 2;
    Passage passage = {0, 0, INFINITY, signed_distance(shape, from) < 1e-6 ? 0 : INFINITY};
    for (int index = 0; index < shape->count; index++) {
        double share = crossing_share(from, to, shape->at[index], next_corner(shape, index));
        if (!isnan(share)) {
            cuts[count++] = share;
            passage.first_touch = fmin(passage.first_touch, share * ONE);
        }
    }
    qsort(cuts, count, sizeof *cuts, by_size);
    for (int index = 1; index < count; index++) {
        double depth = -signed_distance(shape, between(from, to, (cuts[index - 1] + cuts[index]) / 2));
        double length = (cuts[index] - cuts[index - 1]) * ONE;
        if (depth > 1e-6) {
            passage.inside += length;
            passage.first_inside = fmin(passage.first_inside, cuts[index - 1] * ONE);
        } else if (depth > -1e-6) {
            passage.on_outline += length;
        }
    }
    return passage;
}

static Segment lattice_segment(GRand *rand, int32_t inches)
{
    Point from = lattice_point(rand, inches);
    return (Segment){from, lattice_point(rand, inches)};
}

TEST(the_share_inside_holds_through_corners_and_from_edges)
{
    g_autoptr(GRand) rand = seeded();
    int crossed = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        int32_t inches = trial % 2 ? 6 : 2000;
        Area area = any_area(rand, inches);
        Shape shape = area_shape(&area);
        Segment line = lattice_segment(rand, inches);
        Passage passage = passage_of(&shape, line);
        int32_t share = area_share(&area, line);
        assert_in_range(share, 0, ONE);
        if (!same_point(line.from, line.to) || passage.on_outline == 0)
            assert_near(share, passage.inside, 3);
        assert_int_equal(area_share(&area, (Segment){line.to, line.from}), share);
        crossed += share > 0;
    }
    assert_both_ways(crossed);
}

TEST(a_line_along_a_wall_is_outside_on_every_side)
{
    Area area = square(WHOLE(2), WHOLE(6));
    for (int32_t index = 0; index < area.corner_count; index++)
        assert_int_equal(area_share(&area, area_edge(&area, index)), 0);
    assert_int_equal(area_share(&area, (Segment){{0, 0}, {WHOLE(8), WHOLE(8)}}), ONE / 2);
}

TEST(entry_is_where_the_segment_first_meets_the_area)
{
    g_autoptr(GRand) rand = seeded();
    int entered = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        int32_t inches = trial % 2 ? 6 : 2000;
        Area area = any_area(rand, inches);
        Shape shape = area_shape(&area);
        Segment line = lattice_segment(rand, inches);
        Passage passage = passage_of(&shape, line);
        int32_t entry = area_entry(&area, line);
        if (entry < 0)
            assert_true(isinf(passage.first_inside));
        else
            assert_true(entry >= passage.first_touch - 1 && entry <= passage.first_inside + 1);
        entered += entry >= 0;
    }
    assert_both_ways(entered);
}

TEST(an_area_obstructs_the_rectangles_that_overlap_it)
{
    g_autoptr(GRand) rand = seeded();
    int obstructed = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Area area = any_area(rand, INCHES);
        Shape shape = area_shape(&area);
        Box box = any_box(rand, FIELD);
        bool obstructs = area_obstructs(&area, &box, NULL);
        Shape body = box_shape(&box, obstructs ? 0 : -TOUCHING - SLACK);
        assert_int_equal(shape_gap(&body, &shape) == 0, obstructs);
        obstructed += obstructs;
    }
    assert_both_ways(obstructed);
}

TEST(one_move_clears_a_long_wall_from_inside_outside_or_astride)
{
    g_autoptr(GRand) rand = seeded();
    for (int trial = 0; trial < TRIALS; trial++) {
        Area area = square(0, WHOLE(100));
        if (trial % 2) {
            area.corners[1] = area.corners[3];
            area.corners[3] = (Point){WHOLE(100), 0};
        }
        Segment wall = area_edge(&area, trial / 2 % 4);
        Box box = any_box(rand, ONE / 4);
        Point off_centre = trial % 3 ? point_minus(box.centre, (Point){ONE / 8, ONE / 8}) : (Point){0};
        box = box_moved(&box, point_plus(segment_point(wall, 1, 2), off_centre), box.facing);
        Point way = {0};
        assert_true(area_obstructs(&area, &box, &way));
        Box moved = shifted(&box, way);
        assert_false(area_obstructs(&area, &moved, NULL));
        assert_in_range(distance(way, (Point){0}), 1, box.radius + ONE / 4);
    }
}

static double overhang(const Box *box, const Field *field)
{
    Shape shape = box_shape(box, 0);
    double most = -INFINITY;
    for (int index = 0; index < shape.count; index++) {
        Real corner = shape.at[index];
        most = fmax(most, fmax(fmax(-corner.x, corner.x - field->width), fmax(-corner.y, corner.y - field->depth)));
    }
    return most;
}

TEST(the_way_in_brings_a_rectangle_just_onto_the_field)
{
    g_autoptr(GRand) rand = seeded();
    const Field field = {FIELD, WHOLE(20)};
    int moves = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Box box = any_box(rand, FIELD);
        Point way = field_way_in(&field, &box);
        Box moved = shifted(&box, way);
        assert_int_equal(field_contains(&field, box.centre), box.centre.y <= field.depth);
        assert_true(overhang(&moved, &field) <= TOUCHING + SLACK);
        if (!same_point(way, (Point){0})) {
            moves++;
            assert_true(overhang(&box, &field) > 0 && overhang(&moved, &field) >= -SLACK);
        }
    }
    assert_both_ways(moves);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outlines_that_cross_or_enclose_nothing_are_not_simple),
        cmocka_unit_test(containment_and_the_nearest_edge),
        cmocka_unit_test(the_share_inside_holds_through_corners_and_from_edges),
        cmocka_unit_test(a_line_along_a_wall_is_outside_on_every_side),
        cmocka_unit_test(entry_is_where_the_segment_first_meets_the_area),
        cmocka_unit_test(an_area_obstructs_the_rectangles_that_overlap_it),
        cmocka_unit_test(one_move_clears_a_long_wall_from_inside_outside_or_astride),
        cmocka_unit_test(the_way_in_brings_a_rectangle_just_onto_the_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
