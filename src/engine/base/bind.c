#include "engine/base/bind.h"

#include "engine/base/decimal.h"

#include <string.h>

const Node *node_entry(const Node *map, const char *key)
{
    if (map->kind != NODE_MAP)
        return NULL;
    for_each_child (entry, map)
        if (strcmp(entry->key.folded, key) == 0)
            return entry;
    return NULL;
}

int32_t node_count(const Node *node)
{
    int32_t count = 0;
    for_each_child (child, node)
        count++;
    return count;
}

bool node_repeats_key(const Node *map, const Node *entry)
{
    return node_entry(map, entry->key.folded) != entry;
}

const Spelling *node_scalar(const Node *map, const char *key)
{
    const Node *entry = node_entry(map, key);
    return entry && entry->kind == NODE_SCALAR ? &entry->value : NULL;
}

static const char *const YES_WORDS[] = {"true", "yes", "on", "1", NULL};
static const char *const NO_WORDS[] = {"false", "no", "off", "0", NULL};
/* A lone hyphen folds to an underscore. */
static const char *const NONE_WORDS[] = {"none", "_", "–", "—", "", NULL};

bool says_none(const Node *node)
{
    return node->kind == NODE_EMPTY || (node->kind == NODE_SCALAR && choice_index(NONE_WORDS, node->value.folded) >= 0);
}

bool scalar_number(const char *text, const Key *key, int32_t *number)
{
    static const char *const INCH_MARKS[] = {"\"", "”", "″", NULL};
    int64_t value = 0;
    const char *rest = decimal_read(text, &value);
    if (!rest)
        return false;
    bool whole = key->type == KEY_INTEGER || key->type == KEY_ROLL;
    bool usual_mark = key->type == KEY_ROLL ? strcmp(rest, "+") == 0 : !whole && choice_index(INCH_MARKS, rest) >= 0;
    if ((*rest && !usual_mark) || (whole && value % ONE != 0))
        return false;
    if (whole)
        value /= ONE;
    *number = (int32_t)value;
    return value >= key->min && value <= key->max;
}

const char *scalar_separator(const char *text, const Key *key)
{
    return key->type == KEY_POINT && strchr(text, ';') ? ";" : ",";
}

bool scalar_read(const Spelling *spelling, const Key *key, int32_t *value)
{
    switch (key->type) {
    case KEY_FLAG:
        *value = choice_index(YES_WORDS, spelling->folded) >= 0;
        return *value || choice_index(NO_WORDS, spelling->folded) >= 0;
    case KEY_CHOICE:
        *value = choice_index(key->choices, spelling->folded);
        return *value >= 0;
    case KEY_SET:
        *value = choice_index(key->choices, trait_in_english(spelling->folded));
        return *value >= 0;
    case KEY_CODED:
        return key->codec->read(spelling->folded, value);
    default:
        return scalar_number(spelling->text, key, value);
    }
}

/* The same, or dice where the key takes them. */
static bool scalar_amount(const Spelling *spelling, const Key *key, Amount *amount)
{
    if (scalar_read(spelling, key, &amount->fixed))
        return true;
    return key->dice_at && amount_read_dice(spelling->text, amount) && amount->fixed <= key->max;
}

/* One value, by the type of its key. */

/* Cuts between characters, never inside one. */
static void copy_start(char *to, size_t size, const char *text, size_t length)
{
    if (length >= size)
        for (length = size - 1; length > 0 && (text[length] & 0xC0) == 0x80;)
            length--;
    memcpy(to, text, length);
    to[length] = '\0';
}

static bool fault_set(Fault *fault, FaultKind kind, const Node *node, const Key *key)
{
    *fault = (Fault){.kind = kind, .node = node, .key = key};
    if (node->kind == NODE_SCALAR)
        copy_start(fault->given, sizeof fault->given, node->value.text, strlen(node->value.text));
    return false;
}

bool fault_refuse(Fault *fault, const Node *node, const char *reason)
{
    fault_set(fault, FAULT_REFUSED, node, NULL);
    fault->reason = reason;
    return false;
}

