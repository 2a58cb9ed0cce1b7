/* "all march": one order for every unit that can obey it. */
#include "session/game/solo.h"

#include "session/game/aliases.h"
#include "session/game/post.h"

#include <string.h>

/* Why the orders would be refused, or NULL. */
static char *refusal_of(const Game *game, int32_t side, const char *orders)
{
    g_auto(TypedOrders) draft = {0};
    g_autoptr(GError) error = NULL;
    return typed_orders_read(&draft, game, side, orders, &error) ? NULL : g_strdup(error->message);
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
