#include "formats/draft.h"

#include "engine/base/bind.h"
#include "engine/wording/translate.h"
#include "formats/army.h"
#include "formats/briefing.h"
#include "formats/plain_plans.h"
#include "formats/yaml.h"

#include <string.h>

const char *const DRAFT_PART_NAMES[] = {"scenario", "field", "house_rules", "terrain_kinds", "terrain", "objectives",
                                        "sides",    "units", NULL};

PartKeys draft_part_keys(const Ruleset *ruleset, DraftPart part)
{
    PartKeys parts[DRAFT_PARTS] = {
        [DRAFT_SCENARIO] = {{HEADING_RECORD,
                             {ruleset->setting_keys, ruleset->setting_size},
                             ruleset->field ? FIELD_HEADING_RECORD : BOARD_HEADING_RECORD}},
        [DRAFT_FIELD] = {{SIZE_RECORD}},
        [DRAFT_TERRAIN_KINDS] = {{OWN_KIND_RECORD}},
        [DRAFT_TERRAIN] = {{AREA_RECORD}},
        [DRAFT_OBJECTIVES] = {{OBJECTIVE_RECORD}},
        [DRAFT_SIDES] = {{SIDE_RECORD, {ruleset->side_keys, ruleset->side_size}}},
        [DRAFT_UNITS] = {{common_unit_keys(ruleset), {ruleset->unit_keys, ruleset->sheet_size}}},
    };
    for (int index = 0; index < MAX_RULEBOOKS && ruleset->rulebooks[index]; index++)
        parts[DRAFT_HOUSE_RULES].records[index] =
            (RecordKeys){ruleset->rulebooks[index]->keys, ruleset->rulebooks[index]->size};
    for (int index = 0, count = 2; index < SYSTEM_COUNT; index++)
        if (system_at(index)->side_keys)
            parts[DRAFT_SIDES].records[count++] =
                (RecordKeys){system_at(index)->side_keys, system_at(index)->side_size};
    return parts[part];
}

typedef struct Tidier {
    const Ruleset *ruleset;
    Document *document;
} Tidier;

static json_t *tidy_value(const Tidier *tidier, const Node *node, const Key *key);

/* Marks each entry that it takes. One that a key has under both its names is left for the reader to refuse. */
static void take_entries(const Tidier *tidier, json_t *object, const Node *map, const Key *keys, GHashTable *taken)
{
    for_each_key (key, keys) {
        if (key->type == KEY_GROUP) {
            take_entries(tidier, object, map, key->keys, taken);
            continue;
        }
        const Node *entry = key_entry(map, key);
        if (entry && g_hash_table_add(taken, (Node *)entry))
            json_object_set_new(object, key->name, tidy_value(tidier, entry, key));
    }
}

static void put_last(json_t *object, const char *name)
{
    json_t *value = json_object_get(object, name);
    if (!json_is_array(value) && !json_is_object(value))
        return;
    json_incref(value);
    json_object_del(object, name);
    json_object_set_new(object, name, value);
}

static json_t *tidy_map(const Tidier *tidier, const Node *map, PartKeys keys)
{
    if (map->kind != NODE_MAP)
        return json_of_node_as_written(map);
    json_t *object = json_object();
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    for (int index = 0; index < MAX_BINDINGS; index++)
        if (keys.records[index].keys)
            take_entries(tidier, object, map, keys.records[index].keys, taken);
    for_each_child (entry, map)
        if (!g_hash_table_contains(taken, entry))
            json_object_set_new(object, entry->key.text, json_of_node_as_written(entry));
    /* The long entries go after the short ones, and a script after the units that it names. */
    static const char *const LONG[] = {"house_rules", "terrain_kinds", "terrain", "objectives", "victory",
                                       "sides",       "area",          "line",    "wings",      "units"};
    for (int index = 0; index < COUNT_OF(LONG); index++)
        put_last(object, LONG[index]);
    for_each_child (entry, map)
        if (scope_of(key_spelt(tidier->ruleset->setting_keys, entry->key.folded)) == SCOPE_SCRIPT)
            put_last(object, entry->key.folded);
    return object;
}

/* A key whose value is read by the caller: a part of the scenario, a name, or a record that a name may stand for. */
static json_t *tidy_tree(const Tidier *tidier, const Node *node, const Key *key)
{
    if (key->keys && node->kind == NODE_SCALAR)
        return json_pack("{so}", "name", json_of_node_as_written(node));
    if (key->keys)
        return tidy_map(tidier, node, (PartKeys){{{key->keys}}});
    const char *briefing = NULL;
    if (g_str_equal(key->name, "briefing") && node->kind != NODE_SCALAR &&
        read_briefing(tidier->document, node, &briefing, NULL))
        return json_string(briefing ? briefing : "");
    int32_t part = choice_index(DRAFT_PART_NAMES, key->name);
    if (node->kind == NODE_SCALAR && (part == DRAFT_FIELD || g_str_equal(key->name, "player")))
        return json_string(node->value.folded);
    if (part < 0)
        return json_of_node_as_written(node);
    PartKeys keys = draft_part_keys(tidier->ruleset, (DraftPart)part);
    if (node->kind != NODE_LIST)
        return tidy_map(tidier, node, keys);
    json_t *list = json_array();
    for_each_child (item, node)
        json_array_append_new(list, tidy_map(tidier, item, keys));
    return list;
}

