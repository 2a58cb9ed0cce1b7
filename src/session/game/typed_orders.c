#include "session/game/typed_orders.h"

#include "engine/wording/translate.h"
#include "session/game/log.h"
#include "session/game/options.h"
#include "session/game/seat.h"
#include "session/miniatures/table.h"

void typed_orders_clear(TypedOrders *typed)
{
    g_strfreev(typed->lines);
    g_clear_pointer(&typed->directives, g_array_unref);
    g_clear_pointer(&typed->faults, g_ptr_array_unref);
}

/* Takes the reason. */
static void fault(TypedOrders *typed, int32_t line, char *reason)
{
    if (typed->faults->pdata[line])
        g_free(reason);
    else
        typed->faults->pdata[line] = reason;
}

static bool is_unit_order(const Directive *directive)
{
    return directive->kind == DO_ORDER && directive->order.unit != EVERY_UNIT;
}

/* An order that fails even if no die goes against it is a mistake, and is better refused than left to lapse. */
static void rehearse_orders(TypedOrders *typed, const Game *game, View view)
{
    g_autofree Order *orders = g_new(Order, typed->directives->len);
    int32_t count = 0;
    for_each_element (const Directive, directive, typed->directives)
        orders[count++] = is_unit_order(directive) ? directive->order : (Order){ORDER_DONE};
    g_autofree Note *refusals = rehearse_turn(view, orders, count);
    for (int32_t index = 0; index < count; index++) {
        const Directive *directive = &g_array_index(typed->directives, Directive, index);
        if (is_unit_order(directive) && refusals[index].id != NO_NOTE)
            fault(typed, directive->line,
                  refusals[index].id == H6_WRONG_ORDER
                      ? g_strdup(_("That order cannot be given now, or later in this turn."))
                      : note_text_for(game, view.side, refusals[index]));
    }
}

static char *why_untimely(const Game *game, View view, const Directive *directive, int orders_before)
{
    const Prompt *prompt = view_prompt(view);
    if (directive->kind == DO_NAME_TURN && directive->value != view.battle->state->turn)
        return g_strdup_printf(view.battle->ruleset->turns_are_cycles ? _("It is cycle %d.") : _("It is turn %d."),
                               view.battle->state->turn);
    if (directive->kind > DO_END_TURN)
        return NULL;
    if (!prompt)
        return g_strdup_printf(_("The game is not waiting for orders from %s."), side_name(game, view.side));
    if (!prompt_is_phase(prompt->kind) && (orders_before > 0 || !is_unit_order(directive)))
        return g_strdup_printf(_("The game is waiting for one answer, for %s."), view.battle->units[prompt->unit].name);
    return NULL;
}

static bool report_faults(const TypedOrders *typed, GError **error)
{
    enum { MOST_SHOWN = 20 };
    g_autoptr(GString) message = g_string_new(NULL);
    for (guint line = 0, shown = 0; line < typed->faults->len && shown < MOST_SHOWN; line++) {
        const char *reason = typed->faults->pdata[line];
        if (!reason)
            continue;
        g_autofree char *text = g_strdup_printf(_("Line %u, '%s': %s"), line + 1, typed->lines[line], reason);
        g_autofree char *safe = placed_message(NOWHERE, typed->faults->len > 1 ? text : reason);
        g_string_append_printf(message, shown++ > 0 ? "\n%s" : "%s", safe);
    }
    if (message->len > 0)
        g_set_error_literal(error, PROBLEM, PROBLEM_INPUT, message->str);
    return message->len == 0;
}

static bool may_give_orders(const Game *game, int32_t side, GError **error)
{
    if (!takes_orders(game, error))
        return false;
    if (game_is_over(game))
        return refuse_at(error, NOWHERE, _("The game is over."));
    return game->human[side] || refuse_at(error, NOWHERE, _("No person commands %s."), side_name(game, side));
}

