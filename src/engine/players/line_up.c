/* The usual way to deploy an army. */
#include "engine/players/tactics.h"

#include "engine/battle/deployment.h"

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
    for_each_area (area, field) {
        Point middle = {(area->low.x + area->high.x) / 2, (area->low.y + area->high.y) / 2};
        if (area->kind == TERRAIN_CAMP && (middle.y > field->depth / 2) == side)
            return middle;
    }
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
