/* Hills, woods, marshes, lakes and crags: the country's own, and those that a mission asks for. */
#include "engine/wording/translate.h"
#include "studies/generate/country/survey.h"

enum { PATCH_TRIES = 90, HEART_PERCENT = 66, RIDGE_LOBES = 12 };

/* Still water is too deep to wade. */
static Area patch_of(TerrainKind kind)
{
    Area patch = piece_of(kind);
    if (kind == TERRAIN_DEEP_STREAM) {
        patch.ground.going = GOING_CLOSED;
        g_strlcpy(patch.own_kind, _("Lake"), NAME_SIZE);
    }
    return patch;
}

/* Only the first few of a kind, or the map would be all names. */
static const char *name_for(Surveyor *surveyor, TerrainKind kind)
{
    NameList list = kind == TERRAIN_HILL          ? NAMES_HILL
                    : kind == TERRAIN_FOREST      ? NAMES_WOOD
                    : kind == TERRAIN_MARSH       ? NAMES_MARSH
                    : kind == TERRAIN_DEEP_STREAM ? NAMES_LAKE
                    : kind == TERRAIN_IMPASSABLE  ? NAMES_PEAK
                                                  : NAME_LISTS;
    int32_t most = list == NAMES_HILL || list == NAMES_LAKE ? 4 : 2;
    return list != NAME_LISTS && surveyor->names_given[list] < most ? fresh_name(surveyor, list) : "";
}

/* Where a patch may lie. */

static void move_into_bend(Surveyor *surveyor, Blob *blob)
{
    const Area *road = surveyor->road;
    int32_t index = draw_between(surveyor, 1, road->line_count - 2);
    Segment chord = {road->line[index - 1], road->line[index + 1]};
    Point inward = right_of(direction_between(chord.from, chord.to));
    Length off = blob->breadth / 2 + road->width + draw_between(surveyor, 0, true_inches(surveyor, 2));
    blob->centre = point_along(road->line[index], inward, side_of_line(chord, road->line[index]) > 0 ? off : -off);
    blob->heading = bearing(chord.from, chord.to);
}

static void move_to_waterside(Surveyor *surveyor, Blob *blob)
{
    Point bank = point_on_line(&surveyor->water, draw_between(surveyor, 3, 97), &blob->heading);
    /* A brook runs through it, and a river past it. */
    Length off = surveyor->water.kind == TERRAIN_DEEP_STREAM ? draw_sign(surveyor) * blob->breadth * 2 / 5
                                                             : draw_about(surveyor, blob->breadth / 3);
    blob->centre = point_along(bank, right_of(direction_of(blob->heading)), off);
}

static void move_over_edge(Surveyor *surveyor, Blob *blob, int32_t attempt)
{
    const GroundRequest *request = surveyor->request;
    bool is_right = surveyor->next_flank != (attempt > PATCH_TRIES * 2 / 3 && attempt % 2);
    blob->centre.x = is_right ? request->width : 0;
    blob->centre.y = percent_of(request->depth, 50 + draw_about(surveyor, lesser(8 + 2 * attempt, 48)));
    blob->heading = angle_normal(draw_about(surveyor, 15));
}

/* Each try is a little smaller than the last, and the later ones are less particular. */
static Blob draw_patch(Surveyor *surveyor, const Patches *patches, int32_t attempt)
{
    const GroundRequest *request = surveyor->request;
    int32_t percent = draw_between(surveyor, 88, 115) - (patches->size.x > WHOLE(12) ? 50 : 25) * attempt / PATCH_TRIES;
    Length length = percent_of((Length)((int64_t)patches->size.x * surveyor->scale / ONE), percent);
    Length breadth = percent_of((Length)((int64_t)patches->size.y * surveyor->scale / ONE), percent);
    Blob blob = draw_blob(surveyor, length, breadth, 90 + draw_about(surveyor, 70));
    int32_t across = draw_between(surveyor, 4, 96);
    if (patches->lies == LIES_FLANK)
        across = across < 50 ? 3 + across / 2 : 47 + across / 2;
    blob.centre.x = percent_of(request->width, across);
    blob.centre.y = percent_of(request->depth, draw_between(surveyor, 8, 92));
    if (patches->lies == LIES_EDGE)
        move_over_edge(surveyor, &blob, attempt);
    else if (patches->lies == LIES_WATERSIDE && surveyor->water.line_count > 0)
        move_to_waterside(surveyor, &blob);
    else if (patches->lies == LIES_BEND && surveyor->road->line_count > 2 && attempt < PATCH_TRIES / 3)
        move_into_bend(surveyor, &blob);
    return blob;
}

