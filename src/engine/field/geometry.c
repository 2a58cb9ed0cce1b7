#include "engine/field/geometry.h"

#include <math.h>

/* sin() of 0 to 90 degrees, times UNIT_VECTOR. Listed, because libm's last digit varies between machines. */
static const int32_t SINES[] = {
    0,     1144,  2287,  3430,  4572,  5712,  6850,  7987,  9121,  10252, 11380, 12505, 13626, 14742, 15855, 16962,
    18064, 19161, 20252, 21336, 22415, 23486, 24550, 25607, 26656, 27697, 28729, 29753, 30767, 31772, 32768, 33754,
    34729, 35693, 36647, 37590, 38521, 39441, 40348, 41243, 42126, 42995, 43852, 44695, 45525, 46341, 47143, 47930,
    48703, 49461, 50203, 50931, 51643, 52339, 53020, 53684, 54332, 54963, 55578, 56175, 56756, 57319, 57865, 58393,
    58903, 59396, 59870, 60326, 60764, 61183, 61584, 61966, 62328, 62672, 62997, 63303, 63589, 63856, 64104, 64332,
    64540, 64729, 64898, 65048, 65177, 65287, 65376, 65446, 65496, 65526, 65536};

Point direction_of(Angle angle)
{
    if (angle <= 180)
        return angle <= 90 ? (Point){SINES[angle], SINES[90 - angle]} : (Point){SINES[180 - angle], -SINES[angle - 90]};
    return angle <= 270 ? (Point){-SINES[angle - 180], -SINES[270 - angle]}
                        : (Point){-SINES[360 - angle], SINES[angle - 270]};
}

/* A rational fit of the arctangent, within 0.1 degree for 0 <= near <= far. */
static int32_t degrees_in_octant(int32_t near, int32_t far)
{
    double slope = (double)near / far;
    return (int32_t)(45 * slope + slope * (1 - slope) * (14.02 + 3.8 * slope) + 0.5);
}

Angle bearing(Point from, Point to)
{
    Point offset = point_minus(to, from);
    int32_t across = magnitude(offset.x);
    int32_t along = magnitude(offset.y);
    if (across == 0 && along == 0)
        return 0;
    int32_t degrees = across <= along ? degrees_in_octant(across, along) : 90 - degrees_in_octant(along, across);
    if (offset.y < 0)
        degrees = 180 - degrees;
    return offset.x < 0 && degrees > 0 ? 360 - degrees : degrees;
}

/* IEEE 754 rounds a square root exactly, so this too is the same everywhere. */
static Length root(int64_t square)
{
    return (Length)sqrt((double)square);
}

Length distance(Point a, Point b)
{
    return root(distance_squared(a, b));
}

Point direction_between(Point from, Point to)
{
    Point span = point_minus(to, from);
    Length length = distance(from, to);
    if (length == 0)
        return (Point){0, UNIT_VECTOR};
    return (Point){(Length)((int64_t)span.x * UNIT_VECTOR / length), (Length)((int64_t)span.y * UNIT_VECTOR / length)};
}

Point segment_point(Segment segment, Length length, Length full)
{
    if (length >= full)
        return segment.to;
    Point span = point_minus(segment.to, segment.from);
    return (Point){segment.from.x + (Length)((int64_t)span.x * length / full),
                   segment.from.y + (Length)((int64_t)span.y * length / full)};
}

Point segment_nearest(Segment segment, Point point)
{
    Point span = point_minus(segment.to, segment.from);
    int64_t reach = dot(point_minus(point, segment.from), span);
    int64_t full = dot(span, span);
    if (reach <= 0)
        return segment.from;
    if (reach >= full)
        return segment.to;
    double share = (double)reach / (double)full;
    return (Point){segment.from.x + (Length)(span.x * share), segment.from.y + (Length)(span.y * share)};
}

bool segments_meet(Segment a, Segment b)
{
    int from_side = side_of_line(a, b.from);
    int to_side = side_of_line(a, b.to);
    if (from_side == 0 && to_side == 0 && side_of_line(b, a.from) == 0)
        return dot(point_minus(b.from, a.from), point_minus(b.from, a.to)) <= 0 ||
               dot(point_minus(b.to, a.from), point_minus(b.to, a.to)) <= 0 ||
               dot(point_minus(a.from, b.from), point_minus(a.from, b.to)) <= 0;
    return from_side != to_side && side_of_line(b, a.from) != side_of_line(b, a.to);
}

