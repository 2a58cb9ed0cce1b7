/* What the sides play for. */
#include "studies/generate/mission/blueprint.h"

#include "engine/battle/deployment.h"
#include "engine/wording/translate.h"

static const char *side_name_of(const Blueprint *blueprint, int32_t side)
{
    return blueprint->loaded->scenario.sides[side].name;
}

static void append_to(json_t *draft, const char *list, json_t *item)
{
    if (!json_object_get(draft, list))
        json_object_set_new(draft, list, json_array());
    json_array_append_new(json_object_get(draft, list), item);
}

/* Ground that a side begins with is worth more as the tilt favours it. Aid can make it worth nearly an army, or next
 * to nothing. `holder` is NO_SIDE for ground between the armies. */
static int32_t stakes_of(const Blueprint *blueprint, int32_t holder)
{
    enum { SWING_PERCENT = 60, LEAST_PERCENT = 10, PERCENT_FOR_AID = 2 };
    const MissionSetup *setup = blueprint->setup;
    const Battle *battle = &blueprint->loaded->opening;
    int64_t army = greater(side_points(battle, 0), side_points(battle, 1));
    int32_t percent = 100;
    if (holder != NO_SIDE && setup->mission == MISSION_PITCHED_BATTLE)
        percent = PERCENT_FOR_AID * aid_for(setup, holder); /* at first, the fieldworks are nearly aid enough */
    else if (holder != NO_SIDE)
        percent += by_favour(setup, holder, SWING_PERCENT) + aid_for(setup, holder) - aid_for(setup, !holder) / 2;
    return (int32_t)MIN(army * blueprint->terms->stakes * greater(percent, LEAST_PERCENT) / 100 / 100, 1000000);
}

static void add_objective(const Blueprint *blueprint, const char *name, Point near, int32_t points)
{
    enum { ROUND = 5 };
    Point at = landscape_open_ground(blueprint->landscape, near, inches(blueprint, 1));
    int32_t rounded = points < 4 * ROUND ? greater(points, 1) : (points + ROUND / 2) / ROUND * ROUND;
    append_to(blueprint->draft, "objectives",
              json_pack("{sssosi}", "name", name, "at", json_of_point(at), "points", rounded));
}

/* So many inches from a point toward a side's own edge. */
static Point toward_side(const Blueprint *blueprint, Point from, int32_t side, int32_t count)
{
    Point moved = {from.x, from.y + inches(blueprint, side == 0 ? -count : count)};
    return nearest_on_field(&blueprint->loaded->scenario.field, moved);
}

/* The three are moved in turn, so that a step of tilt moves one of them by an inch. Behind fieldworks they draw
 * together, so that a small army can cover them, and lie too far back to be disputed from outside. */
static void aim_at_landmarks(const Blueprint *blueprint)
{
    enum { LANDMARKS = 3, FURTHEST = 7, BEHIND_THE_FIELDWORKS = 7 };
    const Landscape *landscape = blueprint->landscape;
    int32_t steps = by_favour(blueprint->setup, 0, LANDMARKS * FURTHEST);
    int32_t entrenched = blueprint->entrenched;
    for (int32_t index = 0; index < LANDMARKS; index++) {
        const Locality *landmark = landscape_locality(landscape, LOCALITY_LANDMARK, index);
        Point at = toward_side(blueprint, landmark->at, steps < 0, (magnitude(steps) + index) / LANDMARKS);
        if (entrenched != NO_SIDE) {
            Point front = {(landmark->at.x + landscape_locality(landscape, LOCALITY_LANDMARK, 1)->at.x) / 2,
                           landscape->request.depth / 4 * (entrenched == 0 ? 1 : 3)};
            at = toward_side(blueprint, front, entrenched, BEHIND_THE_FIELDWORKS);
        }
        add_objective(blueprint, landmark->name, at, stakes_of(blueprint, entrenched) / LANDMARKS);
    }
}

/* They lie so far back that nobody disputes them from the foot of the slope. */
static void aim_at_ridge(const Blueprint *blueprint)
{
    enum { BEHIND_THE_MIDDLE = 3 };
    const Locality *ridge = landscape_locality(blueprint->landscape, LOCALITY_RIDGE, 0);
    int32_t stakes = stakes_of(blueprint, blueprint->setup->defender);
    Length aside = ridge->half_width * 3 / 5;
    Point crest = toward_side(blueprint, ridge->at, blueprint->setup->defender, BEHIND_THE_MIDDLE);
    add_objective(blueprint, _("The western spur"), (Point){crest.x - aside, crest.y}, stakes / 4);
    add_objective(blueprint, _("The summit"), crest, stakes / 2);
    add_objective(blueprint, _("The eastern spur"), (Point){crest.x + aside, crest.y}, stakes / 4);
}

/* It lies so far behind its crossing that only a unit that is over the river can reach it. */
static void aim_at_landing(const Blueprint *blueprint, const char *name, const Locality *crossing, int32_t points)
{
    enum { INLAND = 8, FURTHEST_PERCENT = 29 };
    int32_t defender = blueprint->setup->defender;
    Length depth = blueprint->landscape->request.depth;
    Length furthest = depth / 100 * FURTHEST_PERCENT;
    Point at = toward_side(blueprint, crossing->at, defender, INLAND);
    at.y = defender == 0 ? lesser(at.y, furthest) : greater(at.y, depth - furthest);
    add_objective(blueprint, name, at, points);
}

