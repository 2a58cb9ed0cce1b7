#include "session/game/options.h"

#include "engine/battle/breach.h"
#include "engine/battle/deployment.h"
#include "engine/battle/move.h"
#include "engine/players/search/trial.h"
#include "engine/wording/battle_voice.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "session/game/commanders.h"
#include "session/game/report.h"
#include "session/miniatures/table.h"

Battle imagine(View view)
{
    return imagine_world(view, &view.battle->scenario->field, NULL, g_malloc(imagined_size(view.battle)));
}

int phases_ahead(View view, PromptKind phases[MAX_PHASES])
{
    const State *state = view.battle->state;
    if (!view_prompt(view))
        return 0;
    int count = 0;
    phases[count++] = state->prompt.kind;
    for (int32_t index = state->step_count - 1; index >= 0 && prompt_is_phase(phases[0]); index--)
        if (state->steps[index].kind == STEP_ask_phase && state->steps[index].b == state->prompt.side)
            phases[count++] = (PromptKind)state->steps[index].a;
    /* A ruleset may leave it until later to see whether anyone can shoot. */
    if (phases[count - 1] == PROMPT_MOVES)
        phases[count++] = PROMPT_SHOOTING;
    return count;
}

Note refusal_ahead(View view, const Order *order)
{
    PromptKind phases[MAX_PHASES];
    int count = phases_ahead(view, phases);
    State state = *view.battle->state;
    Battle later = *view.battle;
    later.state = &state;
    Note refusal = NOTE(H6_WRONG_ORDER, NO_UNIT, NO_UNIT);
    for (int index = 0; index < count && refusal.id == H6_WRONG_ORDER; index++) {
        state.prompt.kind = phases[index];
        refusal = view_refusal((View){&later, view.side}, order);
    }
    return refusal;
}

Note rehearse_order(Battle *imagined, const Order *order)
{
    State *state = imagined->state;
    State before = *state;
    Note refusal = view_refusal((View){imagined, state->prompt.side}, order);
    if (refusal.id == NO_NOTE && order->kind != ORDER_DONE)
        battle_order(imagined, order);
    while (prompt_is_phase(before.prompt.kind) && state->waiting == WAITING_FOR_ORDER &&
           !prompt_is_phase(state->prompt.kind))
        battle_order(imagined, &(Order){ORDER_HOLD, state->prompt.unit});
    *state = before;
    return refusal;
}

static bool is_allowed(View view, Order order)
{
    return refusal_ahead(view, &order).id == NO_NOTE;
}

static void offer(GArray *options, View view, Order order)
{
    if (is_allowed(view, order))
        g_array_append_vals(options, &(Option){order}, 1);
}

static bool suits(View view, const Option *option, UnitId id)
{
    const Order *order = &option->order;
    const Unit *target = view_unit(view, id);
    if (!target || order->kind == ORDER_CAST)
        return target;
    if (option->board_order)
        return is_one_sided(view.battle->scenario) ||
               (target->side == view.side) == (option->board_order->takes == TAKES_FRIEND);
    return (target->side == view.side) == (order->kind == ORDER_JOIN) &&
           (order->choice == 0 || view.battle->ruleset->field->has_halves(view.battle, id));
}

static void offer_targets(GArray *options, View view, Option option)
{
    option.targets = g_array_new(false, false, sizeof(UnitId));
    for_each_unit (id, view.battle) {
        Order aimed = option.order;
        aimed.target = id;
        if (suits(view, &option, id) && is_allowed(view, aimed))
            g_array_append_val(option.targets, id);
    }
    if (option.targets->len > 0)
        g_array_append_val(options, option);
    else
        g_array_unref(option.targets);
}

Length move_allowed(View view, UnitId id, Pace pace)
{
    const Box *box = &view.battle->units[id].box;
    Order order = {ORDER_MOVE, id, NO_UNIT, .pace = pace};
    Length length = move_request_of(view.battle, &order).length;
    for (Angle turn = 0; turn < 360; turn += 90) {
        order.to = nearest_on_field(&view.battle->scenario->field,
                                    point_along(box->centre, direction_of(angle_normal(box->facing + turn)), length));
        if (is_allowed(view, order))
            return length;
    }
    return 0;
}

static MoveRequest errand_at(const Battle *battle, UnitId id, Pace pace)
{
    return move_request_of(battle, &(Order){ORDER_MOVE, id, NO_UNIT, .pace = pace});
}

Length flight_allowed(const Battle *battle, UnitId id)
{
    const Unit *unit = &battle->units[id];
    return errand_at(battle, id, PACE_MARCH).flies && unit->guest_count == 0 ? unit->build.fly : 0;
}

