#include "engine/field/terrain.h"

const char *const TERRAIN_NAMES[] = {
#define X(upper, lower) #lower,
    TERRAIN_KINDS(X)
#undef X
        NULL};
static const char *const GOING_NAMES[] = {"open", "rough", "difficult", "closed", NULL};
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
    {"defensible", KEY_FLAG, offsetof(Ground, defensible),
     .help = N_("It is an obstacle that troops can defend (H18)")},
    {"hardness", KEY_INTEGER, offsetof(Ground, hardness), .max = 12,
     .help = N_("What a D6 needs to damage a wall or gate (H16)")},
    {"hits", KEY_INTEGER, offsetof(Ground, hits), .max = 100, .help = N_("How many hits breach a wall or gate (H16)")},
    {0},
};

static const Key TERRAIN_KEYS[] = {
#define X(upper, lower) {#lower, KEY_RECORD, TERRAIN_##upper * sizeof(Ground), .keys = GROUND_KEYS, .help = #lower},
    TERRAIN_KINDS(X)
#undef X
        {0},
};

static const Key BATTERING_KEYS[] = {
    {"dice", KEY_INTEGER, offsetof(Battering, dice), .max = 20, .help = N_("The most dice that it rolls (H16)")},
    {"bonus", KEY_INTEGER, offsetof(Battering, bonus), .max = 10, .help = N_("What it adds to each (H16)")},
    {0},
};

#define TOOL(tool) KEY_RECORD, TOOL_##tool * sizeof(Battering), .keys = BATTERING_KEYS

static const Key TOOL_KEYS[] = {
    {"by_hand", TOOL(HANDS), .help = N_("Troops with nothing better")},
    {"ram", TOOL(RAM), .help = N_("Troops with a ram")},
    {"monster", TOOL(MONSTER), .help = N_("A monster or other large target")},
    {"machine", TOOL(MACHINE), .help = N_("A war machine, at its range")},
    {0},
};

#define INCHES(field, least) KEY_DECIMAL, offsetof(FieldRules, field), .min = (least), .max = WHOLE(100)
#define PERCENT(field) KEY_INTEGER, offsetof(FieldRules, field), .max = 100

static const Key KEYS[] = {
    {"terrain", KEY_RECORD, offsetof(FieldRules, terrain), .keys = TERRAIN_KEYS,
     .help = N_("What each kind does (H1)")},
    {"dense_sight", INCHES(dense_sight, 0), .help = N_("How far sight reaches into forest and ruins (H2)")},
    {"enemy_margin", INCHES(enemy_margin, 0), .help = N_("How far from an enemy a move must end (H3)")},
    {"least_contact", INCHES(least_contact, ONE / 10), .help = N_("The least frontage that a charger must touch (H4)")},
    {"deployment_percent", PERCENT(deployment_percent), .help = N_("The share of the field's depth to deploy in (H5)")},
    {"scout_percent", PERCENT(scout_percent), .help = N_("The same for scouts (H5)")},
    {"objective_range", INCHES(objective_range, 0), .help = N_("How near a unit holds an objective (H7)")},
    {"draw_percent", PERCENT(draw_percent), .help = N_("The share of the larger army that a winner must lead by (H7)")},
    {"unit_points", KEY_DECIMAL, offsetof(FieldRules, unit_points), .max = WHOLE(1000000),
     .given_at = GIVEN_AT(FieldRules, has_unit_points),
     .help = N_("What every unit with no points is worth, in place of its price (H7)")},
    {"road_percent", PERCENT(road_percent), .help = N_("What a road adds to a move that keeps to it (H14)")},
    {"breach_range", INCHES(breach_range, 0), .help = N_("How near troops must be to batter a wall or gate (H16)")},
    {"battering", KEY_RECORD, offsetof(FieldRules, battering), .keys = TOOL_KEYS,
     .help = N_("The dice against a wall or gate (H16)")},
    {"models_to_batter", KEY_INTEGER, offsetof(FieldRules, models_to_batter), .min = 1, .max = 100,
     .help = N_("The models needed for each die, by hand or with a ram (H16)")},
    {"hill_slope", INCHES(hill_slope, 0), .help = N_("How far in from its edge a hill rises (H17)")},
    {"obstacle_range", INCHES(obstacle_range, 0), .help = N_("How far behind an obstacle a unit defends it (H18)")},
    {0},
};

