/* Keys that several requests share. */
#pragma once

#include "base/bind.h"
#include "dice/random.h"

/* A KEY_NODE of the request's own, by the name of its field. */
#define TREE_KEY(type, field) #field, KEY_NODE, .offset = offsetof(type, field)

/* A whole number below 2^53. */
bool read_seed(const Node *node, Seed *seed, Fault *fault);
/* The same tree with no key or parent, so that a message says 'unit.morale' and not 'facts.unit.morale'. */
const Node *as_root(const Node *node);
