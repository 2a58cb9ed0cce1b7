/* The referee's calls, which the library and the WebAssembly module both answer: `ask`, and those that the systems
 * bring. A request is a tree and a reply is JSON; web/src/referee/referee.ts has the shapes. */
#pragma once

#include "engine/dice/random.h"
#include "referee/arena.h"
#include "referee/book.h"
#include "referee/objection.h"

/* The reply or the objection, which the caller frees. It may change the tree. */
char *referee_call(const char *name, Node *request, BookFinder *find_book, bool *refused);

/* A question's odds, with each check as one sentence; and with `seed` or `dice`, one throw. NULL with an objection. */
char *call_ask(Node *request, BookFinder *find_book, Arena *arena, Objection *objection);

/* A KEY_NODE of the request's own, by the name of its field. */
#define TREE_KEY(type, field) #field, KEY_NODE, .offset = offsetof(type, field)

/* A whole number below 2^53. */
bool seed_from_node(const Node *node, Seed *seed, Objection *objection);
