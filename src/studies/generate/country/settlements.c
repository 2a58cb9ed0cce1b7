/* What people have built: a town's walls, a camp, fieldworks, and the houses and hedged fields along the roads. */
#include "engine/wording/translate.h"
#include "studies/generate/country/survey.h"

enum { PLOT_TRIES = 80 };

/* A rectangle that lies nearly along a heading, with its corners on the grid and its angles true. The first two
 * corners are those on its left. */
static Area plot_at(const Surveyor *surveyor, TerrainKind kind, const Box *wanted)
{
    static const Point SLOPES[] = {{0, 1}, {1, 4}, {1, 2}, {1, 1}, {2, 1}, {4, 1}};
    Length grid = surveyor->request->inch < 2 * ONE ? ONE / 2 : ONE;
    Point step = {0, grid};
    for (int index = 0; index < COUNT_OF(SLOPES); index++) {
        Point slope = {SLOPES[index].x * grid, SLOPES[index].y * grid};
        for (int quarter = 0; quarter < 4; quarter++, slope = right_of(slope))
            if (magnitude(turn_between(wanted->facing, bearing((Point){0}, slope))) <
                magnitude(turn_between(wanted->facing, bearing((Point){0}, step))))
                step = slope;
    }
    Length stride = distance((Point){0}, step);
    int32_t steps_along = greater(rounded_to(2 * wanted->half_depth, stride) / stride, 1);
    int32_t steps_across = greater(rounded_to(2 * wanted->half_width, stride) / stride, 1);
    Point along = {step.x * steps_along, step.y * steps_along};
    Point across = right_of((Point){step.x * steps_across, step.y * steps_across});
    Point first = {rounded_to(wanted->centre.x - (along.x + across.x) / 2, grid),
                   rounded_to(wanted->centre.y - (along.y + across.y) / 2, grid)};
    Point second = point_plus(first, along);
    return piece_with_corners(kind, (Point[]){first, second, point_plus(second, across), point_plus(first, across)}, 4);
}

static bool is_on_field(const Surveyor *surveyor, const Area *area)
{
    return area->low.x >= 0 && area->low.y >= 0 && area->high.x <= surveyor->request->width &&
           area->high.y <= surveyor->request->depth;
}

static const Area *draw_any_road(Surveyor *surveyor)
{
    const Area *chosen = NULL;
    int32_t seen = 0;
    for_each_piece (area, surveyor->land)
        if (area->kind == TERRAIN_ROAD && draw_between(surveyor, 0, seen++) == 0)
            chosen = area;
    return chosen;
}

/* With its left side to the road, where that is nearest to a point. */
static Area draw_roadside_plot(Surveyor *surveyor, TerrainKind kind, const Area *road, Point near, Point size)
{
    int32_t leg = 0;
    Point verge = line_nearest(road, near, &leg);
    Angle heading = angle_normal(bearing(road->line[leg], road->line[leg + 1]) + (draw_chance(surveyor, 50) ? 180 : 0));
    Length back = road->width / 2 + size.y / 2 + surveyor->request->inch;
    Box wanted = box_at(point_along(verge, right_of(direction_of(heading)), back), heading, size.y, size.x);
    return plot_at(surveyor, kind, &wanted);
}

static Point draw_house_size(Surveyor *surveyor)
{
    Length inch = surveyor->request->inch;
    Length length = draw_between(surveyor, 3 * inch, 4 * inch);
    return (Point){length, draw_between(surveyor, 2 * inch, 5 * inch / 2)};
}

/* A village. */

/* Where roads meet, or by the bridge, or else anywhere on the road between the armies. */
static Point draw_village_centre(Surveyor *surveyor)
{
    const Locality *locality = landscape_locality(surveyor->land, LOCALITY_CROSSROADS, 0);
    locality = locality ? locality : landscape_locality(surveyor->land, LOCALITY_BRIDGE, 0);
    Angle heading = 0;
    return locality ? locality->at : point_on_line(surveyor->road, draw_between(surveyor, 38, 62), &heading);
}

