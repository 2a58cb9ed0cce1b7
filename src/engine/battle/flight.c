#include "engine/battle/flight.h"

#include "engine/battle/deployment.h"
#include "engine/battle/presence.h"

Angle away_from(const Unit *unit, Point from)
{
    return same_point(from, unit->box.centre) ? angle_normal(unit->box.facing + 180) : bearing(from, unit->box.centre);
}

Angle way_to_safety(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    const Field *field = &battle->scenario->field;
    UnitId enemy = nearest_enemy_of(battle, id);
    Angle away = enemy == NO_UNIT ? unit->box.facing : away_from(unit, battle->units[enemy].box.centre);
    Angle best = away;
    Length least = FAR_AWAY;
    for (Edge edge = EDGE_NORTH; edge <= EDGE_WEST; edge++) {
        Length length = distance(unit->box.centre, edge_point(field, edge, unit->box.centre));
        if (magnitude(turn_between(away, edge_bearing(edge))) <= 90 && length < least) {
            least = length;
            best = edge_bearing(edge);
        }
    }
    return best;
}

void run_headlong(Battle *battle, UnitId id, Angle heading, Length length, Move *move)
{
    const Box *box = &battle->units[id].box;
    /* Aiming past its reach lets it go round what it could otherwise only run up against. */
    Point goal = point_along(box->centre, direction_of(heading), length + 3 * box->radius);
    plan_move(umpire_view(battle), id, &(Errand){goal, length, .headlong = true, .may_leave = true}, move);
    if (!move->leaves)
        place_unit(battle, id, &move->end);
}

Length run_after(Battle *battle, UnitId id, UnitId prey, Length length)
{
    Move move;
    plan_move(umpire_view(battle), id, &(Errand){battle->units[prey].box.centre, length, .headlong = true}, &move);
    place_unit(battle, id, &move.end);
    return move.distance;
}
