#include "report/answer_source.h"

#include "battle/posting.h"
#include "formats/army.h"
#include "formats/file.h"
#include "formats/rulebook.h"
#include "formats/traits.h"
#include "formats/yaml.h"
#include "report/answer_roster.h"
#include "rules/company/morale.h"
#include "wording/translate.h"

typedef struct SourceUnit {
    const Node *unit, *side;
    Spelling name, full_name; /* the full name is "Side/Unit" */
} SourceUnit;

struct Source {
    Document *document;
    const Node *root;
    GArray *listings;
    GPtrArray *warnings;
    GPtrArray *traits; /* the `traits` node of each army file */
    char *path;
};

static const Spelling *scalar_entry(const Node *map, const char *key)
{
    const Node *entry = map->kind == NODE_MAP ? node_entry(map, key) : NULL;
    return entry && entry->kind == NODE_SCALAR ? &entry->value : NULL;
}

static bool is_scenario(const Node *root)
{
    return root && root->kind == NODE_MAP && node_entry(root, "sides");
}

static void keep_traits(Source *source, const Node *army)
{
    const Node *traits = army->kind == NODE_MAP ? node_entry(army, "traits") : NULL;
    if (traits)
        g_ptr_array_add(source->traits, (Node *)traits);
}

static void list_units(Source *source, const Node *army, const Node *side)
{
    const Node *units = army->kind == NODE_MAP ? node_entry(army, "units") : NULL;
    if (!is_scenario(source->root) || army != side)
        keep_traits(source, army);
    const Spelling *side_name = scalar_entry(side, "name");
    for (const Node *unit = units ? units->first : NULL; unit; unit = unit->next) {
        const Spelling *name = scalar_entry(unit, "name");
        if (!name)
            continue;
        g_autofree char *full_name =
            side_name ? g_strjoin("/", side_name->text, name->text, NULL) : g_strdup(name->text);
        SourceUnit listing = {unit, side, *name, document_spell(source->document, full_name, NOWHERE)};
        g_array_append_val(source->listings, listing);
    }
}

static bool list_sides(Source *source, const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    for_each_child (side, node_entry(source->root, "sides")) {
        const Spelling *file = scalar_entry(side, "army");
        list_units(source, side, side);
        if (!file)
            continue;
        g_autofree char *beside = g_build_filename(g_path_is_absolute(file->text) ? "" : folder, file->text, NULL);
        const Node *army = army_read(source->document, beside, source->warnings, error);
        if (!army)
            return false;
        list_units(source, army, side);
    }
    return true;
}

/* What is no scenario is taken for an army, whose reader knows more formats and reports any fault. */
static const Node *read_root(Source *source, const char *path, GError **error)
{
    g_autoptr(GBytes) bundled = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? NULL : example_read(path);
    if (bundled)
        return yaml_read(source->document, bundled, path, error);
    const Node *root = yaml_read_file(source->document, path, NULL);
    return is_scenario(root) ? root : army_read(source->document, path, source->warnings, error);
}

static bool list_source(Source *source, const char *path, GError **error)
{
    source->root = read_root(source, path, error);
    if (!source->root)
        return false;
    if (!is_scenario(source->root))
        list_units(source, source->root, source->root);
    else if (!list_sides(source, path, error))
        return false;
    return source->listings->len > 0 || refuse_at(error, NOWHERE, _("'%s' has no named units."), path);
}

Source *source_read(const char *path, GError **error)
{
    Source *source = g_new(Source, 1);
    *source = (Source){document_new(),
                       NULL,
                       g_array_new(false, false, sizeof(SourceUnit)),
                       g_ptr_array_new_with_free_func(g_free),
                       g_ptr_array_new(),
                       g_strdup(path)};
    if (list_source(source, path, error))
        return source;
    source_free(source);
    return NULL;
}

void source_free(Source *source)
{
    if (!source)
        return;
    document_free(source->document);
    g_array_unref(source->listings);
    g_ptr_array_unref(source->warnings);
    g_ptr_array_unref(source->traits);
    g_free(source->path);
    g_free(source);
}

const char *source_warning(const Source *source, size_t index)
{
    return index < source->warnings->len ? source->warnings->pdata[index] : NULL;
}

static const SourceUnit *find_listing(const Source *source, const Spelling *name, GError **error)
{
    const SourceUnit *found = NULL;
    Nearest nearest = nearest_to(name->text);
    for (guint index = 0; index < source->listings->len; index++) {
        const SourceUnit *listing = &g_array_index(source->listings, SourceUnit, index);
        nearest_offer(&nearest, listing->name.text);
        nearest_offer(&nearest, listing->full_name.text);
        if (!g_str_equal(listing->name.folded, name->folded) && !g_str_equal(listing->full_name.folded, name->folded))
            continue;
        if (found && found->side == listing->side)
            refuse_at(error, listing->name.place, _("Two units of one side are called '%s'. Rename one."),
                      listing->name.text);
        else if (found)
            refuse_at(error, name->place, _("'%s' is ambiguous. Did you mean '%s' or '%s'?"), name->text,
                      found->full_name.text, listing->full_name.text);
        if (found)
            return NULL;
        found = listing;
    }
    if (!found)
        refuse_unknown(error, name->place, _("The file has no unit '%s'."), &nearest);
    return found;
}

bool is_unit_fact(const Question *question, const char *folded_name)
{
    const Key *key = key_named(question->facts, folded_name);
    return key && key->type == KEY_RECORD && key_named(key->keys, "name");
}