static const Area *lay_house_near(Surveyor *surveyor, Point centre, const char *name)
{
    for (int32_t attempt = 0; attempt < PLOT_TRIES; attempt++) {
        Length reach = true_inches(surveyor, 2) + scaled_inches(surveyor, attempt) / 7;
        Point near = point_along(centre, direction_of(draw_between(surveyor, 0, 359)), reach);
        const Area *road = draw_any_road(surveyor);
        Area house = draw_roadside_plot(surveyor, TERRAIN_BUILDING, road, near, draw_house_size(surveyor));
        if (is_on_field(surveyor, &house) &&
            points_within(area_middle(&house), centre, reach + true_inches(surveyor, 4)) &&
            has_room_for(surveyor, &house, surveyor->request->inch, 0))
            return lay_piece(surveyor, &house, name);
    }
    return NULL;
}

void lay_village(Surveyor *surveyor)
{
    if (is_needed(surveyor, NEED_TOWN) || !draw_chance(surveyor, surveyor->kind->village))
        return;
    g_autofree char *name = landscape_title(surveyor->land, "{place}");
    const Area *first = lay_house_near(surveyor, draw_village_centre(surveyor), name);
    if (!first)
        return;
    Centroid middle = {0};
    centroid_add(&middle, area_middle(first), 1);
    for (int32_t more = draw_count(surveyor, surveyor->kind->houses) - 1; more > 0; more--) {
        const Area *house = lay_house_near(surveyor, centroid_point(&middle), "");
        if (house)
            centroid_add(&middle, area_middle(house), 1);
    }
}

/* Fields. */

/* One is hedged all round but for a gateway to the road, and another is open on one side. Some are ploughed. */
static void enclose_field(Surveyor *surveyor, const Area *plot)
{
    const Point *corners = plot->corners;
    Length width = surveyor->request->inch / 2;
    if (draw_chance(surveyor, 55))
        lay_piece(surveyor, plot, "");
    Point gateway = segment_middle(area_edge(plot, 0));
    gateway = (Point){rounded_to(gateway.x, ONE / 2), rounded_to(gateway.y, ONE / 2)};
    int32_t open = draw_between(surveyor, 0, 3);
    Point hedged[] = {corners[(open + 1) % 4], corners[(open + 2) % 4], corners[(open + 3) % 4], corners[open],
                      gateway};
    Area hedge = piece_along(TERRAIN_HEDGE, hedged, open == 0 ? 5 : 4, width);
    lay_piece(surveyor, &hedge, "");
    claim_ground(surveyor, *plot);
}

void lay_fields(Surveyor *surveyor)
{
    int32_t wanted = draw_count(surveyor, surveyor->kind->fields);
    for (int32_t attempt = 0; attempt < 2 * PLOT_TRIES && wanted > 0; attempt++) {
        int32_t percent = 100 - attempt / 5;
        Point size = {percent_of(scaled_inches(surveyor, draw_between(surveyor, 10, 14)), percent)};
        size.y = percent_of(scaled_inches(surveyor, draw_between(surveyor, 7, 9)), percent);
        const Area *road = draw_any_road(surveyor);
        Angle heading = 0;
        Point near = point_on_line(road, draw_between(surveyor, 5, 95), &heading);
        Area plot = draw_roadside_plot(surveyor, TERRAIN_MUD, road, near, size);
        /* Once the roadsides are taken, fields lie behind them. */
        if (attempt >= PLOT_TRIES / 2 && attempt % 2 == 0) {
            Box behind = box_at(point_along(area_middle(&plot), direction_between(near, area_middle(&plot)),
                                            scaled_inches(surveyor, draw_between(surveyor, 4, 16))),
                                heading, size.y, size.x);
            plot = plot_at(surveyor, TERRAIN_MUD, &behind);
        }
        if (is_on_field(surveyor, &plot) && has_room_for(surveyor, &plot, surveyor->request->inch, 0)) {
            enclose_field(surveyor, &plot);
            wanted--;
        }
    }
}

/* A town. */

