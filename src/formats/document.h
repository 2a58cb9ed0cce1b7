/* Owns trees of nodes, and builds them. Readers of each format add to a document; it frees them all at once. */
#pragma once

#include "formats/problem.h"

typedef struct Document Document;

Document *document_new(void);
/* For copies of another document's nodes. It keeps their text alive, so it may outlast the original's owner. */
Document *document_new_from(Document *original);
void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

int32_t document_node_count(const Document *document);
/* A copy that lives as long as the document. */
const char *document_keep(Document *document, const char *text);
/* Takes memory from malloc, to free it with the rest, and returns it. */
void *document_own(Document *document, void *memory);
/* Zeroed memory that lasts as long. It is never NULL, so that even an empty list has a start. */
void *document_alloc(Document *document, size_t size);
/* `text` must be UTF-8. Space round it is dropped. */
Spelling document_spell(Document *document, const char *text, Place place);

Node *document_node(Document *document, NodeKind kind, Place place);
Node *document_scalar(Document *document, const char *text, Place place);
/* A copy of every node, with no key and no parent. It shares its text with the original. */
Node *document_copy(Document *document, const Node *node);

/* Adds an item to a list, or an entry that has its key to a map. */
void node_append(Node *parent, Node *child);
/* Adds a deep copy of an entry, under the same key. */
void document_append_copy(Document *document, Node *map, const Node *entry);
/* Gives `value` to a key of a map, in place of any that it had. */
void document_put(Document *document, Node *map, const char *key, Node *value);
/* The same with a deep copy of `value`. */
void put_copy(Document *document, Node *map, const char *key, const Node *value);
/* Takes a folded key out of a map, if it is there. */
void node_remove(Node *map, const char *key);

/* The text of a map's entry, or "" if it has no such scalar. */
const char *entry_text(const Node *map, const char *key);
/* A map's entry, or else an empty list. */
const Node *entry_list(const Node *map, const char *key);

/* These give a map's entry the map's own place. */
void put_text(Document *document, Node *map, const char *key, const char *text);
void put_decimal(Document *document, Node *map, const char *key, int64_t thousandths);
/* The list or map under a key, which is made if need be. */
Node *put_branch(Document *document, Node *map, const char *key, NodeKind kind);
/* Adds an item to the list under a key. */
void put_item(Document *document, Node *map, const char *key, Node *item);
/* Adds a word to the list under a key, unless it is there. */
void put_member(Document *document, Node *map, const char *key, const char *word);
bool has_member(const Node *map, const char *key, const char *word);
/* Gives a map what it lacks of another, at any depth. Lists are joined. */
void fill_gaps(Document *document, Node *map, const Node *other);
/* A deep copy in which everything is at `place`. */
Node *copy_to_place(Document *document, const Node *node, Place place);

/* Applies "a.b=value", or a bare name for true, to a map. It overrides what a file gave. */
bool document_assign(Document *document, Node *map, const char *assignment, GError **error);
/* The same for a list, which ends with NULL and may be NULL. The second makes a new map, or returns NULL. */
bool document_assign_all(Document *document, Node *map, const char *const *assignments, GError **error);
Node *assignments_read(Document *document, const char *const *assignments, GError **error);

/* What a map gives a key, under its name or its alias; or NULL. */
const Node *key_entry(const Node *map, const Key *key);

/* The form in which names compare; see Spelling. The caller frees it. */
char *fold_name(const char *text);
