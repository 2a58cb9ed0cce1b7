#include "render/key_help.h"

#include "engine/battle/unit.h"
#include "engine/wording/say_key.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"

void *default_record(const Key *keys, size_t size)
{
    void *record = g_malloc0(size);
    keys_initialise(keys, record);
    return record;
}

void write_wrapped(FILE *out, const char *text, int indent)
{
    enum { WIDTH = 100 };
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    glong column = 0;
    for (char **word = words; *word; word++) {
        glong length = g_utf8_strlen(*word, -1);
        bool starts_line = column == 0 || column + 1 + length > WIDTH;
        fprintf(out, "%s%*s%s", starts_line && column > 0 ? "\n" : "", starts_line ? indent : 1, "", *word);
        column = (starts_line ? indent : column + 1) + length;
    }
    fputc('\n', out);
}

static char *expectation(const Key *key)
{
    Text text;
    say_key_expects(text_open(&text), key);
    return text_close(&text);
}

/* An empty list is no default worth stating. */
static char *value_text(const Key *key, const void *record)
{
    Text text;
    FILE *out = text_open(&text);
    if (key_has_value(key, record) && !key->required)
        (key->type == KEY_DECIMAL ? say_key_translated : say_key_value)(out, key, record);
    char *value = text_close(&text);
    if (g_str_equal(value, "[]") || g_str_equal(value, "{}"))
        value[0] = '\0';
    return value;
}

/* The name of an earlier key of the list with the same keys inside, which need not be listed twice. */
static const char *earlier_twin(const Key *keys, const Key *key)
{
    for (; keys < key; keys++)
        if (keys->type == KEY_RECORD && keys->keys == key->keys)
            return keys->name;
    return NULL;
}

static void write_help_entry(FILE *out, const char *name, const Key *key, const void *record)
{
    enum { HELP_INDENT = 6 };
    g_autofree char *value = value_text(key, record);
    g_autofree char *takes = expectation(key);
    g_autofree char *help = key->type == KEY_NODE ? g_strdup_printf("%s.", translate(key->help))
                                                  : g_strdup_printf(_("%s. Takes %s."), translate(key->help), takes);
    fprintf(out, "  %s%s%s%s\n", name, *value ? " = " : "", value, key->required ? _(" (required)") : "");
    write_wrapped(out, help, HELP_INDENT);
}

static void write_keys(FILE *out, const Key *keys, const void *record, const char *prefix)
{
    for_each_key (key, keys) {
        const void *inner = (const char *)record + key->offset;
        g_autofree char *name = g_strconcat(prefix, key->name, NULL);
        if (key->type == KEY_GROUP) {
            write_keys(out, key->keys, inner, prefix);
        } else if (key->type != KEY_RECORD) {
            write_help_entry(out, name, key, record);
        } else if (earlier_twin(keys, key)) {
            g_autofree char *twin = g_strconcat(prefix, earlier_twin(keys, key), NULL);
            g_autofree char *help = g_strdup_printf(_("%s. It takes the same keys as %s"), translate(key->help), twin);
            write_help_entry(out, name, &(Key){.type = KEY_NODE, .help = help}, record);
        } else {
            g_autofree char *dotted = g_strconcat(name, ".", NULL);
            write_help_entry(out, name, &(Key){.type = KEY_NODE, .help = key->help}, record);
            write_keys(out, key->keys, inner, dotted);
        }
    }
}

void write_key_help(FILE *out, const Key *keys, const void *record)
{
    write_keys(out, keys, record, "");
}

static json_t *one_key_json(const Key *key, const void *record);

/* What a form needs beyond the type: what a list or map holds, and what else the key will take. */
static void add_form_hints(json_t *json, const Key *key)
{
    if (key->type == KEY_LIST || key->type == KEY_MAP) {
        const Key *item = &key->keys[key->type == KEY_MAP];
        g_autofree void *blank = g_malloc0(key->size);
        key_initialise(item, blank);
        json_object_set_new(json, "item", one_key_json(item, blank));
    }
    if (key->type == KEY_NODE && key->keys)
        json_object_set_new(json, "keys", key_defaults_json(key->keys, key->size));
    if (key->dice_at)
        json_object_set_new(json, "takes_dice", json_true());
    if (key->codec == &CARD_CODEC)
        json_object_set_new(json, "takes_card", json_true());
    if (key->others)
        json_object_set_new(json, "takes_others", json_true());
    if (key->type == KEY_RECORD && key->given_at)
        json_object_set_new(json, "optional", json_true());
}

static json_t *one_key_json(const Key *key, const void *record)
{
    static const char *const TYPE_NAMES[] = {"integer", "number", "roll",   "flag",  "choice", "set",   "text", "text",
                                             "point",   "text",   "record", "group", "list",   "table", "other"};
    bool is_decimal = key->type == KEY_DECIMAL || key->type == KEY_POINT;
    json_t *json = json_pack("{sssssssbso}", "name", key->name, "type", TYPE_NAMES[key->type], "help",
                             key->help ? translate(key->help) : "", "required", key->required, "takes",
                             json_of_text(expectation(key)));
    if (key->label)
        json_object_set_new(json, "label", json_string(translate(key->label)));
    if (key->max > 0) {
        json_object_set_new(json, "min", is_decimal ? json_of_decimal(key->min) : json_integer(key->min));
        json_object_set_new(json, "max", is_decimal ? json_of_decimal(key->max) : json_integer(key->max));
    }
    if (key->choices)
        json_object_set_new(json, "choices", json_of_names(key->choices));
    add_form_hints(json, key);
    if (key->type == KEY_RECORD)
        json_object_set_new(json, "keys", key_help_json(key->keys, (const char *)record + key->offset));
    else if (key_has_value(key, record) && !key->required)
        json_object_set_new(json, "default", json_of_key(key, record));
    return json;
}

json_t *key_help_json(const Key *keys, const void *record)
{
    json_t *list = json_array();
    for_each_key (key, keys) {
        if (key->type == KEY_GROUP) {
            json_t *inner = key_help_json(key->keys, (const char *)record + key->offset);
            json_array_extend(list, inner);
            json_decref(inner);
        } else {
            json_array_append_new(list, one_key_json(key, record));
        }
    }
    return list;
}

json_t *key_defaults_json(const Key *keys, size_t size)
{
    g_autofree void *record = default_record(keys, size);
    return key_help_json(keys, record);
}
