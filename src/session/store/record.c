#include "session/store/record.h"

#include "engine/battle/unit.h"
#include "engine/wording/translate.h"

#include <math.h>

/* For a count with no limit of its own, so that play can add to it. */
enum { MOST_COUNTED = 100000000 };

bool refuse_saved(GError **error, const char *name)
{
    return refuse_at(error, NOWHERE, _("The saved game cannot be read: its '%s' is not valid."), name);
}

static bool is_list(const Key *key)
{
    return key->type == KEY_LIST || key->type == KEY_MAP;
}

static json_t *save_value(const Key *key, const void *record)
{
    if ((key->given_at && !((const bool *)record)[key->given_at - 1]) ||
        (key->type == KEY_CHOICE && key_number(key, record) < 0) ||
        (key->type == KEY_CODED && key_number(key, record) == 0))
        return json_null();
    if (key->type == KEY_RECORD)
        return record_save(key->keys, (const char *)record + key->offset);
    if (!is_list(key))
        return json_of_key(key, record);
    json_t *items = json_array();
    for (int32_t index = 0; index < key_item_count(key, record); index++) {
        const void *item = key_item(key, record, index);
        json_t *first = save_value(key->keys, item);
        json_array_append_new(items, key->type == KEY_LIST ? first
                                                           : json_pack("[oo]", first, save_value(key->keys + 1, item)));
    }
    return items;
}

json_t *record_save(const Key *keys, const void *record)
{
    json_t *object = json_object();
    for (const Key *key = keys; key && key->name; key++) {
        if (key->type == KEY_GROUP)
            json_object_update_new(object, record_save(key->keys, (const char *)record + key->offset));
        else if (key->type != KEY_NODE)
            json_object_set_new(object, key->name, save_value(key, record));
    }
    return object;
}

static bool load_value(const json_t *json, const Key *key, void *record, GError **error);

static bool read_number(const json_t *json, int32_t scale, int32_t *number)
{
    double value = round(json_number_value(json) * scale);
    *number = value >= INT32_MIN && value <= INT32_MAX ? (int32_t)value : 0;
    return json_is_number(json) && *number == value;
}

static bool read_scalar(const json_t *json, const Key *key, Amount *value)
{
    const char *text = json_string_value(json);
    g_autofree char *folded = text && key->type == KEY_CODED ? fold_name(text) : NULL;
    switch (key->type) {
    case KEY_FLAG:
        value->fixed = json_is_true(json);
        return json_is_boolean(json);
    case KEY_CHOICE:
        value->fixed = text ? choice_index(key->choices, text) : -1;
        return value->fixed >= 0 || (json_is_null(json) && key->initial < 0);
    case KEY_CODED:
        return folded ? key->codec->read(folded, &value->fixed) : json_is_null(json);
    default:
        return text ? key->dice_at && amount_read_dice(text, value)
                    : read_number(json, key->type == KEY_DECIMAL ? ONE : 1, &value->fixed);
    }
}

static bool load_scalar(const json_t *json, const Key *key, void *record)
{
    Amount value = {0};
    if (!read_scalar(json, key, &value))
        return false;
    key_set_number(key, record, value.fixed);
    if (key->dice_at)
        *(Dice *)((char *)record + key->dice_at - 1) = value.dice;
    return true;
}

static bool load_items(const json_t *json, const Key *key, void *record, GError **error)
{
    if (!json_is_array(json) || json_array_size(json) > (size_t)key->max)
        return refuse_saved(error, key->name);
    *(int32_t *)((char *)record + key->count_at) = (int32_t)json_array_size(json);
    for_each_json (item, json) {
        void *slot = (char *)record + key->offset + item_index * key->size;
        if (key->type == KEY_LIST ? !load_value(item, key->keys, slot, error)
                                  : !load_value(json_array_get(item, 0), key->keys, slot, error) ||
                                        !load_value(json_array_get(item, 1), key->keys + 1, slot, error))
            return false;
    }
    return true;
}

