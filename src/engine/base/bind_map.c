/* Finds the key for each entry of a map. */
#include "engine/base/bind.h"

#include <string.h>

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
            fault->tables[0] = binding.keys;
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
        fault->tables[index] = bindings[index].keys;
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
