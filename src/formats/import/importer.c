/* The state of an import, and the reading of numbers and text that all its formats share. */
#include "formats/import/importer.h"

#include "engine/base/decimal.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "formats/rulebook.h"
#include "formats/scenario.h"
#include "formats/yaml.h"

#include <stdlib.h>
#include <string.h>

char *importer_text(Importer *importer, GBytes *bytes, const char *encoding)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *text = data ? data : "";
    g_autoptr(GError) cause = NULL;
    g_autofree char *converted =
        encoding ? g_convert(text, (gssize)size, "UTF-8", encoding, NULL, &size, &cause) : NULL;
    if (cause)
        return refuse_null(importer->error, whole_file(importer), _("The file cannot be read as '%s': %s."), encoding,
                           cause->message);
    text = converted ? converted : text;
    const char *end = NULL;
    if (!g_utf8_validate_len(text, size, &end)) {
        Place place = {importer->path, 1, 0};
        for (; text < end; text++)
            place.line += *text == '\n';
        return refuse_null(
            importer->error, place,
            _("This is not UTF-8 text. Save it as UTF-8, or import it and name its encoding, such as windows-1250, "
              "windows-1251 or utf-16: under Build in the browser, or with 'hetman import --encoding'."));
    }
    size_t mark = size > 0 && g_utf8_get_char(text) == 0xFEFF ? strlen("\uFEFF") : 0;
    return g_strndup(text + mark, size - mark);
}

bool importer_add_unit(Importer *importer, Node *units, int32_t count, Node *unit)
{
    if (count >= MAX_ARMY_UNITS)
        return refuse_at(importer->error, unit->value.place, _("The army has more than %d units, which is the limit."),
                         MAX_ARMY_UNITS);
    node_append(units, unit);
    return true;
}

void importer_number_unit(Importer *importer, Node *unit)
{
    const char *written = entry_text(unit, "name");
    /* A name with no room for its number is left to the scenario, which shortens it. */
    if (!*written || strlen(written) + strlen(" 9999") >= NAME_SIZE)
        return;
    char *folded = fold_name(written);
    int32_t count = greater(GPOINTER_TO_INT(g_hash_table_lookup(importer->names, folded)), 1);
    char name[NAME_SIZE];
    g_strlcpy(name, written, sizeof name);
    while (!g_hash_table_insert(importer->names, fold_name(name), GINT_TO_POINTER(1)))
        g_snprintf(name, sizeof name, "%s %d", written, ++count);
    g_hash_table_insert(importer->names, folded, GINT_TO_POINTER(count));
    if (count > 1)
        put_text(importer->document, unit, "name", name);
}

void importer_define_trait(Importer *importer, const char *name, const Node *effects)
{
    if (!importer->traits)
        importer->traits = document_node(importer->document, NODE_MAP, whole_file(importer));
    if (!node_entry(importer->traits, name))
        put_copy(importer->document, importer->traits, name, effects);
}

void importer_check_total(Importer *importer, const Node *units, int64_t stated)
{
    if (total_points(units) != stated)
        importer_warn(importer, _("The units come to %s points, but the list gives its total as %s."),
                      decimal_numeral(total_points(units)).text, decimal_numeral(stated).text);
}

bool is_dash(const char *text)
{
    static const char *const DASHES[] = {"-", "--", "–", "—", "−", NULL};
    return choice_index(DASHES, text) >= 0 || g_ascii_strcasecmp(text, "n/a") == 0;
}

bool read_decimal(const char *text, int64_t *thousandths)
{
    static const char *const ENDINGS[] = {"", "\"", "”", "″", "''", NULL};
    /* Beyond every key's range, and small enough for a whole file of them to be added up. */
    const int64_t largest = INT64_C(1000000000000);
    int64_t value = 0;
    const char *rest = decimal_read(text, &value);
    if (!rest || choice_index(ENDINGS, rest) < 0)
        return false;
    *thousandths = CLAMP(value, -largest, largest);
    return true;
}

int64_t entry_decimal(const Node *map, const char *key)
{
    int64_t number = 0;
    read_decimal(entry_text(map, key), &number);
    return number;
}

int64_t total_points(const Node *units)
{
    int64_t total = 0;
    for_each_child (unit, units)
        total += entry_decimal(unit, "points");
    return total;
}

char *squeeze_spaces(const char *text)
{
    GString *squeezed = g_string_new(NULL);
    bool gap = false;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        bool space = g_unichar_isspace(character);
        if (!space && gap && squeezed->len > 0)
            g_string_append_c(squeezed, ' ');
        if (!space)
            g_string_append_unichar(squeezed, character);
        gap = space;
    }
    return g_string_free(squeezed, false);
}

const GRegex *compiled(const char *pattern)
{
    static GMutex lock;
    static GHashTable *kept;
    g_mutex_lock(&lock);
    kept = kept ? kept : g_hash_table_new(NULL, NULL);
    GRegex *regex = g_hash_table_lookup(kept, pattern);
    if (!regex) {
        regex = g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_DUPNAMES, 0, NULL);
        g_hash_table_insert(kept, (char *)pattern, regex);
    }
    g_mutex_unlock(&lock);
    return regex;
}

bool has_match(const char *pattern, const char *text)
{
    return g_regex_match(compiled(pattern), text, 0, NULL);
}

