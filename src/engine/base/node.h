/* What a user wrote, as a tree, whether it came as YAML, JSON or words on the command line. */
#pragma once

#include "engine/base/basics.h"

typedef enum NodeKind { NODE_EMPTY, NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

/* Line and column count from 1, and are 0 where the text had none. */
typedef struct Place {
    const char *file;
    int32_t line, column;
} Place;

/* `folded` is `text` in lower case with an underscore for each space or hyphen: the form in which names compare. */
typedef struct Spelling {
    const char *text, *folded;
    Place place;
} Spelling;

typedef struct Node {
    NodeKind kind;
    Spelling key;   /* of an entry in a map */
    Spelling value; /* only its place, unless the node is a scalar */
    const struct Node *parent, *first, *next;
} Node;

#define for_each_child(child, node) for (const Node *(child) = (node)->first; (child); (child) = (child)->next)

/* The entry of a map with that folded key, or NULL. */
const Node *node_entry(const Node *map, const char *key);
/* The same for a scalar. NULL too if `map` is no map. */
const Spelling *node_scalar(const Node *map, const char *key);
int32_t node_count(const Node *node);
/* Whether an earlier entry of the map has the same key. */
bool node_repeats_key(const Node *map, const Node *entry);