bool gains_by_running(const Battle *battle, UnitId id)
{
    return flight_allowed(battle, id) == 0 &&
           errand_at(battle, id, PACE_RUN).length > errand_at(battle, id, PACE_MARCH).length;
}

static void offer_movement(GArray *options, View view, UnitId id)
{
    if (view_prompt(view)->kind == PROMPT_DEPLOYMENT && awaits_deployment(&view.battle->units[id]))
        g_array_append_vals(options, &(Option){{ORDER_DEPLOY, id, NO_UNIT}}, 1);
    for (Pace pace = PACE_MARCH; pace <= PACE_RUN; pace++) {
        Option move = {{ORDER_MOVE, id, NO_UNIT, .pace = pace}, move_allowed(view, id, pace)};
        if (move.distance > 0)
            g_array_append_val(options, move);
    }
}

static void offer_attacks(GArray *options, View view, UnitId id)
{
    const FieldRuleset *field = view.battle->ruleset->field;
    for (int32_t half = 0; half < (field->has_halves ? HALF_CHOICES : 1); half++) {
        offer_targets(options, view, (Option){{ORDER_CHARGE, id, NO_UNIT, .choice = half}});
        offer_targets(options, view, (Option){{ORDER_SHOOT, id, NO_UNIT, .choice = half}});
    }
    if (field->shoots_to_flank)
        offer_targets(options, view, (Option){{ORDER_SHOOT, id, NO_UNIT, .flank = true}});
    for (int32_t power = 0; power < view.battle->units[id].build.power_count; power++)
        offer_targets(options, view, (Option){{ORDER_CAST, id, NO_UNIT, .choice = power}});
}

/* A machine may bear on a great length of wall, so of the stretches that are whole only the nearest is offered. */
static void offer_breaches(GArray *options, View view, UnitId id)
{
    const Field *field = &view.battle->field;
    Point centre = view.battle->units[id].box.centre;
    const Area *nearest = NULL;
    for_each_barrier (barrier, field) {
        Order order = breach_order(view.battle, id, barrier);
        if (barrier->kind == TERRAIN_GATE || hits_left(field, barrier) < barrier->ground.hits)
            offer(options, view, order);
        else if ((!nearest ||
                  distance_squared(centre, barrier->way.centre) < distance_squared(centre, nearest->way.centre)) &&
                 is_allowed(view, order))
            nearest = barrier;
    }
    if (nearest)
        offer(options, view, breach_order(view.battle, id, nearest));
}

static void offer_field_orders(GArray *options, View view, UnitId id)
{
    static const OrderKind BARE[] = {ORDER_HIDE, ORDER_RETREAT, ORDER_PURSUE, ORDER_SEND_TO_REAR};
    offer_movement(options, view, id);
    offer_attacks(options, view, id);
    offer_breaches(options, view, id);
    offer_targets(options, view, (Option){{ORDER_JOIN, id, NO_UNIT}});
    for (int index = 0; index < COUNT_OF(BARE); index++)
        offer(options, view, (Order){BARE[index], id, NO_UNIT});
}

static void offer_board_order(GArray *options, View view, UnitId id, const BoardOrder *own)
{
    Option option = {{own->kind, id, NO_UNIT, .choice = own->choice}, .board_order = own};
    if (own->for_side || (own->suits && !own->suits(view.battle, &option.order)))
        return;
    if (own->takes == TAKES_ENEMY || own->takes == TAKES_FRIEND)
        offer_targets(options, view, option);
    else if (is_allowed(view, option.order))
        g_array_append_val(options, option);
}

static void clear_option(void *option)
{
    g_clear_pointer(&((Option *)option)->targets, g_array_unref);
}

static GArray *options_in_turn(const Game *game, Seat seat, UnitId id)
{
    const Battle *battle = &game->battle;
    const Prompt *prompt = seat_prompt(game, seat);
    GArray *options = g_array_new(false, false, sizeof(Option));
    g_array_set_clear_func(options, clear_option);
    if (!prompt || at_table(game) || !seat_commands(game, seat, id) ||
        !has_the_move(game, commander_at(game, seat_of_unit(game, id))))
        return options;
    View view = {battle, prompt->side};
    if (battle->ruleset->field)
        offer_field_orders(options, view, id);
    for_each_board_order (own, battle->ruleset)
        offer_board_order(options, view, id, own);
    if (!prompt_is_phase(prompt->kind))
        offer(options, view, (Order){ORDER_HOLD, id, NO_UNIT});
    return options;
}

/* In free play it is always the unit's turn. */
GArray *options_of(const Game *game, Seat seat, UnitId id)
{
    if (!game->battle.scenario->free_play)
        return options_in_turn(game, seat, id);
    Game turned = *game;
    State state = *game->battle.state;
    turned.battle.state = &state;
    state.prompt.side = game->battle.units[id].side;
    return options_in_turn(&turned, seat, id);
}