/* Closed ground meets the field's rim in one stretch or not at all, and leaves no gap there that is too narrow. */
static bool shuts_nothing_in(const Surveyor *surveyor, const Area *area)
{
    const GroundRequest *request = surveyor->request;
    Length gaps[] = {area->low.x, area->low.y, request->width - area->high.x, request->depth - area->high.y};
    for (int edge = 0; edge < 4; edge++)
        if (gaps[edge] > 0 && gaps[edge] < true_inches(surveyor, 3))
            return false;
    int32_t corners = 0;
    int32_t edges = 0;
    for (int32_t index = 0; index < area->corner_count; index++) {
        Segment edge = area_edge(area, index);
        bool on_flank = edge.from.x == 0 || edge.from.x == request->width;
        bool on_base = edge.from.y == 0 || edge.from.y == request->depth;
        corners += on_flank || on_base;
        edges += (on_flank && edge.to.x == edge.from.x) || (on_base && edge.to.y == edge.from.y);
    }
    return corners - edges <= 1;
}

static bool covers_a_locality(const Surveyor *surveyor, const Area *area)
{
    const Landscape *land = surveyor->land;
    for (const Locality *locality = land->localities; locality < land->localities + land->locality_count; locality++)
        if (area_contains(area, locality->at) ||
            points_within(locality->at, area_nearest(area, locality->at), surveyor->request->inch))
            return true;
    return false;
}

typedef struct Patch {
    Area outer, heart;
} Patch;

static bool patch_fits(const Surveyor *surveyor, const Patches *patches, const Blob *blob, Patch *patch)
{
    uint32_t ignored = patches->lies == LIES_WATERSIDE ? BIT(TERRAIN_SHALLOW_STREAM) | BIT(TERRAIN_DEEP_STREAM) : 0;
    Length gap = greater(scaled_inches(surveyor, 3), true_inches(surveyor, 2));
    if (!blob_outline(surveyor, blob, 100, &patch->outer) || !has_room_for(surveyor, &patch->outer, gap, ignored) ||
        covers_a_locality(surveyor, &patch->outer))
        return false;
    if (patches->has_heart && !(blob_outline(surveyor, blob, HEART_PERCENT, &patch->heart) &&
                                is_clear_of_pieces(surveyor, &patch->heart, 0, 0)))
        return false;
    const Area *inmost = patches->has_heart ? &patch->heart : &patch->outer;
    return inmost->ground.going != GOING_CLOSED || shuts_nothing_in(surveyor, inmost);
}

static Length distance_to_pieces(const Surveyor *surveyor, Point point)
{
    Length least = FAR_AWAY;
    for_each_piece (area, surveyor->land)
        if (area->line_count == 0)
            least = lesser(least, distance(point, area_middle(area)));
    return least;
}

/* Of the first few places that will do, it takes the emptiest, so that the pieces are spread over the field. */
static void lay_patch(Surveyor *surveyor, const Patches *patches)
{
    int32_t choices = patches->lies == LIES_EDGE || patches->lies == LIES_BEND ? 1 : 2;
    Patch tried = {patch_of(patches->kind), patch_of(patches->heart)};
    Patch best = tried;
    Length emptiest = -1;
    for (int32_t attempt = 0; attempt < PATCH_TRIES && choices > 0; attempt++) {
        Blob blob = draw_patch(surveyor, patches, attempt);
        if (!patch_fits(surveyor, patches, &blob, &tried))
            continue;
        choices--;
        Length room = distance_to_pieces(surveyor, blob.centre);
        if (room > emptiest) {
            emptiest = room;
            best = tried;
        }
    }
    if (emptiest < 0)
        return;
    lay_piece(surveyor, &best.outer, patches->has_heart ? "" : name_for(surveyor, patches->kind));
    if (patches->has_heart)
        lay_piece(surveyor, &best.heart, name_for(surveyor, patches->heart));
}