Box box_at(Point centre, Angle facing, Length width, Length depth)
{
    Point half = {width / 2, depth / 2};
    return (Box){centre, half.x, half.y, facing, direction_of(facing), root(dot(half, half)) + 1};
}

Box box_moved(const Box *box, Point centre, Angle facing)
{
    Box moved = *box;
    moved.centre = centre;
    if (facing != box->facing) {
        moved.facing = facing;
        moved.ahead = direction_of(facing);
    }
    return moved;
}

void box_corners(const Box *box, Point corners[4])
{
    corners[0] = box_world(box, (Point){-box->half_width, box->half_depth});
    corners[1] = box_world(box, (Point){box->half_width, box->half_depth});
    corners[2] = point_minus(box->centre, point_minus(corners[0], box->centre));
    corners[3] = point_minus(box->centre, point_minus(corners[1], box->centre));
}

static int64_t magnitude_64(int64_t value)
{
    return value < 0 ? -value : value;
}

Length box_extent(const Box *box, Point direction)
{
    int64_t across = magnitude_64(cross(direction, box->ahead)) >> UNIT_SHIFT;
    int64_t along = magnitude_64(dot(direction, box->ahead)) >> UNIT_SHIFT;
    return (Length)((across * box->half_width + along * box->half_depth) >> UNIT_SHIFT);
}

Point box_nearest(const Box *box, Point point)
{
    Point local = box_local(box, point);
    return box_world(box, (Point){clamped(local.x, -box->half_width, box->half_width),
                                  clamped(local.y, -box->half_depth, box->half_depth)});
}

static inline int64_t beyond_squared(const Box *box, Point local)
{
    Point beyond = {greater(magnitude(local.x) - box->half_width, 0), greater(magnitude(local.y) - box->half_depth, 0)};
    return dot(beyond, beyond);
}

Length box_distance_to(const Box *box, Point point)
{
    return root(beyond_squared(box, box_local(box, point)));
}

Face box_face_toward(const Box *box, Point point)
{
    Point local = box_local(box, point);
    if (magnitude(local.y) - box->half_depth >= magnitude(local.x) - box->half_width)
        return local.y >= 0 ? FACE_FRONT : FACE_REAR;
    return local.x > 0 ? FACE_RIGHT : FACE_LEFT;
}

/* The angle between two rectangles, folded into the first quarter, which leaves their shadows on each other the same.
 */
typedef struct Slant {
    int64_t sine, cosine;
    bool mirrored; /* in the folding */
} Slant;

static inline Slant slant_between(const Box *box, const Box *other)
{
    int64_t sine = cross(other->ahead, box->ahead);
    int64_t cosine = dot(other->ahead, box->ahead);
    return (Slant){magnitude_64(sine) >> UNIT_SHIFT, magnitude_64(cosine) >> UNIT_SHIFT, (sine ^ cosine) < 0};
}

/* `other` as seen in the frame of `box`: its centre, and how far half of its front and of its side reach on each axis.
 */
typedef struct Relative {
    Point centre, across, along;
} Relative;

static inline Length share_of(Length length, int64_t ratio)
{
    return (Length)((ratio * length) >> UNIT_SHIFT);
}

static inline Relative relative_to(const Box *box, const Box *other, Slant slant)
{
    return (Relative){
        .centre = box_local(box, other->centre),
        .across = {share_of(other->half_width, slant.cosine), share_of(other->half_width, slant.sine)},
        .along = {share_of(other->half_depth, slant.sine), share_of(other->half_depth, slant.cosine)},
    };
}

/* How far apart the two are along each axis of `box`; negative where their shadows overlap. */
static inline Point clearances(const Box *box, Relative other)
{
    return (Point){magnitude(other.centre.x) - other.across.x - other.along.x - box->half_width,
                   magnitude(other.centre.y) - other.across.y - other.along.y - box->half_depth};
}

static inline int64_t nearest_corner_squared(const Box *box, Relative other, bool mirrored)
{
    other.centre.x = mirrored ? -other.centre.x : other.centre.x;
    other.across.y = -other.across.y;
    const Point diagonals[] = {point_plus(other.across, other.along), point_minus(other.across, other.along)};
    int64_t least = INT64_MAX;
    for (int index = 0; index < 2; index++) {
        int64_t one = beyond_squared(box, point_plus(other.centre, diagonals[index]));
        int64_t opposite = beyond_squared(box, point_minus(other.centre, diagonals[index]));
        least = one < least ? one : least;
        least = opposite < least ? opposite : least;
    }
    return least;
}