static bool bind_scalar(const Node *node, const Key *key, void *record, Fault *fault)
{
    Amount value = {0};
    bool none = key->type == KEY_ROLL && says_none(node);
    if (!none && (node->kind != NODE_SCALAR || !scalar_amount(&node->value, key, &value)))
        return fault_set(fault, FAULT_BAD_VALUE, node, key);
    key_set_number(key, record, value.fixed);
    if (key->dice_at)
        *(Dice *)((char *)record + key->dice_at - 1) = value.dice;
    return true;
}

/* C0, DEL, C1, and Unicode's line breaks and overrides of direction: in a name they could drive a terminal or forge a
 * line of the log. */
static bool has_control_character(const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        int32_t wide = at[0] == 0xE2 && at[1] == 0x80 ? 0x2000 | (at[2] & 0x3F) : 0;
        if (*at < 0x20 || *at == 0x7F || (at[0] == 0xC2 && at[1] < 0xA0) || wide == 0x2028 || wide == 0x2029 ||
            wide == 0x202D || wide == 0x202E)
            return true;
    }
    return false;
}

static bool bind_text(const Node *node, const Key *key, void *record, Fault *fault)
{
    if (node->kind != NODE_SCALAR || !node->value.text[0])
        return fault_set(fault, FAULT_BAD_VALUE, node, key);
    const char *text = key->type == KEY_WORD ? node->value.folded : node->value.text;
    size_t length = strlen(text);
    if (length >= key->size)
        return fault_set(fault, FAULT_TOO_LONG, node, key);
    if (has_control_character(text))
        return fault_set(fault, FAULT_CONTROL_CHARACTER, node, key);
    memset((char *)record + key->offset, 0, key->size);
    memcpy((char *)record + key->offset, text, length);
    return true;
}

static bool bind_item(const Node *item, int32_t index, const Key *key, void *record, Fault *fault);

static int32_t *item_count(const Key *key, void *record)
{
    return (int32_t *)((char *)record + key->count_at);
}

/* Where the item that begins with this word stands, or else the place for a new one. */
static int32_t place_of(const char *word, const Key *key, void *record)
{
    int32_t index = 0;
    while (index < key_item_count(key, record) &&
           strcmp((const char *)key_item(key, record, index) + key->keys[0].offset, word) != 0)
        index++;
    return index;
}

static bool bind_by_name(const Node *item, const char *name, const Key *key, void *record, Fault *fault)
{
    int32_t index = place_of(name, key, record);
    if (!bind_item(item, index, key, record, fault))
        return false;
    *item_count(key, record) = greater(key_item_count(key, record), index + 1);
    return true;
}

static bool bind_member(const Node *item, const Key *key, void *record, Fault *fault)
{
    int32_t member = 0;
    if (item->kind == NODE_SCALAR && scalar_read(&item->value, key, &member)) {
        key_set_number(key, record, key_number(key, record) | (int32_t)BIT(member));
        return true;
    }
    if (item->kind == NODE_SCALAR && key->others)
        return bind_by_name(item, item->value.folded, key->others, record, fault);
    return fault_set(fault, FAULT_BAD_VALUE, item, key);
}

static bool bind_item(const Node *item, int32_t index, const Key *key, void *record, Fault *fault)
{
    if (key->type == KEY_SET)
        return bind_member(item, key, record, fault);
    if (key->type == KEY_POINT) {
        Point *point = (Point *)((char *)record + key->offset);
        if (index >= 2 || (item->kind == NODE_SCALAR && strchr(item->value.text, ';')))
            return fault_refuse(fault, item,
                                N_("A point is two numbers. With fractions, write [10.5, 20], or \"10,5; 20\"."));
        bool read =
            item->kind == NODE_SCALAR && scalar_number(item->value.text, key, index == 0 ? &point->x : &point->y);
        return read || fault_set(fault, FAULT_BAD_VALUE, item, key);
    }
    if (index >= key->max)
        return fault_set(fault, FAULT_TOO_MANY, item, key);

    void *slot = memset((char *)record + key->offset + (size_t)index * key->size, 0, key->size);
    const Key *value_key = &key->keys[key->type == KEY_MAP];
    key_initialise(value_key, slot);
    if (key->type == KEY_MAP && !bind_text(&(Node){.kind = NODE_SCALAR, .value = item->key}, key->keys, slot, fault)) {
        fault->node = item;
        return false;
    }
    return bind_value(item, value_key, slot, fault);
}

