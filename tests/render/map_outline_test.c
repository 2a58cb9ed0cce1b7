/* Natural ground is drawn with rounded bends, and runs on past the field's edge. What is built is drawn as it is. */
#include "engine/field/lines.h"
#include "render/map/frame.h"
#include "support/testing.h"

static const Field FIELD = {WHOLE(40), WHOLE(30)};

/* Its first and last corners are on the edge x = 0. */
static Area wedge(TerrainKind kind)
{
    Area area = {.kind = kind,
                 .ground.walled = kind == TERRAIN_BUILDING,
                 .corner_count = 3,
                 .corners = {{0, WHOLE(10)}, {WHOLE(10), WHOLE(16)}, {0, WHOLE(22)}}};
    area_measure(&area);
    return area;
}

static bool is_painted(const Area *area, double x, double y)
{
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    cairo_t *cr = cairo_create(surface);
    trace_area(cr, (Lens){{0, 0}, 15.0 / ONE}, area);
    bool painted = cairo_in_fill(cr, 15 * x, -15 * y);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return painted;
}

TEST(a_wood_loses_only_the_tip_of_a_corner)
{
    Area wood = wedge(TERRAIN_FOREST);
    Area house = wedge(TERRAIN_BUILDING);
    assert_false(is_painted(&wood, 9.8, 16));
    assert_true(is_painted(&wood, 9, 16));
    assert_true(is_painted(&house, 9.8, 16));
}

TEST(nature_runs_on_past_the_edge)
{
    Area hill = wedge(TERRAIN_HILL);
    Area house = wedge(TERRAIN_BUILDING);
    Area road = {.kind = TERRAIN_ROAD, .line_count = 2, .line = {{WHOLE(5), 0}, {WHOLE(5), WHOLE(20)}}, .width = ONE};
    outline_line(&road);
    assert_int_equal(overhanging(&FIELD, &hill, WHOLE(4)).low.x, -WHOLE(4));
    assert_int_equal(overhanging(&FIELD, &house, WHOLE(4)).low.x, 0);
    assert_true(overhanging(&FIELD, &road, WHOLE(4)).low.y < 0);
    assert_int_equal(overhanging(&FIELD, &road, WHOLE(4)).high.y, WHOLE(20));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wood_loses_only_the_tip_of_a_corner),
        cmocka_unit_test(nature_runs_on_past_the_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
