/* Sets out a column on the road, and an ambush beside it. */
#include "studies/generate/mission/composition.h"

#include "engine/battle/deployment.h"
#include "engine/battle/presence.h"
#include "engine/battle/troops.h"
#include "engine/field/sight.h"

enum { EAST = 90 };

static Length on_grid(const Composition *composition, Length length)
{
    Length step = inches(composition, 1);
    return (length + step / 2) / step * step;
}

Point road_point(const Composition *composition, Length x)
{
    const Landscape *landscape = composition->landscape;
    const Point *to = &landscape->road[1];
    while (to + 1 < landscape->road + landscape->road_count && to->x < x)
        to++;
    Length span = greater(to->x - to[-1].x, 1);
    Point point = segment_point((Segment){to[-1], *to}, clamped(x - to[-1].x, 0, span), span);
    return (Point){on_grid(composition, point.x), on_grid(composition, point.y)};
}

typedef bool Suits(const Battle *battle, const Unit *unit, Point place);

static bool is_firm(const Battle *battle, const Unit *unit, Point place)
{
    (void)unit;
    for_each_area (area, &battle->field)
        if ((area->ground.going >= GOING_DIFFICULT || area->ground.walled) && area_contains(area, place))
            return false;
    return true;
}

static bool is_hiding_place(const Battle *battle, const Unit *unit, Point place)
{
    return hiding_place_at(&battle->field, place, unit->build.man_sized) != NULL;
}

/* At the nearest point of the grid within `reach` inches that suits the unit and has room. False if there is none. */
static bool place_near(Composition *composition, UnitId id, Point wish, Angle facing, int32_t reach, Suits *suits)
{
    Battle *battle = &composition->loaded->opening;
    const Unit *unit = &battle->units[id];
    Surroundings around;
    gather_about(umpire_view(battle), id, wish, inches(composition, 2 * reach) + unit->box.radius, true, &around);
    Box best;
    int32_t least = reach * reach + 1;
    for (int32_t ring = 0; ring * ring < least; ring++) {
        for (int32_t north = -ring; north <= ring; north++) {
            for (int32_t east = -ring; east <= ring; east += magnitude(north) == ring ? 1 : 2 * ring) {
                Point place = {on_grid(composition, wish.x) + inches(composition, east),
                               on_grid(composition, wish.y) + inches(composition, north)};
                Box box = box_moved(&unit->box, place, facing);
                if (north * north + east * east < least && suits(battle, unit, place) && spot_is_free(&around, &box)) {
                    least = north * north + east * east;
                    best = box;
                }
            }
        }
    }
    if (least > reach * reach)
        return false;
    set_status(battle, id, STATUS_STEADY);
    place_unit(battle, id, &best);
    json_object_update_new(unit_entry(composition, id),
                           json_pack("{sosi}", "at", json_of_point(best.centre), "facing", facing));
    return true;
}

/* One that finds no room at all is left to deploy. */
static void place_in_the_open(Composition *composition, UnitId id, Point wish, Angle facing)
{
    enum { FURTHEST = 24 };
    place_near(composition, id, wish, facing, FURTHEST, is_firm);
}

/* The column. */

/* Horse ride ahead, and machines follow. */
static int32_t order_of_march(const Unit *unit)
{
    static const int32_t ORDER[TROOP_TYPE_COUNT] = {
        [TROOPS_LIGHT_HORSE] = 0, [TROOPS_HORSE] = 1,   [TROOPS_LIGHT_FOOT] = 2,
        [TROOPS_MONSTERS] = 3,    [TROOPS_FORMED] = 4,  [TROOPS_CHARACTER] = 5,
        [TROOPS_SHOOTERS] = 6,    [TROOPS_MACHINE] = 7, [TROOPS_BAGGAGE] = 8};
    return ORDER[troop_type(unit)];
}

static UnitId next_in_column(const Battle *battle, int32_t side, const bool *is_placed)
{
    UnitId next = NO_UNIT;
    for_each_of_side (id, battle, side)
        if (awaits_deployment(&battle->units[id]) && !is_placed[id] &&
            (next == NO_UNIT || order_of_march(&battle->units[id]) < order_of_march(&battle->units[next])))
            next = id;
    return next;
}