static bool load_set(const json_t *json, const Key *key, void *record, GError **error)
{
    g_autoptr(Json) others = json_array();
    uint32_t members = 0;
    for_each_json (item, json) {
        int32_t member = json_is_string(item) ? choice_index(key->choices, json_string_value(item)) : -1;
        if (member >= 0)
            members |= BIT(member);
        else
            json_array_append(others, item);
    }
    key_set_number(key, record, (int32_t)members);
    return key->others ? load_items(others, key->others, record, error)
                       : json_array_size(others) == 0 || refuse_saved(error, key->name);
}

static bool load_value(const json_t *json, const Key *key, void *record, GError **error)
{
    char *field = (char *)record + key->offset;
    if (key->given_at)
        ((bool *)record)[key->given_at - 1] = !json_is_null(json);
    if (key->given_at && json_is_null(json))
        return true;
    switch (key->type) {
    case KEY_RECORD:
        return record_load(json, key->keys, field, error);
    case KEY_LIST:
    case KEY_MAP:
        return load_items(json, key, record, error);
    case KEY_SET:
        return load_set(json, key, record, error);
    case KEY_TEXT:
    case KEY_WORD:
        return (json_is_string(json) && g_strlcpy(field, json_string_value(json), key->size) < key->size) ||
               refuse_saved(error, key->name);
    case KEY_POINT:
        return (read_number(json_array_get(json, 0), ONE, &((Point *)field)->x) &&
                read_number(json_array_get(json, 1), ONE, &((Point *)field)->y)) ||
               refuse_saved(error, key->name);
    default:
        return load_scalar(json, key, record) || refuse_saved(error, key->name);
    }
}

bool record_load(const json_t *json, const Key *keys, void *record, GError **error)
{
    for (const Key *key = keys; key && key->name; key++) {
        const json_t *value = json_object_get(json, key->name);
        if (key->type == KEY_GROUP ? !record_load(json, key->keys, (char *)record + key->offset, error)
                                   : value && key->type != KEY_NODE && !load_value(value, key, record, error))
            return false;
    }
    return true;
}

static bool is_near_a_field(Length coordinate)
{
    return coordinate >= -MAX_FIELD_SIZE && coordinate <= 2 * MAX_FIELD_SIZE;
}

static bool is_in_range(const Key *key, const void *record, int32_t unit_count)
{
    const Point *point = (const void *)((const char *)record + key->offset);
    if (key->type == KEY_POINT)
        return is_near_a_field(point->x) && is_near_a_field(point->y);
    if (key->type != KEY_INTEGER && key->type != KEY_DECIMAL && key->type != KEY_ROLL)
        return true;
    bool names_unit = key->min == NO_UNIT && key->max == MAX_UNITS - 1;
    bool is_count = key->min == 0 && key->max == INT32_MAX;
    int32_t most = names_unit ? unit_count - 1 : is_count ? MOST_COUNTED : key->max;
    int32_t value = key_number(key, record);
    return (value >= key->min && value <= most) || value == key->initial ||
           (value == 0 && (key->type == KEY_ROLL || (key->dice_at && key_amount(key, record).dice.count > 0)));
}

static bool verify_value(const Key *key, const void *record, int32_t unit_count, GError **error)
{
    if (key->given_at && !((const bool *)record)[key->given_at - 1])
        return true;
    if (key->type == KEY_RECORD || key->type == KEY_GROUP)
        return record_verify(key->keys, (const char *)record + key->offset, unit_count, error);
    for (int32_t index = 0; is_list(key) && index < key_item_count(key, record); index++)
        if (!verify_value(&key->keys[key->type == KEY_MAP], key_item(key, record, index), unit_count, error))
            return false;
    return is_in_range(key, record, unit_count) || refuse_saved(error, key->name);
}

bool record_verify(const Key *keys, const void *record, int32_t unit_count, GError **error)
{
    for (const Key *key = keys; key && key->name; key++)
        if (!verify_value(key, record, unit_count, error))
            return false;
    return true;
}

bool record_import(const json_t *json, const Key *keys, void *record, GError **error)
{
    return record_load(json, keys, record, error) && record_verify(keys, record, MAX_UNITS, error);
}
