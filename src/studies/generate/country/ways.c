/* Water and roads, which run from edge to edge, and the crossings where they meet. */
#include "engine/field/crossing.h"
#include "engine/wording/translate.h"
#include "studies/generate/country/survey.h"

/* A course is worked out as if it ran along x. This turns it to run along y, if it does not run across the field. */
static Point turned_unless(bool across, Point point)
{
    return across ? point : (Point){point.y, point.x};
}

Point point_on_line(const Area *line, int32_t percent, Angle *heading)
{
    Length left = 0;
    for (int32_t leg = 0; leg + 1 < line->line_count; leg++)
        left += percent_of(distance(line->line[leg], line->line[leg + 1]), percent);
    for (int32_t leg = 0;; leg++) {
        Length full = distance(line->line[leg], line->line[leg + 1]);
        if (left <= full || leg + 2 == line->line_count) {
            *heading = bearing(line->line[leg], line->line[leg + 1]);
            return segment_point(line_leg(line, leg), lesser(left, full), full);
        }
        left -= full;
    }
}

/* Water. */

/* Slopes, and changes of slope, in percent. */
enum { STEEPEST = 75, SHARPEST_BEND = 60 };

typedef struct Meander {
    Surveyor *surveyor;
    bool deep;
    Length length, middle, swing, drift, wavelength;
    Angle phases[2];
    Length step; /* a crossing is a straight run of these, so that its ends are on the grid */
    Point at;
    int32_t slope; /* of its last leg, in percent */
    Area reach;    /* the piece that is being drawn */
    Area *longest; /* of those that are laid, by its points */
} Meander;

/* Two waves of different lengths, so that no bend is like the last. */
static Length meander_at(const Meander *meander, Length along)
{
    int32_t degrees = (int32_t)((int64_t)along * 360 / meander->wavelength);
    int64_t waves = 3 * direction_of(angle_normal(meander->phases[0] + degrees)).x +
                    direction_of(angle_normal(meander->phases[1] + degrees * 3 / 7)).x;
    return meander->middle + unscaled(waves * meander->swing / 4) +
           (Length)((int64_t)meander->drift * (2 * along - meander->length) / meander->length);
}

static Point on_field(const Meander *meander, Point point)
{
    return turned_unless(meander->surveyor->water_is_across, point);
}

static void flow_to(Meander *meander, Point point)
{
    if (point.x > meander->at.x)
        meander->slope = 100 * (point.y - meander->at.y) / (point.x - meander->at.x);
    meander->at = point;
    line_to(&meander->surveyor->water, on_field(meander, point));
    line_to(&meander->reach, on_field(meander, point));
}

static void wind_to(Meander *meander, Length end)
{
    Length start = meander->at.x;
    int32_t legs = divide_up(greater(end - start, 0), meander->wavelength / 6);
    for (int32_t leg = 1; leg <= legs; leg++) {
        Length along = leg == legs ? end : rounded_to(start + (end - start) / legs * leg, ONE);
        Length run = along - meander->at.x;
        Length rise = clamped(meander_at(meander, along) - meander->at.y,
                              percent_of(run, greater(meander->slope - SHARPEST_BEND, -STEEPEST)),
                              percent_of(run, lesser(meander->slope + SHARPEST_BEND, STEEPEST)));
        flow_to(meander, (Point){along, meander->at.y + rounded_to(rise, ONE)});
    }
}

static void end_reach(Meander *meander, Point at)
{
    line_to(&meander->reach, on_field(meander, at));
    outline_line(&meander->reach);
    Area *laid = lay_piece(meander->surveyor, &meander->reach, "");
    if (!meander->longest || laid->line_count > meander->longest->line_count)
        meander->longest = laid;
    meander->reach.line_count = 0;
}

/* Winds on to where a straight run of that length has its middle so many percent along. */
static void wind_to_crossing(Meander *meander, int32_t percent, Length run)
{
    Length latest = (meander->length - run - meander->step / 2) / ONE * ONE;
    wind_to(meander, lesser(rounded_to(percent_of(meander->length, percent) - run / 2, ONE), latest));
}

