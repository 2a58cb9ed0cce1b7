/* One person at a prompt: seating him against another player, standing in for him, and helping him to type. */
#include "engine/wording/translate.h"
#include "session/game/log.h"
#include "session/game/report.h"
#include "session/game/typed_orders.h"
#include "session/miniatures/table.h"

#include <string.h>

/* NO_SIDE if it names no side: then it is the enemy's player, or a mistake for game_create() to report. */
static int32_t assigned_side(const LoadedScenario *scenario, const char *assignment, bool *human)
{
    const char *sign = strrchr(assignment, '=');
    g_autofree char *name = sign ? g_strndup(assignment, (size_t)(sign - assignment)) : NULL;
    *human = sign && g_ascii_strcasecmp(sign + 1, "human") == 0;
    return name ? side_named(&scenario->scenario, name, NOWHERE, NULL) : NO_SIDE;
}

static int32_t likely_side(const LoadedScenario *scenario, const char *const *players)
{
    int32_t side = !scenario->human[0] && scenario->human[1];
    for (bool human = false; players && *players; players++) {
        int32_t named = assigned_side(scenario, *players, &human);
        if (human && named != NO_SIDE)
            return named;
        side = named == NO_SIDE ? side : !named;
    }
    return side;
}

bool suits_the_prompt(const Scenario *scenario, GError **error)
{
    return !uses_miniatures(scenario->ruleset) ||
           refuse_at(error, NOWHERE, _("A game with 'field: none' is played with miniatures. 'hetman game' keeps it."));
}

Game *solo_create(const LoadedScenario *scenario, const char *side, GameOptions options, const char *path,
                  GError **error)
{
    int32_t own = side ? side_named(&scenario->scenario, side, NOWHERE, error) : likely_side(scenario, options.players);
    if (own == NO_SIDE || !suits_the_prompt(&scenario->scenario, error))
        return NULL;
    int32_t enemy = !own;
    g_autoptr(GPtrArray) players = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(players, g_strdup_printf("%d=human", own + 1));
    g_ptr_array_add(players, g_strdup_printf("%d=%s", enemy + 1, PLAYER_NAMES[scenario->players[enemy]]));
    for (const char *const *given = options.players; given && *given; given++) {
        bool human = false;
        if (assigned_side(scenario, *given, &human) == own && !human) {
            refuse_at(error, NOWHERE, _("You command %s, so it cannot have another player."),
                      scenario->scenario.sides[own].name);
            return NULL;
        }
        g_ptr_array_add(players, strchr(*given, '=') ? g_strdup(*given) : g_strdup_printf("%d=%s", enemy + 1, *given));
    }
    g_ptr_array_add(players, NULL);
    options.players = (const char *const *)players->pdata;
    return game_create(scenario, options, path, error);
}

static bool is_asked(const Game *game, int32_t side, int32_t turn)
{
    const State *state = game->battle.state;
    return state->waiting == WAITING_FOR_ORDER && state->prompt.side == side && state->turn == turn;
}

static bool stand_in(Game *game, int32_t side, GError **error)
{
    int32_t turn = game->battle.state->turn;
    if (!is_asked(game, side, turn))
        return refuse_at(error, NOWHERE, _("The game is not waiting for orders from %s."), side_name(game, side));
    log_say(game, BIT(side), "order", _("%s left its orders to the cards."), side_name(game, side));
    while (is_asked(game, side, turn)) {
        Order order = player_choose(&game->players[side], (View){&game->battle, side});
        if (input_order(game, &order).id != NO_NOTE)
            return refuse_at(error, NOWHERE, _("The cards have no order to give here."));
        if (!game_run(game, error))
            return false;
    }
    return true;
}

bool solo_delegate(Game *game, int32_t side, GError **error)
{
    return game_begin(game, side, error) && game_end(game, stand_in(game, side, error), error);
}

/* Help for a player at the prompt: previews, warnings, completions, and orders to all. */

/* `message` has one %s, for the units that have the option. */
static void mention_option(GString *text, const json_t *options, const char *verb, const char *message)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for_each_json (unit, options)
        for_each_json (option, json_object_get(unit, "orders"))
            if (g_str_equal(text_at(option, "order"), verb))
                g_string_append_printf(names, names->len > 0 ? ", %s" : "%s", text_at(unit, "name"));
    if (names->len > 0)
        g_string_append_printf(text, message, names->str);
}

/* Phases pass without a word when an order of a later one is given, so it is easy to lose a charge. */
void warn_of_lost_chances(GString *text, const Game *game, int32_t side, const Directive *first)
{
    View view = {&game->battle, side};
    const Prompt *prompt = view_prompt(view);
    bool ends_turn = first->kind == DO_END_TURN;
    bool skips = first->kind == DO_ORDER && first->order.unit >= 0 && first->order.kind != ORDER_DONE &&
                 view_refusal(view, &first->order).id == H6_WRONG_ORDER;
    if (!prompt || !prompt_is_phase(prompt->kind) || !(ends_turn || skips))
        return;
    g_autoptr(Json) options = options_json(game, side);
    mention_option(text, options, "charge", _("This gives up the chance to charge with: %s.\n"));
    if (ends_turn)
        mention_option(text, options, "shoot", _("This gives up the chance to shoot with: %s.\n"));
    else if (first->order.kind == ORDER_SHOOT)
        mention_option(text, options, "march", _("This gives up the chance to move with: %s.\n"));
}

