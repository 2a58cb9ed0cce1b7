/* The shapes of pieces, and whether one has room among the rest. */
#include "formats/rulebook.h"
#include "studies/generate/country/survey.h"

int32_t draw_count(Surveyor *surveyor, Decimal mean)
{
    return (mean * surveyor->plenty / ONE + draw_between(surveyor, 0, ONE - 1)) / ONE;
}

Length rounded_to(Length length, Length step)
{
    return (length + (length < 0 ? -step : step) / 2) / step * step;
}

static Length snapped(Length length, Length most)
{
    return length >= most ? most : clamped(rounded_to(length, ONE), 0, most);
}

Point on_grid(const GroundRequest *request, Point point)
{
    return (Point){snapped(point.x, request->width), snapped(point.y, request->depth)};
}

Area piece_of(TerrainKind kind)
{
    const FieldRules *rules = rulebook_file(&field_rulebook)->defaults;
    return (Area){.kind = kind, .ground = rules->terrain[kind]};
}

Area piece_with_corners(TerrainKind kind, const Point *corners, int32_t count)
{
    Area area = piece_of(kind);
    while (area.corner_count < count)
        area.corners[area.corner_count++] = *corners++;
    area_measure(&area);
    return area;
}

Area piece_between(TerrainKind kind, Point one_corner, Point opposite)
{
    return piece_with_corners(
        kind, (Point[]){one_corner, {opposite.x, one_corner.y}, opposite, {one_corner.x, opposite.y}}, 4);
}

void line_to(Area *area, Point point)
{
    g_assert(area->line_count < MAX_LINE_POINTS);
    if (area->line_count == 0 || !same_point(point, area->line[area->line_count - 1]))
        area->line[area->line_count++] = point;
}

Area piece_along(TerrainKind kind, const Point *points, int32_t count, Length width)
{
    Area area = piece_of(kind);
    for (int32_t index = 0; index < count; index++)
        line_to(&area, points[index]);
    area.width = width;
    outline_line(&area);
    return area;
}

/* Blobs. */

/* A larger one has more corners, and a bay or two. */
Blob draw_blob(Surveyor *surveyor, Length length, Length breadth, Angle heading)
{
    enum { LOBES_TO_A_BAY = 7 };
    Blob blob = {.length = length, .breadth = breadth, .heading = angle_normal(heading)};
    blob.lobe_count = clamped(4 + (length + breadth) / scaled_inches(surveyor, 5), 6, MAX_LOBES);
    for (int32_t lobe = 0; lobe < blob.lobe_count; lobe++)
        blob.lobes[lobe] = draw_between(surveyor, 92, 116);
    for (int32_t first = 0; first + LOBES_TO_A_BAY <= blob.lobe_count; first += LOBES_TO_A_BAY) {
        int32_t bay = draw_between(
            surveyor, first, blob.lobe_count < 2 * LOBES_TO_A_BAY ? blob.lobe_count - 1 : first + LOBES_TO_A_BAY - 2);
        blob.lobes[bay] = draw_between(surveyor, 66, 88);
    }
    return blob;
}

/* A corner that is nearly on an edge goes there, to leave no sliver. */
static Length drawn_to_edge(Length at, Length most, Length near)
{
    return at < near ? 0 : at > most - near ? most : at;
}

static void drop_needless_corners(Area *area)
{
    for (int32_t index = 0; index < area->corner_count && area->corner_count > 2;) {
        Segment arriving = area_edge(area, (index + area->corner_count - 1) % area->corner_count);
        if (side_of_line(arriving, area_edge(area, index).to) != 0) {
            index++;
            continue;
        }
        area->corner_count--;
        for (; index < area->corner_count; index++)
            area->corners[index] = area->corners[index + 1];
        index = 0;
    }
}