static void keep_banks_open(Meander *meander, Point middle, Length half_length)
{
    Point half = {half_length, meander->reach.width / 2 + scaled_inches(meander->surveyor, 4)};
    claim_ground(meander->surveyor, piece_between(TERRAIN_ROAD, on_field(meander, point_minus(middle, half)),
                                                  on_field(meander, point_plus(middle, half))));
}

static void run_through_ford(Meander *meander, int32_t percent)
{
    Surveyor *surveyor = meander->surveyor;
    int32_t steps = 2 + divide_up(greater(true_inches(surveyor, 4), scaled_inches(surveyor, 6)), meander->step);
    Length run = steps * meander->step;
    wind_to_crossing(meander, percent, run);
    Length rise = meander_at(meander, meander->at.x + run) - meander->at.y;
    Point step = {meander->step, magnitude(rise) < run * 2 / 5 ? 0 : rise > 0 ? meander->step / 2 : -meander->step / 2};
    if (step.y * meander->slope < 0)
        step.y = 0;
    Point end = {meander->at.x + run, meander->at.y + steps * step.y};
    Segment shallows = {point_plus(meander->at, step), point_minus(end, step)};
    end_reach(meander, shallows.from);

    Point ends[] = {on_field(meander, shallows.from), on_field(meander, shallows.to)};
    Area ford = piece_along(TERRAIN_SHALLOW_STREAM, ends, 2, meander->reach.width);
    const char *name = lay_piece(surveyor, &ford, fresh_name(surveyor, NAMES_FORD))->name;
    mark_locality(surveyor, LOCALITY_FORD, area_middle(&ford), name, NULL);
    keep_banks_open(meander, segment_middle(shallows), run / 2 - meander->step);
    line_to(&meander->reach, ends[1]);
    flow_to(meander, end);
}

static void run_under_bridge(Meander *meander, int32_t percent)
{
    Surveyor *surveyor = meander->surveyor;
    Length half_run = rounded_to(greater(true_inches(surveyor, 2), scaled_inches(surveyor, 3)), ONE);
    wind_to_crossing(meander, percent, 2 * half_run);
    Point middle = {meander->at.x + half_run, meander->at.y};
    Point half = {0, rounded_to(meander->reach.width / 2 + scaled_inches(surveyor, 3), ONE)};
    surveyor->bridge = (Segment){on_grid(surveyor->request, on_field(meander, point_minus(middle, half))),
                                 on_grid(surveyor->request, on_field(meander, point_plus(middle, half)))};
    surveyor->bridge_middle = on_field(meander, middle);
    keep_banks_open(meander, middle, half_run);
    flow_to(meander, (Point){middle.x + half_run, middle.y});
}

/* A long river has a ford on each side of its bridge. A shorter has one, and down a flank that is on the holder's side,
 * so that the road to the bridge passes clear of his ridge or town. A brook can be forded anywhere. */
static void run_through_crossings(Meander *meander)
{
    Surveyor *surveyor = meander->surveyor;
    bool is_long = meander->length >= true_inches(surveyor, 56);
    bool ford_first = surveyor->water_is_across ? draw_chance(surveyor, 50) : surveyor->request->holder == 0;
    int32_t aside = draw_between(surveyor, 5, 11);
    if (meander->deep && (is_long || ford_first))
        run_through_ford(meander, draw_between(surveyor, 17, 23));
    run_under_bridge(meander, 50 + (ford_first ? aside : -aside));
    if (meander->deep && (is_long || !ford_first))
        run_through_ford(meander, draw_between(surveyor, 77, 83));
}

static void choose_valley(Meander *meander)
{
    Surveyor *surveyor = meander->surveyor;
    const GroundRequest *request = surveyor->request;
    bool is_free = (request->needs & ~BIT(NEED_CAMP)) == 0;
    surveyor->water_is_across = is_needed(surveyor, NEED_RIVER) || (is_free && draw_chance(surveyor, 40));
    if (surveyor->water_is_across) {
        meander->length = request->width;
        meander->middle = from_edge_of(surveyor, request->holder, percent_of(request->depth, is_free ? 50 : 43));
        meander->swing = lesser(percent_of(request->depth, is_free ? 11 : 8), scaled_inches(surveyor, 6));
        meander->drift = draw_about(surveyor, percent_of(request->depth, is_free ? 8 : 3));
        return;
    }
    Length inward = percent_of(request->width, is_free ? 18 : 15);
    meander->length = request->depth;
    meander->middle = draw_chance(surveyor, 50) ? inward : request->width - inward;
    meander->swing = lesser(inward / 3, scaled_inches(surveyor, 5));
    meander->drift = draw_about(surveyor, lesser(inward, request->depth / 2) / (is_free ? 5 : 10));
}

