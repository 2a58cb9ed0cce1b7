#include "formats/import/mapping.h"

#include "engine/wording/translate.h"
#include "formats/import/words.h"
#include "formats/yaml.h"

#include <string.h>

enum { MAX_ENTRIES = 2000 };

static const char *const SECTIONS[] = {"names", "words", "armies", NULL};
static const char *const TRAIT_KEYS[] = {"trait", "blows", "steed", "lacks", NULL};

struct Mapping {
    Document *document;
    NameIndex *name_index;
    Node *effects;                /* by the trait's name */
    const Node *entries, *powers; /* of ours only */
};

/* An entry is bound to this only to be checked, so all its keys have the offset 0. */
typedef union Checked {
    const Node *node;
    int32_t number;
    bool flag;
} Checked;

/* clang-format off */
static const Key ENTRY_KEYS[] = {
    {"names", KEY_NODE}, {"words", KEY_NODE}, {"armies", KEY_NODE},
    {"trait", KEY_NODE}, {"blows", KEY_NODE}, {"steed", KEY_NODE}, {"lacks", KEY_NODE}, {"effects", KEY_NODE},
    {"tags", KEY_NODE}, {"hates", KEY_NODE}, {"kind", KEY_NODE}, {"command", KEY_NODE},
    {"armour", KEY_NODE}, {"weapon", KEY_NODE}, {"adds", KEY_NODE},
    {"save", KEY_ROLL, .min = 1, .max = 6}, {"ward", KEY_ROLL, .min = 1, .max = 6},
    {"usual", KEY_INTEGER, .min = 1, .max = 100}, {"shield", KEY_INTEGER, .min = 1, .max = 6},
    {"barding", KEY_INTEGER, .min = 1, .max = 6}, {"hide", KEY_INTEGER, .min = 1, .max = 6},
    {"wizard", KEY_INTEGER, .min = 1, .max = 4}, {"wielded", KEY_INTEGER, .min = 1, .max = 9},
    {"sets", KEY_CHOICE, .choices = (const char *const[]){"fly", "save", "ward", NULL}},
    {"magic", KEY_FLAG}, {"rough", KEY_FLAG},
    {0},
};
/* clang-format on */

Mapping *mapping_new(void)
{
    Mapping *mapping = g_new(Mapping, 1);
    *mapping = (Mapping){document_new(), name_index_new()};
    mapping->effects = document_node(mapping->document, NODE_MAP, NOWHERE);
    return mapping;
}

void mapping_free(Mapping *mapping)
{
    g_hash_table_unref(mapping->name_index);
    document_free(mapping->document);
    g_free(mapping);
}

static bool takes_words(const char *key)
{
    return choice_index(SECTIONS, key) >= 0 || choice_index(TRAIT_KEYS, key) >= 0 || strcmp(key, "tags") == 0 ||
           strcmp(key, "command") == 0;
}

/* A copy with a list for each lone word, and without the flags that are off. */
static Node *regular_entry(Document *document, const Node *entry)
{
    Node *copy = document_node(document, NODE_MAP, entry->value.place);
    for_each_child (value, entry) {
        if (value->kind == NODE_SCALAR && takes_words(value->key.folded))
            put_item(document, copy, value->key.text, document_copy(document, value));
        else if (value->kind != NODE_SCALAR || g_strcmp0(our_value("flag", value->value.text), "false") != 0)
            document_append_copy(document, copy, value);
    }
    return copy;
}

static const Mapping *our_mapping(void)
{
    static Mapping *kept;
    if (!g_once_init_enter(&kept))
        return kept;
    Mapping *ours = mapping_new();
    ours->entries = roster_data(ours->document, "import_rules.yaml");
    for_each_child (entry, ours->entries) {
        const Node *rule = regular_entry(ours->document, entry);
        for (const char *const *section = SECTIONS; *section; section++)
            name_index_add_once(ours->name_index, *section, entry_list(rule, *section), rule);
    }
    ours->effects = (Node *)entry_list(roster_data(ours->document, "import_traits.yaml"), "traits");
    ours->powers = roster_data(ours->document, "import_powers.yaml");
    g_once_init_leave(&kept, ours);
    return kept;
}

const Node *mapping_effects(const Mapping *mapping, const char *trait)
{
    const Node *own = mapping ? node_entry(mapping->effects, trait) : NULL;
    return own ? own : node_entry(our_mapping()->effects, trait);
}

