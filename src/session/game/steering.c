#include "session/game/steering.h"

#include "engine/battle/deployment.h"
#include "engine/battle/move.h"
#include "session/game/options.h"

static Angle bearing_of(const Orientation *way, Angle facing, Point from)
{
    if (way->kind == ORIENTED_TO_PLACE)
        return bearing(from, way->place);
    return angle_normal(way->angle + (way->kind == ORIENTED_BY_COMPASS ? 0 : facing));
}

/* `full` is the length of a movement that names none. */
static Point destination(const Box *box, const Movement *movement, Length full)
{
    const Orientation *going = &movement->going;
    if (going->kind == ORIENTED_NOWHERE || going->kind == ORIENTED_TO_PLACE)
        return going->kind == ORIENTED_TO_PLACE ? going->place : box->centre;
    return point_along(box->centre, direction_of(bearing_of(going, box->facing, box->centre)),
                       clamped(movement->length > 0 ? movement->length : full, 0, MAX_FIELD_SIZE));
}

void steer_unit(const Battle *battle, const Movement *movement, Order *order)
{
    const Unit *unit = &battle->units[order->unit];
    Length full = order->kind == ORDER_MOVE ? battle->ruleset->field->pace_length(battle, order->unit, order->pace) : 0;
    order->to = nearest_on_field(&battle->field, destination(&unit->box, movement, full));
    order->turns = movement->facing.kind != ORIENTED_NOWHERE;
    if (order->turns)
        order->facing = bearing_of(&movement->facing, unit->box.facing, order->to);
    else if (order->kind == ORDER_DEPLOY)
        order->facing = facing_the_enemy(unit->side);
}

Box middle_of(const Battle *battle, const UnitId *units, int32_t count)
{
    Centroid middle = {0};
    Point ahead = {0};
    for (int32_t index = 0; index < count; index++) {
        const Box *box = &battle->units[units[index]].box;
        centroid_add(&middle, box->centre, 1);
        ahead = point_plus(ahead, box->ahead);
    }
    /* Any turn has its price, so it is a facing that one of them really has. */
    const Box *typical = &battle->units[units[0]].box;
    for (int32_t index = 1; index < count; index++)
        if (dot(battle->units[units[index]].box.ahead, ahead) > dot(typical->ahead, ahead))
            typical = &battle->units[units[index]].box;
    return box_at(centroid_point(&middle), typical->facing, 0, 0);
}

Point end_of_march(const Battle *battle, const Box *from, const Movement *movement)
{
    const Field *field = &battle->scenario->field;
    if (movement->going.kind == ORIENTED_TO_PLACE)
        return movement->going.place;
    Length length = 0;
    for (Length too_far = MAX_FIELD_SIZE; too_far - length > 1;) {
        Length middle = (length + too_far) / 2;
        *(field_contains(field, destination(from, &(Movement){movement->going}, middle)) ? &length : &too_far) = middle;
    }
    return nearest_on_field(field, destination(from, movement, length));
}

/* A line is carried and turned as one piece, through as many of the whole movement's steps as all can manage. */

/* Beyond this, each unit turns about where it stands. */
enum { WIDEST_WHEEL = 135 };

typedef struct SweptGround {
    const Battle *battle;
    Box middle;
    Point pivot, shift;
    Angle swing;
    int32_t steps;
    bool turns;  /* each unit ends with a facing of its own, and not that of its way */
    bool aligns; /* and it is the line's */
} SweptGround;

static bool is_wheel(const SweptGround *sweep)
{
    return same_point(sweep->shift, (Point){0});
}

static void place_in_sweep(const SweptGround *sweep, int32_t step, Order *order)
{
    const Box *box = &sweep->battle->units[order->unit].box;
    Angle swing = (Angle)((int64_t)sweep->swing * step / sweep->steps);
    Point shift = segment_point((Segment){{0}, sweep->shift}, step, sweep->steps);
    Point offset = point_minus(box->centre, sweep->pivot);
    Box frame = box_at(sweep->pivot, magnitude(sweep->swing) > WIDEST_WHEEL ? 0 : angle_normal(swing), 0, 0);
    order->to = nearest_on_field(&sweep->battle->field, point_plus(box_world(&frame, offset), shift));
    order->turns = sweep->turns;
    order->facing = angle_normal((sweep->aligns ? sweep->middle.facing : box->facing) + swing);
    if (is_wheel(sweep) && points_within(box->centre, order->to, box->half_depth / 2))
        order->to = box->centre;
}

/* Over the ground that it would cross, whatever stands in the way. No more than `most_turn` is paid for. */
static bool can_afford(const Battle *battle, const Order *order, int32_t most_turn)
{
    const Unit *unit = &battle->units[order->unit];
    Route route = {2, {unit->box.centre, order->to}};
    Length length = distance(unit->box.centre, order->to);
    Angle way = length <= TOUCHING || unit->build.all_round ? unit->box.facing : bearing(unit->box.centre, order->to);
    int32_t turn = magnitude(turn_between(unit->box.facing, way)) +
                   (order->turns ? magnitude(turn_between(way, order->facing)) : 0);
    return length <= flight_allowed(battle, order->unit) ||
           length <= battle->ruleset->field->allowance(battle, order->unit, move_request_of(battle, order).length,
                                                       going_along(&battle->field, &route), lesser(turn, most_turn));
}

/* One that stands behind the pivot must turn and turn back, and a wheel does not wait for that. */
static Directive *first_left_behind(const SweptGround *sweep, int32_t step, const GPtrArray *movers)
{
    for (guint index = 0; index < movers->len; index++) {
        Directive *mover = movers->pdata[index];
        Order order = mover->order;
        place_in_sweep(sweep, step, &order);
        if (!can_afford(sweep->battle, &order, sweep->swing != 0 ? 90 : 360))
            return mover;
    }
    return NULL;
}