void lay_water(Surveyor *surveyor)
{
    Meander meander = {surveyor,
                       .deep = is_needed(surveyor, NEED_RIVER) || draw_chance(surveyor, surveyor->kind->river)};
    if (!meander.deep && !draw_chance(surveyor, surveyor->kind->brook))
        return;
    choose_valley(&meander);
    meander.wavelength = greater(scaled_inches(surveyor, draw_between(surveyor, 30, 42)), meander.length / 3);
    meander.phases[0] = draw_between(surveyor, 0, 359);
    meander.phases[1] = draw_between(surveyor, 0, 359);
    meander.step = rounded_to(surveyor->request->inch * 3 / 2, 2 * ONE);
    meander.reach = piece_of(meander.deep ? TERRAIN_DEEP_STREAM : TERRAIN_SHALLOW_STREAM);
    meander.reach.width = rounded_to(meander.deep ? greater(true_inches(surveyor, 2), scaled_inches(surveyor, 3))
                                                  : surveyor->request->inch * 3 / 2,
                                     ONE / 2);
    Area *water = &surveyor->water;
    *water = meander.reach;
    flow_to(&meander, (Point){0, rounded_to(meander_at(&meander, 0), ONE)});
    run_through_crossings(&meander);
    wind_to(&meander, meander.length);
    end_reach(&meander, meander.at);
    g_strlcpy(meander.longest->name, fresh_name(surveyor, meander.deep ? NAMES_RIVER : NAMES_BROOK), NAME_SIZE);
    outline_line(water);
    if (surveyor->water_is_across)
        return;
    if (meander.middle < surveyor->request->width / 2)
        surveyor->left = water->high.x;
    else
        surveyor->right = water->low.x;
}

/* Roads. Each try is straighter than the last, so that in the end one fits. */

enum { ROAD_TRIES = 24 };

typedef struct Itinerary {
    bool across;
    Point from, to;
    const Segment *through; /* or NULL */
} Itinerary;

static void wander_to(Surveyor *surveyor, Area *road, Point to, int32_t freedom)
{
    enum { MOST_LEGS = 6 };
    Segment way = {road->line[road->line_count - 1], to};
    Length full = distance(way.from, way.to);
    int32_t legs = lesser((full + scaled_inches(surveyor, 5)) / scaled_inches(surveyor, 11), MOST_LEGS);
    int32_t half_waves = legs < 4 ? 1 : draw_between(surveyor, 1, legs / 2);
    int32_t sign = draw_sign(surveyor);
    Length swing = sign * percent_of(full / half_waves, draw_between(surveyor, 9, 15)) / ROAD_TRIES * freedom;
    Length widest = lesser(surveyor->request->width, surveyor->request->depth) / 9;
    swing = clamped(swing, -widest, widest);
    Point aside = right_of(direction_between(way.from, way.to));
    for (int32_t leg = 1; leg < legs; leg++) {
        Length off = unscaled((int64_t)swing * direction_of(angle_normal(180 * half_waves * leg / legs)).x);
        Length along = full / legs * leg + draw_about(surveyor, full / legs / 5);
        line_to(road, on_grid(surveyor->request, point_along(segment_point(way, along, full), aside, off)));
    }
    line_to(road, to);
}

static Area draw_road(Surveyor *surveyor, const Itinerary *way, int32_t freedom)
{
    Area road = piece_of(TERRAIN_ROAD);
    road.width = true_inches(surveyor, 2);
    line_to(&road, way->from);
    if (way->through) {
        Segment straight = *way->through;
        if (distance(way->from, straight.to) < distance(way->from, straight.from))
            straight = (Segment){straight.to, straight.from};
        wander_to(surveyor, &road, straight.from, freedom);
        line_to(&road, straight.to);
    }
    wander_to(surveyor, &road, way->to, freedom);
    if (road.line_count > 1)
        outline_line(&road);
    return road;
}

