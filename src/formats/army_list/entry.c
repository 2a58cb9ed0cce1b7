/* Reads one entry of a list, and makes sure that the rules accept every unit that it can give. */
#include "formats/army_list/entry.h"

#include "engine/wording/translate.h"
#include "formats/draft.h"
#include "formats/pricing.h"

/* A name leaves room for a number after it. */
enum { STEM_SIZE = NAME_SIZE - 8, MOST_PER_THOUSAND = 50 };

typedef struct WrittenEntry {
    char name[STEM_SIZE];
    const Node *models, *options;
    Decimal least, most;
    int32_t from;
    bool unique;
} WrittenEntry;

static const Key ENTRY_KEYS[] = {
    {"name", KEY_TEXT, offsetof(WrittenEntry, name), .size = STEM_SIZE, .required = true},
    {"models", KEY_NODE, offsetof(WrittenEntry, models)},
    {"least", KEY_DECIMAL, offsetof(WrittenEntry, least), .max = WHOLE(MOST_PER_THOUSAND), .alias = "min"},
    {"most", KEY_DECIMAL, offsetof(WrittenEntry, most), .min = 1, .max = WHOLE(MOST_PER_THOUSAND), .alias = "max"},
    {"from", KEY_INTEGER, offsetof(WrittenEntry, from), .max = MAX_ARMY_POINTS},
    {"unique", KEY_FLAG, offsetof(WrittenEntry, unique)},
    {"options", KEY_NODE, offsetof(WrittenEntry, options)},
    {0},
};

typedef struct WrittenOption {
    char name[NAME_SIZE], group[NAME_SIZE];
} WrittenOption;

static const Key OPTION_KEYS[] = {
    {"name", KEY_TEXT, offsetof(WrittenOption, name), .size = NAME_SIZE, .required = true},
    {"group", KEY_WORD, offsetof(WrittenOption, group), .size = NAME_SIZE},
    {0},
};

static bool may_be_listed(const ArmyList *list, const Node *entry, GError **error)
{
    const char *name = entry->key.folded;
    const Key *key = unit_key(list->ruleset, name);
    if (g_str_equal(name, "points"))
        return refuse_at(error, entry->key.place,
                         _("An army list gives no 'points', since each unit costs its price."));
    if (key->is_size || g_str_equal(name, "mustered"))
        return refuse_at(error, entry->key.place, _("Only the entry's 'models' can give the size of its units."));
    return (key->scope <= SCOPE_ARMY && !key->refers_to) ||
           refuse_at(error, entry->key.place, _("'%s' is for one battle. Give it in the scenario, not in the list."),
                     entry->key.text);
}

/* Of a mount or a power. */
static void translate_names(const ArmyList *list, json_t *json)
{
    const char *key = NULL;
    json_t *value = NULL;
    size_t index = 0;
    json_array_foreach (json, index, value)
        translate_names(list, value);
    json_object_foreach (json, key, value)
        translate_names(list, value);
    const char *name = json_string_value(json_object_get(json, "name"));
    if (name)
        json_object_set_new(json, "name", json_string(list_words(list, name)));
}

/* Reads a map that has keys of its own among a unit's, and returns the unit's. NULL on error. */
static json_t *read_among_unit_keys(ArmyList *list, const Node *map, Binding own, GError **error)
{
    const Ruleset *ruleset = list->ruleset;
    g_autofree void *sheet = read_sheet(list, map, &own, error);
    if (!sheet)
        return NULL;
    Node *unit = document_node(list->document, NODE_MAP, map->value.place);
    for_each_child (entry, map) {
        if (key_spelt(own.keys, entry->key.folded))
            continue;
        if (!may_be_listed(list, entry, error))
            return NULL;
        document_append_copy(list->document, unit, entry);
    }
    /* Pricing it finds any unknown trait, while the places of its keys are still known. */
    put_copy(list->document, unit, "name", node_entry(map, "name"));
    if (!price_of_node(list->pricer, unit, &(Decimal){0}, error))
        return NULL;
    node_remove(unit, "name");
    json_t *keys = unit_draft(ruleset, unit);
    translate_names(list, keys);
    return keys;
}

