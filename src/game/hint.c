#include "game/hint.h"

#include "base/decimal.h"
#include "game/log.h"
#include "game/options.h"
#include "game/report.h"
#include "players/search/search.h"
#include "wording/text.h"
#include "wording/translate.h"

static void write_place(FILE *out, const Order *order)
{
    char x[DECIMAL_TEXT_SIZE], y[DECIMAL_TEXT_SIZE];
    fprintf(out, " %s %s,%s", order->kind == ORDER_DEPLOY ? "at" : "to", decimal_write(order->to.x, x),
            decimal_write(order->to.y, y));
    if (order->turns || order->kind == ORDER_DEPLOY)
        fprintf(out, " face %d", order->facing);
}

/* As a player would type it. The caller frees it. */
static char *order_words(const Battle *battle, const Order *order)
{
    const uint32_t AIMED = BIT(ORDER_CHARGE) | BIT(ORDER_SHOOT) | BIT(ORDER_JOIN) | BIT(ORDER_CAST) | BIT(ORDER_CLASH);
    Text text;
    FILE *out = text_open(&text);
    fprintf(out, "%s: %s", battle->units[order->unit].name, order_verb(order));
    if (order->kind == ORDER_DEPLOY || order->kind == ORDER_MOVE)
        write_place(out, order);
    if (order->kind == ORDER_CAST)
        fprintf(out, " %d at", order->choice + 1);
    if (AIMED & BIT(order->kind))
        fprintf(out, " %s%s", battle->units[order->target].name, order->flank ? " to the flank" : "");
    return text_close(&text);
}

json_t *game_hint(const Game *game, int32_t side, GError **error)
{
    enum { ORDERS_A_UNIT = 4 };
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
    int32_t count = search_hint(view, game->workspace, orders, room);
    json_t *list = json_array();
    for (const Order *order = orders; order < orders + count; order++) {
        g_autofree char *words = order->kind == ORDER_DONE ? NULL : order_words(view.battle, order);
        g_autofree char *reason = note_text(game, order->reason);
        json_array_append_new(list, json_pack("{ss*ss}", "order", words, "reason", reason));
    }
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
            fprintf(out, "%s\n", text_at(entry, "order"));
    }
    if (!any)
        fputs("end\n", out);
    return text_close(&text);
}
