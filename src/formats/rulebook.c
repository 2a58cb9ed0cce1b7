#include "formats/rulebook.h"

#include "engine/battle/unit.h"
#include "engine/wording/translate.h"
#include "formats/import/mapping.h"
#include "formats/yaml.h"

#include <string.h>

const Rulebook *rulebook_named(const char *name, Place place, GError **error)
{
    Nearest nearest = nearest_to(name);
    for (int index = 0; rulebook_at(index); index++) {
        if (g_ascii_strcasecmp(rulebook_at(index)->name, name) == 0)
            return rulebook_at(index);
        nearest_offer(&nearest, rulebook_at(index)->name);
    }
    refuse_unknown(error, place, _("There is no rulebook '%s'."), &nearest);
    return NULL;
}

/* A fault in a built-in file is the program's own. */
static const void *read_defaults(const RulebookFile *file)
{
    const Rulebook *rulebook = file->rulebook;
    void *defaults = g_malloc0(rulebook->size);
    TraitBook *book = trait_book_of(rulebook, defaults);
    TraitList *traits = book && file->library ? g_new0(TraitList, 1) : NULL;
    if (book) {
        book->language = rulebook->language;
        book->library = traits;
    }
    GError *error = NULL;
    if ((traits && !read_record(file->library, (const Key[]){*book->language->traits_key, {0}}, traits, &error)) ||
        !read_record(file->settings, rulebook->keys, defaults, &error))
        g_error("%s", error->message);
    return defaults;
}

static RulebookFile *load(const Rulebook *rulebook)
{
    Document *document = document_new();
    g_autofree char *path = g_strdup_printf("%s/rulebook.yaml", rulebook->name);
    g_autofree char *library_path = g_strdup_printf("%s/traits.yaml", rulebook->name);
    const Node *root = yaml_read_builtin(document, path);
    RulebookFile *file = g_new(RulebookFile, 1);
    *file = (RulebookFile){
        .rulebook = rulebook,
        .document = document,
        .title = entry_text(root, "title"),
        .credit = entry_text(root, "credit"),
        .centimetres = g_str_equal(entry_text(root, "measure"), "centimetres"),
        .settings = node_entry(root, "settings"),
        .library = yaml_read_builtin(document, library_path),
        .rules = node_entry(root, "rules"),
    };
    file->defaults = read_defaults(file);
    return file;
}

const RulebookFile *rulebook_file(const Rulebook *rulebook)
{
    static RulebookFile *loaded[RULEBOOK_COUNT];
    int index = 0;
    while (rulebook_at(index) != rulebook)
        index++;
    if (g_once_init_enter(&loaded[index]))
        g_once_init_leave(&loaded[index], load(rulebook));
    return loaded[index];
}

void *rulebook_defaults(const Rulebook *rulebook)
{
    size_t used = rulebook->language ? rulebook->traits_at + offsetof(TraitBook, own.traits) : rulebook->size;
    return memcpy(g_malloc(rulebook->size), rulebook_file(rulebook)->defaults, used);
}

json_t *house_rules_json(const Scenario *scenario)
{
    json_t *rules = json_object();
    for (int index = 0; index < MAX_RULEBOOKS && scenario->ruleset->rulebooks[index]; index++)
        json_add_record(rules, scenario->ruleset->rulebooks[index]->keys, scenario->rules[index]);
    return rules;
}

void drop_usual_rules(json_t *saved, const Ruleset *ruleset)
{
    json_t *usual = json_object();
    for (int index = 0; index < MAX_RULEBOOKS && ruleset->rulebooks[index]; index++)
        json_add_record(usual, ruleset->rulebooks[index]->keys, rulebook_file(ruleset->rulebooks[index])->defaults);
    json_changes(usual, json_object_get(saved, "house_rules"));
}

TraitBook *trait_book_of(const Rulebook *rulebook, const void *settings)
{
    return rulebook->language ? (TraitBook *)((const char *)settings + rulebook->traits_at) : NULL;
}

static bool add_trait(TraitBook *book, const DataTrait *trait, Place place, GError **error)
{
    Label known = trait_named(book, trait->name);
    /* Both were zeroed, padding and all, before they were read. */
    if (known >= MAX_LISTED_TRAITS)
        return memcmp((const char *)trait_at(book, known), (const char *)trait, sizeof *trait) == 0 ||
               refuse_at(error, place, _("The trait '%s' is already defined differently."), trait->name);
    if (book->own.count == MAX_LISTED_TRAITS)
        return refuse_at(error, place, _("A game has more than %d traits of its own, which is the limit."),
                         MAX_LISTED_TRAITS);
    memcpy(&book->own.traits[book->own.count++], trait, sizeof *trait);
    return true;
}

