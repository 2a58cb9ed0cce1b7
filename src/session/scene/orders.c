/* Each option with a label for its button, and the text that gives it. */
#include "session/scene/scene.h"

#include "engine/battle/breach.h"
#include "engine/battle/deployment.h"
#include "engine/extras/book.h"
#include "engine/wording/battle_voice.h"
#include "engine/wording/translate.h"
#include "session/game/commanders.h"
#include "session/game/options.h"
#include "session/miniatures/table.h"

/* `words` are the whole order but for its unit and target, or NULL if it needs a place or a number. */
typedef struct Button {
    const char *verb, *label, *words;
} Button;

static Button field_button(const Order *order)
{
    static const Button PLAIN[] = {
        [ORDER_HOLD] = {"hold", N_("Hold"), "hold"},
        [ORDER_DEPLOY] = {"deploy", N_("Deploy")},
        [ORDER_MOVE] = {"march", N_("March")},
        [ORDER_CHARGE] = {"charge", N_("Charge"), "charge"},
        [ORDER_SHOOT] = {"shoot", N_("Shoot"), "shoot"},
        [ORDER_RETREAT] = {"retreat", N_("Retreat"), "retreat"},
        [ORDER_PURSUE] = {"pursue", N_("Pursue"), "pursue"},
        [ORDER_JOIN] = {"join", N_("Join"), "join"},
        [ORDER_HIDE] = {"hide", N_("Hide"), "hide"},
        [ORDER_CAST] = {"cast", N_("Cast"), "cast"},
        [ORDER_SEND_TO_REAR] = {"withdraw", N_("Withdraw"), "withdraw"},
    };
    static const char *const HALVES[][HALF_CHOICES - 1] = {{N_("Charge the rider"), N_("Charge the mount")},
                                                           {N_("Shoot at the rider"), N_("Shoot at the mount")}};
    Button button = order->pace == PACE_RUN ? (Button){"run", N_("Run")} : PLAIN[order->kind];
    if (order->flank)
        button.label = N_("Shoot to the flank");
    if (order->choice > 0 && order->kind != ORDER_CAST)
        button.label = HALVES[order->kind == ORDER_SHOOT][order->choice - 1];
    button.label = translate(button.label);
    return button;
}

/* A flyer takes to the air under the same order as a march. */
static Length flight_of(const Battle *battle, const Order *order)
{
    return order->kind == ORDER_MOVE && order->pace == PACE_MARCH ? flight_allowed(battle, order->unit) : 0;
}

static Button button_for(const Battle *battle, const Option *option)
{
    const Order *order = &option->order;
    const BoardOrder *own = option->board_order;
    if (own)
        return (Button){own->name, translate(own->label), own->takes == TAKES_COUNT ? NULL : own->text};
    Button button = field_button(order);
    if (flight_of(battle, order) > 0)
        button.label = _("March or fly");
    if (order->kind == ORDER_CAST)
        button.label = battle->ruleset->label_of(battle, order->unit, LABEL_POWER + order->choice);
    return button;
}

static json_t *order_text(const Battle *battle, const Order *order, const char *words, UnitId target)
{
    static const char *const HALF_WORDS[HALF_CHOICES] = {"", "the rider of ", "the mount of "};
    GString *text = g_string_new(piece_id(battle, order->unit).text);
    g_string_append_printf(text, ": %s", words);
    if (order->kind == ORDER_CAST)
        g_string_append_printf(text, " %d at", order->choice + 1);
    if (target != NO_UNIT)
        g_string_append_printf(text, " %s%s%s",
                               HALF_WORDS[order->kind == ORDER_CAST || battle->ruleset->board ? 0 : order->choice],
                               piece_id(battle, target).text, order->flank ? " to the flank" : "");
    return json_of_text(g_string_free(text, false));
}

static json_t *targets_json(const Battle *battle, const Option *option, const char *words)
{
    json_t *targets = json_array();
    for_each_element (const UnitId, id, option->targets)
        json_array_append_new(targets, json_pack("{soso}", "id", id_json(battle, *id), "text",
                                                 order_text(battle, &option->order, words, *id)));
    return targets;
}