void lay_patches(Surveyor *surveyor, const Patches *patches)
{
    /* A field of any size has two flanks. */
    int32_t count = patches->lies == LIES_EDGE ? patches->count / ONE : draw_count(surveyor, patches->count);
    for (; count > 0; count--) {
        lay_patch(surveyor, patches);
        surveyor->next_flank ^= patches->lies == LIES_EDGE;
    }
}

/* What missions need. */

void lay_ridge(Surveyor *surveyor)
{
    const GroundRequest *request = surveyor->request;
    Length length = percent_of(surveyor->right - surveyor->left, draw_between(surveyor, 52, 60));
    Length breadth = greater(percent_of(request->depth, 26), true_inches(surveyor, 7));
    Blob blob = {
        .length = length, .breadth = breadth, .heading = 90 + draw_about(surveyor, 4), .lobe_count = RIDGE_LOBES};
    /* It has no bay, and is fuller toward its ends than an ellipse, so that a line can stand along it. */
    for (int32_t lobe = 0; lobe < RIDGE_LOBES; lobe++)
        blob.lobes[lobe] = (lobe % 3 == 1 ? 108 : 98) + draw_about(surveyor, 10);
    blob.centre.x = across_span(surveyor, 50 + draw_about(surveyor, 6));
    blob.centre.y = from_edge_of(surveyor, request->holder,
                                 greater(percent_of(request->depth, 24), breadth / 2 + true_inches(surveyor, 2)));
    Area ridge = piece_of(TERRAIN_HILL);
    blob_outline(surveyor, &blob, 100, &ridge);
    const char *name = lay_piece(surveyor, &ridge, fresh_name(surveyor, NAMES_RIDGE))->name;
    mark_locality(surveyor, LOCALITY_RIDGE, blob.centre, name, &ridge);
}

static void lay_hiding_place(Surveyor *surveyor, int32_t percent_along, int32_t sign)
{
    Area wood = piece_of(TERRAIN_FOREST);
    for (int32_t attempt = 0; attempt < PATCH_TRIES; attempt++) {
        int32_t percent = 100 - 20 * attempt / PATCH_TRIES;
        Length length = percent_of(greater(scaled_inches(surveyor, 14), true_inches(surveyor, 10)), percent);
        Length breadth = percent_of(greater(scaled_inches(surveyor, 9), true_inches(surveyor, 7)), percent);
        Angle heading = 0;
        Point verge = point_on_line(surveyor->road,
                                    clamped(percent_along + draw_about(surveyor, 4 + attempt / 3), 8, 92), &heading);
        Blob blob = draw_blob(surveyor, length, breadth, heading + draw_about(surveyor, 10));
        Length off = breadth / 2 + surveyor->road->width / 2 + scaled_inches(surveyor, 4);
        blob.centre = point_along(verge, right_of(direction_of(heading)), sign * off);
        Point middle = on_grid(surveyor->request, blob.centre);
        if (!blob_outline(surveyor, &blob, 100, &wood) || !area_contains(&wood, middle) ||
            !has_room_for(surveyor, &wood, true_inches(surveyor, 2), 0))
            continue;
        mark_locality(surveyor, LOCALITY_COVER, middle,
                      lay_piece(surveyor, &wood, fresh_name(surveyor, NAMES_WOOD))->name, &wood);
        return;
    }
}

void lay_cover(Surveyor *surveyor)
{
    int32_t sign = draw_sign(surveyor);
    lay_hiding_place(surveyor, 42, -sign);
    lay_hiding_place(surveyor, 64, sign);
    if (surveyor->request->width < true_inches(surveyor, 44))
        return;
    lay_hiding_place(surveyor, 36, sign);
    lay_hiding_place(surveyor, 70, -sign);
}
