#include "reference.h"

/* What rounding may cost, in thousandths. */
enum { SLACK = 5, FIELD = WHOLE(24) };

TEST(directions_match_the_sine_and_cosine)
{
    for (Angle angle = 0; angle < 360; angle++) {
        Point direction = direction_of(angle);
        assert_near(direction.x, sin(angle * G_PI / 180) * UNIT_VECTOR, 0.5);
        assert_near(direction.y, cos(angle * G_PI / 180) * UNIT_VECTOR, 0.5);
        assert_int_equal(bearing((Point){0}, direction), angle);
    }
}

TEST(a_turn_is_the_shorter_way_round)
{
    for (Angle from = 0; from < 360; from++)
        for (int32_t turn = -179; turn <= 180; turn++)
            assert_int_equal(turn_between(from, angle_normal(from + turn - 720)), turn);
}

TEST(bearings_and_distances_hold_across_the_largest_field)
{
    g_autoptr(GRand) rand = seeded();
    for (int trial = 0; trial < TRIALS; trial++) {
        Segment line = any_segment(rand, trial % 2 ? WHOLE(2000) : 50);
        Angle angle = bearing(line.from, line.to);
        double exact = atan2(line.to.x - line.from.x, line.to.y - line.from.y) * 180 / G_PI;
        assert_in_range(angle, 0, 359);
        assert_near(remainder(angle - exact, 360), 0, 0.6);
        assert_near(distance(line.from, line.to), apart(real(line.from), real(line.to)), 1);
        if (!same_point(line.from, line.to))
            assert_int_equal(bearing(line.to, line.from), angle_normal(angle + 180));
    }
}

TEST(points_on_a_segment)
{
    g_autoptr(GRand) rand = seeded();
    for (int trial = 0; trial < TRIALS; trial++) {
        Segment line = any_segment(rand, WHOLE(2000));
        Point point = any_point(rand, WHOLE(2000));
        Real nearest = real(segment_nearest(line, point));
        assert_near(to_segment(nearest, real(line.from), real(line.to)), 0, 2);
        assert_near(apart(nearest, real(point)), to_segment(real(point), real(line.from), real(line.to)), 2);

        Length full = distance(line.from, line.to);
        Real expected = between(real(line.from), real(line.to), fmin((double)point.x / full, 1));
        assert_near(apart(real(segment_point(line, point.x, full)), expected), 0, 2);
    }
}

TEST(segments_meet_even_end_to_end_in_line_or_with_no_length)
{
    g_autoptr(GRand) rand = seeded();
    int met = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Point ends[4];
        for (int index = 0; index < 4; index++)
            ends[index] = lattice_point(rand, 4);
        bool expected = segment_gap(real(ends[0]), real(ends[1]), real(ends[2]), real(ends[3])) < 1e-6;
        assert_int_equal(segments_meet((Segment){ends[0], ends[1]}, (Segment){ends[2], ends[3]}), expected);
        met += expected;
    }
    assert_both_ways(met);
}

TEST(corners_extent_and_radius_describe_one_rectangle)
{
    g_autoptr(GRand) rand = seeded();
    for (int trial = 0; trial < TRIALS; trial++) {
        Box box = any_box(rand, WHOLE(2000));
        Shape shape = box_shape(&box, 0);
        Point corners[4];
        box_corners(&box, corners);
        double turn = trial % 360 * G_PI / 180;
        double extent = 0;
        for (int index = 0; index < 4; index++) {
            Real corner = shape.at[index];
            assert_near(apart(real(corners[index]), corner), 0, 2);
            assert_near(box.radius - apart(corner, real(box.centre)), 0.5, 0.501);
            extent = fmax(extent, (corner.x - box.centre.x) * sin(turn) + (corner.y - box.centre.y) * cos(turn));
        }
        assert_near(box_extent(&box, direction_of(trial % 360)), extent, 2);
    }
}

TEST(the_nearest_point_of_a_rectangle)
{
    g_autoptr(GRand) rand = seeded();
    for (int trial = 0; trial < TRIALS; trial++) {
        Box box = any_box(rand, FIELD);
        Shape shape = box_shape(&box, 0);
        Point point = any_point(rand, FIELD);
        double expected = fmax(signed_distance(&shape, real(point)), 0);
        Real nearest = real(box_nearest(&box, point));
        assert_near(box_distance_to(&box, point), expected, SLACK);
        assert_near(apart(nearest, real(point)), expected, SLACK);
        assert_true(signed_distance(&shape, nearest) <= SLACK);
    }
}

/* Lines at 45 degrees from the corners part the points by which face's line they lie farthest beyond. */
TEST(arcs_meet_at_the_corners)
{
    g_autoptr(GRand) rand = seeded();
    for (int trial = 0; trial < TRIALS; trial++) {
        Box box = any_box(rand, FIELD);
        Point point = any_point(rand, FIELD);
        double beyond[4];
        for (Face face = FACE_FRONT; face <= FACE_LEFT; face++) {
            double turn = (box.facing + 90 * face) * G_PI / 180;
            beyond[face] = (point.x - box.centre.x) * sin(turn) + (point.y - box.centre.y) * cos(turn) -
                           (face % 2 ? box.half_width : box.half_depth);
        }
        double farthest = fmax(fmax(beyond[0], beyond[1]), fmax(beyond[2], beyond[3]));
        assert_near(beyond[box_face_toward(&box, point)], farthest, SLACK);
    }
}

