/* What the WebAssembly module exports. A caller builds a request as a tree, hands it to one of the calls, reads the
 * JSON reply, and releases everything. A refusal is {"error": sentence}. web/src/referee/referee.ts has the shapes. */
#pragma once

#include "base/node.h"

/* Zeroed memory that lasts until pocket_release(). */
void *pocket_borrow(size_t size);
void pocket_release(void);

/* Adds a node after `previous`, or as the parent's first. Each spelling is its text, a NUL, and the folded text. */
Node *pocket_node(Node *parent, Node *previous, NodeKind kind, const char *key, const char *value);

/* A question's odds, and with `seed` or `dice` one throw. */
const char *pocket_ask(const Node *tree);
/* What a clash leaves of each detachment. */
const char *pocket_carry(const Node *tree);
/* Deals to the units that lack a card, and finds a ward for each Club that needs one. */
const char *pocket_deal(const Node *tree);
/* A unit's order, or the next thing that must be known to give it. */
const char *pocket_order(const Node *tree);
/* What the deal needs to know of a unit in an army. */
const char *pocket_enlist_fantasy(const Node *request);
const char *pocket_enlist_medieval(const Node *request);
