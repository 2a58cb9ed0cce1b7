#include "session/game/typed_orders.h"

#include "engine/battle/command.h"
#include "engine/players/plans.h"
#include "engine/wording/translate.h"
#include "session/game/commanders.h"
#include "session/game/log.h"
#include "session/game/options.h"
#include "session/game/rehearsal.h"
#include "session/game/report.h"
#include "session/game/seat.h"
#include "session/miniatures/table.h"

enum { MOST_SHOWN = 20 }; /* of faults */

void typed_orders_clear(TypedOrders *typed)
{
    g_strfreev(typed->lines);
    battle_clone_clear(&typed->resumed);
    g_clear_pointer(&typed->directives, g_array_unref);
    g_clear_pointer(&typed->faults, g_ptr_array_unref);
}

void fault_line(TypedOrders *typed, int32_t line, char *reason)
{
    if (typed->faults->pdata[line])
        g_free(reason);
    else
        typed->faults->pdata[line] = reason;
}

static bool is_unit_order(const Directive *directive)
{
    return directive->kind == DO_ORDER && directive->order.kind != ORDER_DONE;
}

/* The refusals of some directives, with each kind said once. */
static char *reasons_text(const Game *game, int32_t side, const Directive *first, const Directive *end)
{
    enum { MOST_REASONS = 4 };
    NoteId said[MOST_REASONS];
    int count = 0;
    GString *text = g_string_new(first->in_group ? _("None of those units can obey.") : NULL);
    for (const Directive *directive = first; directive < end && count < MOST_REASONS; directive++) {
        int same = 0;
        while (same < count && said[same] != directive->refusal.id)
            same++;
        if (same < count)
            continue;
        said[count++] = directive->refusal.id;
        g_autofree char *reason = refusal_text(game, side, directive->refusal);
        g_string_append_printf(text, text->len > 0 ? " %s" : "%s", reason);
    }
    return g_string_free(text, false);
}

/* An order that fails even if no die goes against it is a mistake, and is better refused than left to lapse. Those
 * that he gave earlier may still be waiting for an ally. */
static void rehearse_orders(TypedOrders *typed, const Game *game, Seat seat)
{
    const Prompt *prompt = view_prompt(typed->view);
    if (!prompt || at_table(game))
        return;
    GArray *directives = typed->directives;
    guint earlier = 0;
    for_each_element (const QueuedOrder, queued, commander_at(game, seat)->queue.orders) {
        Directive waiting = {DO_ORDER, queued->order, .described = queued->described, queued->is_fallback};
        if (prompt_is_phase(prompt->kind) && view_unit(typed->view, waiting.order.unit))
            g_array_insert_val(directives, earlier++, waiting);
    }
    rehearse_directives(typed->view, directives);
    g_array_remove_range(directives, 0, earlier);
    for (guint index = 0, count = 0; index < directives->len; index += count) {
        const Directive *first = &g_array_index(directives, Directive, index);
        bool is_used = !is_unit_order(first);
        count = (guint)count_in_sentence(directives, first);
        for (const Directive *directive = first; directive < first + count; directive++)
            is_used |= will_be_given(directive);
        if (!is_used)
            fault_line(typed, first->line, reasons_text(game, seat.side, first, first + count));
    }
}

static bool lacks_the_weapon(const Game *game, const Order *order)
{
    const Build *build = &game->battle.units[order->unit].build;
    return order->kind == ORDER_SHOOT ? build->range == 0 : order->kind == ORDER_CAST && build->power_count == 0;
}

/* It is no news that some of a group cannot shoot at all. */
static bool is_passed_over(const Game *game, const TypedOrders *typed, const Directive *first)
{
    return first->in_group && !first->is_fallback && !choice_used(typed->directives, first) &&
           (count_choices(typed->directives, first) > 1 || !lacks_the_weapon(game, &first->order));
}