static int32_t furthest_step(const SweptGround *sweep, const GPtrArray *movers)
{
    int32_t step = 0;
    if (!first_left_behind(sweep, sweep->steps, movers))
        return sweep->steps;
    for (int32_t too_far = sweep->steps; too_far - step > 1;) {
        int32_t middle = (step + too_far) / 2;
        *(first_left_behind(sweep, middle, movers) ? &too_far : &step) = middle;
    }
    return step;
}

/* The unit at the end of the line that it turns toward, in front if two stand there. */
static Point inner_end(const SweptGround *sweep, const GPtrArray *movers)
{
    Point end = sweep->middle.centre;
    int64_t most = INT64_MIN;
    for (guint index = 0; index < movers->len; index++) {
        Point centre = sweep->battle->units[((Directive *)movers->pdata[index])->order.unit].box.centre;
        Point local = box_local(&sweep->middle, centre);
        int64_t merit = 4 * (int64_t)(sweep->swing > 0 ? local.x : -local.x) + local.y;
        end = merit > most ? centre : end;
        most = MAX(most, merit);
    }
    return end;
}

static SweptGround sweep_of(const Battle *battle, const Movement *movement, const GPtrArray *movers)
{
    g_autofree UnitId *units = g_new(UnitId, movers->len);
    Length fastest = 0;
    for (guint index = 0; index < movers->len; index++) {
        const Order *order = &((Directive *)movers->pdata[index])->order;
        units[index] = order->unit;
        fastest = greater(fastest, move_request_of(battle, order).length);
    }
    SweptGround sweep = {battle, middle_of(battle, units, (int32_t)movers->len)};
    Point to = destination(&sweep.middle, movement, fastest);
    Angle front = sweep.middle.facing;
    const Orientation *facing = &movement->facing;
    sweep.shift = point_minus(to, sweep.middle.centre);
    sweep.swing = facing->kind == ORIENTED_NOWHERE ? 0 : turn_between(front, bearing_of(facing, front, to));
    sweep.steps = greater(is_wheel(&sweep) ? magnitude(sweep.swing) : distance(sweep.middle.centre, to), 1);
    sweep.pivot = is_wheel(&sweep) ? inner_end(&sweep, movers) : sweep.middle.centre;
    sweep.aligns = facing->kind == ORIENTED_BY_COMPASS || facing->kind == ORIENTED_TO_PLACE;

    /* A line keeps its front on a slant. To go further aside than it then could, it turns and goes in file. */
    int32_t slant = is_wheel(&sweep) ? 0 : magnitude(turn_between(front, bearing(sweep.middle.centre, to)));
    sweep.turns = facing->kind != ORIENTED_NOWHERE || slant > 0;
    if (facing->kind == ORIENTED_NOWHERE && slant > 45)
        sweep.turns = !first_left_behind(&sweep, sweep.steps, movers);
    return sweep;
}

/* One that may not run marches, and the line with it. */
static bool can_move(View view, Order *order)
{
    order->to = view.battle->units[order->unit].box.centre;
    if (refusal_ahead(view, order).id != NO_NOTE)
        order->pace = PACE_MARCH;
    return refusal_ahead(view, order).id == NO_NOTE;
}

static bool cannot_stir(const Battle *battle, const Order *order)
{
    return move_request_of(battle, order).length == 0 && flight_allowed(battle, order->unit) == 0;
}

void steer_line(View view, const Movement *movement, Directive *members, int32_t count, int64_t *ranks)
{
    const Battle *battle = view.battle;
    g_autoptr(GPtrArray) movers = g_ptr_array_new();
    for (Directive *member = members; member < members + count; member++) {
        if (can_move(view, &member->order) && !cannot_stir(battle, &member->order))
            g_ptr_array_add(movers, member);
        steer_unit(battle, movement, &member->order);
    }
    if (movers->len < 2)
        return;
    SweptGround sweep = sweep_of(battle, movement, movers);
    int32_t step = furthest_step(&sweep, movers);
    /* If turning takes all of the move, each does what it can. */
    if (!is_wheel(&sweep) && step <= TOUCHING)
        step = sweep.steps;
    if (step < sweep.steps) {
        Directive *slowest = first_left_behind(&sweep, step + 1, movers);
        slowest->sets_pace = true;
        slowest->wheeled = is_wheel(&sweep) ? step : 0;
    }
    Point onward = is_wheel(&sweep) ? sweep.middle.ahead : direction_between((Point){0}, sweep.shift);
    for (guint index = 0; index < movers->len; index++) {
        Directive *mover = movers->pdata[index];
        Point from = battle->units[mover->order.unit].box.centre;
        place_in_sweep(&sweep, step, &mover->order);
        if (is_wheel(&sweep) && !can_afford(battle, &mover->order, 360))
            mover->order.to = from;
        ranks[mover - members] = -dot(from, onward) / UNIT_VECTOR - distance(from, mover->order.to);
    }
}

void draw_up_line(const Battle *battle, const Movement *movement, Directive *members, int32_t count)
{
    Length gap = battle->ruleset->field->inch;
    Length width = -gap;
    for (Directive *member = members; member < members + count; member++) {
        steer_unit(battle, movement, &member->order);
        width += battle->units[member->order.unit].build.width + gap;
    }
    Box line = box_at(members->order.to, members->order.facing, width, 0);
    Length left = -width / 2;
    for (Directive *member = members; member < members + count; member++) {
        Length own = battle->units[member->order.unit].build.width;
        member->order.to = box_world(&line, (Point){left + own / 2, 0});
        member->order.facing = line.facing;
        left += own + gap;
    }
}