static bool set_one_key(json_t *keys, const json_t *others)
{
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (keys, name, value)
        if (!json_is_array(value) && json_object_get(others, name))
            return true;
    return false;
}

/* Whoever writes `save: +1` means one better, and would get a save of 1+. */
static bool gives_no_increase(const Node *keys, GError **error)
{
    for (const Node *entry = keys->kind == NODE_MAP ? keys->first : NULL; entry; entry = entry->next) {
        const char *text = entry->kind == NODE_SCALAR ? entry->value.text : "";
        if (text[0] == '+' && g_ascii_isdigit(text[1]) && !g_str_equal(entry->key.folded, "name"))
            return refuse_at(error, entry->value.place,
                             _("An option replaces '%s', and cannot add to it. Write the new value, with no '+' "
                               "before it."),
                             entry->key.text);
        if (!gives_no_increase(entry, error))
            return false;
    }
    return true;
}

static bool read_options(ArmyList *list, ArmyEntry *entry, const Node *options, GError **error)
{
    WrittenOption written[MAX_ENTRY_OPTIONS] = {0};
    if (!expect_list(options, MAX_ENTRY_OPTIONS, error))
        return false;
    for_each_child (node, options) {
        int32_t index = entry->option_count;
        if (!gives_no_increase(node, error))
            return false;
        json_t *keys = read_among_unit_keys(list, node, (Binding){OPTION_KEYS, &written[index]}, error);
        if (!keys)
            return false;
        const Spelling *name = node_scalar(node, "name");
        EntryOption *option = &entry->options[entry->option_count++];
        *option = (EntryOption){name->folded, list_words(list, name->text), .keys = keys};
        if (json_object_size(keys) == 0)
            return refuse_at(error, name->place, _("The option '%s' changes nothing. Give it some of a unit's keys."),
                             name->text);
        for (int32_t other = 0; other < index; other++) {
            if (g_str_equal(entry->options[other].id, option->id))
                return refuse_at(error, name->place, _("'%s' is given twice."), name->text);
            bool grouped = *written[index].group && g_str_equal(written[index].group, written[other].group);
            if (grouped || set_one_key(keys, entry->options[other].keys)) {
                option->excludes |= BIT(other);
                entry->options[other].excludes |= BIT(index);
            }
        }
    }
    return true;
}

static bool read_size(const char *text, int32_t *size)
{
    static const Key SIZE = {.type = KEY_INTEGER, .min = 1, .max = MAX_ENTRY_MODELS};
    return scalar_number(text, &SIZE, size);
}

/* 12, 10..20, 10-20, 10 to 20 or [10, 20]. */
static bool read_sizes(ArmyEntry *entry, const Node *models, GError **error)
{
    bool is_pair = models->kind == NODE_LIST && node_count(models) == 2 && models->first->kind == NODE_SCALAR &&
                   models->first->next->kind == NODE_SCALAR;
    g_autofree char *text = is_pair ? g_strjoin("..", models->first->value.text, models->first->next->value.text, NULL)
                                    : g_strndup(models->kind == NODE_SCALAR ? models->value.text : "", NAME_SIZE);
    g_auto(GStrv) ends = g_utf8_validate(text, -1, NULL)
                             ? g_regex_split_simple(" *(?:\\.\\.\\.?|[-–—…]|to) *", text, G_REGEX_CASELESS, 0)
                             : NULL;
    guint count = ends ? g_strv_length(ends) : 0;
    return (count >= 1 && count <= 2 && read_size(ends[0], &entry->fewest_models) &&
            read_size(ends[count - 1], &entry->most_models) && entry->fewest_models <= entry->most_models) ||
           refuse_at(error, models->value.place,
                     _("'models' must be a number from 1 to %d, or the fewest and the most, as in 10..20."),
                     MAX_ENTRY_MODELS);
}

