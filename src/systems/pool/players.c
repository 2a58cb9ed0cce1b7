/* The players of `rules: pool`. Each detachment is considered once a turn, the strongest first. */
#include "systems/pool/players.h"

#include "systems/pool/play/play.h"

typedef struct SuccessSpread {
    double mean, variance;
} SuccessSpread;

static SuccessSpread success_spread(const Check *roll)
{
    double chance = (double)(roll->dice.sides + 1 - check_target(roll)) / roll->dice.sides;
    double twice = roll->top_counts_twice ? 1.0 / roll->dice.sides : 0;
    double mean = chance + twice;
    return (SuccessSpread){roll->dice.count * mean, roll->dice.count * (chance + 3 * twice - mean * mean)};
}

/* The attacker's share of the wins, by a ratio that follows the normal curve roughly and needs only arithmetic. */
double attack_chance(const Battle *battle, UnitId attacker, UnitId defender)
{
    ClashSide pair[CLASH_SIDES];
    pair_off(battle, attacker, defender, pair);
    Clash clash = clash_of(battle, pair);
    SuccessSpread own = success_spread(&clash.pools[ATTACKER].roll);
    SuccessSpread enemy = success_spread(&clash.pools[DEFENDER].roll);
    double lead = own.mean - enemy.mean;
    double edge = lead * lead / (2 * lead * lead + own.variance + enemy.variance);
    return lead < 0 ? 0.5 - edge : 0.5 + edge;
}

static int32_t strength_of(const Battle *battle, UnitId id)
{
    return battle->units[id].models * detachment_of(battle, id)->value;
}

/* An attack must be likelier won than lost, but each turn with no clash makes a side bolder. */
static double least_chance(const Battle *battle)
{
    enum { TURNS_OF_PATIENCE = 2 };
    return 0.6 - 0.1 * greater(0, pool_state(battle)->quiet_turns - TURNS_OF_PATIENCE);
}

/* Of the attacks that are safe enough, the one that stands to break most for what it risks. */
static bool choose_attack(View view, Order *order)
{
    const Battle *battle = view.battle;
    Order tried = {ORDER_CLASH, order->unit};
    bool found = false;
    double best = 0;
    for_each_unit (id, battle) {
        if (battle->units[id].side == view.side || battle->units[id].status != STATUS_STEADY)
            continue;
        tried.target = id;
        double chance = attack_chance(battle, tried.unit, id);
        double gain = chance * strength_of(battle, id) - (1 - chance) * strength_of(battle, tried.unit);
        if (chance >= least_chance(battle) && (!found || gain > best) && is_legal(view, &tried)) {
            *order = tried;
            best = gain;
            found = true;
        }
    }
    return found;
}

/* Lone heroes, and troops at half strength, go to the strongest body that will have them. */
static bool choose_host(View view, Order *order)
{
    const Battle *battle = view.battle;
    const Detachment *own = detachment_of(battle, order->unit);
    const Unit *unit = &battle->units[order->unit];
    if (own->units > 0 && 2 * unit->models > unit->mustered)
        return false;
    Order tried = {ORDER_JOIN, order->unit};
    int32_t best = 0;
    for_each_unit (id, battle) {
        tried.target = id;
        if (detachment_of(battle, id)->units > 0 && strength_of(battle, id) > best && is_legal(view, &tried)) {
            *order = tried;
            best = strength_of(battle, id);
        }
    }
    return best > 0;
}

/* A broken detachment is worth rallying while it has half its blocks. */
static bool choose_with_care(View view, Order *order)
{
    const Unit *unit = &view.battle->units[order->unit];
    order->kind = ORDER_RECOVER;
    if (unit->status == STATUS_FLEEING)
        return 2 * unit->models >= unit->mustered && is_legal(view, order);
    return choose_attack(view, order) || is_legal(view, order) || choose_host(view, order);
}

static bool choose_at_random(View view, Random *random, Order *order)
{
    static const OrderKind KINDS[] = {ORDER_CLASH,   ORDER_CLASH,   ORDER_CLASH, ORDER_CLASH,
                                      ORDER_RECOVER, ORDER_RECOVER, ORDER_JOIN,  ORDER_DEPLOY};
    Order tried = {KINDS[random_below(random, COUNT_OF(KINDS))], order->unit};
    if (tried.kind == ORDER_DEPLOY)
        tried.choice = random_below(random, detachment_of(view.battle, order->unit)->units + 1);
    int32_t legal = 0;
    for_each_unit (id, view.battle) {
        tried.target = id;
        if (is_legal(view, &tried) && random_below(random, ++legal) == 0)
            *order = tried;
    }
    return legal > 0;
}

static int32_t strongest_first(const Battle *battle, UnitId id)
{
    return -strength_of(battle, id);
}

Order pairings_choose(Player *player, View view)
{
    Queue *queue = &player->queue;
    Random random = player_random(player, view);
    if (!queue_is_current(queue, view)) {
        queue_fill(queue, view);
        queue_sort(queue, view.battle, strongest_first);
    }
    while (queue->next < queue->count) {
        Order order = {.unit = queue->units[queue->next++]};
        if (player->kind == PLAYER_RANDOM ? choose_at_random(view, &random, &order) : choose_with_care(view, &order))
            return order;
    }
    return (Order){ORDER_DONE};
}

const Players pool_players = {pairings_choose, pairings_choose, search_pairings};