static bool is_a_gamble(const Game *game, const Directive *directive)
{
    OrderKind kind = directive->order.kind;
    return directive->kind == DO_ORDER && !is_tracker(game->battle.ruleset) &&
           (kind == ORDER_CHARGE || kind == ORDER_SHOOT || kind == ORDER_CLASH || kind == ORDER_CAST);
}

static bool comes_too_late(const Game *game, int32_t side, const TypedOrders *typed)
{
    const Prompt *prompt = view_prompt((View){&game->battle, side});
    if (!prompt || typed->directives->len != 1)
        return false;
    OrderKind kind = g_array_index(typed->directives, Directive, 0).order.kind;
    return (kind == ORDER_CHARGE && prompt->kind == PROMPT_MOVES) ||
           ((kind == ORDER_CHARGE || kind == ORDER_MOVE) && prompt->kind == PROMPT_SHOOTING);
}

bool typed_orders_preview(TypedOrders *typed, const Game *game, int32_t side, const char *text, GError **error)
{
    if (typed_orders_read(typed, game, side, text, error))
        return true;
    if (!comes_too_late(game, side, typed))
        return false;
    g_clear_error(error);
    return refuse_at(error, NOWHERE,
                     _("It is too late: charges come before moves, and moves before shooting. "
                       "'undo' takes back an order."));
}

char *preview_orders(const Game *game, int32_t side, const char *text, GError **error)
{
    g_auto(TypedOrders) typed = {0};
    if (!typed_orders_preview(&typed, game, side, text, error))
        return NULL;
    const Directive *first = &g_array_index(typed.directives, Directive, 0);
    g_autoptr(Json) odds = is_a_gamble(game, first) ? game_odds(game, side, text, NULL) : NULL;
    g_autofree char *chances = odds ? odds_text(odds) : NULL;
    GString *preview = g_string_new(chances);
    warn_of_lost_chances(preview, game, side, first);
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

char *completions(const Game *game, int32_t side, const char *start)
{
    g_auto(Reader) reader = reader_new(game, side);
    g_autoptr(GArray) typed = words_of(start);
    const Word *begun = typed->len > 0 ? span_of(typed).at : NULL;
    GString *list = g_string_new("\n");
    for (guint index = 0; index < reader.names->len; index++)
        offer_words(list, begun, reader.names->pdata[index]);
    g_autoptr(GPtrArray) verbs = usual_verbs(game->battle.ruleset);
    for (guint index = 0; begun && index < verbs->len; index++) {
        g_autoptr(GArray) words = words_of(verbs->pdata[index]);
        offer_words(list, begun, words);
    }
    return g_string_free(g_string_erase(list, 0, 1), false);
}

/* "all march": one order for every unit that can obey it. */

/* Why the orders would be refused, or NULL. */
static char *refusal_of(const Game *game, int32_t side, const char *orders)
{
    g_auto(TypedOrders) typed = {0};
    g_autoptr(GError) error = NULL;
    return typed_orders_read(&typed, game, side, orders, &error) ? NULL : g_strdup(error->message);
}

/* Those nearest the enemy's edge go first, so that they are out of the way of those behind. */
static int foremost_first(const void *one, const void *other)
{
    const Unit *first = *(const Unit *const *)one;
    const Unit *second = *(const Unit *const *)other;
    return (second->box.centre.y - first->box.centre.y) * (first->side == 0 ? 1 : -1);
}

char *spell_out_order(const Game *game, int32_t side, const char *text)
{
    const char *rest = text + strcspn(text, " ");
    g_autofree char *first = g_strndup(text, (size_t)(rest - text));
    bool is_to_all = *rest && (g_ascii_strcasecmp(first, "all") == 0 || is_alias(first, "all"));
    g_autofree char *as_it_stands = is_to_all ? refusal_of(game, side, text) : NULL;
    if (!as_it_stands)
        return g_strdup(text);
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    for_each_unit (id, &game->battle)
        if (game->battle.units[id].side == side && holds_ground(&game->battle.units[id]))
            g_ptr_array_add(units, &game->battle.units[id]);
    g_ptr_array_sort(units, foremost_first);
    g_autoptr(GString) orders = g_string_new(NULL);
    g_autoptr(GString) refused = g_string_new(NULL);
    g_autoptr(GHashTable) reasons = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint index = 0; index < units->len; index++) {
        g_autofree char *order = g_strconcat(((const Unit *)units->pdata[index])->name, ":", rest, NULL);
        size_t accepted = orders->len;
        g_string_append_printf(orders, accepted > 0 ? "\n%s" : "%s", order);
        char *reason = refusal_of(game, side, orders->str);
        if (reason)
            g_string_truncate(orders, accepted);
        if (reason && g_hash_table_add(reasons, reason))
            g_string_append_printf(refused, refused->len > 0 ? "\n%s" : "%s", order);
    }
    /* If none can obey, one unit for each reason says why. */
    return g_strdup(orders->len > 0 ? orders->str : refused->len > 0 ? refused->str : text);
}
