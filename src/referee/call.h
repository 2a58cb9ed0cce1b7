/* The referee's calls, which the library and the WebAssembly module both answer. A request is a tree and a reply is
 * JSON; web/src/referee/referee.ts has the shapes. */
#pragma once

#include "engine/dice/random.h"
#include "referee/arena.h"
#include "referee/book.h"
#include "referee/objection.h"

/* The reply or the objection, which the caller frees. It may change the tree. */
char *referee_call(const char *name, Node *request, BookFinder *find_book, bool *refused);

typedef struct Call {
    const Node *request;
    BookFinder *find_book;
    Arena arena;
    Objection objection;
    void *rules; /* call_rules() */
} Call;

/* Each returns its reply, or NULL with an objection. */

/* A question's odds, with each check as one sentence; and with `seed` or `dice`, one throw. */
char *call_ask(Call *call);
/* What a clash leaves of each detachment. */
char *call_carry(Call *call);
/* Deals to the units that lack a card, and finds a ward for each Club that needs one. */
char *call_deal(Call *call);
/* A unit's order, or the next thing that must be known to give it. */
char *call_order(Call *call);
/* What the deal needs to know of a unit in an army. */
char *call_enlist_fantasy(Call *call);
char *call_enlist_medieval(Call *call);

/* A KEY_NODE of the request's own, by the name of its field. */
#define TREE_KEY(type, field) #field, KEY_NODE, .offset = offsetof(type, field)

/* The request as a record that lasts as long as the call, or NULL. */
void *call_read(Call *call, const Key *keys, size_t size);
/* A rulebook's struct after any house rules, or NULL. A call has only one. */
const void *call_rules(Call *call, const Rulebook *rulebook, const Node *house_rules);
/* A whole number below 2^53. */
bool seed_from_node(const Node *node, Seed *seed, Objection *objection);
