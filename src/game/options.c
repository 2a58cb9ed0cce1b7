/* What each unit may do in the rest of the turn, found by asking the rules. */
#include "game/report.h"

#include "battle/deployment.h"
#include "game/rehearsal.h"
#include "game/table/table.h"
#include "wording/translate.h"

static bool is_allowed(View view, Order order)
{
    return refusal_ahead(view, &order).id == NO_NOTE;
}

static void add_aimed(json_t *orders, View view, Order order, const char *verb)
{
    json_t *targets = json_array();
    for_each_unit (id, view.battle) {
        const Unit *target = view_unit(view, id);
        order.target = id;
        if (target && (order.kind == ORDER_CAST || (target->side == view.side) == (order.kind == ORDER_JOIN)) &&
            is_allowed(view, order))
            json_array_append_new(targets, json_string(target->name));
    }
    if (json_array_size(targets) > 0)
        json_array_append_new(orders, json_pack("{sssO}", "order", verb, "targets", targets));
    json_decref(targets);
}

static bool can_move(View view, UnitId id, Pace pace, Length length)
{
    const Box *box = &view.battle->units[id].box;
    for (Angle turn = 0; turn < 360; turn += 90) {
        Point to = point_along(box->centre, direction_of(angle_normal(box->facing + turn)), length);
        if (is_allowed(view, (Order){ORDER_MOVE, id, NO_UNIT, to, .pace = pace}))
            return true;
    }
    return false;
}

static void add_movement(json_t *orders, View view, UnitId id)
{
    if (view_prompt(view)->kind == PROMPT_DEPLOYMENT && awaits_deployment(&view.battle->units[id])) {
        Segment zone = deployment_zone(view.battle, id);
        json_array_append_new(orders, json_pack("{sssoso}", "order", "deploy", "from", json_of_point(zone.from), "to",
                                                json_of_point(zone.to)));
    }
    for (Pace pace = PACE_MARCH; pace <= PACE_RUN; pace++) {
        Length length = view.battle->ruleset->field->pace_length(view.battle, id, pace);
        if (can_move(view, id, pace, length))
            json_array_append_new(orders, json_pack("{ssso}", "order", pace == PACE_RUN ? "run" : "march", "distance",
                                                    json_of_decimal(length)));
    }
}

static json_t *orders_of(View view, UnitId id)
{
    static const struct {
        OrderKind kind;
        const char *verb;
        bool aimed;
    } KINDS[] = {
        {ORDER_CHARGE, "charge", true}, {ORDER_CLASH, "attack", true}, {ORDER_SHOOT, "shoot", true},
        {ORDER_CAST, "cast", true},     {ORDER_JOIN, "join", true},    {ORDER_HIDE, "hide"},
        {ORDER_RETREAT, "retreat"},     {ORDER_PURSUE, "pursue"},      {ORDER_SEND_TO_REAR, "withdraw"},
        {ORDER_RECOVER, "recover"},
    };
    json_t *orders = json_array();
    if (view.battle->ruleset->field)
        add_movement(orders, view, id);
    for (int index = 0; index < COUNT_OF(KINDS); index++) {
        Order order = {KINDS[index].kind, id, NO_UNIT};
        if (KINDS[index].aimed)
            add_aimed(orders, view, order, KINDS[index].verb);
        else if (is_allowed(view, order))
            json_array_append_new(orders, json_pack("{ss}", "order", KINDS[index].verb));
    }
    return orders;
}

json_t *options_json(const Game *game, int32_t side)
{
    json_t *units = json_array();
    const Prompt *prompt = view_prompt((View){&game->battle, side});
    for_each_unit (id, &game->battle) {
        if (!prompt || at_table(game) || game->battle.units[id].side != prompt->side)
            continue;
        g_autoptr(Json) orders = orders_of((View){&game->battle, prompt->side}, id);
        if (json_array_size(orders) > 0)
            json_array_append_new(units, json_pack("{sssO}", "name", game->battle.units[id].name, "orders", orders));
    }
    return units;
}

static void append_option(GString *line, const json_t *option)
{
    const json_t *distance = json_object_get(option, "distance");
    g_string_append(line, text_at(option, "order"));
    if (distance)
        g_string_append_printf(line, " %g", json_number_value(distance));
    if (json_object_get(option, "from"))
        g_string_append_printf(line, _(" with y from %g to %g"),
                               json_number_value(json_array_get(json_object_get(option, "from"), 1)),
                               json_number_value(json_array_get(json_object_get(option, "to"), 1)));
    for_each_json (target, json_object_get(option, "targets"))
        g_string_append_printf(line, target_index > 0 ? _(" or %s") : " %s", json_string_value(target));
}

void write_options(Page *page, const Game *game, int32_t side)
{
    g_autoptr(Json) units = options_json(game, side);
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