char *replace_matches(const char *pattern, const char *text, const char *with)
{
    return g_regex_replace_literal(compiled(pattern), text, -1, 0, with, 0, NULL);
}

char *first_group(const char *pattern, const char *text)
{
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(compiled(pattern), text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
}

int32_t whole_number(const char *text)
{
    enum { LARGEST = 10000 };
    long number = text ? strtol(text, NULL, 10) : 0;
    return (int32_t)CLAMP(number, -LARGEST, LARGEST);
}

int32_t entry_number(const Node *map, const char *key)
{
    return whole_number(entry_text(map, key));
}

const char *const STAT_KEYS[] = {"move",   "melee",      "shooting", "strength", "toughness",
                                 "wounds", "initiative", "attacks",  "morale",   NULL};

int32_t stat_number(const Statline *line, ListedStat stat)
{
    const char *text = line->values[stat];
    return g_ascii_isdigit(*text) && read_decimal(text, &(int64_t){0}) ? whole_number(text) : -1;
}

bool stat_is_blank(const Statline *line, ListedStat stat)
{
    return !*line->values[stat] || is_dash(line->values[stat]);
}

static const char *past_digits(const char *text)
{
    return text + strspn(text, "0123456789");
}

int32_t rating_estimate(const char *text)
{
    int32_t count = g_ascii_isdigit(*text) ? whole_number(text) : -1;
    const char *dice = past_digits(text);
    if (g_ascii_tolower(*dice) != 'd' || !g_ascii_isdigit(dice[1]))
        return count;
    return divide_up(greater(count, 1) * (whole_number(dice + 1) + 1), 2) + whole_number(past_digits(dice + 1));
}

int32_t rating_bonus(const char *text)
{
    text += *text == '(';
    return *text == '+' ? whole_number(text) : 0;
}

bool is_hull(const Statline *line)
{
    bool unskilled = stat_is_blank(line, MELEE) || stat_number(line, MELEE) == 0;
    return unskilled && stat_number(line, TOUGHNESS) > 0 && stat_number(line, WOUNDS) > 1;
}

bool is_leader_of(const Statline *line, const Statline *troops)
{
    return strcmp(line->values[MOVE], troops->values[MOVE]) == 0 &&
           stat_number(line, TOUGHNESS) == stat_number(troops, TOUGHNESS) &&
           (stat_number(line, ATTACKS) > stat_number(troops, ATTACKS) ||
            stat_number(line, SHOOTING) > stat_number(troops, SHOOTING));
}

/* An army file does not name its ruleset, so each ruleset's keys for a unit are tried in turn. */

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
    return yaml_read_builtin(document, path);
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

static const Key *own_keys(const Ruleset *ruleset)
{
    return ruleset->army_keys ? ruleset->army_keys : ruleset->unit_keys;
}

static const Key *find_key(const Key *keys, const char *path)
{
    const char *dot = strchr(path, '.');
    if (!dot)
        return key_named(keys, path);
    g_autofree char *name = g_strndup(path, (size_t)(dot - path));
    const Key *record = key_named(keys, name);
    return record && record->type == KEY_RECORD ? find_key(record->keys, dot + 1) : NULL;
}

const Key *army_key(const Ruleset *ruleset, const char *path)
{
    const Key *common = find_key(common_unit_keys(ruleset).keys, path);
    return common ? common : find_key(own_keys(ruleset), path);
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

bool put_if_accepted(Document *document, Node *map, const char *prefix, const char *key, const char *text)
{
    g_autofree char *path = g_strconcat(prefix, key, NULL);
    bool accepted = text && army_key_accepts(roster_ruleset(), path, text);
    if (accepted)
        put_text(document, map, key, text);
    return accepted;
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
    const Binding bindings[] = {{common_unit_keys(ruleset).keys, common}, {own_keys(ruleset), sheet}};
    for (int index = 0; index < COUNT_OF(bindings); index++)
        keys_initialise(bindings[index].keys, bindings[index].record);
    json_t *object = read_map(unit, bindings, COUNT_OF(bindings), error) ? json_object() : NULL;
    for (int index = 0; object && index < COUNT_OF(bindings); index++)
        add_given(object, unit, bindings[index].keys, bindings[index].record);
    return object;
}

/* A roster in JSON has no lines for an error to point at. */
void name_the_unit(const Node *unit, GError **error)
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
    if (traits && !book)
        return refuse_null(error, traits->key.place, _("An army for '%s' cannot define traits."), rulebook->name);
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

int32_t keys_known(const Ruleset *ruleset, const Node *units)
{
    int32_t count = 0;
    for_each_child (unit, units)
        for (const Node *entry = unit->kind == NODE_MAP ? unit->first : NULL; entry; entry = entry->next)
            count += army_key(ruleset, entry->key.folded) != NULL;
    return count;
}

const Ruleset *ruleset_of_army(const Node *army)
{
    const Node *units = entry_list(army, "units");
    const Ruleset *likeliest = ruleset_to_try(0);
    for (int index = 0; ruleset_to_try(index); index++) {
        const Ruleset *ruleset = ruleset_to_try(index);
        json_t *list = units_under(ruleset, army, NULL);
        if (list) {
            json_decref(list);
            return ruleset;
        }
        if (keys_known(ruleset, units) > keys_known(likeliest, units))
            likeliest = ruleset;
    }
    return likeliest;
}