bool traits_read(TraitBook *book, const Node *traits, GError **error)
{
    if (!traits)
        return true;
    g_autofree TraitList *list = g_new(TraitList, 1);
    list->count = 0;
    if (!read_key(traits, book->language->traits_key, list, error))
        return false;
    const DataTrait *trait = list->traits;
    for_each_child (entry, traits)
        if (!add_trait(book, trait++, entry->key.place, error))
            return false;
    return true;
}

/* The part of an army's list that the user wrote. */
static const Node *without_stock(Document *document, const Node *list)
{
    if (list->kind != NODE_MAP)
        return list;
    Node *rest = document_node(document, NODE_MAP, list->value.place);
    rest->key = list->key;
    for_each_child (trait, list)
        if (!is_stock_definition(trait))
            document_append_copy(document, rest, trait);
    return rest;
}

static bool add_traits(TraitBook *book, Document *document, const Node *list, Node *added, GError **error)
{
    if (!traits_read(book, list, error))
        return false;
    for_each_child (trait, list)
        if (!node_entry(added, trait->key.folded))
            document_append_copy(document, added, trait);
    return true;
}

Node *army_traits_read(TraitBook *book, Document *document, const GPtrArray *trait_maps, GPtrArray *crowded_out,
                       GError **error)
{
    Node *added = document_node(document, NODE_MAP, NOWHERE);
    for (guint index = 0; index < trait_maps->len; index++)
        if (!add_traits(book, document, without_stock(document, trait_maps->pdata[index]), added, error))
            return NULL;
    for (guint index = 0; index < trait_maps->len; index++) {
        const Node *list = trait_maps->pdata[index];
        Node *stock = document_node(document, NODE_MAP, list->value.place);
        stock->key = list->key;
        int32_t room = MAX_LISTED_TRAITS - book->own.count;
        for_each_child (trait, list) {
            if (!is_stock_definition(trait) || trait_named(book, trait->key.folded) >= MAX_LISTED_TRAITS)
                continue;
            if (room-- > 0)
                document_append_copy(document, stock, trait);
            else
                g_ptr_array_add(crowded_out, (char *)trait->key.folded);
        }
        if (!add_traits(book, document, stock, added, error))
            return NULL;
    }
    return added;
}

bool withdraw_trait(Document *document, const Node *unit, const char *trait)
{
    if (!unit)
        return false;
    bool had = has_member(unit, "traits", trait);
    if (had) {
        Node *rest = document_node(document, NODE_LIST, unit->value.place);
        for_each_child (other, entry_list(unit, "traits"))
            if (g_strcmp0(other->value.folded, trait) != 0)
                node_append(rest, document_copy(document, other));
        document_put(document, (Node *)unit, "traits", rest);
    }
    return withdraw_trait(document, node_entry(unit, "mount"), trait) || had;
}

/* The scalar that names it under a `traits` or `trait` key; failing that, one that lists it between commas. */
static const Node *find_mention(const Node *node, const char *name, bool among_traits, bool whole)
{
    if (node->kind == NODE_SCALAR)
        return among_traits && (whole ? g_str_equal(node->value.folded, name) : !!strstr(node->value.folded, name))
                   ? node
                   : NULL;
    for_each_child (child, node) {
        bool inside = child->key.folded ? g_str_has_prefix(child->key.folded, "trait") : among_traits;
        const Node *found = find_mention(child, name, inside, whole);
        if (found)
            return found;
    }
    return NULL;
}

bool refuse_unknown_trait(const TraitBook *book, const char *name, const Node *unit, GError **error)
{
    Nearest nearest = nearest_to(name);
    for (Label label = 0; label < TRAIT_LABELS; label++)
        if (*trait_label(book, label))
            nearest_offer(&nearest, trait_label(book, label));
    const Node *mention = find_mention(unit, name, false, true);
    mention = mention ? mention : find_mention(unit, name, false, false);
    const Key *key = key_named(POSTING_KEYS, name);
    if (key && key->type == KEY_FLAG)
        return refuse_at(error, (mention ? mention : unit)->value.place,
                         _("'%s' is a key, and not a trait. Write '%s: true'."), name, name);
    return refuse_unknown(error, (mention ? mention : unit)->value.place, _("There is no trait '%s'."), &nearest);
}