const char *order_verb(const Order *order)
{
    static const char *const VERBS[] = {
        [ORDER_DEPLOY] = NC_("order", "deploy"),   [ORDER_MOVE] = NC_("order", "march"),
        [ORDER_CHARGE] = NC_("order", "charge"),   [ORDER_SHOOT] = NC_("order", "shoot"),
        [ORDER_RETREAT] = NC_("order", "retreat"), [ORDER_PURSUE] = NC_("order", "pursue"),
        [ORDER_JOIN] = NC_("order", "join"),       [ORDER_HIDE] = NC_("order", "hide"),
        [ORDER_CAST] = NC_("order", "cast"),       [ORDER_SEND_TO_REAR] = NC_("order", "withdraw"),
        [ORDER_CLASH] = NC_("order", "attack"),    [ORDER_RECOVER] = NC_("order", "recover"),
        [ORDER_HOLD] = NC_("order", "hold"),       [ORDER_BREACH] = NC_("order", "breach"),
    };
    return order->kind == ORDER_MOVE && order->pace == PACE_RUN ? NC_("order", "run") : VERBS[order->kind];
}

/* A report lists only the plain form of each order. */
static const char *listed_verb(const Option *option)
{
    const Order *order = &option->order;
    if (option->board_order)
        return option->board_order->listed;
    bool is_plain = order->kind == ORDER_BREACH || (order->kind != ORDER_HOLD && order->choice == 0 && !order->flank);
    return is_plain ? order_verb(order) : NULL;
}

static json_t *plain_option_json(const Battle *battle, const Option *option)
{
    const Order *order = &option->order;
    if (!listed_verb(option))
        return NULL;
    json_t *json = json_pack("{ss}", "order", listed_verb(option));
    if (order->kind == ORDER_DEPLOY && battle->ruleset->field) {
        Segment zone = deployment_zone(battle, order->unit);
        json_object_update_new(json,
                               json_pack("{soso}", "from", json_of_point(zone.from), "to", json_of_point(zone.to)));
    }
    if (order->kind == ORDER_MOVE)
        json_object_set_new(json, "distance", json_of_decimal(option->distance));
    char title[AREA_TITLE_SIZE];
    if (order->kind == ORDER_BREACH)
        json_object_set_new(json, "targets",
                            json_pack("[s]", area_title(barrier_of(battle, order), title, sizeof title)));
    if (option->targets) {
        json_t *targets = json_array();
        for_each_element (const UnitId, id, option->targets)
            json_array_append_new(targets, json_string(battle->units[*id].name));
        json_object_set_new(json, "targets", targets);
    }
    return json;
}

json_t *options_json(const Game *game, Seat seat)
{
    json_t *units = json_array();
    for_each_unit (id, &game->battle) {
        g_autoptr(GArray) options = options_of(game, seat, id);
        g_autoptr(Json) orders = json_array();
        for_each_element (const Option, option, options)
            json_array_append_new(orders, plain_option_json(&game->battle, option));
        if (json_array_size(orders) > 0)
            json_array_append_new(units, json_pack("{sssO}", "name", game->battle.units[id].name, "orders", orders));
    }
    return units;
}

static void append_option(GString *line, const json_t *option)
{
    const json_t *distance = json_object_get(option, "distance");
    g_string_append(line, translate_in("order", text_at(option, "order")));
    if (distance)
        g_string_append(line, numeral(" %g", json_number_value(distance)).text);
    if (json_object_get(option, "from"))
        g_string_append_printf(
            line, _(" with y from %s to %s"),
            numeral("%g", json_number_value(json_array_get(json_object_get(option, "from"), 1))).text,
            numeral("%g", json_number_value(json_array_get(json_object_get(option, "to"), 1))).text);
    for_each_json (target, json_object_get(option, "targets"))
        /* TRANSLATORS: a target's name after its order, and each further one. */
        g_string_append_printf(line, target_index > 0 ? _(" or %s") : translate_in("target", " %s"),
                               json_string_value(target));
}

void write_options(Page *page, const Game *game, Seat seat)
{
    g_autoptr(Json) units = options_json(game, seat);
    if (json_array_size(units) > 0)
        page_heading(page, "%s", _("Possible orders"));
    for_each_json (unit, units) {
        g_autoptr(GString) line = g_string_new(NULL);
        for_each_json (option, json_object_get(unit, "orders")) {
            g_string_append(line, option_index > 0 ? "; " : "");
            append_option(line, option);
        }
        page_item(page, 1, "%s: %s", text_at(unit, "name"), line->str);
    }
}