TEST(the_gap_is_the_shortest_distance_and_the_same_both_ways)
{
    g_autoptr(GRand) rand = seeded();
    for (int trial = 0; trial < TRIALS; trial++) {
        Length field = trial % 4 ? FIELD : WHOLE(2000);
        Box a = any_box(rand, field);
        Box b = any_box(rand, field);
        Shape one = box_shape(&a, 0);
        Shape other = box_shape(&b, 0);
        double expected = shape_gap(&one, &other);
        Length gap = box_gap(&a, &b);
        assert_near(gap, expected, SLACK + expected * 2 / UNIT_VECTOR);
        assert_int_equal(box_gap(&b, &a), gap);
        assert_true(boxes_within(&a, &b, gap + SLACK + gap / 10000));
        assert_true(gap == 0 || !boxes_within(&a, &b, gap - 1));
    }
}

TEST(a_half_turn_of_the_table_changes_no_measure)
{
    g_autoptr(GRand) rand = seeded();
    for (int trial = 0; trial < TRIALS; trial++) {
        Box boxes[2];
        Box turned[2];
        for (int index = 0; index < 2; index++) {
            Box *box = &boxes[index];
            *box = any_box(rand, FIELD);
            turned[index] = box_moved(box, point_minus((Point){FIELD, FIELD}, box->centre), (box->facing + 180) % 360);
        }
        Point way = {0};
        Point turned_way = {0};
        assert_int_equal(box_gap(&boxes[0], &boxes[1]), box_gap(&turned[0], &turned[1]));
        assert_int_equal(box_intrudes(&boxes[0], &boxes[1], 0, &way),
                         box_intrudes(&turned[0], &turned[1], 0, &turned_way));
        assert_true(same_point(point_plus(way, turned_way), (Point){0}));
    }
}

static bool box_meets(const Box *box, double grown, const Shape *other)
{
    Shape shape = box_shape(box, grown);
    return shape_gap(&shape, other) == 0;
}

TEST(an_intruder_is_shown_a_way_out_with_none_to_spare)
{
    g_autoptr(GRand) rand = seeded();
    int intruders = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Box box = any_box(rand, FIELD);
        Box other = any_box(rand, FIELD);
        Shape obstacle = box_shape(&other, 0);
        Length margin = trial % 2 * ONE;
        Point way = {0};
        assert_int_equal(boxes_overlap(&box, &other), boxes_overlap(&other, &box));
        if (!box_intrudes(&box, &other, margin, &way)) {
            Shape core = box_shape(&box, -TOUCHING - SLACK);
            assert_true(shape_gap(&core, &obstacle) > margin);
            continue;
        }
        intruders++;
        assert_true(box_meets(&box, margin * G_SQRT2, &obstacle));
        Box moved = shifted(&box, way);
        assert_false(box_intrudes(&moved, &other, margin, NULL));
        Box short_of_it = shifted(&box, (Point){way.x * 9 / 10, way.y * 9 / 10});
        assert_true(box_meets(&short_of_it, margin * G_SQRT2 + SLACK, &obstacle));
    }
    assert_both_ways(intruders);
}

TEST(rectangles_set_edge_to_edge_touch_without_overlapping)
{
    g_autoptr(GRand) rand = seeded();
    for (int trial = 0; trial < TRIALS; trial++) {
        Box box = any_box(rand, WHOLE(2000));
        Box foe = any_box(rand, FIELD);
        Point centre = box_world(&box, (Point){box.half_width / 2, box.half_depth + foe.half_depth});
        foe = box_moved(&foe, centre, angle_normal(box.facing + 180));
        assert_false(boxes_overlap(&box, &foe));
        assert_in_range(box_gap(&box, &foe), 0, TOUCHING);
    }
}

TEST(segments_that_enter_a_rectangle)
{
    g_autoptr(GRand) rand = seeded();
    int entered = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Box box = any_box(rand, FIELD);
        Segment line = any_segment(rand, FIELD);
        line.to = trial % 10 ? line.to : line.from;
        Shape shape = segment_shape(line);
        Length margin = trial % 3 * ONE;
        bool enters = segment_enters_box(line, &box, margin);
        assert_int_equal(box_meets(&box, margin + (enters ? SLACK : -SLACK), &shape), enters);
        entered += enters;
    }
    assert_both_ways(entered);
}

TEST(a_rectangle_is_shown_a_way_off_a_segment)
{
    g_autoptr(GRand) rand = seeded();
    int crossed = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Box box = any_box(rand, FIELD);
        Segment line = any_segment(rand, FIELD);
        Shape shape = segment_shape(line);
        Point way = {0};
        bool crosses = box_crosses_segment(&box, line, &way);
        assert_int_equal(box_meets(&box, crosses ? 0 : -TOUCHING - SLACK, &shape), crosses);
        Box moved = shifted(&box, way);
        assert_false(box_crosses_segment(&moved, line, NULL));
        crossed += crosses;
    }
    assert_both_ways(crossed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(directions_match_the_sine_and_cosine),
        cmocka_unit_test(a_turn_is_the_shorter_way_round),
        cmocka_unit_test(bearings_and_distances_hold_across_the_largest_field),
        cmocka_unit_test(points_on_a_segment),
        cmocka_unit_test(segments_meet_even_end_to_end_in_line_or_with_no_length),
        cmocka_unit_test(corners_extent_and_radius_describe_one_rectangle),
        cmocka_unit_test(the_nearest_point_of_a_rectangle),
        cmocka_unit_test(arcs_meet_at_the_corners),
        cmocka_unit_test(the_gap_is_the_shortest_distance_and_the_same_both_ways),
        cmocka_unit_test(a_half_turn_of_the_table_changes_no_measure),
        cmocka_unit_test(an_intruder_is_shown_a_way_out_with_none_to_spare),
        cmocka_unit_test(rectangles_set_edge_to_edge_touch_without_overlapping),
        cmocka_unit_test(segments_that_enter_a_rectangle),
        cmocka_unit_test(a_rectangle_is_shown_a_way_off_a_segment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