/* Copies the text up to the next separator, without its padding, and returns what follows the separator. */
static const char *take_piece(const char *text, const char *separator, char padding, char piece[NAME_SIZE])
{
    while (*text == padding)
        text++;
    size_t length = strcspn(text, separator);
    const char *rest = text[length] ? text + length + 1 : NULL;
    while (length > 0 && text[length - 1] == padding)
        length--;
    copy_start(piece, NAME_SIZE, text, length);
    return rest;
}

/* A scalar stands for a list of what lies between its separators. Returns the count, or -1. */
static int32_t bind_pieces(const Node *node, const Key *key, void *record, Fault *fault)
{
    int32_t count = 0;
    const char *separator = scalar_separator(node->value.text, key);
    for (const char *text = node->value.text, *folded = node->value.folded; text && folded; count++) {
        char text_piece[NAME_SIZE];
        char folded_piece[NAME_SIZE];
        text = take_piece(text, separator, ' ', text_piece);
        folded = take_piece(folded, separator, '_', folded_piece);
        Spelling spelling = {.text = text_piece, .folded = folded_piece};
        Node piece = {.kind = NODE_SCALAR, .key = spelling, .value = spelling};
        if (!text_piece[0] && !text)
            break;
        if (!bind_item(&piece, count, key, record, fault)) {
            fault->node = node;
            return -1;
        }
    }
    return count;
}

static bool bind_items(const Node *node, const Key *key, void *record, Fault *fault)
{
    if (node->kind == NODE_MAP && key->type == KEY_LIST && key->keys[0].type == KEY_RECORD) {
        *item_count(key, record) = 1; /* a lone record stands for a list of one */
        return bind_item(node, 0, key, record, fault);
    }
    if (!says_none(node) && (node->kind == NODE_MAP) != (key->type == KEY_MAP))
        return fault_set(fault, FAULT_BAD_VALUE, node, key);
    if (key->type == KEY_SET)
        key_set_number(key, record, 0);
    if (key->others)
        *item_count(key->others, record) = 0;

    int32_t count = node->kind == NODE_SCALAR && !says_none(node) ? bind_pieces(node, key, record, fault) : 0;
    if (count < 0)
        return false;
    for_each_child (item, node) {
        if (key->type == KEY_MAP && node_repeats_key(node, item))
            return fault_set(fault, FAULT_REPEATED_KEY, item, key);
        if (key->merges ? !bind_by_name(item, item->key.folded, key, record, fault)
                        : !bind_item(item, count, key, record, fault))
            return false;
        count++;
    }
    if ((key->type == KEY_LIST || key->type == KEY_MAP) && !key->merges)
        *item_count(key, record) = count;
    int32_t fewest = key->type == KEY_POINT ? 2 : key->min;
    return count >= fewest || fault_set(fault, FAULT_BAD_VALUE, node, key);
}

static bool bind_inner_record(const Node *node, const Key *key, void *record, Fault *fault)
{
    if (bind_record(node, key->keys, (char *)record + key->offset, fault))
        return true;
    if (key->lists_keys && fault->kind == FAULT_UNKNOWN_KEY && fault->key_lists[0] == key->keys)
        fault->key = key;
    return false;
}

static bool bind_by_type(const Node *node, const Key *key, void *record, Fault *fault)
{
    switch (key->type) {
    case KEY_TEXT:
    case KEY_WORD:
        return bind_text(node, key, record, fault);
    case KEY_SET:
    case KEY_POINT:
    case KEY_LIST:
    case KEY_MAP:
        return bind_items(node, key, record, fault);
    case KEY_RECORD:
        return bind_inner_record(node, key, record, fault);
    case KEY_NODE:
        *(const Node **)((char *)record + key->offset) = node;
        return true;
    default:
        return bind_scalar(node, key, record, fault);
    }
}

