/* One person at a prompt: seating him against another player, standing in for him, and helping him to type. */
#include "engine/wording/translate.h"
#include "formats/staffs.h"
#include "session/game/commanders.h"
#include "session/game/lasting.h"
#include "session/game/log.h"
#include "session/game/options.h"
#include "session/game/order_words.h"
#include "session/game/rehearsal.h"
#include "session/game/report.h"
#include "session/game/typed_orders.h"
#include "session/miniatures/table.h"

#include <string.h>

/* NO_SIDE if it names no commander: then it is the enemy's player, or a mistake for game_create() to report. */
static Seat appointed_seat(const LoadedScenario *scenario, const char *text, bool *human)
{
    Appointment appointment;
    bool read = read_appointment(scenario, text, &appointment, NULL);
    *human = read && g_ascii_strcasecmp(appointment.player, HUMAN) == 0;
    return read ? (Seat){appointment.side, appointment.wing} : UMPIRE_SEAT;
}

static Seat likely_seat(const LoadedScenario *scenario, const char *const *players)
{
    Seat seat = {!scenario->staffs[0].people && scenario->staffs[1].people};
    if (scenario->staffs[seat.side].people)
        seat.wing = (WingId)g_bit_nth_lsf(scenario->staffs[seat.side].people, -1);
    for (bool human = false; players && *players; players++) {
        Seat named = appointed_seat(scenario, *players, &human);
        if (human)
            return named;
        if (named.side == seat.side && (named.wing == NO_WING || named.wing == seat.wing))
            seat = (Seat){!named.side};
    }
    return seat;
}

static char *appointment_text(const LoadedScenario *scenario, Seat seat, const char *player)
{
    g_autofree char *name = commander_name(&scenario->scenario, seat.side, seat.wing);
    return g_strconcat(name, "=", player, NULL);
}

bool suits_the_prompt(const Scenario *scenario, GError **error)
{
    return !uses_miniatures(scenario->ruleset) ||
           refuse_at(error, NOWHERE, _("A game with 'field: none' is played with miniatures. 'hetman game' keeps it."));
}

Game *solo_create(const LoadedScenario *scenario, const char *side, GameOptions options, const char *path,
                  GError **error)
{
    Seat own = likely_seat(scenario, options.players);
    if (side)
        own.side = commander_named(&scenario->scenario, side, &own.wing, error);
    if (own.side == NO_SIDE || !suits_the_prompt(&scenario->scenario, error))
        return NULL;
    g_autoptr(GPtrArray) players = g_ptr_array_new_with_free_func(g_free);
    for (int32_t each = 0; each < SIDES; each++) {
        for_each_of_staff (wing, &scenario->staffs[each]) {
            /* The scenario's other people are not here, so their wings go back to their sides. */
            bool vacant = wing != NO_WING && scenario->staffs[each].people & BIT(wing);
            g_ptr_array_add(
                players, appointment_text(scenario, (Seat){each, wing},
                                          vacant ? WITH_ITS_SIDE : PLAYER_NAMES[scenario->staffs[each].kinds[wing]]));
        }
    }
    g_ptr_array_add(players, appointment_text(scenario, own, HUMAN));
    for (const char *const *given = options.players; given && *given; given++) {
        bool human = false;
        if (same_seat(appointed_seat(scenario, *given, &human), own) && !human) {
            g_autofree char *name = commander_name(&scenario->scenario, own.side, own.wing);
            return refuse_null(error, NOWHERE, _("You command %s, so it cannot have another player."), name);
        }
        g_ptr_array_add(players,
                        strchr(*given, '=') ? g_strdup(*given) : appointment_text(scenario, (Seat){!own.side}, *given));
    }
    g_ptr_array_add(players, NULL);
    options.players = (const char *const *)players->pdata;
    return game_create(scenario, options, path, error);
}

static bool stand_in(Game *game, Seat seat, GError **error)
{
    Commander *commander = commander_at(game, seat);
    if (!computer_may_play(game->battle.scenario, error))
        return false;
    if (!seat_prompt(game, seat))
        return refuse_at(error, NOWHERE, _("The game is not waiting for orders from %s."), commander->name);
    json_t *entry = log_add(game, BIT(seat.side), "order");
    in_each_language (own) {
        g_autofree char *title = commander_title(game, seat);
        log_word(entry, _("%s left its orders to the cards."), title);
    }
    open_queue(game, commander);
    commander->queue.delegated = true;
    return true;
}

bool solo_delegate(Game *game, Seat seat, GError **error)
{
    return game_begin(game, seat, error) && game_end(game, stand_in(game, seat, error), error);
}

/* Help for a player at the prompt: previews, warnings and completions. */

/* It does that by these orders, or may by its plan. */
static bool is_provided_for(const Game *game, const TypedOrders *typed, UnitId id, OrderKind kind)
{
    bool is_ordered = false;
    for_each_element (const Directive, directive, typed->directives) {
        if (!will_be_given(directive) || directive->order.unit != id)
            continue;
        if (directive->order.kind == kind)
            return true;
        is_ordered = true;
    }
    return !is_ordered && is_left_to_plan(&game->battle, game->standing, id);
}

/* `message` has one %s, for the units that have the option. */
static void mention_option(GString *text, const Game *game, Seat seat, const TypedOrders *typed, OrderKind kind,
                           const char *message)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for_each_of_side (id, &game->battle, seat.side) {
        g_autoptr(GArray) options = options_of(game, seat, id);
        bool has_it = false;
        for_each_element (const Option, option, options)
            has_it |= option->order.kind == kind;
        if (has_it && !is_provided_for(game, typed, id, kind))
            g_string_append_printf(names, names->len > 0 ? ", %s" : "%s", game->battle.units[id].name);
    }
    if (names->len > 0)
        g_string_append_printf(text, message, names->str);
}

