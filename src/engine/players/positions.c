/* Where to stand: finding cover and moving into it, and deploying. */
#include "engine/battle/deployment.h"
#include "engine/battle/move.h"
#include "engine/battle/sight.h"
#include "engine/field/sight.h"
#include "engine/players/tactics.h"

/* Where in an area to stand so as to see out toward a point. */
static Point lookout_in(const Area *area, const Box *box, Point toward)
{
    Segment inward = {area_nearest(area, toward), area_middle(area)};
    return segment_point(inward, box->half_depth, greater(distance(inward.from, inward.to), 1));
}

static bool gives_cover_within(const Area *area, const Unit *unit, Length reach)
{
    return area->ground.cover != COVER_NONE && !ground_is_closed(&area->ground, unit->build.infantry) &&
           area_may_meet(area, (Segment){unit->box.centre, unit->box.centre}, reach);
}

/* The nearest lookout within two runs that is no further than `within` from the enemy. */
static bool find_cover(const Situation *situation, Point enemy, Length within, Point *spot)
{
    const Unit *unit = situation->unit;
    Length least = 2 * pace_of(situation, situation->id, PACE_RUN);
    bool found = false;
    for_each_area (area, &situation->view.battle->scenario->field) {
        if (!gives_cover_within(area, unit, least))
            continue;
        Point lookout = lookout_in(area, &unit->box, enemy);
        if (distance(unit->box.centre, lookout) < least && points_within(lookout, enemy, within)) {
            least = distance(unit->box.centre, lookout);
            *spot = lookout;
            found = true;
        }
    }
    return found;
}

bool take_cover(const Situation *situation, UnitId enemy, Order *order)
{
    Point spot;
    if (situation->unit->hidden)
        return false;
    return find_cover(situation, enemy_position(situation, enemy), FAR_AWAY, &spot)
               ? go_to(situation, spot, PACE_NONE, order)
               : face_the_enemy(situation, order);
}

bool advance_in_cover(const Situation *situation, UnitId enemy, Order *order)
{
    const Box *box = &situation->unit->box;
    Point goal = enemy_position(situation, enemy);
    find_cover(situation, goal, greater(distance(box->centre, goal) - 2 * box->radius, 0), &goal);
    return go_to(situation, goal, PACE_MARCH, order);
}

static bool is_in_cover(const Situation *situation, const Box *box, Point enemy)
{
    return cover_from(&situation->view.battle->scenario->field, box, enemy, measure(situation, ONE)) != COVER_NONE;
}

static bool has_target_from(const Situation *situation, const Box *box)
{
    const Scenario *scenario = situation->view.battle->scenario;
    Viewpoint there = {box, elevation_at(&scenario->field, box->centre)};
    for_each_enemy (id, situation->view, situation->unit->side) {
        const Unit *enemy = &situation->view.battle->units[id];
        if (!is_engaged(enemy) && boxes_within(box, &enemy->box, situation->unit->build.range) &&
            sight_is_clear(&scenario->field, there, (Viewpoint){&enemy->box, enemy->elevation},
                           measure(situation, scenario->field_rules->dense_sight)))
            return true;
    }
    return false;
}

/* A move into cover, and how far from the target's bearing it leaves the unit facing. */
typedef struct Dash {
    Order order;
    int32_t askew;
} Dash;

enum { NO_DASH = 360 };

/* The way is planned, since turns and the ground may eat the move. */
static void try_dash(const Situation *situation, const Box *target, Point spot, Pace pace, Dash *best)
{
    Order order = {ORDER_MOVE,   situation->id, .to = spot, .facing = bearing(spot, target->centre),
                   .pace = pace, .turns = true};
    MoveRequest request = move_request_of(situation->view.battle, &order);
    Move move;
    plan_move(situation->view, situation->id, &request, &move);
    int32_t askew = angle_off_front(&move.end, target);
    if (askew < best->askew && is_in_cover(situation, &move.end, target->centre) &&
        has_target_from(situation, &move.end))
        *best = (Dash){order, askew};
}

/* It tries each area's near side, its side toward the enemy, and a place between. It runs only if no march gets it
 * there, since a march may leave it a shot. */
bool take_cover_in_range(const Situation *situation, UnitId enemy, Order *order)
{
    const Unit *unit = situation->unit;
    const Box *target = &situation->view.battle->units[enemy].box;
    if (unit->hidden || is_in_cover(situation, &unit->box, target->centre))
        return false;
    Dash best = {.askew = NO_DASH};
    for (Pace pace = PACE_MARCH; pace <= PACE_RUN && best.askew == NO_DASH; pace++) {
        Length reach = pace_of(situation, situation->id, pace);
        Point ahead = point_along(unit->box.centre, direction_between(unit->box.centre, target->centre), reach / 3);
        const Point towards[] = {unit->box.centre, ahead, target->centre};
        for_each_area (area, &situation->view.battle->scenario->field)
            for (int index = 0; index < COUNT_OF(towards) && gives_cover_within(area, unit, reach); index++)
                try_dash(situation, target, lookout_in(area, &unit->box, towards[index]), pace, &best);
    }
    *order = best.order;
    return best.askew != NO_DASH;
}

