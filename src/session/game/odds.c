/* The odds of an order, by branching on a copy of the battle that holds only what its side knows. Nobody else is given
 * an order, and everyone holds. */
#include "session/game/typed_orders.h"

#include "engine/battle/branching.h"
#include "engine/battle/ruleset.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "session/game/rehearsal.h"

enum { MOST_TRIALS = 2000 };

/* What becomes of one unit. Each figure is a sum, weighted by chance. */
typedef struct UnitOdds {
    UnitId unit;
    double losses, wounds, steady, fleeing, gone;
} UnitOdds;

typedef struct OrderOdds {
    const Battle *before;
    const Order *order;
    int unit_count; /* its unit, and then any target */
    UnitOdds units[2];
    double total;
} OrderOdds;

/* A branch's progress: whether the order has been given, and whether it took effect in the second side's turn. */
enum { GIVEN = BIT(0), IN_SECOND_SIDES_TURN = BIT(1) };

/* A charge is followed through its first round of melee, and anything else until the side is asked again. */
static bool has_taken_effect(void *context, const Battle *battle, int32_t *progress)
{
    const OrderOdds *odds = context;
    const State *state = battle->state;
    const Unit *unit = &battle->units[odds->order->unit];
    if (state->turn != odds->before->state->turn)
        return true;
    int32_t whose_turn = state->active_side == 1 ? IN_SECOND_SIDES_TURN : 0;
    bool at_phase = state->waiting == WAITING_FOR_ORDER && prompt_is_phase(state->prompt.kind);
    bool melee_due = odds->order->kind == ORDER_CHARGE && is_engaged(unit) && unit->contacts[0].rounds == 0;
    if (*progress & GIVEN && !melee_due)
        return at_phase || whose_turn != (*progress & IN_SECOND_SIDES_TURN);
    *progress = (*progress & GIVEN) | whose_turn;
    return false;
}

static bool give_order(void *context, Battle *battle, int32_t *progress)
{
    const OrderOdds *odds = context;
    if (*progress & GIVEN || battle->state->prompt.side != odds->before->state->prompt.side ||
        battle_order(battle, odds->order).id != NO_NOTE)
        return false;
    *progress |= GIVEN;
    return true;
}

static void count_outcome(void *context, const Battle *after, double chance)
{
    OrderOdds *odds = context;
    const Battle *before = odds->before;
    odds->total += chance;
    for (UnitOdds *sums = odds->units; sums < odds->units + odds->unit_count; sums++) {
        UnitId id = sums->unit;
        const Unit *unit = &after->units[id];
        sums->losses += chance * (before->units[id].models - unit->models);
        if (before->ruleset->wounds)
            sums->wounds += chance * (before->ruleset->wounds(before, id) - before->ruleset->wounds(after, id));
        *(unit->status == STATUS_STEADY ? &sums->steady : is_on_field(unit) ? &sums->fleeing : &sums->gone) += chance;
    }
}

/* Dividing by the total makes a certainty exactly 1. */
static json_t *unit_odds_json(const Battle *battle, const UnitOdds *sums, double total)
{
    json_t *wounds = sums->wounds > sums->losses ? json_real(sums->wounds / total) : NULL;
    return json_pack("{sssfso*sfsfsf}", "name", battle->units[sums->unit].name, "losses", sums->losses / total,
                     "wounds", wounds, "steady", sums->steady / total, "fleeing", sums->fleeing / total, "gone",
                     sums->gone / total);
}

/* The field is metered, so that finding a way among much terrain counts as work. */
static json_t *order_odds(View view, const Order *order)
{
    Meter meter = {.limit = INT64_MAX};
    g_autofree Area *areas = g_new(Area, view.battle->scenario->field.area_count + 1);
    Field field = metered_field(&view.battle->scenario->field, &meter, areas);
    g_auto(Battle) imagined = imagine_on(view, &field);
    OrderOdds odds = {&imagined, order, order->target == NO_UNIT ? 1 : 2, {{order->unit}, {order->target}}};
    Branching branching = {has_taken_effect, give_order, count_outcome, &odds, .most_trials = MOST_TRIALS};
    g_autofree void *workspace = g_malloc(branching_size(&imagined, &branching));
    int32_t trials = branch_battle(&imagined, &branching, workspace);

    json_t *units = json_array();
    for (int index = 0; index < odds.unit_count; index++)
        json_array_append_new(units, unit_odds_json(view.battle, &odds.units[index], odds.total));
    return json_pack("{sbsiso}", "exact", trials == 0, "trials", trials, "units", units);
}

json_t *game_odds(const Game *game, int32_t side, const char *text, GError **error)
{
    g_auto(TypedOrders) draft = {0};
    if (!typed_orders_read(&draft, game, side, text, error))
        return NULL;
    const Directive *directive = &g_array_index(draft.directives, Directive, 0);
    const Order *order = &directive->order;
    if (draft.directives->len > 1 || directive->kind != DO_ORDER || order->kind == ORDER_DONE || order->unit < 0) {
        refuse_at(error, NOWHERE, _("Odds are given for one order to one unit, such as a charge or a shot."));
        return NULL;
    }
    return order_odds((View){&game->battle, side}, order);
}

static char *percent_at(const json_t *unit, const char *name)
{
    return percent_text(json_number_value(json_object_get(unit, name)));
}

char *odds_text(const json_t *odds)
{
    Text text;
    FILE *out = text_open(&text);
    for_each_json (unit, json_object_get(odds, "units")) {
        g_autofree char *steady = percent_at(unit, "steady");
        g_autofree char *fleeing = percent_at(unit, "fleeing");
        g_autofree char *gone = percent_at(unit, "gone");
        fprintf(out, _("%s: %s lost on average; %s steady, %s fleeing, %s gone.\n"), text_at(unit, "name"),
                numeral("%.1f", json_number_value(json_object_get(unit, "losses"))).text, steady, fleeing, gone);
        if (json_object_get(unit, "wounds"))
            fprintf(out, _("  Wounds taken on average: %s.\n"),
                    numeral("%.1f", json_number_value(json_object_get(unit, "wounds"))).text);
    }
    if (int_at(odds, "trials") == 0)
        fputs(_("These odds are exact, if no other order is given.\n"), out);
    else
        fprintf(out, _("Sampled from %d trials, in which no other order is given.\n"), int_at(odds, "trials"));
    return text_close(&text);
}
