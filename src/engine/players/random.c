/* A player of legal orders at random. It finds dead ends, and is a yardstick; so it never retreats by choice. */
#include "engine/battle/deployment.h"
#include "engine/players/tactics.h"

static Point point_within(Random *random, Segment corners)
{
    Point low = corners.from;
    Point high = corners.to;
    return (Point){low.x + random_below(random, high.x - low.x + 1), low.y + random_below(random, high.y - low.y + 1)};
}

/* One of the legal orders of this kind at a unit that the side knows of, each as likely as the next. */
static bool aim_at_random(View view, Random *random, Order *order)
{
    Order tried = *order;
    int32_t legal = 0;
    for_each_unit (id, view.battle) {
        const Unit *target = view_unit(view, id);
        if (!target || !holds_ground(target) ||
            (order->kind != ORDER_CAST && (target->side == view.side) != (order->kind == ORDER_JOIN)))
            continue;
        tried.target = id;
        for (int flank = 0; flank <= (order->kind == ORDER_SHOOT); flank++) {
            tried.flank = flank;
            if (is_legal(view, &tried) && random_below(random, ++legal) == 0)
                *order = tried;
        }
    }
    return legal > 0;
}

static bool move_at_random(View view, Random *random, Order *order)
{
    const Field *field = &view.battle->scenario->field;
    order->kind = ORDER_MOVE;
    order->pace = random_below(random, 2) ? PACE_RUN : PACE_MARCH;
    Point centre = view.battle->units[order->unit].box.centre;
    Length reach = 2 * view.battle->ruleset->field->pace_length(view.battle, order->unit, order->pace);
    order->to = point_within(
        random, (Segment){{greater(centre.x - reach, 0), greater(centre.y - reach, 0)},
                          {lesser(centre.x + reach, field->width), lesser(centre.y + reach, field->depth)}});
    order->turns = random_below(random, 2);
    order->facing = random_below(random, 360);
    return is_legal(view, order);
}

static bool order_at_random(void *random, View view, UnitId id, Order *order)
{
    const Build *build = &view.battle->units[id].build;
    PromptKind prompt = view_prompt(view)->kind;
    *order = (Order){.unit = id};
    bool coin = random_below(random, 2);
    switch (prompt) {
    case PROMPT_DEPLOYMENT:
        return deploy_near(view, id, point_within(random, deployment_zone(view.battle, id)), order);
    case PROMPT_CHARGES:
    case PROMPT_BREAKTHROUGH:
        order->kind = ORDER_CHARGE;
        return (coin && aim_at_random(view, random, order)) ||
               (prompt == PROMPT_BREAKTHROUGH && move_at_random(view, random, order));
    case PROMPT_MOVES:
        order->kind = coin ? ORDER_JOIN : ORDER_HIDE;
        if (random_below(random, 2) && (coin ? aim_at_random(view, random, order) : is_legal(view, order)))
            return true;
        return random_below(random, 4) > 0 && move_at_random(view, random, order);
    case PROMPT_SHOOTING:
        order->kind = build->power_count > 0 && (coin || build->range == 0) ? ORDER_CAST : ORDER_SHOOT;
        order->choice = order->kind == ORDER_CAST ? random_below(random, build->power_count) : 0;
        return (order->kind == ORDER_CAST || build->range > 0) && aim_at_random(view, random, order);
    case PROMPT_PURSUIT:
        order->kind = ORDER_PURSUE;
        return coin;
    default:
        return false;
    }
}

Order random_choose(Player *player, View view)
{
    const Prompt *prompt = view_prompt(view);
    Random random = player_random(player, view);
    if (prompt_is_phase(prompt->kind))
        return order_each_unit(&player->queue, view, NULL, order_at_random, &random);
    Order order;
    return order_at_random(&random, view, prompt->unit, &order) ? order : (Order){ORDER_HOLD, prompt->unit};
}