/* The place in its deployment zone that gives cover, or hides a hidden unit, nearest to a point. */
static bool find_shelter(const Situation *situation, Point toward, Point *spot)
{
    Segment zone = deployment_zone(situation->view.battle, situation->id);
    const Unit *unit = situation->unit;
    int64_t least = INT64_MAX;
    for_each_area (area, &situation->view.battle->scenario->field) {
        bool serves =
            unit->hidden ? ground_can_hide(&area->ground, unit->build.man_sized) : area->ground.cover != COVER_NONE;
        Point wish = lookout_in(area, &unit->box, toward);
        wish.y = clamped(wish.y, zone.from.y, zone.to.y);
        Box free;
        if (serves && !ground_is_closed(&area->ground, unit->build.infantry) &&
            distance_squared(wish, toward) < least && deployment_spot(situation->view, situation->id, wish, &free) &&
            area_contains(area, free.centre)) {
            least = distance_squared(wish, toward);
            *spot = free.centre;
        }
    }
    return least != INT64_MAX;
}

/* The usual way to deploy an army. */

int32_t line_up_rank(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    if (battle->roles[id].ward != NO_UNIT)
        return 3;
    return unit->build.figure == FIGURE_HORSE ? 2 : unit->build.range > 0;
}

int32_t foremost_first(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    return unit->side == 0 ? -unit->box.centre.y : unit->box.centre.y;
}

/* The next place outward in the front line, on whichever wing is shorter. A full line starts another behind it. */
static Point place_in_line(const Situation *situation, Point centre, int32_t forward)
{
    const Battle *battle = situation->view.battle;
    const Box *box = &situation->unit->box;
    for (Point row = centre; field_contains(&battle->scenario->field, row); row.y -= forward * 4 * box->half_depth) {
        Length wings[2] = {0, 0};
        for_each_unit (id, battle) {
            const Unit *friend = &battle->units[id];
            Length aside = (friend->box.centre.x - row.x) * forward;
            if (friend->side != situation->unit->side || !holds_ground(friend) || friend->hidden ||
                magnitude(friend->box.centre.y - row.y) >= friend->box.half_depth + box->half_depth)
                continue;
            for (int wing = 0; wing < 2; wing++, aside = -aside)
                if (aside - friend->box.half_width <= wings[wing] + 4 * box->half_width)
                    wings[wing] = greater(wings[wing], aside + friend->box.half_width);
        }
        int wing = wings[1] < wings[0];
        Length aside = wings[wing] == 0 && wings[!wing] == 0 ? 0 : wings[wing] + 2 * box->half_width;
        if (aside + box->half_width <= row.x)
            return (Point){row.x + (wing ? -aside : aside) * forward, row.y};
    }
    return centre;
}

static Point place_for_baggage(const Field *field, int32_t side)
{
    for_each_area (area, field)
        if (area->kind == TERRAIN_CAMP && (area_middle(area).y > field->depth / 2) == side)
            return area_middle(area);
    return (Point){field->width / 2, side == 0 ? 0 : field->depth};
}

bool deploy_near(View view, UnitId id, Point wish, Order *order)
{
    Box spot;
    if (!deployment_spot(view, id, wish, &spot))
        return false;
    *order = (Order){ORDER_DEPLOY, id, .to = spot.centre, .facing = spot.facing};
    return true;
}

static Point usual_place(const Situation *situation)
{
    const Unit *unit = situation->unit;
    const Field *field = &situation->view.battle->scenario->field;
    Segment zone = deployment_zone(situation->view.battle, situation->id);
    int32_t forward = unit->side == 0 ? 1 : -1;
    Point front = {field->width / 2, unit->side == 0 ? zone.to.y : zone.from.y};
    Point enemy = {field->width / 2, field->depth / 2 + forward * field->depth / 4};
    Point shelter;
    if ((unit->hidden || situation->deploys_in_cover) && find_shelter(situation, enemy, &shelter))
        return shelter;
    if (unit->build.baggage)
        return place_for_baggage(field, unit->side);
    if (situation->ward)
        return guard_position(situation, situation->guard_place, enemy);
    if (unit->build.general)
        return (Point){front.x, front.y - forward * 4 * unit->box.half_depth};
    return place_in_line(situation, front, forward);
}

bool line_up(const Situation *situation, Order *order)
{
    return deploy_near(situation->view, situation->id, usual_place(situation), order);
}