bool blob_outline(const Surveyor *surveyor, const Blob *blob, int32_t percent, Area *area)
{
    const GroundRequest *request = surveyor->request;
    Box frame =
        box_at(blob->centre, blob->heading, percent_of(blob->breadth, percent), percent_of(blob->length, percent));
    Length near = request->inch * 3 / 2;
    area->corner_count = blob->lobe_count;
    for (int32_t lobe = 0; lobe < blob->lobe_count; lobe++) {
        Point way = direction_of((360 * lobe + 180) / blob->lobe_count);
        Point at =
            box_world(&frame, (Point){unscaled((int64_t)way.x * percent_of(frame.half_width, blob->lobes[lobe])),
                                      unscaled((int64_t)way.y * percent_of(frame.half_depth, blob->lobes[lobe]))});
        area->corners[lobe] = on_grid(
            request, (Point){drawn_to_edge(at.x, request->width, near), drawn_to_edge(at.y, request->depth, near)});
    }
    drop_needless_corners(area);
    area_measure(area);
    int64_t least = (int64_t)true_inches(surveyor, 3) * true_inches(surveyor, 3);
    return area->corner_count >= 5 && area_is_simple(area) && -area_winding(area) >= 2 * least;
}

/* Room. */

static bool has_corner_near(const Area *one, const Area *other, Length gap)
{
    for (const Point *corner = one->corners; corner < one->corners + one->corner_count; corner++)
        if (area_may_meet(other, (Segment){*corner, *corner}, gap) &&
            (area_contains(other, *corner) || points_within(*corner, area_nearest(other, *corner), gap)))
            return true;
    return false;
}

bool areas_within(const Area *one, const Area *other, Length gap)
{
    if (one->low.x - gap > other->high.x || other->low.x - gap > one->high.x || one->low.y - gap > other->high.y ||
        other->low.y - gap > one->high.y)
        return false;
    if (has_corner_near(one, other, gap) || has_corner_near(other, one, gap))
        return true;
    for (int32_t edge = 0; edge < one->corner_count; edge++)
        if (area_entry(other, area_edge(one, edge)) >= 0)
            return true;
    return false;
}

bool is_clear_of_pieces(const Surveyor *surveyor, const Area *area, Length gap, uint32_t ignored)
{
    for_each_piece (other, surveyor->land) {
        bool is_way = other->line_count > 0 && other->kind != TERRAIN_WALL;
        Length wanted = is_way ? lesser(gap, surveyor->request->inch * 2 / 3) : gap;
        /* Horse must be able to pass between two things that it cannot enter. */
        if (area->ground.going == GOING_CLOSED &&
            (ground_is_closed(&other->ground, false) || other->kind == TERRAIN_WALL))
            wanted = greater(wanted, true_inches(surveyor, 5));
        /* A lake that came nearer to a river or a brook would look like a part of it. */
        if (area->kind == TERRAIN_DEEP_STREAM && is_way && !kind_is_road(other->kind))
            wanted = greater(wanted, true_inches(surveyor, 3));
        if (!(is_way && ignored & BIT(other->kind)) && areas_within(area, other, wanted))
            return false;
    }
    return true;
}

bool has_room_for(const Surveyor *surveyor, const Area *area, Length gap, uint32_t ignored)
{
    for (int32_t index = 0; index < surveyor->claim_count; index++)
        if (areas_within(area, &surveyor->claims[index], 0))
            return false;
    return is_clear_of_pieces(surveyor, area, gap, ignored);
}

Area *lay_piece(Surveyor *surveyor, const Area *area, const char *name)
{
    g_assert(surveyor->land->area_count < MAX_PIECES);
    Area *laid = &surveyor->land->areas[surveyor->land->area_count++];
    *laid = *area;
    g_strlcpy(laid->name, name, NAME_SIZE);
    return laid;
}

void claim_ground(Surveyor *surveyor, Area area)
{
    g_assert(surveyor->claim_count < MAX_CLAIMS);
    surveyor->claims[surveyor->claim_count++] = area;
}

void mark_locality(Surveyor *surveyor, LocalityKind kind, Point at, const char *name, const Area *extent)
{
    g_assert(surveyor->land->locality_count < MAX_LOCALITIES);
    Locality *locality = &surveyor->land->localities[surveyor->land->locality_count++];
    *locality = (Locality){kind, on_grid(surveyor->request, at)};
    if (extent) {
        locality->half_width = (extent->high.x - extent->low.x) / 2;
        locality->half_depth = (extent->high.y - extent->low.y) / 2;
    }
    g_strlcpy(locality->name, name, NAME_SIZE);
}
