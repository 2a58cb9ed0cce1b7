/* The memory of one request, and the tree that is built in it. */
#include "pocket/pocket.h"

#include <stdlib.h>
#include <string.h>

typedef struct Loan {
    struct Loan *earlier;
    max_align_t memory[];
} Loan;

static Loan *latest;

void *pocket_borrow(size_t size)
{
    Loan *loan = calloc(1, sizeof *loan + size);
    if (!loan)
        abort();
    loan->earlier = latest;
    latest = loan;
    return loan->memory;
}

void pocket_release(void)
{
    while (latest) {
        Loan *earlier = latest->earlier;
        free(latest);
        latest = earlier;
    }
}

static Spelling spelling_of(const char *both)
{
    return both ? (Spelling){both, both + strlen(both) + 1} : (Spelling){0};
}

Node *pocket_node(Node *parent, Node *previous, NodeKind kind, const char *key, const char *value)
{
    Node *node = pocket_borrow(sizeof *node);
    *node = (Node){kind, spelling_of(key), spelling_of(value), parent};
    if (previous)
        previous->next = node;
    else if (parent)
        parent->first = node;
    return node;
}
