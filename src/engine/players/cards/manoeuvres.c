/* Where each deed sends a unit, and how fast. */
#include "engine/players/cards/situation.h"

#include "engine/battle/move.h"
#include "engine/battle/shortcuts.h"
#include "engine/battle/sight.h"

static Point enemy_position(Situation *situation)
{
    const Unit *enemy = line_target(situation);
    return enemy ? enemy->box.centre : where_to_seek(situation->view, situation->unit);
}

/* An enemy that is near enough to charge the unit at that point, or NULL. */
static const Unit *charger_near(const Situation *situation, Point point)
{
    View view = situation->view;
    UnitSet near;
    units_near(view.battle, !situation->unit->side, point, longest_reach(view.battle) + situation->unit->box.half_depth,
               &near);
    for_each_enemy_in (id, near, view) {
        const Unit *enemy = &view.battle->units[id];
        if (points_within(point, enemy->box.centre,
                          enemy->build.reach + enemy->box.half_depth + situation->unit->box.half_depth) &&
            is_free(enemy))
            return enemy;
    }
    return NULL;
}

/* It runs, unless a march would do, would leave it a shot, or would spare it being caught running. */
static Pace prudent_pace(Situation *situation, Point goal)
{
    const Battle *battle = situation->view.battle;
    const Unit *unit = situation->unit;
    Segment way = {unit->box.centre, goal};
    Length full = distance(way.from, way.to);
    Length march = pace_of(situation, situation->id, PACE_MARCH);
    if (full <= march / 2 || (full <= march && box_local(&unit->box, goal).y > full * 3 / 4))
        return PACE_MARCH;
    if (unit->build.range > 0 && battle->ruleset->field->shooting_pace(battle, situation->id) == PACE_MARCH &&
        has_enemy_within(situation, unit->build.range))
        return PACE_MARCH;
    Point end = segment_point(way, pace_of(situation, situation->id, PACE_RUN), full);
    return battle->ruleset->field->running_exposes && charger_near(situation, end) ? PACE_MARCH : PACE_RUN;
}

static Point onto_field(const Situation *situation, Point point)
{
    const Field *field = &situation->view.battle->scenario->field;
    Length edge = lesser(situation->unit->box.half_depth, lesser(field->width, field->depth) / 2);
    return (Point){clamped(point.x, edge, field->width - edge), clamped(point.y, edge, field->depth - edge)};
}

bool face_the_enemy(const Situation *situation, Order *order)
{
    enum { NEAR_ENOUGH = 30 };
    const Box *box = &situation->unit->box;
    UnitId enemy = nearest_enemy(situation->view, situation->unit->side, box->centre);
    if (enemy == NO_UNIT || situation->unit->hidden || situation->unit->build.all_round)
        return false;
    const Box *other = &situation->view.battle->units[enemy].box;
    *order =
        (Order){ORDER_MOVE,         situation->id, .to = box->centre, .facing = bearing(box->centre, other->centre),
                .pace = PACE_MARCH, .turns = true};
    return angle_off_front(box, other) > NEAR_ENOUGH;
}

bool go_to(Situation *situation, Point goal, Pace pace, Order *order)
{
    const Box *box = &situation->unit->box;
    goal = onto_field(situation, goal);
    if (points_within(box->centre, goal, box->half_width * 3 / 4))
        return face_the_enemy(situation, order);
    pace = pace == PACE_NONE ? prudent_pace(situation, goal) : pace;
    Length length = pace_of(situation, situation->id, pace);
    *order = (Order){ORDER_MOVE, situation->id, .to = onto_field(situation, without_needless_turn(box, goal, length)),
                     .pace = pace};
    UnitId enemy = points_within(box->centre, goal, length)
                       ? nearest_enemy(situation->view, situation->unit->side, goal)
                       : NO_UNIT;
    order->turns = enemy != NO_UNIT;
    if (order->turns)
        order->facing = bearing(goal, situation->view.battle->units[enemy].box.centre);
    return true;
}

/* Turning about may take the whole move, so the best way out is often to one side. */
static bool withdraw(Situation *situation, Order *order)
{
    const Battle *battle = situation->view.battle;
    const Box *box = &situation->unit->box;
    Point threat = enemy_position(situation);
    Length run = pace_of(situation, situation->id, PACE_RUN);
    Point best = box->centre;
    for (int32_t turn = -135; turn <= 180; turn += 45) {
        Length length =
            greater(battle->ruleset->field->allowance(battle, situation->id, run, GOING_OPEN, magnitude(turn)), 0);
        Point end =
            onto_field(situation, point_along(box->centre, direction_of(angle_normal(box->facing + turn)), length));
        bool leads_away = dot(point_minus(end, box->centre), point_minus(box->centre, threat)) >= 0;
        if (leads_away && distance_squared(end, threat) > distance_squared(best, threat))
            best = end;
    }
    *order = (Order){ORDER_MOVE, situation->id, .to = best, .pace = PACE_RUN};
    return !same_point(best, box->centre);
}

static bool take_cover(Situation *situation, Order *order)
{
    Point spot;
    if (situation->unit->hidden)
        return false;
    return find_cover(situation, enemy_position(situation), FAR_AWAY, &spot) ? go_to(situation, spot, PACE_NONE, order)
                                                                             : face_the_enemy(situation, order);
}

static bool advance_in_cover(Situation *situation, Order *order)
{
    const Box *box = &situation->unit->box;
    Point enemy = enemy_position(situation);
    Point goal = enemy;
    find_cover(situation, enemy, greater(distance(box->centre, enemy) - 2 * box->radius, 0), &goal);
    return go_to(situation, goal, PACE_MARCH, order);
}