void lay_town(Surveyor *surveyor)
{
    const GroundRequest *request = surveyor->request;
    int32_t side = request->holder;
    Length span = surveyor->right - surveyor->left - true_inches(surveyor, 4);
    Length half = lesser(percent_of(request->width, draw_between(surveyor, 54, 62)), span) / 2;
    Length middle = across_span(surveyor, 50) + draw_about(surveyor, lesser(span / 2 - half, request->width / 20));
    Length deep = greater(percent_of(lesser(request->depth, request->width), draw_between(surveyor, 29, 33)),
                          true_inches(surveyor, 9));
    Length gate = rounded_to(middle + draw_about(surveyor, half / 4), ONE);
    Length front = on_grid(request, (Point){0, from_edge_of(surveyor, side, deep)}).y;

    Point line[6];
    for (int32_t end = 0, sign = -1; end < 2; end++, sign = 1) {
        Length shoulder = percent_of(deep, draw_between(surveyor, 55, 75));
        Length flank = half - draw_between(surveyor, 0, scaled_inches(surveyor, 2));
        Length corner = flank - scaled_inches(surveyor, draw_between(surveyor, 4, 7));
        line[end ? 5 : 0] = on_grid(request, (Point){middle + sign * half, from_edge_of(surveyor, side, 0)});
        line[end ? 4 : 1] = on_grid(request, (Point){middle + sign * flank, from_edge_of(surveyor, side, shoulder)});
        line[end ? 3 : 2] = on_grid(request, (Point){middle + sign * corner, front});
    }
    Length post = rounded_to(true_inches(surveyor, 2), ONE);
    gate = clamped(gate, line[2].x + post + ONE, line[3].x - post - ONE);
    Area wall = piece_along(TERRAIN_WALL, line, 6, request->inch);
    Area doors = piece_along(TERRAIN_GATE, (Point[]){{gate - post, front}, {gate + post, front}}, 2, request->inch);
    surveyor->wall = lay_piece(surveyor, &wall, _("Town wall"));
    lay_piece(surveyor, &doors, "");

    Area town = piece_with_corners(TERRAIN_WALL, line, 6);
    Point back = {gate, from_edge_of(surveyor, side, 0)};
    Point approach = on_grid(request, (Point){gate, from_edge_of(surveyor, side, deep + true_inches(surveyor, 4))});
    surveyor->street = side == 0 ? (Segment){back, approach} : (Segment){approach, back};
    mark_locality(surveyor, LOCALITY_GATE, (Point){gate, front}, _("The gate"), NULL);
    mark_locality(surveyor, LOCALITY_MARKET, area_middle(&town), _("The market"), &town);
    claim_ground(surveyor, town);
    /* The besiegers need room at the foot of the wall. */
    claim_ground(surveyor, piece_between(TERRAIN_WALL, line[2], (Point){line[3].x, approach.y}));
}

/* In the front wall, if there is room between the gate and the corner; or else in place of the stretch beyond that. */
static Segment breach_toward(const Surveyor *surveyor, Point corner, Point shoulder)
{
    Length wide = rounded_to(true_inches(surveyor, 6), ONE);
    Length room = magnitude(corner.x - surveyor->street.from.x) - true_inches(surveyor, 2);
    if (room < wide + true_inches(surveyor, 3))
        return (Segment){shoulder, corner};
    int32_t inward = corner.x < surveyor->street.from.x ? 1 : -1;
    Point outer = {corner.x + inward * rounded_to((room - wide) / 3, ONE), corner.y};
    return (Segment){outer, {outer.x + inward * wide, corner.y}};
}

/* Each breach parts the wall that holds the gate from one of its ends. */
void breach_town(Surveyor *surveyor)
{
    Area *wall = surveyor->wall;
    for (int32_t made = 0; made < lesser(surveyor->request->breaches, MOST_BREACHES); made++) {
        const Area whole = *wall;
        Segment gap = breach_toward(surveyor, whole.line[2], whole.line[1]);
        Point end[] = {whole.line[0], whole.line[1], same_point(gap.to, whole.line[2]) ? gap.from : whole.line[2],
                       gap.from};
        Area cut_off = piece_along(TERRAIN_WALL, end, COUNT_OF(end), whole.width);
        Area barricade = piece_along(TERRAIN_FIELDWORKS, (Point[]){gap.from, gap.to}, 2, whole.width);
        lay_piece(surveyor, &cut_off, whole.name);
        lay_piece(surveyor, &barricade, _("Breach"));
        /* The rest is listed from its other end, where the next breach goes. */
        wall->line_count = 0;
        for (int32_t index = whole.line_count - 1; index > 2; index--)
            line_to(wall, whole.line[index]);
        line_to(wall, gap.to);
        outline_line(wall);
    }
}