const Rulebook field_rulebook = {"field", KEYS, sizeof(FieldRules)};

Field metered_field(const Field *field, Meter *meter, Area *room)
{
    for (int32_t index = 0; index < field->area_count; index++) {
        room[index] = field->areas[index];
        room[index].meter = meter;
    }
    Field copy = *field;
    copy.areas = room;
    copy.meter = meter;
    return copy;
}

static void pay_for_edges(const Area *area, int64_t steps_each)
{
    meter_charge(area->meter, steps_each * area->corner_count);
}

void area_measure(Area *area)
{
    area->low = area->high = area->corners[0];
    for (int32_t index = 1; index < area->corner_count; index++) {
        Point corner = area->corners[index];
        area->low = (Point){lesser(area->low.x, corner.x), lesser(area->low.y, corner.y)};
        area->high = (Point){greater(area->high.x, corner.x), greater(area->high.y, corner.y)};
    }
}

void area_turn_about(Area *area, const Field *field)
{
    Point far = {field->width, field->depth};
    for (int32_t index = 0; index < area->corner_count; index++)
        area->corners[index] = point_minus(far, area->corners[index]);
    for (int32_t index = 0; index < area->line_count; index++)
        area->line[index] = point_minus(far, area->line[index]);
    area->way = box_moved(&area->way, point_minus(far, area->way.centre), angle_normal(area->way.facing + 180));
    area->holder = !area->holder;
    area_measure(area);
}

int64_t area_winding(const Area *area)
{
    int64_t sum = 0;
    for (int32_t index = 0; index < area->corner_count; index++)
        sum += cross(area_edge(area, index).from, area_edge(area, index).to);
    return sum;
}

bool area_is_simple(const Area *area)
{
    for (int32_t one = 0; one < area->corner_count; one++)
        for (int32_t other = one + 2; other < area->corner_count - (one == 0); other++)
            if (segments_meet(area_edge(area, one), area_edge(area, other)))
                return false;
    return area_winding(area) != 0;
}

bool area_contains(const Area *area, Point point)
{
    if (point.x < area->low.x || point.x > area->high.x || point.y < area->low.y || point.y > area->high.y)
        return false;
    pay_for_edges(area, STEPS_A_CORNER);
    bool inside = false;
    for (int32_t index = 0; index < area->corner_count; index++) {
        Segment edge = area_edge(area, index);
        if ((edge.from.y > point.y) == (edge.to.y > point.y))
            continue;
        inside ^= (side_of_line(edge, point) > 0) == (edge.to.y > edge.from.y);
    }
    return inside;
}

static Segment nearest_edge(const Area *area, Point point)
{
    Segment best = area_edge(area, 0);
    int64_t least = INT64_MAX;
    pay_for_edges(area, STEPS_A_CROSSING);
    for (int32_t index = 0; index < area->corner_count; index++) {
        Segment edge = area_edge(area, index);
        int64_t square = distance_squared(segment_nearest(edge, point), point);
        if (square < least) {
            best = edge;
            least = square;
        }
    }
    return best;
}

Point area_nearest(const Area *area, Point point)
{
    return segment_nearest(nearest_edge(area, point), point);
}

bool area_is_within(const Area *area, const Box *box, Length range)
{
    if (!area_may_meet(area, (Segment){box->centre, box->centre}, box->radius + range + TOUCHING))
        return false;
    Point corners[4];
    box_corners(box, corners);
    for (int corner = 0; corner < 4; corner++)
        if (points_within(corners[corner], area_nearest(area, corners[corner]), range))
            return true;
    for (int32_t corner = 0; corner < area->corner_count; corner++)
        if (box_distance_to(box, area->corners[corner]) <= range)
            return true;
    return area_obstructs(area, box, &(Point){0});
}