/* The bridge, and a ford on each side of it. */
static void aim_at_crossings(const Blueprint *blueprint)
{
    const Locality *bridge = landscape_locality(blueprint->landscape, LOCALITY_BRIDGE, 0);
    const Locality *fords[2] = {0};
    const Locality *ford = NULL;
    for (int32_t index = 0; (ford = landscape_locality(blueprint->landscape, LOCALITY_FORD, index)); index++)
        fords[ford->at.x > bridge->at.x] = ford;
    int32_t points = stakes_of(blueprint, blueprint->setup->defender) / (fords[0] && fords[1] ? 3 : 2);
    if (fords[0])
        aim_at_landing(blueprint, _("The western landing"), fords[0], points);
    aim_at_landing(blueprint, _("The bridgehead"), bridge, points);
    if (fords[1])
        aim_at_landing(blueprint, _("The eastern landing"), fords[1], points);
}

/* The attacker wins at once by holding it, and otherwise it counts as any objective does. */
static void aim_at_prize(const Blueprint *blueprint, const char *name, Point at)
{
    enum { TURNS_TO_HOLD = 2 };
    add_objective(blueprint, name, at, stakes_of(blueprint, blueprint->setup->defender));
    append_to(blueprint->draft, "victory",
              json_pack("{sssssi}", "side", side_name_of(blueprint, attacker_of(blueprint)), "hold", name, "turns",
                        TURNS_TO_HOLD));
}

static void aim_at_road_home(const Blueprint *blueprint)
{
    enum { FROM_THE_EDGE = 4 };
    const Landscape *landscape = blueprint->landscape;
    int32_t defender = blueprint->setup->defender;
    Point end = landscape->road[defender == 0 ? 0 : landscape->road_count - 1];
    aim_at_prize(blueprint, _("The road home"), toward_side(blueprint, end, !defender, FROM_THE_EDGE));
}

/* If the convoy neither gets away nor is destroyed, whoever bars the road has the better of it. */
static void aim_at_convoy(const Blueprint *blueprint)
{
    const Scenario *scenario = &blueprint->loaded->scenario;
    const char *convoy = blueprint->loaded->opening.units[blueprint->convoy].name;
    json_object_set_new(unit_entry(blueprint, blueprint->convoy), "name", json_string(convoy));
    add_objective(blueprint, _("The road east"), road_point(blueprint, scenario->field.width * 3 / 4),
                  stakes_of(blueprint, NO_SIDE));
    append_to(blueprint->draft, "victory",
              json_pack("{ssssss}", "side", side_name_of(blueprint, blueprint->setup->defender), "leave",
                        EDGE_NAMES[EDGE_EAST], "unit", convoy));
    append_to(blueprint->draft, "victory",
              json_pack("{ssss}", "side", side_name_of(blueprint, attacker_of(blueprint)), "kill", convoy));
}

/* Aid for the column brings the objective back into its midst, and makes it dearer. */
static void aim_at_road_ahead(const Blueprint *blueprint)
{
    enum { BEYOND_THE_AMBUSH = 6, MOST_SHIFT = 16 };
    int32_t defender = blueprint->setup->defender;
    int32_t aid = aid_for(blueprint->setup, defender);
    Length x = ambush_middle(blueprint) + inches(blueprint, BEYOND_THE_AMBUSH - MOST_SHIFT * aid / MOST_TILT);
    add_objective(blueprint, _("The road east"), road_point(blueprint, x),
                  stakes_of(blueprint, aid > 0 ? defender : NO_SIDE));
}

static void set_objectives(const Blueprint *blueprint)
{
    switch (blueprint->setup->mission) {
    case MISSION_HOLD_THE_RIDGE:
        aim_at_ridge(blueprint);
        break;
    case MISSION_RIVER_CROSSING:
        aim_at_crossings(blueprint);
        break;
    case MISSION_AMBUSH:
        aim_at_road_ahead(blueprint);
        break;
    case MISSION_REARGUARD:
        aim_at_road_home(blueprint);
        break;
    case MISSION_CONVOY:
        aim_at_convoy(blueprint);
        break;
    case MISSION_SIEGE:
        aim_at_prize(blueprint, _("The market"), landscape_locality(blueprint->landscape, LOCALITY_MARKET, 0)->at);
        break;
    default:
        aim_at_landmarks(blueprint);
    }
}

void set_aims(Blueprint *blueprint)
{
    set_objectives(blueprint);
    for (int32_t side = 0; side < SIDES; side++) {
        Intent intent = cast_terms(blueprint->setup, side)->intent;
        if (intent != INTENT_NONE)
            json_object_set_new(side_entry(blueprint, side), "plan", json_string(INTENT_NAMES[intent]));
    }
    if (blueprint->terms->first != CAST_COUNT) {
        int32_t first = blueprint->terms->first == CAST_DEFENDER ? blueprint->setup->defender : attacker_of(blueprint);
        json_object_set_new(blueprint->draft, "first_turn", json_string(side_name_of(blueprint, first)));
    }
}
