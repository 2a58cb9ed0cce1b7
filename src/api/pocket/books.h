/* The rulebooks' settings, which native/generate.c turns from YAML into trees. */
#pragma once

#include "referee/book.h"

typedef struct CompiledBook {
    const Rulebook *rulebook;
    const Node *settings;
    const Node *library; /* src/systems/NAME/traits.yaml, or NULL */
    bool centimetres;
} CompiledBook;

enum { MAX_BOOKS = 16 };
extern const CompiledBook BOOKS[MAX_BOOKS];