/* The move that takes a rectangle whose centre is in the area out through the nearest edge. */
static Point way_through_edge(const Area *area, const Box *box)
{
    Segment door = nearest_edge(area, box->centre);
    Point span = point_minus(door.to, door.from);
    int64_t outward = area_winding(area) > 0 ? UNIT_VECTOR : -UNIT_VECTOR;
    Length length = greater(distance(door.from, door.to), 1);
    Point normal = {(Length)(span.y * outward / length), (Length)(-span.x * outward / length)};
    Point outside = point_along(segment_nearest(door, box->centre), normal, box_extent(box, normal) + 1);
    return point_minus(outside, box->centre);
}

bool area_obstructs(const Area *area, const Box *box, Point *way_out)
{
    if (!area_may_meet(area, (Segment){box->centre, box->centre}, box->radius))
        return false;
    pay_for_edges(area, STEPS_A_CROSSING);
    bool inside = area_contains(area, box->centre);
    for (int32_t index = 0; index < area->corner_count && !inside; index++) {
        Segment edge = area_edge(area, index);
        if (!box_crosses_segment(box, edge, way_out))
            continue;
        /* With its centre on the edge, either way is as short, but only one leads out. */
        inside = way_out && points_within(segment_nearest(edge, box->centre), box->centre, TOUCHING);
        if (!inside)
            return true;
    }
    if (inside && way_out)
        *way_out = way_through_edge(area, box);
    return inside;
}

/* A place on a segment's line: 0 at its start and `full`, which is positive, at its end. */
typedef struct Station {
    int64_t reach, full;
} Station;

static Station station_of_crossing(Segment segment, Segment edge)
{
    Point side = point_minus(edge.to, edge.from);
    int64_t reach = cross(point_minus(edge.from, segment.from), side);
    int64_t full = cross(point_minus(segment.to, segment.from), side);
    return full < 0 ? (Station){-reach, -full} : (Station){reach, full};
}

static Station station_of_point(Segment segment, Point point)
{
    Point span = point_minus(segment.to, segment.from);
    return (Station){dot(point_minus(point, segment.from), span), dot(span, span)};
}

/* From -ONE at the segment's start to ONE at its end, so that it rounds alike from either end. */
static int32_t from_middle(Station station)
{
    if (station.reach <= 0 || station.reach >= station.full)
        return station.reach <= 0 ? -ONE : ONE;
    return (int32_t)((2 * station.reach - station.full) * ONE / station.full);
}

int32_t area_entry(const Area *area, Segment segment)
{
    if (!area_may_meet(area, segment, 0))
        return -1;
    return area_contains(area, segment.from) ? 0 : area_first_crossing(area, segment);
}

int32_t area_first_crossing(const Area *area, Segment segment)
{
    pay_for_edges(area, STEPS_A_CORNER);
    int32_t first = -1;
    for (int32_t index = 0; index < area->corner_count; index++) {
        Segment edge = area_edge(area, index);
        if (side_of_line(segment, edge.from) == side_of_line(segment, edge.to))
            continue;
        Station station = station_of_crossing(segment, edge);
        if (station.reach < 0 || station.reach > station.full)
            continue;
        int32_t at = (int32_t)(station.reach * ONE / station.full);
        first = first < 0 ? at : lesser(first, at);
    }
    return first;
}

/* Entries and exits cross in opposite senses, so their signed sum is the length inside, and nothing need be sorted.
 * An edge that only touches the line is half a crossing. That counts half of any run along the outline, which is then
 * taken off, so that a line along a wall is outside whichever way it runs. */
int32_t area_share(const Area *area, Segment segment)
{
    if (same_point(segment.from, segment.to))
        return area_contains(area, segment.from) ? ONE : 0;
    pay_for_edges(area, STEPS_A_CORNER);
    int32_t signed_sum = 0;
    int32_t along_outline = 0;
    int side = side_of_line(segment, area->corners[0]);
    for (int32_t index = 0; index < area->corner_count; index++) {
        Segment edge = area_edge(area, index);
        int next_side = side_of_line(segment, edge.to);
        if (next_side != side)
            signed_sum += (next_side - side) * from_middle(station_of_crossing(segment, edge));
        else if (side == 0)
            along_outline += magnitude(from_middle(station_of_point(segment, edge.to)) -
                                       from_middle(station_of_point(segment, edge.from)));
        side = next_side;
    }
    return (magnitude(signed_sum) - along_outline) / 4;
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
