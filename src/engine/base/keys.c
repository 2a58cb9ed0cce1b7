#include "engine/base/keys.h"

#include <string.h>

int32_t key_number(const Key *key, const void *record)
{
    const char *field = (const char *)record + key->offset;
    if (key->type == KEY_FLAG)
        return *(const bool *)field;
    int32_t value = 0;
    memcpy(&value, field, sizeof value);
    return value;
}

void key_set_number(const Key *key, void *record, int32_t value)
{
    char *field = (char *)record + key->offset;
    if (key->type == KEY_FLAG)
        *(bool *)field = value != 0;
    else
        memcpy(field, &value, sizeof value);
}

int32_t key_item_count(const Key *key, const void *record)
{
    return *(const int32_t *)((const char *)record + key->count_at);
}

Amount key_amount(const Key *key, const void *record)
{
    Amount amount = EXACTLY(key_number(key, record));
    if (key->dice_at)
        amount.dice = *(const Dice *)((const char *)record + key->dice_at - 1);
    return amount;
}

const void *key_item(const Key *key, const void *record, int32_t index)
{
    return (const char *)record + key->offset + (size_t)index * key->size;
}

void key_initialise(const Key *key, void *record)
{
    if (key->type == KEY_RECORD || key->type == KEY_GROUP)
        keys_initialise(key->keys, (char *)record + key->offset);
    else if (key->initial != 0)
        key_set_number(key, record, key->initial);
}

void keys_initialise(const Key *keys, void *record)
{
    for_each_key (key, keys)
        key_initialise(key, record);
}

static bool has_default(const Key *key, const void *record)
{
    if (key->type == KEY_LIST || key->type == KEY_MAP)
        return key_item_count(key, record) == 0;
    return key_number(key, record) == key->initial;
}

bool key_has_value(const Key *key, const void *record)
{
    if (key->dice_at && key_amount(key, record).dice.count > 0)
        return true;
    if (key->sparse && has_default(key, record))
        return false;
    if (key->given_at)
        return ((const bool *)record)[key->given_at - 1];
    switch (key->type) {
    case KEY_INTEGER:
    case KEY_DECIMAL:
    case KEY_ROLL:
        return key_number(key, record) >= key->min && key_number(key, record) <= key->max;
    case KEY_CHOICE:
        return key_number(key, record) >= 0;
    case KEY_CODED:
        return key_number(key, record) != 0;
    case KEY_TEXT:
    case KEY_WORD:
        return ((const char *)record)[key->offset] != '\0';
    default:
        return key->type != KEY_NODE;
    }
}

int32_t choice_index(const char *const *choices, const char *name)
{
    for (int32_t index = 0; choices[index]; index++)
        if (strcmp(choices[index], name) == 0)
            return index;
    return -1;
}

const Key *key_named(const Key *keys, const char *name)
{
    for_each_key (key, keys) {
        const Key *found = key->type == KEY_GROUP         ? key_named(key->keys, name)
                           : strcmp(key->name, name) == 0 ? key
                                                          : NULL;
        if (found)
            return found;
    }
    return NULL;
}

static const Aliases TRAITS[] = {
#include "traits_aliases.def"
};

static bool is_listed(const char *folded, const char *list)
{
    size_t length = strlen(folded);
    for (const char *at = list; at; at = strchr(at, ',')) {
        at += strspn(at, ", ");
        if (strcspn(at, ",") == length && strncmp(at, folded, length) == 0)
            return true;
    }
    return false;
}

const char *trait_in_english(const char *folded)
{
    for (int index = 0; index < COUNT_OF(TRAITS); index++)
        if (is_listed(folded, TRAITS[index].others))
            return TRAITS[index].english;
    return folded;
}