bool typed_orders_read(TypedOrders *typed, const Game *game, int32_t side, const char *text, GError **error)
{
    *typed =
        (TypedOrders){may_give_orders(game, side, error) ? typed_lines(text, error) : NULL,
                      g_array_sized_new(false, false, sizeof(Directive), 1), g_ptr_array_new_with_free_func(g_free)};
    if (!typed->lines)
        return false;
    g_auto(Reader) reader = reader_new(game, side);
    for (int32_t line = 0; typed->lines[line]; line++)
        g_ptr_array_add(typed->faults, parse_line(&reader, typed->lines[line], line, typed->directives)
                                           ? NULL
                                           : g_strdup(reader.complaint));
    for (char **line = typed->lines; *line; line++) {
        g_autofree char *given = *line;
        *line = with_names_for_ids(reader.view, given);
    }
    int orders = 0;
    for_each_element (const Directive, directive, typed->directives) {
        fault(typed, directive->line, why_untimely(game, reader.view, directive, orders));
        orders += directive->kind == DO_ORDER;
    }
    rehearse_orders(typed, game, reader.view);
    return report_faults(typed, error) &&
           (typed->directives->len > 0 ||
            refuse_at(error, NOWHERE, _("There are no orders. To let the turn go by, write 'all hold'.")));
}

static void set_standing(Game *game, int32_t side, const Directive *directive)
{
    for_each_unit (id, &game->battle) {
        StandingOrders *standing = &game->standing[id];
        if (directive->order.unit == EVERY_UNIT ? game->battle.units[id].side != side : directive->order.unit != id)
            continue;
        if (directive->kind == STAND_AMBUSH)
            standing->ambush = directive->value;
        else
            standing->replies[directive->prompt] = (StandingReply)directive->value;
    }
}

static void follow_standing_orders(Game *game, int32_t side, const TypedOrders *typed)
{
    for_each_unit (id, &game->battle) {
        bool ordered = false;
        for_each_element (const Directive, directive, typed->directives)
            ordered |=
                directive->kind == DO_ORDER && directive->order.kind != ORDER_DONE && directive->order.unit == id;
        Order order;
        if (ordered || !standing_order(game, (View){&game->battle, side}, id, &order))
            continue;
        const Unit *unit = &game->battle.units[id];
        if (unit->hidden)
            log_say(game, BIT(side), "ambush", _("%s followed its standing order to ambush."), unit->name);
        enqueue(&game->queued[side], &order, unit->hidden ? "ambush" : "pursue");
    }
}

static void apply(Game *game, int32_t side, const TypedOrders *typed, bool whole_turn)
{
    const Prompt *prompt = view_prompt((View){&game->battle, side});
    bool in_phase = prompt && prompt_is_phase(prompt->kind);
    bool closes = whole_turn;
    OrderQueue *queue = &game->queued[side];
    if (in_phase) {
        queue->log_from = queue->turn == game->battle.state->turn ? queue->log_from : (int32_t)log_length(game);
        queue->turn = game->battle.state->turn;
    }
    for (char **line = typed->lines; *line; line++)
        if (**line)
            log_say(game, BIT(side), "order", _("%s ordered: %s"), side_name(game, side), *line);
    for_each_element (const Directive, directive, typed->directives) {
        closes |= directive->kind == DO_END_TURN;
        if (directive->kind >= STAND_REPLY)
            set_standing(game, side, directive);
        else if (is_unit_order(directive) && !in_phase)
            input_order(game, &directive->order);
        else if (is_unit_order(directive) && !(whole_turn && directive->order.kind == ORDER_DONE))
            enqueue(queue, &directive->order, typed->lines[directive->line]);
    }
    if (in_phase && closes) {
        queue->closes = true;
        follow_standing_orders(game, side, typed);
    }
}

bool game_give_orders(Game *game, int32_t side, const char *text, bool whole_turn, GError **error)
{
    if (!game_begin(game, side, error))
        return false;
    g_auto(TypedOrders) typed = {0};
    bool read = typed_orders_read(&typed, game, side, text, error);
    if (read)
        apply(game, side, &typed, whole_turn);
    return game_end(game, read, error);
}