/* Then it goes over a ridge, and not round. Any other road leaves the middle to the fighting. */
static bool keeps_to_middle(const Surveyor *surveyor)
{
    return is_needed(surveyor, NEED_ROAD_ALONG) || is_hemmed_in(surveyor);
}

/* It has no sharp turn, and meets nothing but where it is meant to. */
static bool road_is_sound(const Surveyor *surveyor, const Area *road, const Itinerary *way)
{
    enum { SHARPEST = 50 };
    for (int32_t index = 0; index + 1 < road->line_count; index++) {
        Segment leg = line_leg(road, index);
        if (index > 0 &&
            magnitude(turn_between(bearing(road->line[index - 1], leg.from), bearing(leg.from, leg.to))) > SHARPEST)
            return false;
        if (way->through && same_point(segment_middle(leg), segment_middle(*way->through)))
            continue;
        Box lane = lane_box(leg, road->width * 3 / 4);
        for_each_piece (other, surveyor->land)
            if (!kind_is_road(other->kind) && !(other->kind == TERRAIN_HILL && keeps_to_middle(surveyor)) &&
                area_obstructs(other, &lane, NULL))
                return false;
    }
    return road->line_count > 1;
}

/* A place on the first or last edge of a road's axis, within `spread` of being straight on from `aim`. */
static Point draw_road_end(Surveyor *surveyor, bool across, bool last, Point aim, int32_t spread_percent)
{
    const GroundRequest *request = surveyor->request;
    Point size = turned_unless(across, (Point){request->width, request->depth});
    Point from = turned_unless(across, aim);
    Length along = last ? size.x : 0;
    Length aside = from.y + draw_about(surveyor, percent_of(lesser(magnitude(along - from.x), size.y), spread_percent));
    Length margin = true_inches(surveyor, 3);
    return on_grid(request, turned_unless(across, (Point){along, clamped(aside, margin, size.y - margin)}));
}

static void lay_bridge_under_road(Surveyor *surveyor)
{
    const Area *water = &surveyor->water;
    Point middle = surveyor->bridge_middle;
    Length half_length = rounded_to(water->width / 2 + surveyor->request->inch, ONE / 2);
    Point half = turned_unless(surveyor->water_is_across, (Point){0, half_length});
    Length width = rounded_to(true_inches(surveyor, water->kind == TERRAIN_DEEP_STREAM ? 4 : 3), ONE / 2);
    Area bridge = piece_along(TERRAIN_BRIDGE, (Point[]){point_minus(middle, half), point_plus(middle, half)}, 2, width);
    lay_piece(surveyor, &bridge, "");
    mark_locality(surveyor, LOCALITY_BRIDGE, middle, fresh_name(surveyor, NAMES_BRIDGE), NULL);
}

static Point draw_waypoint(Surveyor *surveyor, bool across, int32_t attempt)
{
    int32_t sign = draw_sign(surveyor);
    int32_t aside = across                      ? draw_between(surveyor, 0, 4)
                    : keeps_to_middle(surveyor) ? draw_between(surveyor, 0, 10)
                                                : draw_between(surveyor, 6, 20 + attempt);
    int32_t percent = 50 + sign * lesser(aside, 40);
    return across ? (Point){surveyor->request->width / 2, percent_of(surveyor->request->depth, percent)}
                  : (Point){across_span(surveyor, percent), surveyor->request->depth / 2};
}

/* If it does not cross the water, a branch must have room to leave it for the bridge. */
static bool leaves_way_to_bridge(const Surveyor *surveyor, const Area *road, const Itinerary *way)
{
    Length approach = distance(surveyor->bridge.from, surveyor->bridge.to) / 2 + true_inches(surveyor, 3);
    return surveyor->water.line_count == 0 || way->through == &surveyor->bridge ||
           !points_within(line_nearest(road, surveyor->bridge_middle, &(int32_t){0}), surveyor->bridge_middle,
                          approach);
}

