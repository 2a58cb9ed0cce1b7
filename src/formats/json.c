#include "formats/json.h"

#include "engine/wording/translate.h"

#include <math.h>
#include <string.h>

bool refuse_json_values(int32_t most_values, Place place, GError **error)
{
    return refuse_at(error, place, _("The JSON has more than %d keys and values, which is the limit."), most_values);
}

bool json_fits(const char *text, size_t size, int32_t most_values, Place place, GError **error)
{
    JsonMeter meter = {0};
    if (size <= (size_t)most_values)
        return true;
    for (size_t at = 0; at < size && meter.values <= (size_t)most_values; at++)
        json_meter_feed(&meter, text[at]);
    return meter.values <= (size_t)most_values || refuse_json_values(most_values, place, error);
}

static Node *number_to_node(Document *document, const json_t *json)
{
    /* Anything larger is out of every key's range, and would not fit the buffer. */
    const double largest = 1e18;
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    double value = fmax(-largest, fmin(json_number_value(json), largest));
    if (value == floor(value))
        g_snprintf(text, sizeof text, "%" G_GINT64_FORMAT, (gint64)value);
    else
        g_ascii_formatd(text, sizeof text, fabs(value) < 1e-4 ? "%.9f" : "%.15g", value);
    return document_scalar(document, text, NOWHERE);
}

Node *json_to_node(Document *document, const json_t *json)
{
    if (json_is_string(json))
        return document_scalar(document, json_string_value(json), NOWHERE);
    if (json_is_number(json))
        return number_to_node(document, json);
    if (json_is_boolean(json))
        return document_scalar(document, json_is_true(json) ? "true" : "false", NOWHERE);

    NodeKind kind = json_is_object(json) ? NODE_MAP : json_is_array(json) ? NODE_LIST : NODE_EMPTY;
    Node *node = document_node(document, kind, NOWHERE);
    const char *key = NULL;
    json_t *value = NULL;
    size_t index = 0;
    json_array_foreach (json, index, value)
        node_append(node, json_to_node(document, value));
    json_object_foreach ((json_t *)json, key, value) {
        Node *entry = json_to_node(document, value);
        entry->key = document_spell(document, key, NOWHERE);
        node_append(node, entry);
    }
    return node;
}

static json_t *json_of_tree(const Node *node, json_t *(*json_of_scalar)(const char *))
{
    if (node->kind == NODE_SCALAR || node->kind == NODE_EMPTY)
        return node->kind == NODE_SCALAR ? json_of_scalar(node->value.text) : json_null();
    json_t *json = node->kind == NODE_MAP ? json_object() : json_array();
    for_each_child (child, node) {
        if (node->kind == NODE_MAP)
            json_object_set_new(json, child->key.text, json_of_tree(child, json_of_scalar));
        else
            json_array_append_new(json, json_of_tree(child, json_of_scalar));
    }
    return json;
}

static json_t *json_of_meaning(const char *text)
{
    json_t *json = strpbrk(text, "[{") ? NULL : json_loads(text, JSON_DECODE_ANY, NULL);
    if (json_is_number(json) || json_is_boolean(json))
        return json;
    json_decref(json);
    return json_string(text);
}

json_t *json_of_spelling(const char *text)
{
    json_t *json = json_of_meaning(text);
    g_autofree char *spelt = json_dumps(json, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    if (json_is_string(json) || g_str_equal(spelt, text))
        return json;
    json_decref(json);
    return json_string(text);
}

json_t *json_of_node_as_written(const Node *node)
{
    return json_of_tree(node, json_of_spelling);
}

json_t *json_of_node(const Node *node)
{
    return json_of_tree(node, json_of_meaning);
}

json_t *json_of_node_as_text(const Node *node)
{
    return json_of_tree(node, json_string);
}

json_t *json_of_number(double value)
{
    return value == floor(value) && fabs(value) < 1e15 ? json_integer((json_int_t)value) : json_real(value);
}

json_t *json_of_decimal(int64_t thousandths)
{
    return json_of_number((double)thousandths / ONE);
}

json_t *json_of_point(Point point)
{
    return json_pack("[oo]", json_of_decimal(point.x), json_of_decimal(point.y));
}

json_t *json_of_text(char *text)
{
    json_t *json = json_string(text);
    g_free(text);
    return json;
}

json_t *json_of_names(const char *const *names)
{
    json_t *list = json_array();
    for (; names && *names; names++)
        json_array_append_new(list, json_string(*names));
    return list;
}

json_t *json_of_members(uint32_t set, const char *const *names)
{
    json_t *list = json_array();
    for (int index = 0; names[index]; index++)
        if (set & BIT(index))
            json_array_append_new(list, json_string(names[index]));
    return list;
}

static json_t *json_of_set(const Key *key, const void *record)
{
    json_t *list = json_of_members((uint32_t)key_number(key, record), key->choices);
    for (int32_t index = 0; key->others && index < key_item_count(key->others, record); index++)
        json_array_append_new(list, json_string(key_item(key->others, record, index)));
    return list;
}

static json_t *json_of_items(const Key *key, const void *record)
{
    json_t *items = key->type == KEY_LIST ? json_array() : json_object();
    for (int32_t index = 0; index < key_item_count(key, record); index++) {
        const char *item = key_item(key, record, index);
        if (key->type == KEY_LIST)
            json_array_append_new(items, json_of_key(&key->keys[0], item));
        else
            json_object_set_new(items, item + key->keys[0].offset, json_of_key(&key->keys[1], item));
    }
    return items;
}

json_t *json_of_key(const Key *key, const void *record)
{
    const void *field = (const char *)record + key->offset;
    char text[WORD_SIZE];
    json_t *object = NULL;
    switch (key->type) {
    case KEY_DECIMAL:
        return json_of_decimal(key_number(key, record));
    case KEY_FLAG:
        return json_boolean(key_number(key, record));
    case KEY_CHOICE:
        return json_string(key->choices[key_number(key, record)]);
    case KEY_SET:
        return json_of_set(key, record);
    case KEY_TEXT:
    case KEY_WORD:
        return json_string(field);
    case KEY_POINT:
        return json_of_point(*(const Point *)field);
    case KEY_CODED:
        key->codec->write(key_number(key, record), text);
        return json_string(text);
    case KEY_RECORD:
        object = json_object();
        json_add_record(object, key->keys, field);
        return object;
    case KEY_LIST:
    case KEY_MAP:
        return json_of_items(key, record);
    default:
        if (key_amount(key, record).dice.count > 0)
            return json_string(amount_write(key_amount(key, record), text));
        return json_integer(key_number(key, record));
    }
}

void json_add_record(json_t *object, const Key *keys, const void *record)
{
    for_each_key (key, keys) {
        if (key->type == KEY_GROUP)
            json_add_record(object, key->keys, (const char *)record + key->offset);
        else if (key_has_value(key, record))
            json_object_set_new(object, key->name, json_of_key(key, record));
    }
}

json_t *json_changes(json_t *before, json_t *after)
{
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (before, name, value)
        if (json_equal(value, json_object_get(after, name)))
            json_object_del(after, name);
    json_decref(before);
    return after;
}

char *json_finish(json_t *json)
{
    g_autofree char *text = json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(15));
    json_decref(json);
    return g_strconcat(text, "\n", NULL);
}