/* A point `range` from the enemy, up to `swing` degrees further round toward its nearer flank. */
static Point round_the_flank(const Situation *situation, const Unit *enemy, Length range, int32_t swing)
{
    int32_t off_front = turn_between(enemy->box.facing, bearing(enemy->box.centre, situation->unit->box.centre));
    int32_t further = clamped(90 - magnitude(off_front), 0, enemy->build.all_round ? 0 : swing);
    Angle outward = angle_normal(enemy->box.facing + off_front + (off_front < 0 ? -further : further));
    return point_along(enemy->box.centre, direction_of(outward), range);
}

static bool circle_in(Situation *situation, Length range, int32_t swing, Order *order)
{
    const Unit *enemy = line_target(situation);
    if (!enemy)
        return go_to(situation, enemy_position(situation), PACE_NONE, order);
    range = lesser(range, distance(situation->unit->box.centre, enemy->box.centre));
    return go_to(situation, round_the_flank(situation, enemy, range, swing), PACE_NONE, order);
}

/* Nobody turns his back on an enemy that could charge him, merely to take up a position. */
static bool take_up_position(Situation *situation, Point place, Pace pace, Order *order)
{
    const Box *box = &situation->unit->box;
    const Unit *danger = charger_near(situation, box->centre);
    if (danger && dot(point_minus(place, box->centre), point_minus(danger->box.centre, box->centre)) <= 0)
        return face_the_enemy(situation, order);
    return go_to(situation, place, pace, order);
}

/* K17: it does not run on ahead of all its friends. */
static bool march_on_objective(Situation *situation, Order *order)
{
    const Unit *unit = situation->unit;
    Length march = pace_of(situation, situation->id, PACE_MARCH);
    int32_t forward = unit->side == 0 ? 1 : -1;
    bool leads = true;
    for_each_of_side (id, situation->view.battle, unit->side) {
        const Unit *friend = &situation->view.battle->units[id];
        if (id != situation->id && friend->status == STATUS_STEADY &&
            (unit->box.centre.y - friend->box.centre.y) * forward <= march) {
            leads = false;
            break;
        }
    }
    return take_up_position(situation, post_of(situation), leads ? PACE_MARCH : PACE_NONE, order);
}

static bool keep_station(Situation *situation, Deed deed, Order *order)
{
    const Box *box = &situation->unit->box;
    Point station = station_by(&situation->ward->box, box, deed, enemy_position(situation));
    if (situation->line->deed == DEED_RETURN_TO_WARD || deed == DEED_FALL_BEHIND_WARD)
        return go_to(situation, station, PACE_NONE, order);
    return points_within(box->centre, station, box->radius) ? face_the_enemy(situation, order)
                                                            : take_up_position(situation, station, PACE_NONE, order);
}

/* K12: while it is behind its ward, haste matters more than the shot. */
static bool screen_while_shooting(Situation *situation, Order *order)
{
    const Box *box = &situation->unit->box;
    const Box *ward = &situation->ward->box;
    Point enemy = situation->view.battle->units[pick_target(situation, AIM_NEAREST_TO_WARD, BY_ANY_MEANS)].box.centre;
    Point station = station_by(ward, box, DEED_SCREEN_WARD, enemy);
    bool lags = dot(point_minus(box->centre, ward->centre), point_minus(enemy, ward->centre)) < 0;
    return !points_within(box->centre, station, box->radius) &&
           take_up_position(situation, station, lags && !charger_near(situation, station) ? PACE_RUN : PACE_NONE,
                            order);
}

bool move_before_shooting(Situation *situation, Order *order)
{
    if (situation->line->words == LINE_SHOOT_COSTLIEST)
        return take_cover_in_range(situation, order);
    return situation->line->words == LINE_SCREEN_AND_SHOOT && screen_while_shooting(situation, order);
}

bool manoeuvre(Situation *situation, Order *order)
{
    enum { HARRIERS_SWING = 15, STALKERS_SWING = 40 };
    Deed deed = situation->line->deed;
    switch (deed) {
    case DEED_WITHDRAW:
        return withdraw(situation, order);
    case DEED_TAKE_COVER:
        return take_cover(situation, order);
    case DEED_ADVANCE_IN_COVER:
        return advance_in_cover(situation, order);
    case DEED_RETURN_TO_WARD:
        return keep_station(situation, situation->personality->name == K13_FLANK_GUARDS ? DEED_COVER_FLANK : deed,
                            order);
    case DEED_FOLLOW_WARD:
    case DEED_FALL_BEHIND_WARD:
    case DEED_SCREEN_WARD:
    case DEED_COVER_FLANK:
        return keep_station(situation, deed, order);
    case DEED_WORK_ROUND_FLANK:
        return circle_in(situation, situation->unit->build.range * 7 / 8 + situation->unit->box.half_depth,
                         HARRIERS_SWING, order);
    case DEED_STALK:
        return circle_in(situation, pace_of(situation, situation->id, PACE_RUN) * 3 / 4, STALKERS_SWING, order);
    case DEED_GO_TO_POST:
    case DEED_DRIVE_ON:
        return take_up_position(situation, post_of(situation), PACE_NONE, order);
    case DEED_MARCH_ON_OBJECTIVE:
        return march_on_objective(situation, order);
    case DEED_RUSH:
    case DEED_HUNT:
        return go_to(situation, enemy_position(situation), deed == DEED_RUSH ? PACE_RUN : PACE_NONE, order);
    case DEED_HOLD_POST:
        return face_the_enemy(situation, order);
    default:
        return false;
    }
}