void overlay_facts(Document *document, Node *map, const Node *changes)
{
    for_each_child (change, changes) {
        Node *old = (Node *)node_entry(map, change->key.folded);
        if (g_str_equal(change->key.folded, LISTED_AS))
            continue;
        if (!old || node_entry(changes, change->key.folded) != change)
            document_append_copy(document, map, change);
        else if (old->kind == NODE_MAP && change->kind == NODE_MAP)
            overlay_facts(document, old, change);
        else
            document_put(document, map, change->key.text, document_copy(document, change));
    }
}

/* A unit that is said to have fewer models than it is listed with has lost the rest. */
static void keep_muster(Document *document, Node *unit, const Node *listed)
{
    const Spelling *before = scalar_entry(listed, "models");
    const Spelling *now = scalar_entry(unit, "models");
    if (before && now && !node_entry(unit, "mustered") &&
        g_ascii_strtod(now->text, NULL) < g_ascii_strtod(before->text, NULL))
        document_put(document, unit, "mustered", document_scalar(document, before->text, before->place));
}

/* The listed unit, with whatever its side states for all its units, such as a rite. */
static Node *listed_facts(Document *document, const SourceUnit *listing, const Key *keys)
{
    Node *unit = document_node(document, NODE_MAP, listing->unit->value.place);
    for_each_child (entry, listing->unit)
        if (key_named(keys, entry->key.folded) || !key_named(MEMBERSHIP_KEYS, entry->key.folded))
            document_append_copy(document, unit, entry);
    for_each_child (entry, listing->side) {
        const char *name = entry->key.folded;
        if (entry->kind == NODE_SCALAR && key_named(keys, name) && !key_named(POSTING_KEYS, name) &&
            !node_entry(unit, name))
            document_append_copy(document, unit, entry);
    }
    return unit;
}

static bool suits_question(const Source *source, const Question *question, GError **error)
{
    const Spelling *rules = scalar_entry(source->root, "rules");
    return !rules || g_str_equal(rules->folded, question->rulebook->name) ||
           refuse_at(error, rules->place, _("These units are for the %s rules, so %s cannot use them."), rules->text,
                     question->name);
}

static bool fill_unit(const Source *source, Document *document, const Question *question, Node *facts, const Node *fact,
                      GError **error)
{
    const Spelling *name = fact->kind == NODE_SCALAR ? &fact->value : scalar_entry(fact, LISTED_AS);
    if (!name)
        return true;
    if (!source)
        return refuse_at(error, name->place,
                         _("'%s=%s' names a unit, which needs --from FILE. Or describe it, with %s.KEY=VALUE."),
                         fact->key.text, name->text, fact->key.text);
    const SourceUnit *listing = suits_question(source, question, error) ? find_listing(source, name, error) : NULL;
    if (!listing)
        return false;
    Node *unit = listed_facts(document, listing, key_named(question->facts, fact->key.folded)->keys);
    overlay_facts(document, unit, fact);
    keep_muster(document, unit, listing->unit);
    document_put(document, facts, fact->key.text, unit);
    return true;
}

static bool belongs_elsewhere(const Rulebook *own, const char *name)
{
    bool known = false;
    for (int index = 0; rulebook_at(index); index++)
        known = known || key_named(rulebook_at(index)->keys, name);
    return known && !key_named(own->keys, name);
}

/* X1. They join the house rules, once it is known that no name is defined in two ways. */
static bool add_army_traits(const Source *source, Document *document, const Rulebook *rulebook, Node *rules,
                            GError **error)
{
    g_autofree void *settings = rulebook_defaults(rulebook);
    TraitBook *book = trait_book_of(rulebook, settings);
    if (!book || source->traits->len == 0)
        return true;
    if (!read_record(rules, rulebook->keys, settings, error))
        return false;
    for (guint index = 0; index < source->traits->len; index++) {
        const Node *traits = source->traits->pdata[index];
        if (!traits_read(book, traits, error))
            return false;
        Node *addition = document_node(document, NODE_MAP, NOWHERE);
        document_append_copy(document, addition, traits);
        if (traits->kind == NODE_MAP)
            overlay_facts(document, rules, addition);
    }
    return true;
}

/* A house rule that no rulebook has is kept, so that reading it reports the slip. */
static bool merge_rules(const Source *source, Document *document, Query *query, GError **error)
{
    const Rulebook *rulebook = query->question->rulebook;
    const Node *house_rules = node_entry(source->root, "house_rules");
    if (house_rules && house_rules->kind != NODE_MAP && house_rules->kind != NODE_EMPTY)
        return refuse_fault(error, &(Fault){.kind = FAULT_NOT_A_MAP, .node = house_rules});
    Node *rules = document_node(document, NODE_MAP, NOWHERE);
    for (const Node *rule = house_rules ? house_rules->first : NULL; rule; rule = rule->next)
        if (!belongs_elsewhere(rulebook, rule->key.folded))
            document_append_copy(document, rules, rule);
    if (!add_army_traits(source, document, rulebook, rules, error))
        return false;
    if (query->rules)
        overlay_facts(document, rules, query->rules);
    query->rules = rules;
    return true;
}

bool source_apply(const Source *source, Document *document, Query *query, GError **error)
{
    Node *facts = document_copy(document, query->facts);
    for_each_child (fact, query->facts)
        if (is_unit_fact(query->question, fact->key.folded) &&
            !fill_unit(source, document, query->question, facts, fact, error))
            return false;
    query->facts = facts;
    if (query->question->rulebook == &company_rulebook &&
        !add_roster_facts(source ? source->path : NULL, document, facts, error))
        return false;
    return !source || merge_rules(source, document, query, error);
}
