/* "all march": one order for every unit that can obey it. */
#include "game/solo.h"

#include "game/aliases.h"
#include "game/post.h"

#include <string.h>

static bool is_accepted(const Game *game, int32_t side, const char *orders)
{
    g_auto(Draft) draft = {0};
    return draft_read(&draft, game, side, orders, NULL);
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
    if (!*rest || (g_ascii_strcasecmp(first, "all") != 0 && !is_alias(first, "all")) || is_accepted(game, side, text))
        return g_strdup(text);
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    for_each_unit (id, &game->battle)
        if (game->battle.units[id].side == side && holds_ground(&game->battle.units[id]))
            g_ptr_array_add(units, &game->battle.units[id]);
    g_ptr_array_sort(units, foremost_first);
    g_autoptr(GString) orders = g_string_new(NULL);
    g_autofree char *refused = NULL;
    for (guint index = 0; index < units->len; index++) {
        char *order = g_strconcat(((const Unit *)units->pdata[index])->name, ":", rest, NULL);
        size_t accepted = orders->len;
        g_string_append_printf(orders, accepted > 0 ? "\n%s" : "%s", order);
        if (!is_accepted(game, side, orders->str))
            g_string_truncate(orders, accepted);
        g_free(refused);
        refused = order;
    }
    /* If none can obey, one unit's refusal says why. */
    return g_strdup(orders->len > 0 ? orders->str : refused ? refused : text);
}
