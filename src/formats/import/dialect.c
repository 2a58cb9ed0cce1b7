#include "formats/import/dialect.h"

#include "engine/battle/ruleset.h"
#include "engine/wording/translate.h"
#include "formats/import/intake.h"
#include "formats/rulebook.h"
#include "formats/scenario_keys.h"
#include "formats/traits.h"

#include <string.h>

enum { TABLES_A_DIALECT = 2 };

const Dialect *fantasy_dialect(void)
{
    return usual_ruleset();
}

const Dialect *dialect_at(int index)
{
    if (index == 0)
        return usual_ruleset();
    int usual = 0;
    while (ruleset_at(usual) != usual_ruleset())
        usual++;
    return ruleset_at(index <= usual ? index - 1 : index);
}

static KeyTable table_at(const Dialect *dialect, int index)
{
    return index == 0 ? common_unit_table(dialect)
                      : (KeyTable){dialect->army_keys ? dialect->army_keys : dialect->unit_keys, dialect->sheet_size};
}

static const Key *find_key(const Key *keys, const char *path)
{
    size_t length = strcspn(path, ".");
    for_each_key (key, keys) {
        bool named = strncmp(key->name, path, length) == 0 && !key->name[length];
        const Key *inner = key->type == KEY_GROUP ? find_key(key->keys, path) : NULL;
        if (inner)
            return inner;
        if (named && key->type != KEY_GROUP && !path[length])
            return key;
        if (named && key->type == KEY_RECORD)
            return find_key(key->keys, path + length + 1);
    }
    return NULL;
}

/* The index of the table that has a key, or -1. */
static int table_with(const Dialect *dialect, const char *path)
{
    for (int index = 0; index < TABLES_A_DIALECT; index++)
        if (find_key(table_at(dialect, index).keys, path))
            return index;
    return -1;
}

const Key *dialect_key(const Dialect *dialect, const char *path)
{
    int index = table_with(dialect, path);
    return index < 0 ? NULL : find_key(table_at(dialect, index).keys, path);
}

bool dialect_accepts(const Dialect *dialect, const char *path, const char *text)
{
    int index = table_with(dialect, path);
    if (index < 0)
        return false;
    g_autofree char *folded = fold_name(text);
    g_autofree void *record = g_malloc0(table_at(dialect, index).size);
    const Node node = {.kind = NODE_SCALAR, .value = {text, folded}};
    return bind_value(&node, dialect_key(dialect, path), record, &(Fault){0});
}

/* In the order of the table, so that every unit reads alike. */
static void add_given(json_t *object, const Node *map, const Key *keys, const char *record)
{
    for_each_key (key, keys) {
        const Node *entry = key_entry(map, key);
        if (key->type == KEY_GROUP) {
            add_given(object, map, key->keys, record + key->offset);
        } else if (entry && key->type == KEY_NODE) {
            json_object_set_new(object, key->name, json_of_node(entry));
        } else if (entry && key->type == KEY_RECORD && entry->kind == NODE_MAP) {
            json_t *inner = json_object();
            add_given(inner, entry, key->keys, record + key->offset);
            json_object_set_new(object, key->name, inner);
        } else if (entry && key_has_value(key, record)) {
            json_object_set_new(object, key->name, json_of_key(key, record));
        }
    }
}

static json_t *unit_to_json(const Dialect *dialect, const Node *unit, GError **error)
{
    Binding bindings[TABLES_A_DIALECT] = {0};
    int count = 0;
    for (; count < TABLES_A_DIALECT; count++) {
        bindings[count] = (Binding){table_at(dialect, count).keys, g_malloc0(table_at(dialect, count).size)};
        keys_initialise(bindings[count].keys, bindings[count].record);
    }
    json_t *object = read_map(unit, bindings, count, error) ? json_object() : NULL;
    for (int index = 0; index < count; index++) {
        if (object)
            add_given(object, unit, bindings[index].keys, bindings[index].record);
        g_free(bindings[index].record);
    }
    return object;
}

/* A roster in JSON has no lines for an error to point at. */
static void name_the_unit(const Node *unit, GError **error)
{
    if (!error || unit->value.place.line > 0)
        return;
    g_autoptr(GError) cause = g_steal_pointer(error);
    refuse_at(error, NOWHERE, _("%s The unit is '%s'."), cause->message, entry_text(unit, "name"));
}

/* The key tables take any word for a trait, since it may be defined elsewhere. */
static bool has_known_traits(const TraitBook *book, const json_t *bearer, const Node *unit, GError **error)
{
    size_t index = 0;
    json_t *trait = NULL;
    json_array_foreach (json_object_get(bearer, "traits"), index, trait)
        if (trait_named(book, json_string_value(trait)) == NO_LABEL)
            return refuse_unknown_trait(book, json_string_value(trait), unit, error);
    const json_t *mount = json_object_get(bearer, "mount");
    return !mount || has_known_traits(book, mount, unit, error);
}

json_t *units_in_dialect(const Dialect *dialect, const Node *army, GError **error)
{
    const Rulebook *rulebook = dialect->rulebooks[0];
    g_autofree void *settings = rulebook_defaults(rulebook);
    TraitBook *book = trait_book_of(rulebook, settings);
    const Node *traits = node_entry(army, "traits");
    if (traits && !book) {
        refuse_at(error, traits->key.place, _("An army for '%s' cannot define traits."), rulebook->name);
        return NULL;
    }
    if (!traits_read(book, traits, error))
        return NULL;
    json_t *list = json_array();
    for_each_child (unit, entry_list(army, "units")) {
        json_t *json = unit_to_json(dialect, unit, error);
        if (json_array_append_new(list, json) != 0 || (book && !has_known_traits(book, json, unit, error))) {
            name_the_unit(unit, error);
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

static int32_t keys_known(const Dialect *dialect, const Node *units)
{
    int32_t count = 0;
    for_each_child (unit, units)
        for (const Node *entry = unit->kind == NODE_MAP ? unit->first : NULL; entry; entry = entry->next)
            count += table_with(dialect, entry->key.folded) >= 0;
    return count;
}

/* If all refuse, the one that knows most of the keys says why. */
json_t *units_to_json(const Node *army, GError **error)
{
    const Node *units = entry_list(army, "units");
    const Dialect *likeliest = dialect_at(0);
    for (int index = 0; dialect_at(index); index++) {
        const Dialect *dialect = dialect_at(index);
        json_t *list = units_in_dialect(dialect, army, NULL);
        if (list)
            return list;
        if (keys_known(dialect, units) > keys_known(likeliest, units))
            likeliest = dialect;
    }
    return units_in_dialect(likeliest, army, error);
}
