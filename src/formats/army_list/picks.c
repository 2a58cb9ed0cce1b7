/* Reads picks: as a program names them, or as they can be made out in an army's units. */
#include "formats/army_list/entry.h"

#include "engine/wording/translate.h"
#include "formats/draft.h"
#include "formats/import/importer.h"
#include "formats/pricing.h"

typedef struct NamedPick {
    Pick pick;
    char entry[NAME_SIZE];
    const Node *options;
} NamedPick;

static const Key PICK_KEYS[] = {
    {"entry", KEY_TEXT, offsetof(NamedPick, entry), .size = NAME_SIZE, .required = true},
    {"models", KEY_INTEGER, offsetof(NamedPick, pick.models), .min = 1, .max = MAX_ENTRY_MODELS},
    {"options", KEY_NODE, offsetof(NamedPick, options)},
    {"name", KEY_TEXT, offsetof(NamedPick, pick.name), .size = NAME_SIZE},
    {0},
};

/* In any language. */
static bool is_called(const ArmyList *list, const ArmyEntry *entry, const char *name)
{
    bool called = false;
    Language spoken = language_spoken();
    for_each_language (language) {
        speak(language);
        called |= same_name(list_words(list, entry->written_name), name);
    }
    speak(spoken);
    return called;
}

int32_t entry_named(const ArmyList *list, const char *name, GError **error)
{
    Nearest nearest = nearest_to(name);
    for (int32_t entry = 0; entry < list->entry_count && g_utf8_validate(name, -1, NULL); entry++) {
        if (is_called(list, &list->entries[entry], name))
            return entry;
        nearest_offer(&nearest, list->entries[entry].name);
    }
    refuse_unknown(error, NOWHERE, _("The list has no entry '%s'."), &nearest);
    return NO_ENTRY;
}

static bool add_option(const ArmyEntry *entry, const Node *named, Pick *pick, GError **error)
{
    const char *name = named->kind == NODE_SCALAR ? named->value.text : "";
    Nearest nearest = nearest_to(name);
    for (int32_t index = 0; index < entry->option_count; index++) {
        const EntryOption *option = &entry->options[index];
        nearest_offer(&nearest, option->name);
        if (!same_name(option->id, name) && !same_name(option->name, name))
            continue;
        pick->options |= BIT(index);
        return options_agree(entry, pick->options) ||
               refuse_at(error, NOWHERE, _("%s: the option '%s' cannot go with the others."), entry->name,
                         option->name);
    }
    return refuse_unknown(error, NOWHERE, _("The entry has no option '%s'."), &nearest);
}

bool picks_read(const ArmyList *list, const Node *named, GArray *picks, GError **error)
{
    if (!expect_list(named, MAX_PICKS - (int32_t)picks->len, error))
        return false;
    for_each_child (node, named) {
        NamedPick given = {0};
        if (!read_record(node, PICK_KEYS, &given, error) ||
            (given.options && !expect_list(given.options, MAX_ENTRY_OPTIONS, error)))
            return false;
        given.pick.entry = entry_named(list, given.entry, error);
        if (given.pick.entry == NO_ENTRY)
            return false;
        const ArmyEntry *entry = &list->entries[given.pick.entry];
        given.pick.models = given.pick.models ? given.pick.models : entry->fewest_models;
        for_each_child (option, entry_list(node, "options"))
            if (!add_option(entry, option, &given.pick, error))
                return false;
        g_array_append_val(picks, given.pick);
    }
    return true;
}

/* Recognising units. An army file says nothing of entries, so that it can be edited like any other. */

/* Leaves out the names of mounts and powers, which may be in any language, and the order of lists. */
static json_t *comparable(json_t *json)
{
    if (!json_is_array(json) && !json_is_object(json))
        return json_incref(json);
    json_t *result = json_object();
    const char *key = NULL;
    json_t *value = NULL;
    size_t index = 0;
    json_object_foreach (json, key, value)
        if (!g_str_equal(key, "name"))
            json_object_set_new(result, key, comparable(value));
    json_array_foreach (json, index, value) {
        json_t *item = comparable(value);
        g_autofree char *text = json_dumps(item, JSON_ENCODE_ANY | JSON_SORT_KEYS);
        json_object_set_new(result, text, item);
    }
    return result;
}