/* They stand at the back, and leave the garrison room behind its walls. */
void lay_town_houses(Surveyor *surveyor)
{
    const Locality *market = landscape_locality(surveyor->land, LOCALITY_MARKET, 0);
    g_autofree char *name = landscape_title(surveyor->land, "{place}");
    int32_t wanted = 1 + draw_count(surveyor, WHOLE(2));
    for (int32_t attempt = 0, built = 0; attempt < PLOT_TRIES && built < wanted; attempt++) {
        Point size = draw_house_size(surveyor);
        Point at = {market->at.x + draw_about(surveyor, market->half_width - true_inches(surveyor, 5)),
                    from_edge_of(surveyor, surveyor->request->holder, size.y / 2 + surveyor->request->inch / 2)};
        Box box = box_at(at, 90, size.y, size.x);
        Area house = plot_at(surveyor, TERRAIN_BUILDING, &box);
        if (is_on_field(surveyor, &house) && is_clear_of_pieces(surveyor, &house, true_inches(surveyor, 2), 0))
            lay_piece(surveyor, &house, built++ == 0 ? name : "");
    }
}

/* A camp. */

void lay_camp(Surveyor *surveyor)
{
    const GroundRequest *request = surveyor->request;
    int32_t side = is_needed(surveyor, NEED_TOWN) ? !request->holder : request->holder;
    Length half = rounded_to(scaled_inches(surveyor, 5), ONE);
    Length deep = greater(scaled_inches(surveyor, 4), true_inches(surveyor, 3));
    Area camp;
    for (int32_t attempt = 0; attempt < PLOT_TRIES; attempt++) {
        Length x = across_span(surveyor, 50 + draw_about(surveyor, 15 + attempt / 2));
        x = rounded_to(clamped(x, half, request->width - half), ONE);
        camp = piece_between(TERRAIN_CAMP, on_grid(request, (Point){x - half, from_edge_of(surveyor, side, 0)}),
                             on_grid(request, (Point){x + half, from_edge_of(surveyor, side, deep)}));
        if (has_room_for(surveyor, &camp, request->inch, 0))
            break;
    }
    lay_piece(surveyor, &camp, "");
    mark_locality(surveyor, LOCALITY_CAMP, area_middle(&camp), _("The camp"), &camp);
}

/* Fieldworks. */

static bool can_be_dug(const Surveyor *surveyor, Point from, Point to)
{
    Area stretch = piece_along(TERRAIN_FIELDWORKS, (Point[]){from, to}, 2, surveyor->request->inch);
    for_each_piece (other, surveyor->land)
        if (other->kind != TERRAIN_HILL && areas_within(&stretch, other, 0))
            return false;
    return true;
}

/* One straight line along the front of the zone, with a gap for a road and for whatever else is in the way. */
void lay_fieldworks(Surveyor *surveyor, int32_t side)
{
    enum { SHORTEST_PERCENT = 30, LONGEST_PERCENT = 80, SHORTEST_STRETCH = 3 };
    const GroundRequest *request = surveyor->request;
    if (request->fieldworks[side] == 0)
        return;
    int32_t percent = SHORTEST_PERCENT + (LONGEST_PERCENT - SHORTEST_PERCENT) * request->fieldworks[side] / 100;
    Length step = rounded_to(request->inch, ONE);
    Length y = from_edge_of(surveyor, side, request->depth / 4 + request->inch / 2);
    Point from = {rounded_to(across_span(surveyor, 50 - percent / 2), ONE), rounded_to(y, ONE / 2)};
    Length end = across_span(surveyor, 50 + percent / 2);
    while (from.x < end && surveyor->land->area_count < MAX_PIECES) {
        Point to = from;
        while (to.x < end && can_be_dug(surveyor, to, (Point){to.x + step, to.y}))
            to.x += step;
        if (to.x - from.x >= true_inches(surveyor, SHORTEST_STRETCH)) {
            Area stretch = piece_along(TERRAIN_FIELDWORKS, (Point[]){from, to}, 2, request->inch);
            lay_piece(surveyor, &stretch, "");
        }
        from.x = to.x + step;
    }
}