static json_t *tidy_scalar(const Node *node, const Key *key)
{
    int32_t value = 0;
    if (node->kind != NODE_SCALAR)
        return json_of_node_as_written(node);
    if (key->type == KEY_TEXT || key->type == KEY_WORD)
        return json_string(node->value.text);
    if (!scalar_read(&node->value, key, &value))
        return key->others ? json_string(node->value.folded) : json_of_node_as_written(node);
    Key alone = {.type = key->type == KEY_SET ? KEY_CHOICE : key->type, .choices = key->choices, .codec = key->codec};
    int32_t record = 0;
    key_set_number(&alone, &record, value);
    return json_of_key(&alone, &record);
}

/* The list of what lies between a scalar's separators. */
static const Node *pieces_of(Document *document, const Node *scalar, const Key *key)
{
    Node *list = document_node(document, NODE_LIST, NOWHERE);
    g_auto(GStrv) pieces = g_strsplit(scalar->value.text, scalar_separator(scalar->value.text, key), MAX_MAP_ENTRIES);
    for (char **piece = pieces; *piece; piece++)
        if (piece[1] || *g_strstrip(*piece))
            node_append(list, document_scalar(document, *piece, NOWHERE));
    return list;
}

static json_t *tidy_items(const Tidier *tidier, const Node *node, const Key *key)
{
    if (node->kind == NODE_MAP && key->type == KEY_LIST && key->keys->type == KEY_RECORD)
        return json_pack("[o]", tidy_value(tidier, node, key->keys));
    if (node->kind == NODE_MAP || says_none(node))
        return json_of_node_as_written(node);
    Key coordinate = {.type = KEY_DECIMAL, .min = key->min, .max = key->max};
    json_t *list = json_array();
    for_each_child (item, node->kind == NODE_SCALAR ? pieces_of(tidier->document, node, key) : node)
        json_array_append_new(list, key->type == KEY_LIST
                                        ? tidy_value(tidier, item, key->keys)
                                        : tidy_scalar(item, key->type == KEY_SET ? key : &coordinate));
    return list;
}

static json_t *tidy_named_items(const Tidier *tidier, const Node *node, const Key *key)
{
    if (node->kind != NODE_MAP)
        return json_of_node_as_written(node);
    json_t *items = json_object();
    for_each_child (entry, node)
        json_object_set_new(items, entry->key.text, tidy_value(tidier, entry, &key->keys[1]));
    return items;
}

static json_t *tidy_value(const Tidier *tidier, const Node *node, const Key *key)
{
    switch (key->type) {
    case KEY_NODE:
        return tidy_tree(tidier, node, key);
    case KEY_RECORD:
        return tidy_map(tidier, node, (PartKeys){{{key->keys}}});
    case KEY_SET:
    case KEY_POINT:
    case KEY_LIST:
        return tidy_items(tidier, node, key);
    case KEY_MAP:
        return tidy_named_items(tidier, node, key);
    default:
        return tidy_scalar(node, key);
    }
}

/* JSON would keep only one of the two. */
static bool has_no_repeated_key(const Node *node, GError **error)
{
    for_each_child (child, node) {
        if (node->kind == NODE_MAP && node_repeats_key(node, child))
            return refuse_fault(error, &(Fault){.kind = FAULT_REPEATED_KEY, .node = child});
        if (!has_no_repeated_key(child, error))
            return false;
    }
    return true;
}

static void add_opening_comment(json_t *draft, GBytes *bytes)
{
    size_t size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    g_autofree char *copy = g_utf8_make_valid(text, (gssize)size);
    g_autoptr(GString) about = g_string_new(NULL);
    const char *line = copy + (g_str_has_prefix(copy, "\uFEFF") ? strlen("\uFEFF") : 0);
    /* Past blank lines and a document's "---". */
    for (line += strspn(line, "- \r\n"); *line == '#';) {
        size_t length = strcspn(line, "\r\n");
        g_autofree char *words = g_strndup(line + 1, length - 1);
        g_string_append_printf(about, "%s%s", about->len ? "\n" : "", g_strstrip(words));
        line += length + strspn(line + length, "\r\n");
    }
    if (about->len)
        json_object_set_new(draft, "about", json_string(about->str));
}

