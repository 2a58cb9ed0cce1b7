#include "engine/base/node.h"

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
    const Node *entry = map->kind == NODE_MAP ? node_entry(map, key) : NULL;
    return entry && entry->kind == NODE_SCALAR ? &entry->value : NULL;
}
