/* The referee's calls, which the library and the WebAssembly module both answer: `ask`, and those that the systems
 * bring. A request is a tree and a reply is JSON; web/src/referee/referee.ts has the shapes. */
#pragma once

#include "referee/answer.h"

/* Memory that is given back all at once. */
typedef struct Arena {
    struct ArenaBlock *latest;
} Arena;

/* Zeroed. */
void *arena_borrow(Arena *arena, size_t size);
void arena_release(Arena *arena);

/* Reads {"ask", "facts", "rules"}, with an optional "seed" or "dice". The query points into the tree and the arena. */
bool query_read(const Node *tree, Arena *arena, Query *query, Objection *objection);

/* The reply or the objection, which the caller frees. It may change the tree. */
char *referee_call(const char *name, Node *request, BookFinder *find_book, bool *refused);
