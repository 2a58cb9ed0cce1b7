/* Deployment: one line, built outward from its centre. */
#include "engine/players/cards/situation.h"
#include "engine/players/search/notes.h"
#include "engine/players/search/tasks.h"

#include "engine/battle/deployment.h"

/* Lower deploys first, and so nearer the centre. Among equals the dearer goes first. */
static int32_t precedence(const Unit *unit, int32_t of_horse)
{
    int32_t arm = unit->build.range > 0 ? 2 : unit->build.figure == FIGURE_HORSE ? of_horse : 1;
    return (arm + (unit->build.range > 0 && unit->build.figure == FIGURE_HORSE ? 2 : 0)) * (INT32_MAX / 8) -
           unit->points / 16;
}

int32_t place_in_formation(const Battle *battle, UnitId id)
{
    return precedence(&battle->units[id], 3);
}

int32_t place_with_horse_in_centre(const Battle *battle, UnitId id)
{
    return precedence(&battle->units[id], 0);
}

/* Where the latest unit taken from the queue belongs: on the shorter wing, and in a new line when this one is full. */
static Point place_in_line(const Battle *battle, const Queue *queue, Point centre, int32_t forward)
{
    Length wings[2] = {0, 0};
    Length gap = from_inches(battle, ONE);
    Point place = centre;
    for (int32_t index = 0; index < queue->next; index++) {
        const Build *build = &battle->units[queue->units[index]].build;
        Length room[2] = {centre.x - wings[0], battle->scenario->field.width - centre.x - wings[1]};
        if (greater(room[0], room[1]) < build->width) {
            wings[0] = wings[1] = 0;
            centre.y -= forward * 2 * build->depth;
        }
        int wing = room[0] < build->width || (room[1] >= build->width && wings[1] < wings[0]);
        bool first = wings[0] == 0 && wings[1] == 0;
        place = (Point){centre.x + (first ? 0 : (wing ? 1 : -1) * (wings[wing] + gap + build->width / 2)), centre.y};
        if (first)
            wings[0] = wings[1] = build->width / 2;
        else
            wings[wing] += gap + build->width;
    }
    return place;
}

bool deploy_in_formation(View view, const Queue *queue, Formation formation, Order *order)
{
    const Battle *battle = view.battle;
    UnitId id = queue->units[queue->next - 1];
    bool hides = battle->units[id].hidden;
    Segment zone = deployment_zone(battle, id);
    Point centre = {battle->scenario->field.width / 8 * formation.eighths, view.side == 0 ? zone.to.y : zone.from.y};
    if (formation.held_back)
        centre.y = (zone.from.y + zone.to.y) / 2;
    Box spot;
    if (hides || formation.eighths == 0) {
        if (!deploy_by_card(view, id, order))
            return false;
    } else {
        if (!deployment_spot(view, id, place_in_line(battle, queue, centre, view.side == 0 ? 1 : -1), &spot))
            return false;
        *order = (Order){ORDER_DEPLOY, id, .to = spot.centre, .facing = spot.facing};
    }
    order->reason = NOTE(hides ? PLAN_PLACE_IN_COVER : PLAN_PLACE_IN_LINE, id, NO_UNIT);
    return true;
}
