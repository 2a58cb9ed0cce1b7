#include "pocket/request.h"

#include <stdlib.h>

bool read_seed(const Node *node, Seed *seed, Fault *fault)
{
    const uint64_t limit = UINT64_C(1) << 53;
    const char *text = node->kind == NODE_SCALAR ? node->value.text : "";
    char *end = NULL;
    *seed = (Seed){strtoull(text, &end, 10)};
    return (seed->value < limit && end != text && !*end) ||
           fault_refuse(fault, node, N_("A seed is a whole number below 2^53."));
}

const Node *as_root(const Node *node)
{
    Node *own = (Node *)node; /* pocket_node() made it */
    if (own) {
        own->key = (Spelling){0};
        own->parent = NULL;
    }
    return own;
}