static void make_wing_name_plain(Document *document, const Node *holder, const char *key)
{
    const Node *name = node_entry(holder, key);
    WingId wing = usual_wing_named(entry_text(holder, key));
    if (wing != NO_WING)
        put_text(document, (Node *)holder, key, WING_NAMES[wing]);
    else if (name && says_none(name) && g_str_equal(key, "wing"))
        node_remove((Node *)holder, key);
}

static void make_units_plain(Document *document, const Node *holder)
{
    for_each_child (unit, entry_list(holder, "units")) {
        make_wing_name_plain(document, unit, "wing");
        make_plan_plain(unit, NULL);
    }
}

/* A plan that cannot be made plain stays as it is, for the check to refuse. */
static void make_plans_plain(Document *document, const Node *sides)
{
    for_each_child (side, sides) {
        make_dispositions_plain(document, side, NULL);
        for_each_child (wing, entry_list(side, "wings"))
            make_wing_name_plain(document, wing, "name");
        make_units_plain(document, side);
    }
}

json_t *scenario_draft_read(GBytes *bytes, const char *name, GError **error)
{
    g_autoptr(Document) document = document_new();
    const Node *root = scenario_tree_read(document, bytes, name, error);
    const Node *sides = root ? node_entry(root, "sides") : NULL;
    if (root && !sides)
        return refuse_null(error, (Place){.file = name}, _("This is not a scenario, since it has no 'sides'."));
    bool is_sound = sides && expect_sides(sides, error) && has_no_repeated_key(root, error);
    const Ruleset *ruleset = is_sound ? read_ruleset(root, error) : NULL;
    if (!ruleset)
        return NULL;
    if (ruleset->field)
        make_plans_plain(document, sides);
    json_t *draft = tidy_map(&(Tidier){ruleset, document}, root, draft_part_keys(ruleset, DRAFT_SCENARIO));
    if (node_entry(root, "rules"))
        json_object_set_new(draft, "rules", json_string(ruleset_name(ruleset)));
    if (node_scalar(root, "about"))
        json_object_set_new(draft, "about", json_string(entry_text(root, "about")));
    add_opening_comment(draft, bytes);
    return draft;
}

json_t *unit_draft(const Ruleset *ruleset, const Node *unit)
{
    g_autoptr(Document) document = document_new();
    return tidy_map(&(Tidier){ruleset, document}, unit, draft_part_keys(ruleset, DRAFT_UNITS));
}

json_t *draft_units(const Ruleset *ruleset, Document *document, const Node *army)
{
    make_units_plain(document, army);
    return tidy_tree(&(Tidier){ruleset, document}, entry_list(army, "units"), key_named(SIDE_RECORD.keys, "units"));
}

void drop_keys(json_t *object, const Key *keys, KeyScope least)
{
    const char *name = NULL;
    json_t *value = NULL;
    void *next = NULL;
    json_object_foreach_safe (object, next, name, value)
        if (scope_of(key_spelt(keys, name)) >= least)
            json_object_del(object, name);
}

/* A draft as a scenario file. */

/* YAML ends a line at more characters than a newline, and none of them may let the text out of its comment. */
static void write_comment(GString *yaml, const char *about)
{
    g_auto(GStrv) lines = g_regex_split_simple("\\R", about, 0, 0);
    for (char **line = lines; *line; line++) {
        g_string_append(yaml, **line ? "# " : "#");
        for (const char *at = *line; *at; at = g_utf8_next_char(at))
            g_string_append_unichar(yaml, g_unichar_isprint(g_utf8_get_char(at)) ? g_utf8_get_char(at) : ' ');
        g_string_append_c(yaml, '\n');
    }
}

char *scenario_draft_write(const json_t *draft)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    g_strv_builder_add_many(paths, "/house_rules", "/house_rules/traits", "/house_rules/terrain", "/sides/-",
                            "/sides/-/wings", "/sides/-/units", NULL);
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach ((json_t *)draft, name, value) {
        g_autofree char *path = g_strconcat("/", name, NULL);
        if (json_is_array(value))
            g_strv_builder_add(paths, path);
    }
    g_auto(GStrv) blocks = g_strv_builder_end(paths);
    GString *yaml = g_string_new(NULL);
    json_t *scenario = json_copy((json_t *)draft);
    const char *about = json_string_value(json_object_get(draft, "about"));
    if (about) {
        write_comment(yaml, about);
        json_object_del(scenario, "about");
    }
    g_autofree char *body = yaml_write_blocks(scenario, 1, (const char *const *)blocks);
    json_decref(scenario);
    return g_string_free(g_string_append(yaml, body), false);
}

static size_t count_hashes(const char *text, size_t size)
{
    size_t count = 0;
    for (size_t at = 0; at < size; at++)
        count += text[at] == '#';
    return count;
}

/* libyaml reports no comments. But a '#' in a name or in the opening comment is written again, and any other is not. */
bool draft_drops_comments(const char *file, size_t size, const char *written)
{
    return count_hashes(file, size) > count_hashes(written, strlen(written));
}
