#include "formats/import/inventory.h"

#include "engine/wording/translate.h"

#include <string.h>

static const char *const USES[] = {"lost", "used", "approximated"};
static const char *const KINDS[] = {"profile", "rule", "equipment", "magic_item", "spell", "option", "value"};

struct Inventory {
    GPtrArray *items;
    GHashTable *by_name;
};

static void item_free(void *memory)
{
    Item *item = memory;
    g_free(item->name);
    g_free(item->as);
    g_free(item);
}

Inventory *inventory_new(void)
{
    Inventory *inventory = g_new(Inventory, 1);
    *inventory = (Inventory){g_ptr_array_new_with_free_func(item_free),
                             g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return inventory;
}

void inventory_free(Inventory *inventory)
{
    g_hash_table_unref(inventory->by_name);
    g_ptr_array_unref(inventory->items);
    g_free(inventory);
}

Item *inventory_item(Inventory *inventory, const char *name, ItemKind kind)
{
    g_autofree char *tidy = squeeze_spaces(name);
    g_autofree char *folded = fold_name(tidy);
    g_autofree char *key = g_strconcat(kind == ITEM_PROFILE ? "profile/" : "other/", folded, NULL);
    Item *item = g_hash_table_lookup(inventory->by_name, key);
    if (!item) {
        item = g_new(Item, 1);
        *item = (Item){g_steal_pointer(&tidy), .kind = kind};
        g_ptr_array_add(inventory->items, item);
        g_hash_table_insert(inventory->by_name, g_steal_pointer(&key), item);
    }
    if (kind == ITEM_MAGIC_ITEM)
        item->kind = kind;
    return item;
}

/* The one that holds its outcome. */
static const Item *root_of(const Item *item)
{
    while (item->use == ITEM_LOST && item->original)
        item = item->original;
    return item;
}

bool item_is_lost(const Item *item)
{
    return root_of(item)->use == ITEM_LOST;
}

static void settle(Item *item, ItemUse use, const char *as)
{
    if (use < item->use || (use == item->use && item->as))
        return;
    item->use = use;
    g_free(item->as);
    item->as = g_strdup(as);
}

void item_use(Item *item)
{
    settle(item, ITEM_USED, NULL);
}

void item_approximate(Item *item, const char *as)
{
    bool is_further = item->use == ITEM_APPROXIMATED && !strstr(item->as, as) && strlen(item->as) < NAME_SIZE;
    g_autofree char *both = is_further ? g_strjoin(", ", item->as, as, NULL) : NULL;
    if (is_further)
        g_clear_pointer(&item->as, g_free);
    settle(item, ITEM_APPROXIMATED, is_further ? both : as);
}

void item_give_reason(Item *item, const char *reason)
{
    settle(item, ITEM_LOST, reason);
}

void item_follow(Item *item, const Item *original)
{
    if (!item->original && root_of(original) != item)
        item->original = root_of(original);
}

void inventory_guess(Inventory *inventory, const char *what, const char *as)
{
    item_approximate(inventory_item(inventory, what, ITEM_VALUE), as);
}

void inventory_pass_to_army(const Inventory *inventory, Inventory *army)
{
    for (guint index = 0; index < inventory->items->len; index++) {
        const Item *item = inventory->items->pdata[index];
        if (item->warns_once && item_is_lost(item))
            inventory_item(army, item->name, item->kind);
    }
}

static char *list_with_use(const Inventory *inventory, ItemUse use)
{
    GString *list = g_string_new(NULL);
    for (guint index = 0; index < inventory->items->len; index++) {
        const Item *item = inventory->items->pdata[index];
        const Item *root = root_of(item);
        if (root->use != use || (use == ITEM_LOST && item->warns_once) || !*item->name ||
            (root != item && use == ITEM_APPROXIMATED))
            continue;
        g_string_append_printf(list, "%s%s", list->len > 0 ? "; " : "", item->name);
        if (root->as)
            g_string_append_printf(list, use == ITEM_LOST ? " (%s)" : " → %s", root->as);
    }
    return g_string_free(list, false);
}

void inventory_warn(const Inventory *inventory, Importer *importer, const char *owner)
{
    g_autofree char *lost = list_with_use(inventory, ITEM_LOST);
    g_autofree char *approximated = list_with_use(inventory, ITEM_APPROXIMATED);
    if (*lost)
        importer_warn(importer, _("%s: not understood, and left out: %s."), owner, lost);
    if (*approximated)
        importer_warn(importer, _("%s: approximated: %s."), owner, approximated);
}

static void doubt_ratings(Importer *importer, const Node *unit)
{
    enum { HIGHEST_USUAL = 10 };
    const char *name = entry_text(unit, "name");
    if (strcmp(entry_text(unit, "move"), "0") == 0 && !node_entry(unit, "fly"))
        importer_warn(importer, _("%s has a move of 0, so it cannot move. Give it a move if it should."), name);
    for (ListedStat stat = MELEE; stat < STAT_COUNT; stat++)
        if (stat != WOUNDS && stat != ATTACKS && entry_number(unit, STAT_KEYS[stat]) > HIGHEST_USUAL)
            importer_warn(importer,
                          _("%s has '%s' of %s, where ratings run up to 10. It may be on another game's scale."), name,
                          STAT_KEYS[stat], entry_text(unit, STAT_KEYS[stat]));
}

static json_t *inventory_to_json(const Inventory *inventory)
{
    json_t *items = json_array();
    for (guint index = 0; index < inventory->items->len; index++) {
        const Item *item = inventory->items->pdata[index];
        const Item *root = root_of(item);
        /* As safe to print as the warnings are. */
        g_autofree char *name = placed_message(NOWHERE, item->name);
        g_autofree char *as = root->as ? placed_message(NOWHERE, root->as) : NULL;
        if (*name)
            json_array_append_new(items, json_pack("{ss ss ss ss*}", "name", name, "sort", KINDS[item->kind], "fate",
                                                   USES[root->use], "as", as));
    }
    return items;
}

void inventory_close(Inventory *inventory, Importer *importer, Node *unit)
{
    importer_number_unit(importer, unit);
    inventory_warn(inventory, importer, entry_text(unit, "name"));
    doubt_ratings(importer, unit);
    if (importer->inventories)
        json_array_append_new(importer->inventories, inventory_to_json(inventory));
}
