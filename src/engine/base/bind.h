/* What a user wrote, as a tree, whether it came as YAML, JSON or words on the command line. Binding fills a struct
 * from it, by its keys, or says exactly what is wrong. */
#pragma once

#include "engine/base/keys.h"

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

typedef struct Binding {
    const Key *keys;
    void *record;
} Binding;

enum { MAX_BINDINGS = 6 };

typedef enum FaultKind {
    FAULT_UNKNOWN_KEY,
    FAULT_REPEATED_KEY,
    FAULT_MISSING_KEY,
    FAULT_NOT_A_MAP,
    FAULT_BAD_VALUE,
    FAULT_TOO_MANY,
    FAULT_TOO_LONG,
    FAULT_CONTROL_CHARACTER,
    FAULT_REFUSED,
} FaultKind;

typedef struct Fault {
    FaultKind kind;
    const Node *node;
    const Key *key;                     /* the key at fault, if it is a known one */
    const Key *key_lists[MAX_BINDINGS]; /* what an unknown key might have been */
    char given[NAME_SIZE];              /* the scalar at fault, or the start of it */
    const char *reason;                 /* for FAULT_REFUSED: a sentence */
    const char *choices[32];            /* and what would do instead; it ends with NULL */
} Fault;

/* For a key's `verify`. Returns false. */
bool fault_refuse(Fault *fault, const Node *node, const char *reason);

/* Each entry of `map` goes to the first binding that has its key. What is not mentioned keeps its value. */
bool bind_map(const Node *map, const Binding *bindings, int binding_count, Fault *fault);
bool bind_record(const Node *map, const Key *keys, void *record, Fault *fault);
bool bind_value(const Node *node, const Key *key, void *record, Fault *fault);

/* Reads one value as its key would have it. Each is false if the text will not do. */

bool says_none(const Node *node);
bool scalar_number(const char *text, const Key *key, int32_t *number);
/* What parts the items of a list that is written as one scalar: "," or, in a point such as "10,5; 20", ";". */
const char *scalar_separator(const char *text, const Key *key);
/* A number, a flag, a choice or a coded value. */
bool scalar_read(const Spelling *spelling, const Key *key, int32_t *value);
