#include "field/terrain.h"

const char *const TERRAIN_NAMES[] = {
#define X(upper, lower) #lower,
    TERRAIN_KINDS(X)
#undef X
        NULL};
const char *const GOING_NAMES[] = {"open", "rough", "difficult", "closed", NULL};
const char *const COVER_NAMES[] = {"none", "soft", "hard", NULL};
static const char *const SIGHT_NAMES[] = {"clear", "dense", "blocked", "raised", NULL};
static const char *const HIDING_NAMES[] = {"none", "man_sized", "all", NULL};

const Key GROUND_KEYS[] = {
    {"going", KEY_CHOICE, offsetof(Ground, going), .choices = GOING_NAMES, .help = N_("How it slows a move (F41)")},
    {"cover", KEY_CHOICE, offsetof(Ground, cover), .choices = COVER_NAMES, .help = N_("Its cover from shots (H8)")},
    {"sight", KEY_CHOICE, offsetof(Ground, sight), .choices = SIGHT_NAMES, .help = N_("What it does to sight (H2)")},
    {"hides", KEY_CHOICE, offsetof(Ground, hides), .choices = HIDING_NAMES, .help = N_("Who can hide in it (F61)")},
    {"concealment", KEY_INTEGER, offsetof(Ground, concealment), .max = 3, .help = N_("How well it hides them (F62)")},
    {"height", KEY_DECIMAL, offsetof(Ground, height), .max = WHOLE(100), .help = N_("A higher hill sees over it (H2)")},
    {"walled", KEY_FLAG, offsetof(Ground, walled), .help = N_("Only infantry may enter, unless it is large")},
    {"large", KEY_FLAG, offsetof(Ground, large), .help = N_("Its gates admit any unit")},
    {0},
};

void area_measure(Area *area)
{
    area->low = area->high = area->corners[0];
    for (int32_t index = 1; index < area->corner_count; index++) {
        Point corner = area->corners[index];
        area->low = (Point){lesser(area->low.x, corner.x), lesser(area->low.y, corner.y)};
        area->high = (Point){greater(area->high.x, corner.x), greater(area->high.y, corner.y)};
    }
}

bool area_is_simple(const Area *area)
{
    int64_t twice_size = 0;
    for (int32_t one = 0; one < area->corner_count; one++) {
        Segment edge = area_edge(area, one);
        twice_size += cross(edge.from, edge.to);
        for (int32_t other = one + 2; other < area->corner_count - (one == 0); other++)
            if (segments_meet(edge, area_edge(area, other)))
                return false;
    }
    return twice_size != 0;
}

bool area_contains(const Area *area, Point point)
{
    if (point.x < area->low.x || point.x > area->high.x || point.y < area->low.y || point.y > area->high.y)
        return false;
    bool inside = false;
    for (int32_t index = 0; index < area->corner_count; index++) {
        Segment edge = area_edge(area, index);
        if ((edge.from.y > point.y) == (edge.to.y > point.y))
            continue;
        int64_t turn = cross(point_minus(edge.to, edge.from), point_minus(point, edge.from));
        inside ^= (turn > 0) == (edge.to.y > edge.from.y);
    }
    return inside;
}

Point area_nearest(const Area *area, Point point)
{
    Point best = area->corners[0];
    for (int32_t index = 0; index < area->corner_count; index++) {
        Point nearest = segment_nearest(area_edge(area, index), point);
        if (distance_squared(nearest, point) < distance_squared(best, point))
            best = nearest;
    }
    return best;
}

bool area_obstructs(const Area *area, const Box *box, Point *way_out)
{
    if (!area_may_meet(area, (Segment){box->centre, box->centre}, box->radius))
        return false;
    if (area_contains(area, box->centre)) {
        if (way_out) {
            Point door = area_nearest(area, box->centre);
            Point outside = point_along(door, direction_of(bearing(box->centre, door)), box->half_depth);
            *way_out = point_minus(outside, box->centre);
        }
        return true;
    }
    for (int32_t index = 0; index < area->corner_count; index++)
        if (box_crosses_segment(box, area_edge(area, index), way_out))
            return true;
    return false;
}

/* Where a segment crosses an edge, in thousandths of it, or -1. A corner on the segment counts for one edge only. */
static int32_t crossing(Segment segment, Segment edge, bool *leftward)
{
    Point span = point_minus(segment.to, segment.from);
    bool from_left = cross(span, point_minus(edge.from, segment.from)) > 0;
    *leftward = cross(span, point_minus(edge.to, segment.from)) > 0;
    if (from_left == *leftward)
        return -1;
    Point side = point_minus(edge.to, edge.from);
    int64_t reach = cross(point_minus(edge.from, segment.from), side);
    int64_t full = cross(span, side);
    if (full < 0) {
        reach = -reach;
        full = -full;
    }
    return reach < 0 || reach > full ? -1 : (int32_t)(reach * ONE / full);
}

int32_t area_entry(const Area *area, Segment segment)
{
    if (!area_may_meet(area, segment, 0))
        return -1;
    if (area_contains(area, segment.from))
        return 0;
    int32_t first = -1;
    for (int32_t index = 0; index < area->corner_count; index++) {
        bool leftward = false;
        int32_t at = crossing(segment, area_edge(area, index), &leftward);
        if (at >= 0 && (first < 0 || at < first))
            first = at;
    }
    return first;
}

/* Entries and exits cross in opposite senses, so their signed sum is the length inside, and nothing need be sorted. */
int32_t area_share(const Area *area, Segment segment)
{
    int32_t signed_sum = 0;
    int32_t balance = 0;
    for (int32_t index = 0; index < area->corner_count; index++) {
        bool leftward = false;
        int32_t at = crossing(segment, area_edge(area, index), &leftward);
        if (at < 0)
            continue;
        signed_sum += leftward ? at : -at;
        balance += leftward ? 1 : -1;
    }
    if (!area_contains(area, segment.to))
        return magnitude(signed_sum);
    return balance != 0 ? magnitude(signed_sum - balance * ONE) : ONE - magnitude(signed_sum);
}

bool field_contains(const Field *field, Point point)
{
    return point.x >= 0 && point.x <= field->width && point.y >= 0 && point.y <= field->depth;
}

static Length shift_into(Length centre, Length extent, Length size)
{
    if (centre - extent < -TOUCHING)
        return extent - centre;
    return centre + extent > size + TOUCHING ? size - extent - centre : 0;
}

Point field_way_in(const Field *field, const Box *box)
{
    Point centre = box->centre;
    if (lesser(lesser(centre.x, field->width - centre.x), lesser(centre.y, field->depth - centre.y)) >= box->radius)
        return (Point){0};
    return (Point){shift_into(centre.x, box_extent(box, (Point){UNIT_VECTOR, 0}), field->width),
                   shift_into(centre.y, box_extent(box, (Point){0, UNIT_VECTOR}), field->depth)};
}
