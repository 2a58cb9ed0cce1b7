/* Lays a landscape out, part by part, and writes it into a draft. */
#include "studies/generate/country/survey.h"

#include <math.h>

/* A larger field has both larger pieces and more of them. */
static void choose_scale(Surveyor *surveyor)
{
    enum { USUAL_AREA = 72 * 48, LEAST_SCALE = 580, MOST_SCALE = 1450, LEAST_PLENTY = 600, MOST_PLENTY = 1400 };
    const GroundRequest *request = surveyor->request;
    enum { NARROWEST_USUAL = 40 }; /* inches: a strip has small pieces, however long it is */
    double share = (double)request->width / request->inch * request->depth / request->inch / USUAL_AREA;
    int32_t narrowest =
        (int32_t)((int64_t)lesser(request->width, request->depth) * ONE / request->inch / NARROWEST_USUAL);
    int32_t scale = clamped(lesser((int32_t)(ONE * sqrt(share)), narrowest), LEAST_SCALE, MOST_SCALE);
    surveyor->scale = scale * request->inch / ONE;
    surveyor->plenty = clamped((int32_t)(share * ONE * ONE / scale * ONE / scale), LEAST_PLENTY, MOST_PLENTY);
}

/* An army needs the middle of its zone. Its flanks may rest on anything. */
static void claim_zones(Surveyor *surveyor)
{
    Length deep = surveyor->request->depth / 4 + surveyor->scale;
    for (int32_t side = 0; side < 2; side++)
        claim_ground(surveyor,
                     piece_between(TERRAIN_CAMP, (Point){across_span(surveyor, 22), from_edge_of(surveyor, side, 0)},
                                   (Point){across_span(surveyor, 78), from_edge_of(surveyor, side, deep)}));
}

static void lay_patches_that(Surveyor *surveyor, bool lie_over_an_edge)
{
    const CountryKind *kind = surveyor->kind;
    for (const Patches *patches = kind->patches; patches < kind->patches + kind->patches_count; patches++)
        if ((patches->lies == LIES_EDGE) == lie_over_an_edge)
            lay_patches(surveyor, patches);
}

static void mark_landmarks(Surveyor *surveyor)
{
    for (int32_t percent = 25; percent <= 75; percent += 25) {
        Point near = {across_span(surveyor, percent), surveyor->request->depth / 2};
        Point at = landscape_open_ground(surveyor->land, near, surveyor->request->inch);
        mark_locality(surveyor, LOCALITY_LANDMARK, at, fresh_name(surveyor, NAMES_LANDMARK), NULL);
    }
}

/* What is hardest to fit comes first, and the breaches and fieldworks last, so that they move nothing. */
Landscape *landscape_new(const GroundRequest *request)
{
    Landscape *land = g_new0(Landscape, 1);
    land->request = *request;
    land->areas = g_new(Area, MAX_PIECES);
    g_autofree Surveyor *surveyor = g_new0(Surveyor, 1);
    surveyor->land = land;
    surveyor->request = &land->request;
    surveyor->kind = country_kind(request->country);
    surveyor->random = random_for(request->seed, LOT_COUNTRY, (uint32_t)request->country);
    surveyor->right = request->width;
    surveyor->next_flank = draw_between(surveyor, 0, 1);
    land->place = draw_place(surveyor);
    choose_scale(surveyor);

    lay_water(surveyor);
    if (is_needed(surveyor, NEED_TOWN))
        lay_town(surveyor);
    if (is_needed(surveyor, NEED_RIDGE))
        lay_ridge(surveyor);
    lay_roads(surveyor);
    if (is_needed(surveyor, NEED_TOWN))
        lay_town_houses(surveyor);
    if (is_needed(surveyor, NEED_COVER))
        lay_cover(surveyor);
    if (is_needed(surveyor, NEED_CAMP))
        lay_camp(surveyor);
    claim_zones(surveyor);
    lay_patches_that(surveyor, true);
    lay_village(surveyor);
    lay_fields(surveyor);
    lay_patches_that(surveyor, false);
    mark_landmarks(surveyor);
    if (is_needed(surveyor, NEED_TOWN))
        breach_town(surveyor);
    for (int32_t side = 0; side < 2; side++)
        lay_fieldworks(surveyor, side);
    return land;
}

void landscape_free(Landscape *landscape)
{
    if (landscape)
        g_free(landscape->areas);
    g_free(landscape);
}

const Locality *landscape_locality(const Landscape *landscape, LocalityKind kind, int32_t index)
{
    for (const Locality *locality = landscape->localities; locality < landscape->localities + landscape->locality_count;
         locality++)
        if (locality->kind == kind && index-- == 0)
            return locality;
    return NULL;
}

