/* What the WebAssembly module exports. A caller builds a request as a tree, makes its call, reads the JSON
 * reply, and releases everything. web/src/referee/wasm.ts is the other side. */
#pragma once

#include "engine/base/bind.h"

/* Zeroed memory that lasts until pocket_release(). */
void *pocket_borrow(size_t size);
void pocket_release(void);

/* Adds a node after `previous`, or as the parent's first. Each spelling is its text, a NUL, and the folded text. */
Node *pocket_node(Node *parent, Node *previous, NodeKind kind, const char *key, const char *value);

/* Replies are in this language from now on, or in English if it is unknown. */
void pocket_speak(const char *code);
/* The reply to one of the calls of referee/call.h. */
const char *pocket_call(const char *name, Node *request);
