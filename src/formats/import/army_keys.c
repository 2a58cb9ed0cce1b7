/* An army file does not name its ruleset, so each ruleset's keys for a unit are tried in turn. */
#include "formats/import/importer.h"

#include "engine/battle/ruleset.h"
#include "engine/wording/translate.h"
#include "formats/import/words.h"
#include "formats/rulebook.h"
#include "formats/scenario.h"
#include "formats/traits.h"

#include <string.h>

const Ruleset *roster_ruleset(void)
{
    for (int index = 0; system_at(index); index++)
        if (system_at(index)->reads_rosters)
            return system_at(index)->ruleset;
    return NULL;
}

bool require_roster_ruleset(Place place, GError **error)
{
    return roster_ruleset() ||
           refuse_at(error, place,
                     _("This build of Hetman has no ruleset that takes other games' profiles and special rules."));
}

const Node *roster_data(Document *document, const char *name)
{
    static const Node NOTHING = {.kind = NODE_LIST};
    if (!roster_ruleset())
        return &NOTHING;
    g_autofree char *path = g_strdup_printf("%s/%s", ruleset_name(roster_ruleset()), name);
    return builtin_tree(document, path);
}

const Ruleset *ruleset_to_try(int index)
{
    if (index == 0)
        return usual_ruleset();
    int usual = 0;
    while (ruleset_at(usual) != usual_ruleset())
        usual++;
    return ruleset_at(index <= usual ? index - 1 : index);
}

static RecordKeys own_keys(const Ruleset *ruleset)
{
    return (RecordKeys){ruleset->army_keys ? ruleset->army_keys : ruleset->unit_keys, ruleset->sheet_size};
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

const Key *army_key(const Ruleset *ruleset, const char *path)
{
    const Key *common = find_key(common_unit_keys(ruleset).keys, path);
    return common ? common : find_key(own_keys(ruleset).keys, path);
}

bool army_key_accepts(const Ruleset *ruleset, const char *path, const char *text)
{
    const Key *key = ruleset ? army_key(ruleset, path) : NULL;
    if (!key)
        return false;
    g_autofree char *folded = fold_name(text);
    g_autofree void *record = g_malloc0(MAX(common_unit_keys(ruleset).size, ruleset->sheet_size));
    return bind_value(&(Node){.kind = NODE_SCALAR, .value = {text, folded}}, key, record, &(Fault){0});
}

/* In the order of the keys, so that every unit reads alike. */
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

static json_t *unit_to_json(const Ruleset *ruleset, const Node *unit, GError **error)
{
    g_autofree void *common = g_malloc0(common_unit_keys(ruleset).size);
    g_autofree void *sheet = g_malloc0(ruleset->sheet_size);
    const Binding bindings[] = {{common_unit_keys(ruleset).keys, common}, {own_keys(ruleset).keys, sheet}};
    for (int index = 0; index < COUNT_OF(bindings); index++)
        keys_initialise(bindings[index].keys, bindings[index].record);
    json_t *object = read_map(unit, bindings, COUNT_OF(bindings), error) ? json_object() : NULL;
    for (int index = 0; object && index < COUNT_OF(bindings); index++)
        add_given(object, unit, bindings[index].keys, bindings[index].record);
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

/* The keys take any word for a trait, since it may be defined elsewhere. */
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

json_t *units_under(const Ruleset *ruleset, const Node *army, GError **error)
{
    const Rulebook *rulebook = ruleset->rulebooks[0];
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
        json_t *json = unit_to_json(ruleset, unit, error);
        if (json_array_append_new(list, json) != 0 || (book && !has_known_traits(book, json, unit, error))) {
            name_the_unit(unit, error);
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

static int32_t keys_known(const Ruleset *ruleset, const Node *units)
{
    int32_t count = 0;
    for_each_child (unit, units)
        for (const Node *entry = unit->kind == NODE_MAP ? unit->first : NULL; entry; entry = entry->next)
            count += army_key(ruleset, entry->key.folded) != NULL;
    return count;
}

/* If all refuse, the one that knows most of the keys says why. */
json_t *units_to_json(const Node *army, GError **error)
{
    const Node *units = entry_list(army, "units");
    const Ruleset *likeliest = ruleset_to_try(0);
    for (int index = 0; ruleset_to_try(index); index++) {
        const Ruleset *ruleset = ruleset_to_try(index);
        json_t *list = units_under(ruleset, army, NULL);
        if (list)
            return list;
        if (keys_known(ruleset, units) > keys_known(likeliest, units))
            likeliest = ruleset;
    }
    return units_under(likeliest, army, error);
}
