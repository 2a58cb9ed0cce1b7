/* From picks to units, their prices and their army file. */
#include "formats/army_list/entry.h"

#include "formats/pricing.h"
#include "formats/yaml.h"

#include <string.h>

static bool holds(const json_t *array, const json_t *item)
{
    for (size_t index = 0; index < json_array_size(array); index++)
        if (json_equal(json_array_get(array, index), item))
            return true;
    return false;
}

/* A list is added to, and any other value is replaced. */
static void apply_keys(json_t *unit, json_t *keys)
{
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (keys, name, value) {
        json_t *had = json_object_get(unit, name);
        if (!json_is_array(had) || !json_is_array(value)) {
            json_object_set_new(unit, name, json_deep_copy(value));
            continue;
        }
        for (size_t index = 0; index < json_array_size(value); index++)
            if (!holds(had, json_array_get(value, index)))
                json_array_append_new(had, json_deep_copy(json_array_get(value, index)));
    }
}

json_t *pick_unit(const ArmyList *list, const Pick *pick)
{
    const ArmyEntry *entry = &list->entries[pick->entry];
    json_t *unit = json_pack("{sssi}", "name", *pick->name ? pick->name : entry->name, models_key(list), pick->models);
    apply_keys(unit, entry->keys);
    for (int32_t option = 0; option < entry->option_count; option++)
        if (pick->options & BIT(option))
            apply_keys(unit, entry->options[option].keys);
    return unit;
}

void *read_sheet(const ArmyList *list, const Node *unit, const Binding *more, GError **error)
{
    g_autofree void *sheet = g_malloc0(list->ruleset->sheet_size);
    keys_initialise(list->ruleset->unit_keys, sheet);
    Posting posting = {0};
    Binding bindings[MAX_BINDINGS];
    int count = 0;
    if (more)
        bindings[count++] = *more;
    bindings[count++] = (Binding){POSTING_KEYS, &posting};
    bindings[count++] = (Binding){list->ruleset->unit_keys, sheet};
    return read_map(unit, bindings, count, error) ? g_steal_pointer(&sheet) : NULL;
}

void *pick_sheet(const ArmyList *list, const Pick *pick)
{
    g_autoptr(Document) document = document_new();
    json_t *json = pick_unit(list, pick);
    Node *unit = json_to_node(document, json);
    json_decref(json);
    node_remove(unit, models_key(list));
    return read_sheet(list, unit, NULL, NULL);
}

int32_t pick_price(ArmyList *list, const Pick *pick)
{
    const ArmyEntry *entry = &list->entries[pick->entry];
    guint code = (guint)(pick->models * MAX_LIST_ENTRIES + pick->entry) << MAX_ENTRY_OPTIONS | pick->options;
    void *known = NULL;
    if (g_hash_table_lookup_extended(list->prices, GUINT_TO_POINTER(code), NULL, &known))
        return GPOINTER_TO_INT(known);
    Decimal price = 0;
    json_t *unit = pick_unit(list, pick);
    bool priced = price_of_json(list->pricer, unit, &price, NULL);
    json_decref(unit);
    /* The rules may refuse outright a unit that is larger than its entry allows. */
    if (!priced && pick->models > entry->most_models)
        return pick_price(list, &(Pick){pick->entry, entry->most_models, pick->options});
    g_hash_table_insert(list->prices, GUINT_TO_POINTER(code), GINT_TO_POINTER(price / ONE));
    return price / ONE;
}

int32_t picks_price(ArmyList *list, const GArray *picks)
{
    int32_t total = 0;
    for_each_pick(pick, picks) total += pick_price(list, pick);
    return total;
}

static bool names_an_entry(const ArmyList *list, const char *name)
{
    g_autofree char *folded = fold_name(name);
    for (const ArmyEntry *entry = list->entries; entry < list->entries + list->entry_count; entry++)
        if (g_str_equal(entry->id, folded))
            return true;
    return false;
}

/* As a scenario would number it, but never so that it would be taken for a unit of another entry. */
static void take_name(const ArmyList *list, Pick *pick, const char *wanted, GHashTable *names)
{
    enum { NUMBER_ROOM = 8 };
    g_autofree char *whole = g_strdup(wanted);
    g_autofree char *stem = strlen(whole) < NAME_SIZE - NUMBER_ROOM
                                ? g_strdup(whole)
                                : g_utf8_substring(whole, 0, (NAME_SIZE - NUMBER_ROOM) / 4);
    g_strlcpy(pick->name, whole, NAME_SIZE);
    for (int number = 2;
         (number > 2 && names_an_entry(list, pick->name)) || !g_hash_table_add(names, fold_name(pick->name)); number++)
        g_snprintf(pick->name, NAME_SIZE, "%s %d", stem, number);
}

void name_picks(const ArmyList *list, GArray *picks, const json_t *taken)
{
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t index = 0; index < json_array_size(taken); index++) {
        const char *name = json_string_value(json_object_get(json_array_get(taken, index), "name"));
        if (name)
            g_hash_table_add(names, fold_name(name));
    }
    for_each_pick(pick, picks) if (*pick->name) take_name(list, pick, pick->name, names);
    for_each_pick(pick, picks) if (!*pick->name) take_name(list, pick, list->entries[pick->entry].name, names);
}

static bool mentions(json_t *json, const char *folded)
{
    const char *key = NULL;
    json_t *value = NULL;
    size_t index = 0;
    json_array_foreach (json, index, value)
        if (mentions(value, folded))
            return true;
    json_object_foreach (json, key, value)
        if (!g_str_equal(key, "name") && mentions(value, folded))
            return true;
    g_autofree char *text = json_is_string(json) ? fold_name(json_string_value(json)) : NULL;
    return text && g_str_equal(trait_in_english(text), folded);
}

/* A game has room for only so many, so an army brings just those that it uses. NULL if there are none. */
static json_t *traits_used(const ArmyList *list, json_t *units)
{
    json_t *traits = NULL;
    for (const Node *trait = list->traits ? list->traits->first : NULL; trait; trait = trait->next) {
        if (!mentions(units, trait_in_english(trait->key.folded)))
            continue;
        traits = traits ? traits : json_object();
        json_object_set_new(traits, trait->key.folded, json_of_node_as_written(trait));
    }
    return traits;
}

json_t *army_of_picks(const ArmyList *list, const GArray *picks, int32_t points_limit)
{
    g_autoptr(GArray) named = g_array_copy((GArray *)picks);
    name_picks(list, named, NULL);
    json_t *units = json_array();
    for_each_pick(pick, named) json_array_append_new(units, pick_unit(list, pick));
    return json_pack("{ss so si so* so}", "name", list->name, "list", army_list_reference(list), "points_limit",
                     points_limit, "traits", traits_used(list, units), "units", units);
}

char *army_write(const json_t *army)
{
    static const char *const BLOCKS[] = {"/traits", "/units", "/list", "/list/traits", "/list/entries", NULL};
    json_t *ordered = json_copy((json_t *)army);
    json_t *list = json_object_get(army, "list");
    /* A whole list is long, and is not what the reader has come for. */
    if (json_is_object(list)) {
        json_object_del(ordered, "list");
        json_object_set(ordered, "list", list);
    }
    char *text = yaml_write_blocks(ordered, 1, BLOCKS);
    json_decref(ordered);
    return text;
}
