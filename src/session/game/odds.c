/* The odds of an order, by playing it many times. Nobody else is given an order, and everyone holds. */
#include "session/game/post.h"

#include "engine/players/search/imagine.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "session/game/rehearsal.h"

/* The work is in the steps of field/meter.h. Among many units or much terrain it allows fewer trials. */
enum { MOST_TRIALS = 2000, MOST_WORK = 1000000000 };

typedef struct Fates {
    UnitId unit;
    int64_t losses, wounds;
    int32_t steady, fleeing, gone;
} Fates;

typedef struct OrderTrial {
    const Order *order;
    int32_t side, turn;
    bool given;
    int32_t active_side; /* when the order took effect */
} OrderTrial;

/* A charge is followed through its first round of melee, and anything else until the side is asked again. */
static bool is_finished(const Battle *battle, OrderTrial *trial)
{
    const State *state = battle->state;
    const Unit *unit = &battle->units[trial->order->unit];
    if (state->waiting == BATTLE_OVER || state->turn != trial->turn)
        return true;
    bool at_phase = state->waiting == WAITING_FOR_ORDER && prompt_is_phase(state->prompt.kind);
    bool melee_due = trial->order->kind == ORDER_CHARGE && is_engaged(unit) && unit->contacts[0].rounds == 0;
    if (trial->given && !melee_due)
        return at_phase || state->active_side != trial->active_side;
    trial->active_side = state->active_side;
    return false;
}

static void play_trial(Battle *battle, const Order *order, uint32_t number, int32_t units)
{
    const State *state = battle->state;
    OrderTrial trial = {order, state->prompt.side, state->turn};
    while (!is_finished(battle, &trial)) {
        meter_charge(battle->scenario->field.meter,
                     state->waiting == WAITING_FOR_ROLL ? roll_cost(&state->check, units) : order_cost(units));
        if (state->waiting == WAITING_FOR_ROLL)
            battle_roll(battle, (Seed){0, number});
        else if (!trial.given && state->prompt.side == trial.side && battle_order(battle, order).id == NO_NOTE)
            trial.given = true;
        else
            battle_order(battle,
                         &(Order){prompt_is_phase(state->prompt.kind) ? ORDER_DONE : ORDER_HOLD, state->prompt.unit});
    }
}

static void count_fate(Fates *fates, const Battle *before, const Battle *after)
{
    const Unit *unit = &after->units[fates->unit];
    fates->losses += before->units[fates->unit].models - unit->models;
    if (before->ruleset->wounds)
        fates->wounds += before->ruleset->wounds(before, fates->unit) - before->ruleset->wounds(after, fates->unit);
    fates->steady += unit->status == STATUS_STEADY;
    fates->fleeing += unit->status == STATUS_FLEEING;
    fates->gone += !is_on_field(unit);
}

/* Returns how many trials there were. The meter has no limit, so that each is played out. */
static int32_t try_many_times(View view, const Order *order, Fates *fates, int count)
{
    Meter meter = {.limit = INT64_MAX};
    g_autofree Area *areas = g_new(Area, view.battle->scenario->field.area_count + 1);
    Field field = metered_field(&view.battle->scenario->field, &meter, areas);
    g_auto(Battle) start = imagine_on(view, &field);
    g_auto(Battle) battle = battle_clone(&start);
    int32_t units = view_count(view);
    int32_t trials = 0;
    do {
        battle_copy(&start, battle.state);
        play_trial(&battle, order, (uint32_t)trials, units);
        for (int index = 0; index < count; index++)
            count_fate(&fates[index], &start, &battle);
    } while (++trials < MOST_TRIALS && meter.spent < MOST_WORK);
    return trials;
}

static json_t *fates_json(const Battle *battle, const Fates *fates, int32_t trials)
{
    json_t *wounds = fates->wounds > fates->losses ? json_real((double)fates->wounds / trials) : NULL;
    return json_pack("{sssfso*sfsfsf}", "name", battle->units[fates->unit].name, "losses",
                     (double)fates->losses / trials, "wounds", wounds, "steady", (double)fates->steady / trials,
                     "fleeing", (double)fates->fleeing / trials, "gone", (double)fates->gone / trials);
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
    Fates fates[] = {{order->unit}, {order->target}};
    int count = order->target == NO_UNIT ? 1 : 2;
    int32_t trials = try_many_times((View){&game->battle, side}, order, fates, count);
    return json_pack("{sis[oo*]}", "trials", trials, "units", fates_json(&game->battle, &fates[0], trials),
                     count > 1 ? fates_json(&game->battle, &fates[1], trials) : NULL);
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
    fprintf(out, _("From %d trials, in which no other order is given.\n"), int_at(odds, "trials"));
    return text_close(&text);
}
