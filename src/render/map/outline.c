/* The outline of an area as a map draws it. What nature made has no sharp bends, and does not stop at the frame. */
#include "engine/field/lines.h"
#include "render/map/frame.h"

#include <math.h>

static bool is_shaped_by_nature(const Area *area)
{
    return area->kind == TERRAIN_ROAD || !(is_drawn_as_work(area) || area->ground.walled || area->ground.defensible ||
                                           area->kind == TERRAIN_CAMP || area->kind == TERRAIN_RUINS);
}

static Spot spot_toward(Spot from, Spot to, double share)
{
    return (Spot){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/* A right angle is meant, and stays. The curve keeps within a few points of the true corner. */
static void trace_bend(cairo_t *cr, Spot before, Spot corner, Spot after)
{
    const double most_cut = 26;
    const double right_angle_cosine = 0.03;
    double in = hypot(corner.x - before.x, corner.y - before.y);
    double out = hypot(after.x - corner.x, after.y - corner.y);
    double onward = (corner.x - before.x) * (after.x - corner.x) + (corner.y - before.y) * (after.y - corner.y);
    if (fabs(onward) <= right_angle_cosine * in * out) {
        cairo_line_to(cr, corner.x, corner.y);
        return;
    }
    Spot from = spot_toward(corner, before, fmin(most_cut / in, 0.5));
    Spot to = spot_toward(corner, after, fmin(most_cut / out, 0.5));
    Spot first = spot_toward(from, corner, 0.7);
    Spot second = spot_toward(to, corner, 0.7);
    cairo_line_to(cr, from.x, from.y);
    cairo_curve_to(cr, first.x, first.y, second.x, second.y, to.x, to.y);
}

static void trace_loop(cairo_t *cr, const Area *area, const Spot *corners, int32_t count)
{
    if (!is_shaped_by_nature(area)) {
        trace_polygon(cr, corners, count);
        return;
    }
    cairo_new_sub_path(cr);
    for (int32_t index = 0; index < count; index++)
        trace_bend(cr, corners[(index + count - 1) % count], corners[index], corners[(index + 1) % count]);
    cairo_close_path(cr);
}

void trace_area(cairo_t *cr, Lens lens, const Area *area)
{
    Spot corners[MAX_CORNERS];
    for (int32_t index = 0; index < area->corner_count; index++)
        corners[index] = lens_spot(lens, area->corners[index]);
    /* A ring has two edges, with no seam between them. */
    int32_t first_edge = line_is_ring(area) ? area->line_count : area->corner_count;
    trace_loop(cr, area, corners, first_edge);
    if (first_edge < area->corner_count)
        trace_loop(cr, area, corners + first_edge, area->corner_count - first_edge);
}

static void run_end_off(const Field *field, Point *end, Point before, Length width)
{
    Point beyond = point_along(*end, direction_between(before, *end), 2 * width);
    bool is_on_rim = end->x == 0 || end->y == 0 || end->x == field->width || end->y == field->depth;
    if (is_on_rim && !points_within(beyond, nearest_on_field(field, beyond), width))
        *end = beyond;
}

/* Zero, unless the edge lies along the field's. */
static Point way_off(const Field *field, Segment edge, Length reach)
{
    Point from = edge.from;
    return (Point){from.x != edge.to.x      ? 0
                   : from.x == 0            ? -reach
                   : from.x == field->width ? reach
                                            : 0,
                   from.y != edge.to.y      ? 0
                   : from.y == 0            ? -reach
                   : from.y == field->depth ? reach
                                            : 0};
}

Area overhanging(const Field *field, const Area *area, Length reach)
{
    Area drawn = *area;
    if (!is_shaped_by_nature(area) || line_is_ring(area))
        return drawn;
    if (area->line_count > 0) {
        int32_t last = area->line_count - 1;
        run_end_off(field, &drawn.line[0], area->line[1], area->width);
        run_end_off(field, &drawn.line[last], area->line[last - 1], area->width);
        outline_line(&drawn);
        return drawn;
    }
    drawn.corner_count = 0;
    for (int32_t index = 0; index < area->corner_count; index++) {
        if (drawn.corner_count + 2 > MAX_CORNERS)
            return *area;
        Point corner = area->corners[index];
        Point arriving = way_off(field, area_edge(area, (index > 0 ? index : area->corner_count) - 1), reach);
        Point leaving = way_off(field, area_edge(area, index), reach);
        if (!same_point(arriving, (Point){0}) && !same_point(leaving, (Point){0}))
            arriving = leaving = point_plus(arriving, leaving);
        drawn.corners[drawn.corner_count++] = point_plus(corner, arriving);
        if (!same_point(arriving, leaving))
            drawn.corners[drawn.corner_count++] = point_plus(corner, leaving);
    }
    area_measure(&drawn);
    return drawn;
}