/* Every key that makes the unit what it is, given or not, but for its size. NULL on error. */
static json_t *profile_of(const ArmyList *list, const Node *unit, int32_t *models, GError **error)
{
    const Ruleset *ruleset = list->ruleset;
    g_autofree void *sheet = read_sheet(list, unit, NULL, error);
    if (!sheet)
        return NULL;
    json_t *keys = json_object();
    json_add_record(keys, ruleset->unit_keys, sheet);
    *models = (int32_t)json_integer_value(json_object_get(keys, models_key(list)));
    json_object_del(keys, models_key(list));
    json_object_del(keys, "mustered");
    drop_keys(keys, ruleset->unit_keys, SCOPE_ARMY);
    json_t *profile = comparable(keys);
    json_decref(keys);
    return profile;
}

typedef struct Variant {
    Pick pick;
    json_t *profile;
} Variant;

static void variant_clear(void *variant)
{
    json_decref(((Variant *)variant)->profile);
}

/* Every unit that an entry can give, whatever its size. */
static const GArray *variants_of(ArmyList *list, int32_t index)
{
    ArmyEntry *entry = &list->entries[index];
    if (entry->variants)
        return entry->variants;
    entry->variants = g_array_new(false, false, sizeof(Variant));
    g_array_set_clear_func(entry->variants, variant_clear);
    for (uint32_t options = 0; options < BIT(entry->option_count); options++) {
        if (!options_agree(entry, options))
            continue;
        g_autoptr(Document) document = document_new();
        Variant variant = {{index, entry->fewest_models, options}};
        json_t *unit = pick_unit(list, &variant.pick);
        variant.profile = profile_of(list, json_to_node(document, unit), &(int32_t){0}, NULL);
        json_decref(unit);
        g_array_append_vals(entry->variants, &variant, variant.profile != NULL);
    }
    return entry->variants;
}

/* The names belong to the two objects. */
static GPtrArray *keys_that_differ(json_t *one, json_t *other)
{
    GPtrArray *names = g_ptr_array_new();
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (one, key, value)
        if (!json_equal(value, json_object_get(other, key)))
            g_ptr_array_add(names, (char *)key);
    json_object_foreach (other, key, value)
        if (!json_object_get(one, key))
            g_ptr_array_add(names, (char *)key);
    return names;
}

/* "Spearmen 2" is called after Spearmen. */
static int32_t namesake_of(const ArmyList *list, const char *name)
{
    int32_t entry = entry_named(list, name, NULL);
    g_autofree char *stem = g_strdup(name);
    for (size_t length = strlen(stem); length > 0 && g_ascii_isdigit(stem[length - 1]);)
        stem[--length] = '\0';
    return entry != NO_ENTRY ? entry : entry_named(list, stem, NULL);
}

static const Variant *same_variant(const GArray *variants, const json_t *profile)
{
    for (guint index = 0; index < variants->len; index++)
        if (json_equal(profile, g_array_index(variants, Variant, index).profile))
            return &g_array_index(variants, Variant, index);
    return NULL;
}

static const Variant *nearest_variant(const GArray *variants, json_t *profile)
{
    const Variant *nearest = NULL;
    guint fewest = G_MAXUINT;
    for (guint index = 0; index < variants->len; index++) {
        const Variant *variant = &g_array_index(variants, Variant, index);
        g_autoptr(GPtrArray) differences = keys_that_differ(profile, variant->profile);
        nearest = differences->len < fewest ? variant : nearest;
        fewest = MIN(fewest, differences->len);
    }
    return nearest;
}

