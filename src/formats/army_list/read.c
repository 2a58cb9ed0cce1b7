/* Finds a list, tells it from other files, and reads all but its entries. */
#include "formats/army_list/entry.h"

#include "engine/wording/translate.h"
#include "formats/army.h"
#include "formats/file.h"
#include "formats/import/importer.h"
#include "formats/import/words.h"
#include "formats/pricing.h"
#include "formats/scenario.h"
#include "formats/yaml.h"

typedef struct ListHeading {
    char name[NAME_SIZE];
    const Node *rules, *about, *also_called, *traits, *entries;
} ListHeading;

static const Key HEADING_KEYS[] = {
    {"name", KEY_TEXT, offsetof(ListHeading, name), .size = NAME_SIZE, .required = true},
    {"rules", KEY_NODE, offsetof(ListHeading, rules)},
    {"about", KEY_NODE, offsetof(ListHeading, about)},
    {"also_called", KEY_NODE, offsetof(ListHeading, also_called)},
    {"traits", KEY_NODE, offsetof(ListHeading, traits)},
    {"entries", KEY_NODE, offsetof(ListHeading, entries), .required = true},
    {0},
};

const char *list_words(const ArmyList *list, const char *text)
{
    return list->id ? translate_in("list", text) : text;
}

const char *models_key(const ArmyList *list)
{
    return size_key(list->ruleset->unit_keys)->name;
}

static bool read_about(ArmyList *list, const Node *about, GError **error)
{
    if (about && about->kind != NODE_SCALAR && about->kind != NODE_EMPTY)
        return refuse_at(error, about->value.place, _("'about' must be text. If it has a colon, put it in quotes."));
    g_autofree char *text = squeeze_spaces(entry_text(list->root, "about"));
    list->about = list_words(list, document_keep(list->document, text));
    return true;
}

static bool read_rules(ArmyList *list, const ListHeading *heading, const Node *house_rules, GError **error)
{
    list->ruleset = read_ruleset(list->root, error);
    if (!list->ruleset)
        return false;
    if (!has_ground(list->ruleset) || !size_key(list->ruleset->unit_keys))
        return refuse_at(error, (heading->rules ? heading->rules : list->root)->value.place,
                         _("An army list is for rules with a field, and '%s' has none."), ruleset_name(list->ruleset));
    list->pricer = pricer_new(list->ruleset, house_rules, NULL, error);
    list->traits = heading->traits && heading->traits->kind != NODE_EMPTY ? heading->traits : NULL;
    return list->pricer && pricer_add_traits(list->pricer, list->traits, error);
}

/* A copy that shares no text with its original. */
static const Node *own_copy(Document *document, const Node *node)
{
    json_t *json = json_of_node_as_text(node);
    const Node *copy = json_to_node(document, json);
    json_decref(json);
    return copy;
}

static ArmyList *list_new(const char *id)
{
    ArmyList *list = g_new0(ArmyList, 1);
    list->document = document_new();
    list->id = id ? document_keep(list->document, id) : NULL;
    list->warnings = g_ptr_array_new_with_free_func(g_free);
    list->prices = g_hash_table_new(NULL, NULL);
    return list;
}

/* With no `rules`, the keys of other rules would only be called unknown. */
static void suggest_rules(const ArmyList *list, const Node *entries, GError **error)
{
    Node *army = document_node(list->document, NODE_MAP, NOWHERE);
    put_copy(list->document, army, "units", entries);
    const Ruleset *likeliest = ruleset_of_army(army);
    if (keys_known(likeliest, entries) <= keys_known(list->ruleset, entries) || !has_ground(likeliest))
        return;
    g_clear_error(error);
    refuse_at(error, list->root->value.place, _("The entries have keys of other rules. Add the line 'rules: %s'."),
              ruleset_name(likeliest));
}

static bool read_list(ArmyList *list, const Node *house_rules, GError **error)
{
    ListHeading heading = {0};
    if (!read_record(list->root, HEADING_KEYS, &heading, error) || !read_about(list, heading.about, error) ||
        !read_rules(list, &heading, house_rules ? own_copy(list->document, house_rules) : NULL, error) ||
        !expect_list(heading.entries, MAX_LIST_ENTRIES, error))
        return false;
    list->name = list_words(list, document_keep(list->document, heading.name));
    for_each_child (entry, heading.entries)
        if (!read_entry(list, entry, error)) {
            if (!heading.rules)
                suggest_rules(list, heading.entries, error);
            return false;
        }
    return list->entry_count > 0 ||
           refuse_at(error, heading.entries->value.place, _("An army list needs at least one entry."));
}