/* The entry's unit with those options, at the entry's place in the file. With `models` 0 it has the usual number. */
static bool muster_pick(ArmyList *list, Pick pick, Place place, LoneUnit *lone, GError **error)
{
    g_autoptr(Document) document = document_new();
    json_t *json = pick_unit(list, &pick);
    Node *unit = copy_to_place(document, json_to_node(document, json), place);
    json_decref(json);
    if (pick.models == 0)
        node_remove(unit, models_key(list));
    return muster_alone(list->pricer, unit, lone, error);
}

/* Moves one end of the entry's sizes toward the other, until the rules have nothing against it (F2). */
static bool find_legal_size(ArmyList *list, Pick pick, int32_t *end, int32_t other_end, Place place, GError **error)
{
    const ArmyEntry *entry = &list->entries[pick.entry];
    for (;; *end += *end < other_end ? 1 : -1) {
        g_auto(LoneUnit) lone = {0};
        pick.models = *end;
        if (!muster_pick(list, pick, place, &lone, error))
            return false;
        if (lone.battle.units[0].build.general != entry->is_general)
            return refuse_at(error, place, _("An option cannot make a general. Give him an entry of his own."));
        if (!lone.warning)
            return true;
        if (*end == other_end)
            return refuse_at(error, place, "%s", lone.warning);
    }
}

static bool is_fullest_choice(const ArmyEntry *entry, uint32_t options)
{
    for (int32_t option = 0; option < entry->option_count; option++)
        if (!(options & (BIT(option) | entry->options[option].excludes)))
            return false;
    return options_agree(entry, options);
}

/* It is tried with no options, and with as many as go together. */
static bool try_entry(ArmyList *list, int32_t index, Place place, GError **error)
{
    ArmyEntry *entry = &list->entries[index];
    g_auto(LoneUnit) plain = {0};
    if (!muster_pick(list, (Pick){index, entry->fewest_models}, place, &plain, error))
        return false;
    entry->is_general = plain.battle.units[0].build.general;
    if (entry->fewest_models == 0)
        entry->fewest_models = entry->most_models = plain.battle.units[0].models;
    int32_t written = entry->most_models - entry->fewest_models;
    for (uint32_t options = 0; options < BIT(entry->option_count); options++) {
        Pick pick = {index, .options = options};
        if ((options == 0 || is_fullest_choice(entry, options)) &&
            (!find_legal_size(list, pick, &entry->fewest_models, entry->most_models, place, error) ||
             !find_legal_size(list, pick, &entry->most_models, entry->fewest_models, place, error)))
            return false;
    }
    if (entry->most_models - entry->fewest_models < written)
        warn_at(list->warnings, place,
                _("%s: the rules allow only some of these sizes, so its units have %d to %d models."), entry->name,
                entry->fewest_models, entry->most_models);
    return true;
}

bool read_entry(ArmyList *list, const Node *node, GError **error)
{
    WrittenEntry written = {0};
    json_t *keys = read_among_unit_keys(list, node, (Binding){ENTRY_KEYS, &written}, error);
    if (!keys)
        return false;
    const Spelling *name = node_scalar(node, "name");
    int32_t index = list->entry_count++;
    ArmyEntry *entry = &list->entries[index];
    *entry = (ArmyEntry){.id = name->folded,
                         .name = list_words(list, name->text),
                         .written_name = name->text,
                         .least = written.least,
                         .most = written.most,
                         .from_points = written.from,
                         .unique = written.unique,
                         .keys = keys};
    for (int32_t other = 0; other < index; other++)
        if (g_str_equal(list->entries[other].id, entry->id))
            return refuse_at(error, name->place, _("'%s' is given twice."), name->text);
    if (written.most > 0 && written.least > written.most)
        return refuse_at(error, node->value.place, _("%s: 'least' is more than 'most'."), name->text);
    return (!written.models || read_sizes(entry, written.models, error)) &&
           (!written.options || read_options(list, entry, written.options, error)) &&
           try_entry(list, index, (written.models ? written.models : node)->value.place, error);
}