static bool is_open_round(const Landscape *landscape, Point point, Length room)
{
    const GroundRequest *request = &landscape->request;
    if (lesser(point.x, point.y) < room || point.x > request->width - room || point.y > request->depth - room)
        return false;
    for_each_piece (area, landscape)
        if ((area->ground.going != GOING_OPEN || area->ground.walled || kind_is_barrier(area->kind)) &&
            area_may_meet(area, (Segment){point, point}, room) &&
            (area_contains(area, point) || points_within(point, area_nearest(area, point), room)))
            return false;
    return true;
}

/* It looks in ever wider squares, until none could hold a nearer point. With no such room anywhere, half will do. */
Point landscape_open_ground(const Landscape *landscape, Point near, Length room)
{
    const GroundRequest *request = &landscape->request;
    Length step = rounded_to(request->inch, ONE);
    Point start = on_grid(request, near);
    Point best = start;
    Length least = FAR_AWAY;
    for (Length ring = 0; ring < least && ring < greater(request->width, request->depth); ring += step) {
        for (Length x = -ring; x <= ring; x += step) {
            for (Length y = -ring; y <= ring; y += magnitude(x) == ring ? step : 2 * ring) {
                Point point = on_grid(request, point_plus(start, (Point){x, y}));
                if (distance(point, start) < least && is_open_round(landscape, point, room)) {
                    least = distance(point, start);
                    best = point;
                }
            }
        }
    }
    return least == FAR_AWAY && room > step ? landscape_open_ground(landscape, near, room / 2) : best;
}

/* Writing. */

static json_t *json_of_points(const Point *points, int32_t count)
{
    json_t *list = json_array();
    for (int32_t index = 0; index < count; index++)
        json_array_append_new(list, json_of_point(points[index]));
    return list;
}

static bool is_running_water(const Area *area)
{
    return area->line_count > 0 && (area->kind == TERRAIN_DEEP_STREAM || area->kind == TERRAIN_SHALLOW_STREAM);
}

static json_t *json_of_piece(const Area *area, const char *holder)
{
    json_t *piece = json_pack("{ss}", "kind", *area->own_kind ? area->own_kind : TERRAIN_NAMES[area->kind]);
    if (*area->name)
        json_object_set_new(piece, "name", json_string(area->name));
    if (area->line_count > 0)
        json_object_set_new(piece, "line", json_of_points(area->line, area->line_count));
    else
        json_object_set_new(piece, "area", json_of_points(area->corners, area->corner_count));
    if (is_running_water(area) || area->kind == TERRAIN_BRIDGE || area->kind == TERRAIN_FIELDWORKS)
        json_object_set_new(piece, "width", json_of_decimal(area->width));
    if (holder && area->kind == TERRAIN_WALL)
        json_object_set_new(piece, "held_by", json_string(holder));
    return piece;
}

/* The order in which a player would put them on the table, which is also that in which a map draws them. */
typedef enum Stratum { STRATUM_SOIL, STRATUM_WATER, STRATUM_ROADS, STRATUM_STANDING, STRATA } Stratum;

static Stratum stratum_of(const Area *area)
{
    if (area->kind == TERRAIN_DEEP_STREAM || area->kind == TERRAIN_SHALLOW_STREAM)
        return STRATUM_WATER;
    return kind_is_road(area->kind)           ? STRATUM_ROADS
           : area->ground.cover == COVER_NONE ? STRATUM_SOIL
                                              : STRATUM_STANDING;
}

void landscape_write(const Landscape *landscape, const char *holder, json_t *draft)
{
    const GroundRequest *request = &landscape->request;
    const Area *end = landscape->areas + landscape->area_count;
    json_object_set_new(
        draft, "field",
        json_pack("{soso}", "width", json_of_decimal(request->width), "depth", json_of_decimal(request->depth)));
    for (const Area *lake = landscape->areas; lake < end; lake++)
        if (*lake->own_kind)
            json_object_set_new(
                draft, "terrain_kinds",
                json_pack("[{ssssss}]", "name", lake->own_kind, "like", TERRAIN_NAMES[lake->kind], "going", "closed"));
    json_t *terrain = json_array();
    for (Stratum stratum = STRATUM_SOIL; stratum < STRATA; stratum++)
        for (const Area *area = landscape->areas; area < end; area++)
            if (stratum_of(area) == stratum)
                json_array_append_new(terrain, json_of_piece(area, holder));
    json_object_set_new(draft, "terrain", terrain);
}
