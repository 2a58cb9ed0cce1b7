/* The rulebooks' settings, which native/generate.c turns from YAML into trees. */
#pragma once

#include "base/bind.h"

typedef struct Book {
    const Rulebook *rulebook;
    const Node *settings;
    const Node *library; /* data/traits/NAME.yaml, or NULL */
    bool centimetres;
} Book;

enum { MAX_BOOKS = 16 };
extern const Book BOOKS[MAX_BOOKS];

const Book *book_of(const Rulebook *rulebook);
/* A rulebook's struct after any house rules, until pocket_release(); or NULL for a fault in those. */
void *book_rules(const Rulebook *rulebook, const Node *house_rules, Fault *fault);