char *remark_on(const Game *game, const TypedOrders *typed, const Directive *directive)
{
    if (!is_unit_order(directive) || directive->fate == FATE_UNTRIED)
        return NULL;
    const char *name = game->battle.units[directive->order.unit].name;
    if (is_passed_over(game, typed, directive)) {
        const Directive *last = directive + count_choices(typed->directives, directive) - 1;
        g_autofree char *reason = refusal_text(game, typed->view.side, last->refusal);
        return g_strdup_printf(_("%s is passed over. %s"), name, reason);
    }
    if (!directive->sets_pace || directive->fate != FATE_OBEYED)
        return NULL;
    return directive->wheeled > 0 ? g_strdup_printf(_("The line can wheel only %d° in this move, at the pace of %s."),
                                                    directive->wheeled, name)
                                  : g_strdup_printf(_("The line keeps to the pace of %s."), name);
}

static char *why_not_his(const Game *game, Seat seat, const Directive *directive)
{
    UnitId id = directive->order.unit;
    if ((!is_unit_order(directive) && directive->kind < DO_COMMAND) || seat_commands(game, seat, id))
        return NULL;
    g_autofree char *ally = commander_title(game, seat_of_unit(game, id));
    return g_strdup_printf(_("%s is not yours to command. It takes the orders of %s."), game->battle.units[id].name,
                           ally);
}

/* With miniatures nobody is asked for orders, so a plan may be given whenever no dice are awaited. */
static char *why_no_command(const Game *game, Seat seat, const Order *order)
{
    View view = seat_view(game, seat);
    if (at_table(game) ? game->battle.state->waiting != WAITING_FOR_ORDER : !view_prompt(view))
        return waiting_text(game, seat);
    Note refusal = command_refusal(view, order);
    return refusal.id == NO_NOTE ? NULL : note_text_for(game, seat.side, refusal);
}

static char *why_untimely(const Game *game, Seat seat, View view, const Directive *directive, int orders_before)
{
    const Prompt *prompt = view_prompt(view);
    if (directive->kind == DO_COMMAND)
        return why_no_command(game, seat, &directive->order);
    if (at_table(game) && directive->kind != DO_NAME_TURN)
        return note_text(game, NOTE(TABLE_NO_ORDERS, NO_UNIT, NO_UNIT));
    if (directive->kind == DO_NAME_TURN && directive->value != view.battle->state->turn)
        return g_strdup_printf(view.battle->ruleset->turns_are_cycles ? _("It is cycle %d.") : _("It is turn %d."),
                               view.battle->state->turn);
    if (directive->kind > DO_END_TURN)
        return NULL;
    if (!prompt || (!prompt_is_phase(prompt->kind) && !seat_commands(game, seat, prompt->unit)))
        return g_strdup_printf(_("The game is not waiting for orders from %s."), commander_at(game, seat)->name);
    if (!prompt_is_phase(prompt->kind) &&
        ((orders_before > 0 && !directive->is_fallback) || !is_unit_order(directive) || directive->in_group))
        return g_strdup_printf(_("The game is waiting for one answer, for %s."), view.battle->units[prompt->unit].name);
    return NULL;
}

