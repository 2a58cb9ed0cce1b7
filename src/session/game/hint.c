#include "session/game/hint.h"

#include "engine/players/search/search.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "session/game/log.h"
#include "session/game/options.h"
#include "session/game/rehearsal.h"
#include "session/game/report.h"

static void write_move(FILE *out, const Order *order)
{
    /* TRANSLATORS: a hint's orders are given back as they stand, so all their words must be in data/words/. */
    fprintf(out,
            order->kind == ORDER_DEPLOY ? translate_in("order", "deploy at %s,%s")
            : order->pace == PACE_RUN   ? translate_in("order", "run to %s,%s")
                                        : translate_in("order", "march to %s,%s"),
            decimal_numeral(order->to.x).text, decimal_numeral(order->to.y).text);
    if (order->turns || order->kind == ORDER_DEPLOY)
        fprintf(out, translate_in("order", " face %d"), order->facing);
}

static void write_order(FILE *out, const Unit *units, const Order *order)
{
    switch (order->kind) {
    case ORDER_DEPLOY:
    case ORDER_MOVE:
        write_move(out, order);
        break;
    case ORDER_CHARGE:
        fprintf(out, translate_in("order", "charge %s"), units[order->target].name);
        break;
    case ORDER_CLASH:
        fprintf(out, translate_in("order", "attack %s"), units[order->target].name);
        break;
    case ORDER_SHOOT:
        fprintf(out, order->flank ? translate_in("order", "shoot %s to the flank") : translate_in("order", "shoot %s"),
                units[order->target].name);
        break;
    case ORDER_JOIN:
        fprintf(out, translate_in("order", "join %s"), units[order->target].name);
        break;
    case ORDER_CAST:
        fprintf(out, translate_in("order", "cast %d at %s"), order->choice + 1, units[order->target].name);
        break;
    case ORDER_HOLD:
        fputs(translate_in("order", "hold"), out);
        break;
    default:
        fputs(translate_in("order", order_verb(order)), out);
    }
}

/* As a player of that language would type it, or NULL if nothing is ordered. The caller frees it. */
static char *order_words(const Battle *battle, const Order *order, Language language)
{
    if (order->kind == ORDER_DONE)
        return NULL;
    Language own = speak(language);
    Text text;
    FILE *out = text_open(&text);
    fprintf(out, "%s: ", battle->units[order->unit].name);
    write_order(out, battle->units, order);
    speak(own);
    return text_close(&text);
}

static bool read_level(const char *name, PlayerKind *level, GError **error)
{
    for (*level = PLAYER_SEARCH_QUICK; *level <= PLAYER_SEARCH; ++*level)
        if (g_ascii_strcasecmp(name, PLAYER_NAMES[*level]) == 0)
            return true;
    return refuse_at(error, NOWHERE, _("There is no level '%s'. It must be search_quick, search_medium or search."),
                     name);
}

/* The search walked through the turn with dice of its own, but typed orders are tried with none, and refused as a
 * whole. This costs about what the walk did, so a hurried hint goes without. */
static void drop_what_would_be_refused(View view, Hint *hint)
{
    PromptKind phases[MAX_PHASES];
    int phase_count = phases_ahead(view, phases);
    g_auto(Battle) imagined = imagine(view);
    int32_t kept = 0;
    for (const Order *order = hint->orders; order < hint->orders + hint->count; order++) {
        NoteId refusal = order->kind == ORDER_DONE ? NO_NOTE : H6_WRONG_ORDER;
        for (int phase = 0; phase < phase_count && refusal == H6_WRONG_ORDER; phase++)
            refusal = rehearse(&imagined, phases[phase], order).id;
        if (refusal == NO_NOTE)
            hint->orders[kept++] = *order;
    }
    hint->count = kept;
}

json_t *game_hint(const Game *game, int32_t side, const char *level, GError **error)
{
    enum { ORDERS_A_UNIT = 4 };
    PlayerKind adviser = PLAYER_SEARCH;
    if (level && !read_level(level, &adviser, error))
        return NULL;
    View view = {&game->battle, side};
    if (!view_prompt(view)) {
        g_autofree char *waiting = waiting_text(game, side);
        refuse_at(error, NOWHERE, "%s", waiting);
        return NULL;
    }
    if (!search_plays(view.battle)) {
        refuse_at(error, NOWHERE, _("There are no hints for a game that only keeps a roster."));
        return NULL;
    }
    int32_t room = ORDERS_A_UNIT * view.battle->state->unit_count;
    g_autofree Order *orders = g_new(Order, room);
    Hint hint = {orders, room, search_budget(PLAYER_SEARCH)};
    search_hint(view, adviser, game->workspace, &hint);
    if (!hint.hurried)
        drop_what_would_be_refused(view, &hint);
    json_t *list = json_array();
    for (const Order *order = orders; order < orders + hint.count; order++) {
        g_autofree char *english = order_words(view.battle, order, ENGLISH);
        g_autofree char *spoken = order_words(view.battle, order, language_spoken());
        g_autofree char *reason = note_text_for(game, view.side, order->reason);
        json_array_append_new(list, json_pack("{ss*ss*ss}", "order", english, "text", spoken, "reason", reason));
    }
    if (hint.hurried)
        json_array_append_new(
            list,
            json_pack("{ss}", "reason", _("There was no time to look at every charge, shot and place to deploy.")));
    return json_pack("{ssso}", "side", side_name(game, side), "orders", list);
}

char *hint_text(const json_t *hint)
{
    Text text;
    FILE *out = text_open(&text);
    bool any = false;
    for_each_json (entry, json_object_get(hint, "orders")) {
        any = any || json_object_get(entry, "order");
        fprintf(out, "# %s\n", text_at(entry, "reason"));
        if (json_object_get(entry, "order"))
            fprintf(out, "%s\n", text_at(entry, "text"));
    }
    if (!any)
        fprintf(out, "%s\n", translate_in("order", "end"));
    return text_close(&text);
}
