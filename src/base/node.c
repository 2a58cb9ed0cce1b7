#include "base/node.h"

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