bool bind_value(const Node *node, const Key *key, void *record, Fault *fault)
{
    bool left_out = key->given_at && says_none(node) && (key->type == KEY_RECORD || key->type == KEY_POINT);
    if (key->given_at)
        ((bool *)record)[key->given_at - 1] = !left_out;
    return left_out || (bind_by_type(node, key, record, fault) && (!key->verify || key->verify(node, record, fault)));
}

/* Finds the key for each entry of a map. */

/* Looks inside groups too, moving `record` to the struct that holds the key. */
static const Key *find_key(const Key *keys, const char *name, void **record)
{
    for_each_key (key, keys) {
        if (key->type != KEY_GROUP) {
            if ((key->name[0] == name[0] && strcmp(key->name, name) == 0) ||
                (key->alias && strcmp(key->alias, name) == 0))
                return key;
            continue;
        }
        void *inner = (char *)*record + key->offset;
        const Key *found = find_key(key->keys, name, &inner);
        if (found) {
            *record = inner;
            return found;
        }
    }
    return NULL;
}

/* The key named "outer.inner"; with no `inner`, the first that begins so. */
static const Key *find_dotted_key(const Key *keys, const char *outer, const char *inner)
{
    size_t length = strlen(outer);
    for_each_key (key, keys)
        if (strncmp(key->name, outer, length) == 0 && key->name[length] == '.' &&
            (!inner || strcmp(key->name + length + 1, inner) == 0))
            return key;
    return NULL;
}

/* On the command line a dot nests, so a key with a dot in its name arrives as a map. */
static bool bind_dotted(const Node *map, Binding binding, Fault *fault)
{
    for_each_child (entry, map) {
        const Key *key = find_dotted_key(binding.keys, map->key.folded, entry->key.folded);
        if (!key || node_repeats_key(map, entry) || node_entry(map->parent, key->name)) {
            fault_set(fault, key ? FAULT_REPEATED_KEY : FAULT_UNKNOWN_KEY, entry, NULL);
            fault->key_lists[0] = binding.keys;
            return false;
        }
        if (!bind_value(entry, key, binding.record, fault))
            return false;
    }
    return true;
}

static bool bind_entry(const Node *entry, const Binding *bindings, int binding_count, Fault *fault)
{
    for (int index = 0; index < binding_count; index++) {
        void *record = bindings[index].record;
        const Key *key = find_key(bindings[index].keys, entry->key.folded, &record);
        if (key && key->alias && node_entry(entry->parent, key->alias) && node_entry(entry->parent, key->name))
            return fault_set(fault, FAULT_REPEATED_KEY, node_entry(entry->parent, key->name), key);
        if (key)
            return bind_value(entry, key, record, fault);
        if (entry->kind == NODE_MAP && find_dotted_key(bindings[index].keys, entry->key.folded, NULL))
            return bind_dotted(entry, bindings[index], fault);
    }
    fault_set(fault, FAULT_UNKNOWN_KEY, entry, NULL);
    for (int index = 0; index < lesser(binding_count, MAX_BINDINGS); index++)
        fault->key_lists[index] = bindings[index].keys;
    return false;
}

static bool has_required_keys(const Node *map, const Key *keys, Fault *fault)
{
    for_each_key (key, keys) {
        if (key->type == KEY_GROUP && !has_required_keys(map, key->keys, fault))
            return false;
        if (key->required && !node_entry(map, key->name))
            return fault_set(fault, FAULT_MISSING_KEY, map, key);
    }
    return true;
}

bool bind_map(const Node *map, const Binding *bindings, int binding_count, Fault *fault)
{
    if (map->kind != NODE_MAP && map->kind != NODE_EMPTY)
        return fault_set(fault, FAULT_NOT_A_MAP, map, NULL);
    for_each_child (entry, map) {
        if (node_repeats_key(map, entry))
            return fault_set(fault, FAULT_REPEATED_KEY, entry, NULL);
        if (!bind_entry(entry, bindings, binding_count, fault))
            return false;
    }
    for (int index = 0; index < binding_count; index++)
        if (!has_required_keys(map, bindings[index].keys, fault))
            return false;
    return true;
}

bool bind_record(const Node *map, const Key *keys, void *record, Fault *fault)
{
    return bind_map(map, &(Binding){keys, record}, 1, fault);
}