static json_t *zone_json(const Battle *battle, UnitId id)
{
    Segment zone = deployment_zone(battle, id);
    return json_pack("[oo]", json_of_point(zone.from), json_of_point(zone.to));
}

/* The text gives a place, since the name may be anything. */
static json_t *breach_json(const Battle *battle, const Order *order)
{
    const Area *barrier = barrier_of(battle, order);
    Point at = nearest_on_field(&battle->field, barrier->way.centre);
    char title[AREA_TITLE_SIZE];
    char *label = g_strdup_printf(_("Breach: %s"), area_title(barrier, title, sizeof title));
    char *text = g_strdup_printf("%s: breach at %d.%03d,%d.%03d", piece_id(battle, order->unit).text, at.x / ONE,
                                 at.x % ONE, at.y / ONE, at.y % ONE);
    return json_pack("{sssoso}", "order", "breach", "label", json_of_text(label), "text", json_of_text(text));
}

static json_t *option_json(const Battle *battle, const Option *option)
{
    const Order *order = &option->order;
    if (order->kind == ORDER_BREACH)
        return breach_json(battle, order);
    Button button = button_for(battle, option);
    json_t *json = json_pack("{ssss}", "order", button.verb, "label", button.label);
    if (option->targets)
        json_object_set_new(json, "targets", targets_json(battle, option, button.words));
    else if (button.words)
        json_object_set_new(json, "text", order_text(battle, order, button.words, NO_UNIT));
    else if (order->kind == ORDER_MOVE)
        json_object_set_new(json, "distance", json_of_decimal(greater(option->distance, flight_of(battle, order))));
    else if (battle->ruleset->field)
        json_object_set_new(json, "zone", zone_json(battle, order->unit));
    else
        json_object_set_new(json, "most", json_integer(order->choice));
    return json;
}

static bool is_pointless(const Battle *battle, const Order *order)
{
    return (order->pace == PACE_RUN && !gains_by_running(battle, order->unit)) ||
           (order->kind == ORDER_HIDE && battle->units[order->unit].hidden);
}

json_t *unit_options_json(const Game *game, Seat seat)
{
    const Battle *battle = &game->battle;
    Seat acting = acting_seat(game, seat);
    json_t *units = json_object();
    for_each_unit (id, battle) {
        bool is_anyones = battle->scenario->free_play && seat.side == NO_SIDE;
        g_autoptr(GArray) options = options_of(game, is_anyones ? seat_of_unit(game, id) : acting, id);
        json_t *list = options->len > 0 ? json_array() : NULL;
        for_each_element (const Option, option, options) {
            if (is_pointless(battle, &option->order))
                continue;
            json_array_append_new(list, option_json(battle, option));
            if (option->order.pace == PACE_MARCH)
                json_array_append_new(list, json_pack("{ssss}", "order", "face", "label", _("Turn on the spot")));
        }
        json_object_set_new(units, piece_id(battle, id).text, list);
    }
    return units;
}

static void add_side_option(json_t *options, const char *order, const char *label, const char *text)
{
    json_array_append_new(options, json_pack("{ssssss}", "order", order, "label", label, "text", text));
}

json_t *side_options_json(const Game *game, Seat seat)
{
    const Prompt *prompt = seat_prompt(game, seat);
    const Commander *commander = commander_at(game, seat);
    json_t *options = json_array();
    if (!prompt || !prompt_is_phase(prompt->kind) || at_table(game) || (commander && !has_the_move(game, commander)))
        return options;
    if (prompt->kind == PROMPT_CHARGES || prompt->kind == PROMPT_MOVES)
        add_side_option(options, "done", _("Next phase"), "done");
    add_side_option(options, "end", prompt->kind == PROMPT_DEPLOYMENT ? _("End deployment") : _("End turn"), "end");
    for_each_board_order (own, game->battle.ruleset)
        if (own->for_side)
            add_side_option(options, own->name, translate(own->label), own->text);
    return options;
}