/* Phases pass without a word when an order of a later one is given, so it is easy to lose a charge. */
void warn_of_lost_chances(GString *text, const Game *game, Seat seat, const TypedOrders *typed)
{
    View view = seat_view(game, seat);
    const Prompt *prompt = view_prompt(view);
    bool ends_turn = false;
    bool skips = false;
    bool shoots = false;
    if (!prompt || !prompt_is_phase(prompt->kind))
        return;
    for_each_element (const Directive, directive, typed->directives) {
        bool is_later = will_be_given(directive) && view_refusal(view, &directive->order).id == H6_WRONG_ORDER;
        ends_turn |= directive->kind == DO_END_TURN;
        skips |= is_later;
        shoots |= is_later && directive->order.kind == ORDER_SHOOT;
    }
    if (ends_turn || skips)
        mention_option(text, game, seat, typed, ORDER_CHARGE, _("This gives up the chance to charge with: %s.\n"));
    if (ends_turn)
        mention_option(text, game, seat, typed, ORDER_SHOOT, _("This gives up the chance to shoot with: %s.\n"));
    else if (shoots)
        mention_option(text, game, seat, typed, ORDER_MOVE, _("This gives up the chance to move with: %s.\n"));
}

static bool is_a_gamble(const Game *game, const TypedOrders *typed)
{
    for_each_element (const Directive, directive, typed->directives) {
        OrderKind kind = directive->order.kind;
        if (directive->fate == FATE_OBEYED && (kind == ORDER_CHARGE || kind == ORDER_SHOOT || kind == ORDER_CLASH ||
                                               kind == ORDER_CAST || kind == ORDER_BREACH))
            return !is_tracker(game->battle.ruleset);
    }
    return false;
}

static bool comes_too_late(const Game *game, Seat seat, const TypedOrders *typed)
{
    const Prompt *prompt = view_prompt(seat_view(game, seat));
    const Directive *first = (const Directive *)typed->directives->data;
    if (!prompt || typed->directives->len == 0 || count_choices(typed->directives, first) > 1 ||
        count_in_sentence(typed->directives, first) != (int32_t)typed->directives->len)
        return false;
    OrderKind kind = first->order.kind;
    return (kind == ORDER_CHARGE && prompt->kind == PROMPT_MOVES) ||
           ((kind == ORDER_CHARGE || kind == ORDER_MOVE) && prompt->kind == PROMPT_SHOOTING);
}

bool typed_orders_preview(TypedOrders *typed, const Game *game, Seat seat, const char *text, GError **error)
{
    if (typed_orders_read(typed, game, seat, text, error))
        return true;
    if (!comes_too_late(game, seat, typed))
        return false;
    g_clear_error(error);
    return refuse_at(error, NOWHERE,
                     _("It is too late: charges come before moves, and moves before shooting. "
                       "'undo' takes back an order."));
}

char *preview_orders(const Game *game, Seat seat, const char *text, GError **error)
{
    g_auto(TypedOrders) typed = {0};
    if (!typed_orders_preview(&typed, game, seat, text, error))
        return NULL;
    g_autoptr(Json) odds = is_a_gamble(game, &typed) ? game_odds(game, seat, text, NULL) : NULL;
    g_autofree char *chances = odds ? odds_text(odds) : NULL;
    GString *preview = g_string_new(chances);
    warn_of_lost_chances(preview, game, seat, &typed);
    return g_string_free(preview, false);
}

/* `words` may be NULL. */
static void offer_words(GString *list, const Word *start, const GArray *words)
{
    for (guint index = 0; words && index < words->len; index++) {
        const Word *word = &g_array_index(words, Word, index);
        g_autofree char *line = g_strconcat("\n", word->folded, "\n", NULL);
        if ((!start || g_str_has_prefix(word->plain, start->plain)) && !strstr(list->str, line))
            g_string_append(list, line + 1);
    }
}

char *completions(const Game *game, Seat seat, const char *start)
{
    g_auto(Reader) reader = reader_new(game, seat);
    g_autoptr(GArray) typed = words_of(start);
    const Word *begun = typed->len > 0 ? span_of(typed).at : NULL;
    GString *list = g_string_new("\n");
    for (guint index = 0; index < reader.names->len; index++)
        offer_words(list, begun, reader.names->pdata[index]);
    g_autoptr(GPtrArray) verbs = usual_verbs(game->battle.ruleset);
    if (game->battle.ruleset->field)
        add_group_words(verbs, game->battle.scenario, seat.side);
    for (guint index = 0; begun && index < verbs->len; index++) {
        g_autoptr(GArray) words = words_of(verbs->pdata[index]);
        offer_words(list, begun, words);
    }
    return g_string_free(g_string_erase(list, 0, 1), false);
}

char *spell_out_order(const Game *game, Seat seat, const char *text)
{
    g_auto(TypedOrders) typed = {0};
    g_autoptr(GString) lines = g_string_new(NULL);
    if (!typed_orders_read(&typed, game, seat, text, NULL) || is_plain_order(typed.directives))
        return g_strdup(text);
    for_each_element (const Directive, directive, typed.directives) {
        if (directive->fate == FATE_REFUSED || (directive->is_fallback && directive->fate == FATE_UNTRIED))
            continue;
        if (directive->kind != DO_COMMAND && (directive->fate != FATE_OBEYED || !game->battle.ruleset->field))
            return g_strdup(text);
        g_autofree char *words = order_words(&game->battle, &directive->order, language_spoken());
        g_string_append_printf(lines, lines->len > 0 ? "\n%s" : "%s", words);
    }
    return g_strdup(lines->str);
}