static bool report_faults(const TypedOrders *typed, GError **error)
{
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

static bool may_give_orders(const Game *game, Seat seat, GError **error)
{
    if (game_is_over(game))
        return refuse_at(error, NOWHERE, _("The game is over."));
    return at_table(game) || is_a_person(game, seat, error);
}

/* An ally's roll or answer breaks into the side's turn, but need not keep the rest from posting theirs. */
static void look_past_ally(TypedOrders *typed, const Game *game, Seat seat)
{
    const State *state = game->battle.state;
    if (!knows_allies(game, seat.side, seat.side) || state->active_side != seat.side || seat_prompt(game, seat) ||
        is_awaited(game, commander_at(game, seat)))
        return;
    int32_t next = state->step_count - 1;
    while (next >= 0 && state->steps[next].kind != STEP_ask_phase)
        next--;
    if (next < 0 || state->steps[next].b != seat.side)
        return;
    typed->resumed = battle_clone(&game->battle);
    typed->resumed.state->step_count = next;
    await_order(&typed->resumed, (Prompt){(PromptKind)state->steps[next].a, seat.side, NO_UNIT, NO_UNIT});
    typed->view.battle = &typed->resumed;
}

bool typed_orders_read(TypedOrders *typed, const Game *game, Seat seat, const char *text, GError **error)
{
    *typed = (TypedOrders){may_give_orders(game, seat, error) ? typed_lines(text, error) : NULL,
                           g_array_sized_new(false, false, sizeof(Directive), 1),
                           g_ptr_array_new_with_free_func(g_free), seat_view(game, seat)};
    if (!typed->lines)
        return false;
    look_past_ally(typed, game, seat);
    g_auto(Reader) reader = reader_new(game, seat);
    reader.view = typed->view;
    g_autoptr(GArray) clauses = g_array_new(false, false, sizeof(Clause));
    for (int32_t line = 0, unread = 0; typed->lines[line]; line++) {
        bool fails = unread < MOST_SHOWN && !parse_line(&reader, typed->lines[line], line, clauses);
        g_ptr_array_add(typed->faults, fails ? g_strdup(reader.complaint) : NULL);
        unread += fails;
    }
    spell_out(typed, &reader, clauses);
    for (char **line = typed->lines; *line; line++) {
        g_autofree char *given = *line;
        *line = with_names_for_ids(reader.view, given);
    }
    int orders = 0;
    for_each_element (const Directive, directive, typed->directives) {
        fault_line(typed, directive->line, why_not_his(game, seat, directive));
        fault_line(typed, directive->line, why_untimely(game, seat, reader.view, directive, orders));
        orders += directive->kind == DO_ORDER;
    }
    rehearse_orders(typed, game, seat);
    return report_faults(typed, error) &&
           (clauses->len > 0 ||
            refuse_at(error, NOWHERE, _("There are no orders. To let the turn go by, write 'end'.")));
}

static void set_standing(Game *game, const Directive *directive)
{
    StandingOrders *standing = &game->standing[directive->order.unit];
    if (directive->kind == STAND_AMBUSH)
        standing->ambush = directive->value;
    else
        standing->replies[directive->prompt] = (StandingReply)directive->value;
}

/* "all hold" lets the turn go by, so it does not keep an ambush from being sprung. */
static bool is_bare_hold(const TypedOrders *typed, const Directive *directive)
{
    return directive->in_group && directive->order.kind == ORDER_HOLD && !directive->is_fallback &&
           count_choices(typed->directives, directive) == 1;
}

static void follow_standing_orders(Game *game, Seat seat, const TypedOrders *typed)
{
    Commander *commander = commander_at(game, seat);
    for_each_unit (id, &game->battle) {
        bool ordered = !seat_commands(game, seat, id) || has_queued_order(commander, id);
        for_each_element (const Directive, directive, typed->directives)
            ordered |= will_be_given(directive) && directive->order.unit == id && !is_bare_hold(typed, directive);
        Order order;
        if (ordered || !standing_order(game, typed->view, id, &order))
            continue;
        const Unit *unit = &game->battle.units[id];
        if (unit->hidden)
            log_say(game, BIT(seat.side), "ambush", _("%s followed its standing order to ambush."), unit->name);
        enqueue(&commander->queue, (QueuedOrder){order}, unit->hidden ? "ambush" : "pursue");
        game->standing[id].ordered_in = game->battle.state->turn;
    }
}

static void log_order(Game *game, Seat seat, const char *line)
{
    json_t *entry = log_add(game, BIT(seat.side), "order");
    in_each_language (own) {
        g_autofree char *title = commander_title(game, seat);
        log_word(entry, _("%s ordered: %s"), title, line);
    }
}

static void log_remark(Game *game, const TypedOrders *typed, const Directive *directive)
{
    json_t *entry = NULL;
    in_each_language (own) {
        g_autofree char *remark = remark_on(game, typed, directive);
        entry = remark && !entry ? log_add(game, BIT(typed->view.side), "order_remark") : entry;
        if (remark)
            log_word(entry, "%s", remark);
    }
}

/* A plan that is newer than a unit's order for this turn takes over from it. */
static void give_command(Game *game, const Order *order)
{
    Battle *battle = &game->battle;
    if (at_table(game))
        obey_command(battle, order);
    else
        input_order(game, order);
    for_each_of_side (id, battle, battle->units[order->unit].side)
        if (order->kind == ORDER_PLAN &&
            (id == order->unit || (order->choice == FOR_ARMY && same_commander(battle, id, order->unit)) ||
             (order->choice == FOR_WING && battle->roles[id].wing == battle->roles[order->unit].wing)))
            game->standing[id].ordered_in = 0;
}

/* With its alternatives, less any at the front that could never be obeyed. To hold, most units need no order. */
static void queue_order(Game *game, OrderQueue *queue, const TypedOrders *typed, const Directive *first)
{
    const Battle *battle = &game->battle;
    UnitId id = first->order.unit;
    if (replaces_plan(typed->directives, first))
        game->standing[id].ordered_in = battle->state->turn;
    if (is_bare_hold(typed, first) &&
        !(battle->ruleset->field && is_best_left_alone(battle, id) && has_given_plan(&battle->roles[id])))
        return;
    const Directive *end = first + count_choices(typed->directives, first);
    while (first->fate == FATE_REFUSED &&
           (first->refusal.id == H6_WRONG_ORDER || lacks_the_weapon(game, &first->order)))
        first++;
    for (const Directive *choice = first; choice < end; choice++)
        enqueue(queue, (QueuedOrder){choice->order, choice->described, choice > first}, typed->lines[choice->line]);
}

static void apply(Game *game, Seat seat, const TypedOrders *typed, bool whole_turn)
{
    const Prompt *prompt = view_prompt(typed->view);
    bool in_phase = prompt && prompt_is_phase(prompt->kind) && !at_table(game);
    bool closes = whole_turn;
    Commander *commander = commander_at(game, seat);
    OrderQueue *queue = &commander->queue;
    if (in_phase)
        open_queue(game, commander);
    for (char **line = typed->lines; *line; line++)
        if (**line)
            log_order(game, seat, *line);
    for_each_element (const Directive, directive, typed->directives)
        if (directive->kind == DO_COMMAND)
            give_command(game, &directive->order);
    for_each_element (const Directive, directive, typed->directives) {
        const Directive *used = directive->is_fallback ? NULL : choice_used(typed->directives, directive);
        closes |= directive->kind == DO_END_TURN;
        log_remark(game, typed, directive);
        if (directive->kind >= STAND_REPLY)
            set_standing(game, directive);
        else if (used && in_phase)
            queue_order(game, queue, typed, directive);
        else if (used)
            input_order(game, &used->order);
        else if (directive->kind == DO_ORDER && directive->order.kind == ORDER_DONE && !whole_turn)
            enqueue(queue, (QueuedOrder){directive->order}, typed->lines[directive->line]);
    }
    if (in_phase && closes) {
        queue->closes = true;
        follow_standing_orders(game, seat, typed);
    }
}

bool game_give_orders(Game *game, Seat seat, const char *text, bool whole_turn, GError **error)
{
    if (!game_begin(game, seat, error))
        return false;
    bool has_turns = !game->battle.scenario->free_play;
    if (!has_turns && game->battle.state->waiting == WAITING_FOR_ORDER)
        game->battle.state->prompt.side = seat.side;
    g_auto(TypedOrders) typed = {0};
    bool read = typed_orders_read(&typed, game, seat, text, error);
    if (read)
        apply(game, seat, &typed, whole_turn && has_turns);
    return game_end(game, read, error);
}
