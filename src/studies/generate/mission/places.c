/* Sets out a column on the road, and an ambush beside it. */
#include "studies/generate/mission/blueprint.h"

#include "engine/battle/deployment.h"
#include "engine/battle/presence.h"
#include "engine/battle/troops.h"
#include "engine/field/sight.h"

enum { EAST = 90 };

static Length on_grid(const Blueprint *blueprint, Length length)
{
    Length step = inches(blueprint, 1);
    return (length + step / 2) / step * step;
}

Point road_point(const Blueprint *blueprint, Length x)
{
    const Landscape *landscape = blueprint->landscape;
    const Point *to = &landscape->road[1];
    while (to + 1 < landscape->road + landscape->road_count && to->x < x)
        to++;
    Length span = greater(to->x - to[-1].x, 1);
    Point point = segment_point((Segment){to[-1], *to}, clamped(x - to[-1].x, 0, span), span);
    return (Point){on_grid(blueprint, point.x), on_grid(blueprint, point.y)};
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
static bool place_near(Blueprint *blueprint, UnitId id, Point wish, Angle facing, int32_t reach, Suits *suits)
{
    Battle *battle = &blueprint->loaded->opening;
    const Unit *unit = &battle->units[id];
    Surroundings around;
    gather_about(umpire_view(battle), id, wish, inches(blueprint, 2 * reach) + unit->box.radius, true, &around);
    Box best = unit->box;
    int32_t least = reach * reach + 1;
    for (int32_t ring = 0; ring * ring < least; ring++) {
        for (int32_t north = -ring; north <= ring; north++) {
            for (int32_t east = -ring; east <= ring; east += magnitude(north) == ring ? 1 : 2 * ring) {
                Point place = {on_grid(blueprint, wish.x) + inches(blueprint, east),
                               on_grid(blueprint, wish.y) + inches(blueprint, north)};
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
    json_object_update_new(unit_entry(blueprint, id),
                           json_pack("{sosi}", "at", json_of_point(best.centre), "facing", facing));
    return true;
}

/* One that finds no room at all is left to deploy. */
static void place_in_the_open(Blueprint *blueprint, UnitId id, Point wish, Angle facing)
{
    enum { FURTHEST = 24 };
    if (place_near(blueprint, id, wish, facing, FURTHEST, is_firm))
        json_object_del(unit_entry(blueprint, id), "hidden");
}

/* The column. */

/* Horse ride ahead, and machines follow. */
static int32_t order_of_march(const Unit *unit)
{
    static const int32_t ORDER[TROOP_TYPE_COUNT] = {
        [TROOPS_LIGHT_HORSE] = 0, [TROOPS_HORSE] = 1,     [TROOPS_LIGHT_FOOT] = 2,
        [TROOPS_MONSTERS] = 3,    [TROOPS_CHARACTER] = 4, [TROOPS_FORMED] = 5,
        [TROOPS_SHOOTERS] = 6,    [TROOPS_MACHINE] = 7,   [TROOPS_BAGGAGE] = 8};
    return ORDER[troop_type(unit)];
}

static UnitId next_in_column(const Battle *battle, int32_t side, const bool *apart)
{
    UnitId next = NO_UNIT;
    for_each_of_side (id, battle, side)
        if (awaits_deployment(&battle->units[id]) && !apart[id] &&
            (next == NO_UNIT || order_of_march(&battle->units[id]) < order_of_march(&battle->units[next])))
            next = id;
    return next;
}

/* A point of the road, or of a file so many to the side of it that is nearer the defender's own edge. */
static Point in_file(const Blueprint *blueprint, Length x, int32_t file)
{
    enum { BETWEEN_FILES = 5 };
    Point point = road_point(blueprint, x);
    point.y += inches(blueprint, file * (blueprint->setup->defender == 0 ? -BETWEEN_FILES : BETWEEN_FILES));
    return point;
}

/* From `head` westward, but for the units that are `apart`. A file that reaches `tail` goes on in another. Returns how
 * many files it took. */
static int32_t place_column(Blueprint *blueprint, Length head, Length tail, bool apart[MAX_UNITS])
{
    const Battle *battle = &blueprint->loaded->opening;
    Length x = head;
    int32_t file = 0;
    for (UnitId id; (id = next_in_column(battle, blueprint->setup->defender, apart)) != NO_UNIT;) {
        Length depth = battle->units[id].build.depth;
        if (x - depth < tail && x < head) {
            x = head;
            file++;
        }
        place_in_the_open(blueprint, id, in_file(blueprint, x - depth / 2, file), EAST);
        apart[id] = true;
        x -= depth + inches(blueprint, 1);
    }
    return file + 1;
}

/* The cheapest regiment that can keep up with the convoy, if the army has two others. */
static UnitId choose_guard(const Blueprint *blueprint)
{
    const Battle *battle = &blueprint->loaded->opening;
    UnitId cheapest = NO_UNIT;
    int32_t regiments = 0;
    for_each_of_side (id, battle, blueprint->setup->defender) {
        const Unit *unit = &battle->units[id];
        if (id == blueprint->convoy || !awaits_deployment(unit) || !is_field_unit(unit))
            continue;
        regiments++;
        if (!fights_from_afar(unit) && !unit->build.rash && !unit->build.general && unit->guest_count == 0 &&
            unit->build.reach >= battle->units[blueprint->convoy].build.reach &&
            (cheapest == NO_UNIT || unit->points < battle->units[cheapest].points))
            cheapest = id;
    }
    return regiments > 2 && battle->ruleset->dealer ? cheapest : NO_UNIT;
}

/* The convoy starts so far from the east edge that it can be stopped for a turn or two and still get there. Its escort
 * has the road, between it and the enemy, and one regiment follows it: from a list, with a guard's card. */
static void place_convoy(Blueprint *blueprint)
{
    enum { MARCHING_PERCENT = 62, MOST_SHIFT = 24, ESCORT_AHEAD = 16, ESCORT_BEHIND = 20, GUARD_BEHIND = 5 };
    const Battle *battle = &blueprint->loaded->opening;
    const MissionSetup *setup = blueprint->setup;
    const FieldRuleset *field = setup->ruleset->field;
    Length pace = field->pace_length(battle, blueprint->convoy, field->runs_only_to_charge ? PACE_MARCH : PACE_RUN);
    Length way = (Length)MIN((int64_t)pace * blueprint->turns * MARCHING_PERCENT / 100, battle->field.width * 3 / 4);
    int32_t aid = aid_for(setup, setup->defender) - aid_for(setup, attacker_of(blueprint));
    Length x = battle->field.width - way + inches(blueprint, MOST_SHIFT * aid / MOST_TILT);
    x = clamped(x, inches(blueprint, 4), battle->field.width * 2 / 3);

    bool apart[MAX_UNITS] = {0};
    UnitId guard = choose_guard(blueprint);
    apart[blueprint->convoy] = apart[guard == NO_UNIT ? blueprint->convoy : guard] = true;
    int32_t files = place_column(blueprint, x + inches(blueprint, ESCORT_AHEAD),
                                 greater(x - inches(blueprint, ESCORT_BEHIND), 0), apart);
    place_in_the_open(blueprint, blueprint->convoy, in_file(blueprint, x, files), EAST);
    if (guard == NO_UNIT)
        return;
    place_in_the_open(blueprint, guard, in_file(blueprint, x - inches(blueprint, GUARD_BEHIND), files), EAST);
    if (!setup->is_own[setup->defender])
        json_object_set_new(unit_entry(blueprint, guard), "card", json_string("3C"));
}

/* The ambush. */

Length ambush_middle(const Blueprint *blueprint)
{
    Centroid middle = {0};
    const Locality *cover = NULL;
    for (int32_t index = 0; (cover = landscape_locality(blueprint->landscape, LOCALITY_COVER, index)); index++)
        centroid_add(&middle, cover->at, 1);
    return middle.weight > 0 ? centroid_point(&middle).x : blueprint->landscape->request.width / 2;
}

static int32_t count_covers(const Landscape *landscape)
{
    int32_t count = 0;
    while (landscape_locality(landscape, LOCALITY_COVER, count))
        count++;
    return count;
}

/* Regiments of foot hide just inside the edge of the cover. The rest, and any who find no room there, wait behind it.
 */
static void place_ambusher(Blueprint *blueprint, UnitId id, int32_t first_cover)
{
    enum { INSIDE = 2, BEHIND = 3, ALONG = 6 };
    const Unit *unit = &blueprint->loaded->opening.units[id];
    int32_t covers = count_covers(blueprint->landscape);
    for (int32_t tried = 0; tried <= covers && covers > 0; tried++) {
        const Locality *cover =
            landscape_locality(blueprint->landscape, LOCALITY_COVER, (first_cover + tried) % covers);
        int32_t away = cover->at.y > road_point(blueprint, cover->at.x).y ? 1 : -1;
        Angle facing = away > 0 ? 180 : 0;
        Point front = {cover->at.x, cover->at.y - away * (cover->half_depth - inches(blueprint, INSIDE))};
        Point rear = {cover->at.x, cover->at.y + away * (cover->half_depth + inches(blueprint, BEHIND))};
        if (tried == covers || !unit->build.infantry || !is_field_unit(unit)) {
            place_in_the_open(blueprint, id, rear, facing);
            return;
        }
        if (place_near(blueprint, id, front, facing, ALONG, is_hiding_place)) {
            if (unit_key(blueprint->setup->ruleset, "hidden"))
                json_object_set_new(unit_entry(blueprint, id), "hidden", json_true());
            return;
        }
    }
}

static void place_ambush(Blueprint *blueprint)
{
    enum { HEAD_BEYOND = 8 };
    const Battle *battle = &blueprint->loaded->opening;
    Length head = ambush_middle(blueprint) + inches(blueprint, HEAD_BEYOND);
    place_column(blueprint, head, inches(blueprint, 1), (bool[MAX_UNITS]){0});
    int32_t placed = 0;
    for_each_of_side (id, battle, attacker_of(blueprint))
        if (awaits_deployment(&battle->units[id]))
            place_ambusher(blueprint, id, placed++);
}

void place_units(Blueprint *blueprint)
{
    if (blueprint->setup->mission == MISSION_CONVOY)
        place_convoy(blueprint);
    if (blueprint->setup->mission == MISSION_AMBUSH)
        place_ambush(blueprint);
}
