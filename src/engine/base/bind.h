/* Fills a struct from what a user wrote, by its keys, or says exactly what is wrong. */
#pragma once

#include "engine/base/keys.h"
#include "engine/base/node.h"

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
    const Key *key;                  /* the key at fault, if it is a known one */
    const Key *key_lists[MAX_BINDINGS]; /* what an unknown key might have been */
    char given[NAME_SIZE];           /* the scalar at fault, or the start of it */
    const char *reason;              /* for FAULT_REFUSED: a sentence */
    const char *choices[32];         /* and what would do instead; it ends with NULL */
} Fault;

/* These return false. The second is for a key's `verify`. */
bool fault_set(Fault *fault, FaultKind kind, const Node *node, const Key *key);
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
/* The same, or dice where the key takes them. */
bool scalar_amount(const Spelling *spelling, const Key *key, Amount *amount);