/* From `head` westward, `aside` to the north of the road. A file that reaches `tail` goes on in another beside it. */
static void place_column(Composition *composition, Length head, Length tail, Length aside)
{
    enum { BETWEEN_FILES = 6 };
    const Battle *battle = &composition->loaded->opening;
    bool is_placed[MAX_UNITS] = {0};
    Length x = head;
    int32_t file = 0;
    for (UnitId id; (id = next_in_column(battle, composition->setup->defender, is_placed)) != NO_UNIT;) {
        Length depth = battle->units[id].build.depth;
        if (x - depth < tail) {
            x = head;
            file = file > 0 ? -file : 1 - file;
        }
        Point place = road_point(composition, x - depth / 2);
        place.y += aside + inches(composition, file * BETWEEN_FILES);
        place_in_the_open(composition, id, place, EAST);
        is_placed[id] = true;
        x -= depth + inches(composition, 2);
    }
}

/* The convoy starts so far from the east edge that it can be stopped for a turn or two and still get there. Its escort
 * marches beside and before it, on the side toward the enemy. */
static void place_convoy(Composition *composition)
{
    enum { MARCHING_PERCENT = 70, HEAD_START = 8, ESCORT_AHEAD = 20, ESCORT_ASIDE = 5 };
    const Battle *battle = &composition->loaded->opening;
    const MissionSetup *setup = composition->setup;
    const FieldRuleset *field = setup->ruleset->field;
    Length pace = field->pace_length(battle, composition->convoy, field->runs_only_to_charge ? PACE_MARCH : PACE_RUN);
    Length way = (Length)MIN((int64_t)pace * composition->turns * MARCHING_PERCENT / 100, battle->field.width * 3 / 4);
    Length x = battle->field.width - way + inches(composition, by_favour(setup, setup->defender, HEAD_START));
    x = clamped(x, inches(composition, 4), battle->field.width * 2 / 3);
    place_in_the_open(composition, composition->convoy, road_point(composition, x), EAST);
    place_column(composition, x + inches(composition, ESCORT_AHEAD), greater(x - inches(composition, 10), 0),
                 inches(composition, setup->defender == 0 ? ESCORT_ASIDE : -ESCORT_ASIDE));
}

/* The ambush. */

Length ambush_middle(const Composition *composition)
{
    Centroid middle = {0};
    const Site *cover = NULL;
    for (int32_t index = 0; (cover = landscape_site(composition->landscape, SITE_COVER, index)); index++)
        centroid_add(&middle, cover->at, 1);
    return centroid_point(&middle).x;
}

static int32_t count_covers(const Landscape *landscape)
{
    int32_t count = 0;
    while (landscape_site(landscape, SITE_COVER, count))
        count++;
    return count;
}

/* Foot hide just inside the edge of the cover. The rest, and any who find no room there, wait behind it. */
static void place_ambusher(Composition *composition, UnitId id, int32_t first_cover)
{
    enum { INSIDE = 2, BEHIND = 3, ALONG = 6 };
    const Unit *unit = &composition->loaded->opening.units[id];
    int32_t covers = count_covers(composition->landscape);
    for (int32_t tried = 0; tried <= covers; tried++) {
        const Site *cover = landscape_site(composition->landscape, SITE_COVER, (first_cover + tried) % covers);
        int32_t away = cover->at.y > road_point(composition, cover->at.x).y ? 1 : -1;
        Angle facing = away > 0 ? 180 : 0;
        Point front = {cover->at.x, cover->at.y - away * (cover->half_depth - inches(composition, INSIDE))};
        Point rear = {cover->at.x, cover->at.y + away * (cover->half_depth + inches(composition, BEHIND))};
        if (tried == covers || !unit->build.infantry) {
            place_in_the_open(composition, id, rear, facing);
            return;
        }
        if (place_near(composition, id, front, facing, ALONG, is_hiding_place)) {
            if (unit_key(composition->setup->ruleset, "hidden"))
                json_object_set_new(unit_entry(composition, id), "hidden", json_true());
            return;
        }
    }
}

static void place_ambush(Composition *composition)
{
    enum { HEAD_BEYOND = 8, WARNING = 8 };
    const Battle *battle = &composition->loaded->opening;
    const MissionSetup *setup = composition->setup;
    /* The less of the column has entered the trap, the more of it has time to form. */
    Length head =
        ambush_middle(composition) + inches(composition, HEAD_BEYOND - by_favour(setup, setup->defender, WARNING));
    place_column(composition, head, inches(composition, 1), 0);
    int32_t placed = 0;
    for_each_of_side (id, battle, attacker_of(composition))
        if (awaits_deployment(&battle->units[id]))
            place_ambusher(composition, id, placed++);
}

void place_units(Composition *composition)
{
    if (composition->setup->mission == MISSION_CONVOY)
        place_convoy(composition);
    if (composition->setup->mission == MISSION_AMBUSH)
        place_ambush(composition);
}