static bool is_from_file_of(const Node *node, const Node *bundled)
{
    return node->value.place.file && g_strcmp0(node->value.place.file, bundled->value.place.file) == 0;
}

bool is_stock_definition(const Node *effects)
{
    return is_from_file_of(effects, our_mapping()->effects);
}

bool holds_for_any_bearer(const Node *rule)
{
    return node_count(rule) == 1 || !is_from_file_of(rule, our_mapping()->entries);
}

const Node *stock_powers(void)
{
    return our_mapping()->powers;
}

static bool has_sound_shape(const Node *rule, GError **error)
{
    for_each_child (value, rule) {
        const char *key = value->key.folded;
        bool is_words = value->kind == NODE_LIST;
        for_each_child (word, value)
            is_words &= word->kind == NODE_SCALAR;
        if (takes_words(key) && !is_words)
            return refuse_at(error, value->value.place, _("'%s' must be a name or a list of names."), key);
        if ((strcmp(key, "weapon") == 0 || strcmp(key, "adds") == 0) && value->kind != NODE_MAP)
            return refuse_fault(error, &(Fault){.kind = FAULT_NOT_A_MAP, .node = value});
    }
    if (!entry_list(rule, "names")->first && !entry_list(rule, "words")->first && !entry_list(rule, "armies")->first)
        return refuse_at(error, rule->value.place, _("This entry needs 'names', to say what it is for."));
    if (node_entry(rule, "effects") &&
        node_count(entry_list(rule, "trait")) + node_count(entry_list(rule, "blows")) != 1)
        return refuse_at(error, rule->value.place, _("'effects' needs one 'trait' or 'blows', to give them a name."));
    Key stats[STAT_COUNT + 1] = {0};
    for (ListedStat stat = 0; stat < STAT_COUNT; stat++)
        stats[stat] = (Key){STAT_KEYS[stat], KEY_INTEGER, .min = -10, .max = 10};
    return !node_entry(rule, "adds") || read_record(node_entry(rule, "adds"), stats, &(Checked){0}, error);
}

/* Its words and its weapon are tried on a unit, whose own keys then say what is wrong with them. */
static bool fits_a_unit(const Mapping *mapping, const Node *rule, GError **error)
{
    static const char *const AS_THEY_ARE[] = {"tags", "hates", "kind", "command", "armour", "weapon", NULL};
    g_autoptr(Document) document = document_new();
    Node *army = document_node(document, NODE_MAP, rule->value.place);
    Node *unit = document_node(document, NODE_MAP, rule->value.place);
    put_item(document, army, "units", unit);
    for_each_child (value, rule) {
        if (choice_index(AS_THEY_ARE, value->key.folded) >= 0)
            document_append_copy(document, unit, value);
        for (const Node *trait = choice_index(TRAIT_KEYS, value->key.folded) >= 0 ? value->first : NULL; trait;
             trait = trait->next) {
            const Node *effects = mapping_effects(mapping, trait->value.folded);
            put_item(document, unit, "traits", document_copy(document, trait));
            if (effects)
                put_copy(document, put_branch(document, army, "traits", NODE_MAP), trait->value.text, effects);
        }
    }
    if (*entry_text(rule, "usual") && *entry_text(rule, "sets"))
        put_copy(document, unit, entry_text(rule, "sets"), node_entry(rule, "usual"));
    json_t *units = units_under(roster_ruleset(), army, error);
    json_decref(units);
    return units != NULL;
}

