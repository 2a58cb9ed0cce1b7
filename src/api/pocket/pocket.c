#include "api/pocket/pocket.h"

#include "api/pocket/books.h"
#include "engine/wording/translate.h"
#include "referee/call.h"

#include <stdlib.h>
#include <string.h>

static Arena arena;
static char *reply;

void *pocket_borrow(size_t size)
{
    return arena_borrow(&arena, size);
}

void pocket_release(void)
{
    arena_release(&arena);
    free(reply);
    reply = NULL;
}

void pocket_speak(const char *code)
{
    speak(greater(language_coded(code), ENGLISH));
}

static Book compiled_book(const Rulebook *rulebook)
{
    static const void *defaults[MAX_BOOKS];
    int index = 0;
    while (BOOKS[index].rulebook != rulebook)
        index++;
    Fault fault;
    if (!defaults[index])
        defaults[index] = settings_read(rulebook, BOOKS[index].settings, BOOKS[index].library, &fault);
    if (!defaults[index])
        abort(); /* The library read these same trees to generate them. */
    return (Book){defaults[index], BOOKS[index].centimetres};
}

const char *pocket_call(const char *name, Node *request)
{
    reply = referee_call(name, request, compiled_book, NULL);
    return reply;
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
