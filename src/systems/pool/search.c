/* The search in `rules: pool`. Each clash changes what the next should be, so every order is chosen afresh, by playing
 * out the rest of the turn and those that follow with the usual pairings. */
#include "engine/players/search/search.h"
#include "engine/players/search/notes.h"
#include "engine/players/search/trial.h"
#include "systems/pool/notes.h"
#include "systems/pool/players.h"

/* An order costs more work here than on a field, for the size of the army, and there is a search for each. */
enum { SHARES_A_DETACHMENT = 2 };
enum { KINDS = 32 };

static int32_t label_of(const Order *order)
{
    return (int32_t)order->kind + KINDS * (order->unit + MAX_UNITS * order->target);
}

static Order order_labelled(int32_t label)
{
    return (Order){(OrderKind)(label % KINDS), label / KINDS % MAX_UNITS, label / KINDS / MAX_UNITS};
}

static void try_order(Trials *trials, Battle *battle, const int32_t *labels)
{
    (void)trials;
    Order order = order_labelled(labels[0]);
    battle_order(battle, &order);
}

/* The orders that look best at a glance, which are all that there is room to try. */
typedef struct Shortlist {
    int32_t count;
    int32_t labels[MAX_OPTIONS + 1];
    double promise[MAX_OPTIONS + 1];
} Shortlist;

static void consider(Shortlist *list, View view, Order order, double promise)
{
    if ((list->count == MAX_OPTIONS && promise <= list->promise[MAX_OPTIONS - 1]) || !is_legal(view, &order))
        return;
    int32_t place = list->count;
    for (; place > 0 && list->promise[place - 1] < promise; place--) {
        list->promise[place] = list->promise[place - 1];
        list->labels[place] = list->labels[place - 1];
    }
    list->promise[place] = promise;
    list->labels[place] = label_of(&order);
    list->count += list->count < MAX_OPTIONS;
}

/* A clash's promise is its chance. The other orders rank among the clashes as if they had these. */
static const double RECOVERY_PROMISE = 0.6, MERGER_PROMISE = 0.55, LEAST_PROMISE = 0.15;

static void consider_unit(Shortlist *list, View view, UnitId id)
{
    const Battle *battle = view.battle;
    consider(list, view, (Order){ORDER_RECOVER, id}, RECOVERY_PROMISE);
    for (UnitId other = 0; battle->units[id].status == STATUS_STEADY && other < battle->state->unit_count; other++) {
        if (battle->units[other].status != STATUS_STEADY)
            continue;
        bool friend = battle->units[other].side == view.side;
        double promise = friend ? MERGER_PROMISE : attack_chance(battle, id, other);
        if (promise >= LEAST_PROMISE)
            consider(list, view, (Order){friend ? ORDER_JOIN : ORDER_CLASH, id, other}, promise);
    }
}

static Order usual_order(const Player *player, View view)
{
    Player usual;
    player_start(&usual, PLAYER_CARDS, player->seed, NULL);
    Order order = pairings_choose(&usual, view);
    return (Order){order.kind, order.unit, order.kind == ORDER_RECOVER ? 0 : order.target};
}

static void list_orders(View view, const Order *usual, Choice *choice)
{
    Shortlist list = {0};
    consider(&list, view, (Order){ORDER_DONE}, 1);
    for_each_of_side (id, view.battle, view.side)
        if (is_on_field(&view.battle->units[id]) && !view.battle->units[id].activity.moved)
            consider_unit(&list, view, id);
    *choice = (Choice){0};
    add_option(choice, label_of(usual), FAVOUR);
    for (int32_t index = 0; index < list.count; index++)
        if (list.labels[index] != label_of(usual))
            add_option(choice, list.labels[index], 0);
}

static NoteId reason_for(OrderKind kind)
{
    return kind == ORDER_CLASH ? TRIED_CLASH : kind == ORDER_RECOVER ? TRIED_RECOVER : TRIED_MERGE;
}

Order search_pairings(Player *player, View view)
{
    Trials *trials = trials_open(player, view);
    Order order = usual_order(player, view);
    int32_t army = 1;
    for_each_of_side (id, view.battle, view.side)
        army += is_on_field(&view.battle->units[id]);
    trials->choice_count = 1;
    list_orders(view, &order, trials->choices);
    run_trials(trials, try_order, search_budget(player->kind) / SHARES_A_DETACHMENT / army);
    const Contender *best = &trials->choices->options[0];
    if (best->trials == 0) {
        order.reason = order.kind == ORDER_DONE ? NOTE(PLAN_COMPLETE_UNTRIED, NO_UNIT, NO_UNIT)
                                                : NOTE(UNTRIED_PAIRING, order.unit, NO_UNIT);
        return order;
    }
    order = order_labelled(best->label);
    int32_t percent = 100 * best->trials_ahead / best->trials;
    order.reason = order.kind == ORDER_DONE ? NOTE(TRIED_WAIT, NO_UNIT, NO_UNIT, percent)
                                            : NOTE(reason_for(order.kind), order.unit,
                                                   order.kind == ORDER_RECOVER ? NO_UNIT : order.target, percent);
    return order;
}