/* One with the same profile, by choice its namesake; or else the nearest that its namesake has; or NULL. */
static const Variant *best_variant(ArmyList *list, json_t *profile, int32_t namesake)
{
    const Variant *same = namesake == NO_ENTRY ? NULL : same_variant(variants_of(list, namesake), profile);
    for (int32_t entry = 0; entry < list->entry_count && !same; entry++)
        same = same_variant(variants_of(list, entry), profile);
    return same || namesake == NO_ENTRY ? same : nearest_variant(variants_of(list, namesake), profile);
}

/* `differences`, which the caller frees, names the keys in which the unit is not as the pick. It is NULL if there are
 * none, or if there is no entry. */
static bool recognise(ArmyList *list, const Node *unit, Pick *pick, char **differences, GError **error)
{
    int32_t models = 0;
    json_t *profile = profile_of(list, unit, &models, error);
    if (!profile)
        return false;
    const Variant *best = best_variant(list, profile, namesake_of(list, entry_text(unit, "name")));
    *pick = best ? best->pick : (Pick){NO_ENTRY};
    g_strlcpy(pick->name, entry_text(unit, "name"), NAME_SIZE);
    g_auto(LoneUnit) usual = {0};
    if (models == 0 && muster_alone(list->pricer, unit, &usual, NULL))
        models = usual.battle.units[0].models;
    pick->models = models > 0 ? models : pick->models;
    g_autoptr(GPtrArray) keys = keys_that_differ(profile, best ? best->profile : profile);
    g_ptr_array_add(keys, NULL);
    *differences = keys->len > 1 ? g_strjoinv(", ", (char **)keys->pdata) : NULL;
    json_decref(profile);
    return true;
}

bool recognise_unit(ArmyList *list, const json_t *unit, Pick *pick)
{
    g_autoptr(Document) document = document_new();
    g_autofree char *differences = NULL;
    *pick = (Pick){NO_ENTRY};
    return recognise(list, json_to_node(document, unit), pick, &differences, NULL) && pick->entry != NO_ENTRY &&
           !differences;
}

static void check_traits(const ArmyList *list, const Node *army, GPtrArray *problems)
{
    const Node *traits = node_entry(army, "traits");
    for (const Node *trait = traits && traits->kind == NODE_MAP ? traits->first : NULL; trait; trait = trait->next) {
        const Node *listed = list->traits ? node_entry(list->traits, trait->key.folded) : NULL;
        json_t *own = json_of_node_as_written(trait);
        json_t *wanted = listed ? json_of_node_as_written(listed) : NULL;
        if (!json_equal(own, wanted))
            warn_at(problems, NOWHERE, _("The army's trait '%s' is not as the list defines it."), trait->key.text);
        json_decref(own);
        json_decref(wanted);
    }
}

static void check_points(ArmyList *list, const Node *unit, const Pick *pick, GPtrArray *problems)
{
    int64_t listed = 0;
    if (read_decimal(entry_text(unit, "points"), &listed) && listed != (int64_t)ONE * pick_price(list, pick))
        warn_at(problems, NOWHERE, _("%s: its 'points' are %s, but its price is %d. Leave them out."),
                entry_text(unit, "name"), decimal_numeral(listed).text, pick_price(list, pick));
}

bool recognise_army(ArmyList *list, const Node *army, GArray *picks, GPtrArray *problems, GError **error)
{
    const Node *units = entry_list(army, "units");
    if (!expect_list(units, MAX_PICKS, error))
        return false;
    int32_t number = 0;
    for_each_child (unit, units) {
        Pick pick;
        g_autofree char *differences = NULL;
        if (!recognise(list, unit, &pick, &differences, error))
            return false;
        number++;
        g_autofree char *name = *pick.name ? g_strdup(pick.name) : g_strdup_printf(_("Unit %u"), (unsigned)number);
        if (pick.entry == NO_ENTRY) {
            warn_at(problems, NOWHERE, _("%s: the list has no such troops."), name);
            continue;
        }
        if (differences)
            warn_at(problems, NOWHERE, _("%s: these keys are not as the list has them: %s."), name, differences);
        else
            check_points(list, unit, &pick, problems);
        g_array_append_val(picks, pick);
    }
    check_traits(list, army, problems);
    return true;
}