bool mapping_add(Mapping *mapping, GBytes *bytes, const char *name, GError **error)
{
    Document *document = mapping->document;
    const Node *entries =
        require_roster_ruleset((Place){.file = name}, error) ? yaml_read(document, bytes, name, error) : NULL;
    if (!entries)
        return false;
    if (entries->kind != NODE_LIST && entries->kind != NODE_EMPTY)
        return refuse_at(error, entries->value.place,
                         _("A mapping is a list of entries, such as '- {names: [Dread], trait: fear}'."));
    if (node_count(entries) > MAX_ENTRIES)
        return refuse_at(error, entries->value.place, _("The mapping has more than %d entries, which is the limit."),
                         MAX_ENTRIES);
    Node *rules = document_node(document, NODE_LIST, NOWHERE);
    for_each_child (entry, entries) {
        if (!read_record(entry, ENTRY_KEYS, &(Checked){0}, error))
            return false;
        Node *rule = regular_entry(document, entry);
        if (!has_sound_shape(rule, error))
            return false;
        const Node *trait = entry_list(rule, entry_list(rule, "trait")->first ? "trait" : "blows")->first;
        if (node_entry(rule, "effects"))
            put_copy(document, mapping->effects, trait->value.text, node_entry(rule, "effects"));
        node_append(rules, rule);
    }
    for_each_child (rule, rules) {
        if (!fits_a_unit(mapping, rule, error))
            return false;
        for (const char *const *section = SECTIONS; *section; section++)
            for_each_child (word, entry_list(rule, *section))
                name_index_add(mapping->name_index, *section, word->value.text, rule);
    }
    return true;
}

typedef const Node *Search(NameIndex *name_index, const char *section, const char *text);

static const Node *find(const Mapping *mapping, Search *search, const char *section, const char *text)
{
    const Node *rule = mapping ? search(mapping->name_index, section, text) : NULL;
    return rule ? rule : search(our_mapping()->name_index, section, text);
}

/* Either may be NULL. */
static Meaning with_parameter(const Node *rule, const char *parameter)
{
    Meaning meaning = {rule};
    g_strlcpy(meaning.parameter, rule && parameter ? parameter : "", sizeof meaning.parameter);
    g_strstrip(meaning.parameter);
    return meaning;
}

/* "Scaly Skin 5+", "4+ Ward save" or "Level 2 Wizard". */
static Meaning find_around_number(const Mapping *mapping, const char *name)
{
    static const char NUMBER[] = "(?<![\\w(])(\\d*D?\\d+\\+*)(?!\\w)";
    g_autofree char *parameter = first_group(NUMBER, name);
    g_autofree char *rest = parameter ? replace_matches(NUMBER, name, " ") : NULL;
    return with_parameter(rest ? find(mapping, name_index_find, "names", rest) : NULL, parameter);
}

/* "Hate Hill Folk", "Hatred of Orcs" or "Hatred: Elves". */
static Meaning find_before_foe(const Mapping *mapping, const char *name)
{
    g_autofree char *foe = first_group("^\\w+[ :–-]+(?:(?:of|for|vs\\.?|к|do) )?(.+)", name);
    g_autofree char *verb = g_strndup(name, strcspn(name, " :-"));
    const Node *rule = foe ? find(mapping, name_index_find, "names", verb) : NULL;
    return with_parameter(rule && strcmp(entry_text(rule, "hates"), "true") == 0 ? rule : NULL, foe);
}

Meaning mapping_known(const Mapping *mapping, const char *name)
{
    if (strnlen(name, NAME_SIZE) == NAME_SIZE)
        return (Meaning){0};
    g_autofree char *parameter = first_group("\\(([^)]*)", name);
    const Node *rule = find(mapping, name_index_find, "names", name);
    /* "Scaly skin (Heavy armour)" and "Tusks (Hand weapons)" count as what is in the brackets. */
    const Node *counted = parameter ? find(mapping, name_index_find, "names", parameter) : NULL;
    bool is_equipment =
        counted && (node_entry(counted, "save") || node_entry(counted, "wielded") || node_count(counted) == 1);
    if (is_equipment && (!rule || (node_entry(rule, "hide") && node_entry(counted, "save"))))
        return (Meaning){counted};
    Meaning meaning = rule ? with_parameter(rule, parameter) : find_around_number(mapping, name);
    return meaning.rule ? meaning : find_before_foe(mapping, name);
}

/* "No shields" is like nothing. */
Meaning mapping_nearest(const Mapping *mapping, const char *name)
{
    Meaning meaning = mapping_known(mapping, name);
    g_autofree char *first_word = g_strndup(name, strcspn(name, " "));
    if (meaning.rule || our_value("nothing", first_word))
        return meaning;
    return (Meaning){find(mapping, name_index_find_within, "words", name), .is_likeness = true};
}

const Node *mapping_army(const Mapping *mapping, const char *name)
{
    g_autofree char *opened = g_strdelimit(g_strdup(name), "()[]", ' ');
    return find(mapping, name_index_find_within, "armies", opened);
}