bool is_army_list(GBytes *bytes)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autofree char *text = g_utf8_make_valid(size > 0 ? data : "", (gssize)size);
    g_autoptr(Document) document = document_new();
    const Node *root = yaml_read(document, bytes, "", NULL);
    return root ? is_army_list_tree(root) : has_match("(?:\\A|\\n)entries *:", text);
}

bool refuse_list_for_army(Place place, GError **error)
{
    return refuse_at(error, place,
                     _("This is an army list, which says only what an army may have. Make an army from it with 'hetman "
                       "lists fill' or the browser's army builder, or a whole battle with 'hetman new --armies'."));
}

bool names_no_list(const char *path, GError **error)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *id = g_file_test(path, G_FILE_TEST_EXISTS) ? NULL : army_list_called(name);
    return !id || refuse_list_for_army((Place){.file = name}, error);
}

static bool is_army(GBytes *bytes)
{
    g_autoptr(Document) document = document_new();
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    Importer importer = {document, "", warnings};
    return army_take(&importer, bytes, NULL) || importer.lacks_profiles;
}

/* A list with a slip in it must keep its own error. */
static const Node *read_tree(Document *document, GBytes *bytes, const char *name, GError **error)
{
    g_autoptr(GError) slip = NULL;
    const Node *root = yaml_read(document, bytes, name, &slip);
    if (root && is_army_list_tree(root))
        return root;
    if (root && node_entry(root, "sides"))
        return refuse_null(error, (Place){.file = name},
                           _("This is a scenario, not an army list. 'hetman lists' names the bundled lists, and "
                             "'hetman lists copy' prints one to begin your own from."));
    if ((root && node_entry(root, "units")) || (!is_army_list(bytes) && is_army(bytes)))
        return refuse_null(error, (Place){.file = name},
                           _("This is an army, not an army list, which has 'entries' where an army has 'units'. Name "
                             "it as a side's 'army' in a scenario, or check it with 'hetman lists check'."));
    if (!root)
        g_propagate_error(error, g_steal_pointer(&slip));
    return root;
}

static ArmyList *parse(GBytes *bytes, const char *name, const char *id, const Node *house_rules, GError **error)
{
    g_autoptr(ArmyList) list = list_new(id);
    list->root = read_tree(list->document, bytes, document_keep(list->document, name), error);
    return list->root && read_list(list, house_rules, error) ? g_steal_pointer(&list) : NULL;
}

ArmyList *army_list_parse(GBytes *bytes, const char *name, const Node *house_rules, GError **error)
{
    return parse(bytes, name, NULL, house_rules, error);
}

static ArmyList *open_bundled(const char *name, Place place, const Node *house_rules, GError **error)
{
    g_autofree char *id = army_list_called(name);
    if (!id) {
        refuse_unknown_list(name, place, error);
        return NULL;
    }
    g_autoptr(GBytes) bytes = army_list_file(id);
    return parse(bytes, id, id, house_rules, error);
}

ArmyList *army_list_open(const char *name, const Node *house_rules, GError **error)
{
    if (!strpbrk(name, "/.") && !g_file_test(name, G_FILE_TEST_IS_REGULAR))
        return open_bundled(name, NOWHERE, house_rules, error);
    g_autoptr(GBytes) bytes = file_read(name, error);
    return bytes ? army_list_parse(bytes, name, house_rules, error) : NULL;
}

ArmyList *army_list_recall(const Node *named, const Node *house_rules, GError **error)
{
    if (named->kind == NODE_SCALAR)
        return open_bundled(named->value.text, named->value.place, house_rules, error);
    g_autoptr(ArmyList) list = list_new(NULL);
    Place place = named->value.place;
    place.file = place.file ? document_keep(list->document, place.file) : NULL;
    list->root = copy_to_place(list->document, own_copy(list->document, named), place);
    return read_list(list, house_rules, error) ? g_steal_pointer(&list) : NULL;
}

json_t *army_list_reference(const ArmyList *list)
{
    return list->id ? json_string(list->id) : json_of_node_as_written(list->root);
}

void army_list_free(ArmyList *list)
{
    if (!list)
        return;
    for (ArmyEntry *entry = list->entries; entry < list->entries + list->entry_count; entry++) {
        for (int32_t option = 0; option < entry->option_count; option++)
            json_decref(entry->options[option].keys);
        json_decref(entry->keys);
        g_clear_pointer(&entry->variants, g_array_unref);
    }
    pricer_free(list->pricer);
    g_hash_table_unref(list->prices);
    g_ptr_array_unref(list->warnings);
    document_free(list->document);
    g_free(list);
}