static void lay_main_road(Surveyor *surveyor, Itinerary *way)
{
    Area road;
    for (int32_t freedom = ROAD_TRIES; freedom >= 0; freedom--) {
        Point aim = draw_waypoint(surveyor, way->across, ROAD_TRIES - freedom);
        Segment aims = way->through ? *way->through : (Segment){aim, aim};
        int32_t spread = (way->across ? 12 : keeps_to_middle(surveyor) ? 25 : 40) * freedom / ROAD_TRIES;
        way->from = draw_road_end(surveyor, way->across, false, aims.from, spread);
        way->to = draw_road_end(surveyor, way->across, true, aims.to, spread);
        road = draw_road(surveyor, way, freedom);
        if (road_is_sound(surveyor, &road, way) && leaves_way_to_bridge(surveyor, &road, way))
            break;
    }
    surveyor->road = lay_piece(surveyor, &road, "");
    Landscape *land = surveyor->land;
    for (; land->road_count < road.line_count; land->road_count++)
        land->road[land->road_count] = road.line[land->road_count];
}

static bool leaves_squarely(const Surveyor *surveyor, const Area *branch)
{
    enum { SHARPEST = 45 };
    int32_t leg = 0;
    line_nearest(surveyor->road, branch->line[0], &leg);
    Angle heading = bearing(surveyor->road->line[leg], surveyor->road->line[leg + 1]);
    int32_t turn = magnitude(turn_between(heading, bearing(branch->line[0], branch->line[1])));
    return turn >= SHARPEST && turn <= 180 - SHARPEST;
}

/* From a point of the main road to an edge. */
static bool lay_branch(Surveyor *surveyor, Itinerary way, bool to_last_edge)
{
    Point aim = !way.through ? way.from : to_last_edge ? way.through->to : way.through->from;
    for (int32_t freedom = ROAD_TRIES; freedom >= 0; freedom--) {
        way.to = draw_road_end(surveyor, way.across, to_last_edge, aim, 35 * freedom / ROAD_TRIES);
        Area road = draw_road(surveyor, &way, freedom);
        if (road_is_sound(surveyor, &road, &way) && (leaves_squarely(surveyor, &road) || (way.through && freedom == 0)))
            return lay_piece(surveyor, &road, "");
    }
    return false;
}

static void lay_side_roads(Surveyor *surveyor, bool across, bool to_bridge)
{
    int32_t leg = 0;
    Angle heading = 0;
    int32_t sign = draw_sign(surveyor);
    int32_t aside = surveyor->water_is_across ? draw_between(surveyor, 20, 26) : draw_between(surveyor, 0, 14);
    int32_t percent = to_bridge ? surveyor->bridge_middle.y / (surveyor->request->depth / 100) : 50 + sign * aside;
    Point near = point_on_line(surveyor->road, percent, &heading);
    near.y = to_bridge ? surveyor->bridge_middle.y : near.y;
    Itinerary way = {across, on_grid(surveyor->request, line_nearest(surveyor->road, near, &leg)),
                     .through = to_bridge ? &surveyor->bridge : NULL};
    bool to_last_edge = to_bridge ? surveyor->left == 0 : draw_chance(surveyor, 50);
    if (!lay_branch(surveyor, way, to_last_edge))
        return;
    if (to_bridge)
        lay_bridge_under_road(surveyor);
    way.through = NULL;
    bool goes_on = draw_chance(surveyor, surveyor->kind->side_road / 2) && lay_branch(surveyor, way, !to_last_edge);
    mark_locality(surveyor, LOCALITY_CROSSROADS, way.from, goes_on ? _("The crossroads") : _("The fork in the road"),
                  NULL);
}

void lay_roads(Surveyor *surveyor)
{
    bool has_water = surveyor->water.line_count > 0;
    bool has_town = is_needed(surveyor, NEED_TOWN);
    bool must_run_along = has_town || surveyor->water_is_across || is_needed(surveyor, NEED_ROAD_ALONG);
    Itinerary way = {.across = !must_run_along &&
                               (is_needed(surveyor, NEED_ROAD_ACROSS) ||
                                draw_chance(surveyor, has_water ? 40 : lesser(surveyor->kind->side_road, 30)))};
    bool meets_water = has_water && way.across != surveyor->water_is_across;
    way.through = has_town ? &surveyor->street : meets_water ? &surveyor->bridge : NULL;
    lay_main_road(surveyor, &way);
    if (meets_water)
        lay_bridge_under_road(surveyor);
    bool to_bridge = has_water && !meets_water;
    if (to_bridge || (!is_needed(surveyor, NEED_COVER) && draw_chance(surveyor, surveyor->kind->side_road)))
        lay_side_roads(surveyor, !way.across, to_bridge);
}