Length box_gap(const Box *a, const Box *b)
{
    Slant slant = slant_between(a, b);
    Relative b_from_a = relative_to(a, b, slant);
    Relative a_from_b = relative_to(b, a, slant);
    Point on_a = clearances(a, b_from_a);
    Point on_b = clearances(b, a_from_b);
    if (greater(greater(on_a.x, on_a.y), greater(on_b.x, on_b.y)) <= 0)
        return 0;
    int64_t one = nearest_corner_squared(a, b_from_a, slant.mirrored);
    int64_t other = nearest_corner_squared(b, a_from_b, !slant.mirrored);
    return root(one < other ? one : other);
}

/* The axis on which two shapes overlap least, which is the shortest way to part them. */
typedef struct Parting {
    Length depth;
    Point direction;
} Parting;

/* `offset` is where the obstacle lies along the axis; the way out is the other way. */
static inline void consider_axis(Parting *best, Length depth, Point axis, Length offset)
{
    if (depth < best->depth)
        *best = (Parting){depth, offset > 0 ? (Point){-axis.x, -axis.y} : axis};
}

static bool parting_needed(Parting parting, Point *way_out)
{
    if (parting.depth <= TOUCHING)
        return false;
    if (way_out)
        *way_out = point_along((Point){0}, parting.direction, parting.depth + 1);
    return true;
}

bool box_intrudes(const Box *box, const Box *other, Length margin, Point *way_out)
{
    if (!boxes_may_be_within(box, other, margin))
        return false;
    Slant slant = slant_between(box, other);
    Relative seen = relative_to(other, box, slant);
    Point on_other = clearances(other, seen);
    if (greater(on_other.x, on_other.y) >= margin - TOUCHING)
        return false;
    Relative obstacle = relative_to(box, other, slant);
    Point on_box = clearances(box, obstacle);
    if (greater(on_box.x, on_box.y) >= margin - TOUCHING)
        return false;
    if (!way_out)
        return true;

    Parting best = {.depth = FAR_AWAY};
    consider_axis(&best, margin - on_box.x, right_of(box->ahead), obstacle.centre.x);
    consider_axis(&best, margin - on_box.y, box->ahead, obstacle.centre.y);
    consider_axis(&best, margin - on_other.x, right_of(other->ahead), -seen.centre.x);
    consider_axis(&best, margin - on_other.y, other->ahead, -seen.centre.y);
    return parting_needed(best, way_out);
}

bool boxes_overlap(const Box *a, const Box *b)
{
    return box_intrudes(a, b, 0, NULL);
}

bool box_crosses_segment(const Box *box, Segment segment, Point *way_out)
{
    if (!segment_enters_box(segment, box, -TOUCHING))
        return false;
    Point from = box_local(box, segment.from);
    Point to = box_local(box, segment.to);
    Point middle = segment_middle((Segment){from, to});
    Parting best = {.depth = FAR_AWAY};
    consider_axis(&best, box->half_width + magnitude(to.x - middle.x) - magnitude(middle.x), right_of(box->ahead),
                  middle.x);
    consider_axis(&best, box->half_depth + magnitude(to.y - middle.y) - magnitude(middle.y), box->ahead, middle.y);

    Point span = point_minus(segment.to, segment.from);
    Length length = greater(distance(segment.from, segment.to), 1);
    Point normal = {(Length)((int64_t)span.y * UNIT_VECTOR / length),
                    (Length)((int64_t)-span.x * UNIT_VECTOR / length)};
    Length offset = unscaled(dot(point_minus(segment.from, box->centre), normal));
    consider_axis(&best, box_extent(box, normal) - magnitude(offset), normal, offset);
    return parting_needed(best, way_out);
}

static inline bool lies_to_one_side(Length from, Length to, Length half)
{
    return (from >= half && to >= half) || (from <= -half && to <= -half);
}

bool segment_enters_box(Segment segment, const Box *box, Length margin)
{
    Point half = {box->half_width + margin, box->half_depth + margin};
    Point from = box_local(box, segment.from);
    Point to = box_local(box, segment.to);
    if (lies_to_one_side(from.y, to.y, half.y) || lies_to_one_side(from.x, to.x, half.x))
        return false;
    Point span = point_minus(to, from);
    return magnitude_64(cross(span, from)) <= (int64_t)half.x * magnitude(span.y) + (int64_t)half.y * magnitude(span.x);
}
