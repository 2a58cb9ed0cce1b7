/* Deployment by the cards: foot in the centre, horse on the wings, the general behind, shooters in cover and guards
 * beside their wards. */
#include "engine/players/cards/situation.h"

#include "engine/battle/deployment.h"
#include "engine/field/sight.h"

/* Lower deploys first, and so nearer the centre. */
int32_t deployment_precedence(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    if (battle->roles[id].ward != NO_UNIT)
        return 3;
    return unit->build.figure == FIGURE_HORSE ? 2 : unit->build.range > 0;
}

/* K10, F61 */
static bool find_shelter(const Situation *situation, Segment zone, Point toward, Point *wish)
{
    const Unit *unit = situation->unit;
    int64_t least = INT64_MAX;
    for_each_area (area, &situation->view.battle->scenario->field) {
        bool serves =
            unit->hidden ? ground_can_hide(&area->ground, unit->build.man_sized) : area->ground.cover != COVER_NONE;
        Point spot = lookout_in(area, &unit->box, toward);
        spot.y = clamped(spot.y, zone.from.y, zone.to.y);
        Box free;
        if (serves && !ground_is_closed(&area->ground, unit->build.infantry) &&
            distance_squared(spot, toward) < least && deployment_spot(situation->view, situation->id, spot, &free) &&
            area_contains(area, free.centre)) {
            least = distance_squared(spot, toward);
            *wish = free.centre;
        }
    }
    return least != INT64_MAX;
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

bool deploy_by_card(View view, UnitId id, Order *order)
{
    Situation situation = situation_of(view, id);
    const Unit *unit = situation.unit;
    const Field *field = &view.battle->scenario->field;
    Segment zone = deployment_zone(view.battle, id);
    int32_t forward = unit->side == 0 ? 1 : -1;
    Point front = {field->width / 2, unit->side == 0 ? zone.to.y : zone.from.y};
    Point enemy = {field->width / 2, field->depth / 2 + forward * field->depth / 4};
    bool seeks_cover = unit->hidden || card_suit(situation.role.card) == SUIT_SPADES;

    Point wish = front;
    if (!seeks_cover || !find_shelter(&situation, zone, enemy, &wish)) {
        const Line *station = situation.personality->lines;
        while (station[1].number)
            station++;
        if (situation.ward && !unit->build.baggage)
            wish = station_by(&situation.ward->box, &unit->box, station->deed, enemy);
        else if (unit->build.baggage)
            wish = place_for_baggage(field, unit->side);
        else if (unit->build.general)
            wish.y -= forward * 4 * unit->box.half_depth;
        else
            wish = place_in_line(&situation, front, forward);
    }
    Box spot;
    if (!deployment_spot(view, id, wish, &spot))
        return false;
    *order = (Order){ORDER_DEPLOY, id, .to = spot.centre, .facing = spot.facing};
    return true;
}
