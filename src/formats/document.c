#include "formats/document.h"

#include "engine/base/decimal.h"
#include "engine/wording/translate.h"

#include <string.h>

enum { NODES_A_BLOCK = 64, STRING_BLOCK = 1024, MAX_DOTS = 16, MAX_NORMALISED = 2 * NAME_SIZE };

typedef struct Branch {
    Node node;
    Node *last;
} Branch;

struct Document {
    GPtrArray *blocks;
    Branch *nodes; /* the block that nodes are taken from */
    GStringChunk *strings;
    int32_t node_count;
    Document *original;
};

Document *document_new(void)
{
    Document *document = g_atomic_rc_box_new0(Document);
    document->blocks = g_ptr_array_new_with_free_func(g_free);
    document->strings = g_string_chunk_new(STRING_BLOCK);
    return document;
}

Document *document_new_from(Document *original)
{
    Document *document = document_new();
    document->original = g_atomic_rc_box_acquire(original);
    return document;
}

static void clear_document(void *memory)
{
    Document *document = memory;
    g_ptr_array_unref(document->blocks);
    g_string_chunk_free(document->strings);
    document_free(document->original);
}

void document_free(Document *document)
{
    if (document)
        g_atomic_rc_box_release_full(document, clear_document);
}

int32_t document_node_count(const Document *document)
{
    return document->node_count;
}

const char *document_keep(Document *document, const char *text)
{
    return g_string_chunk_insert(document->strings, text);
}

void *document_own(Document *document, void *memory)
{
    g_ptr_array_add(document->blocks, memory);
    return memory;
}

void *document_alloc(Document *document, size_t size)
{
    return document_own(document, g_malloc0(size + 1));
}

char *fold_name(const char *text)
{
    /* Normalising takes quadratic time over a run of accents, and text this long is no name. */
    if (g_str_is_ascii(text) || strnlen(text, MAX_NORMALISED) == MAX_NORMALISED)
        return g_strdelimit(g_strstrip(g_ascii_strdown(text, -1)), " -", '_');
    g_autofree char *lower = g_utf8_casefold(text, -1);
    return g_strdelimit(g_strstrip(g_utf8_normalize(lower, -1, G_NORMALIZE_NFKC)), " -", '_');
}

Spelling document_spell(Document *document, const char *text, Place place)
{
    g_autofree char *folded = fold_name(text);
    return (Spelling){g_strstrip(g_string_chunk_insert(document->strings, text)), document_keep(document, folded),
                      place};
}

Node *document_node(Document *document, NodeKind kind, Place place)
{
    int32_t slot = document->node_count++ % NODES_A_BLOCK;
    if (slot == 0)
        document->nodes = document_own(document, g_new(Branch, NODES_A_BLOCK));
    document->nodes[slot] = (Branch){.node = {.kind = kind, .value.place = place}};
    return &document->nodes[slot].node;
}

Node *document_scalar(Document *document, const char *text, Place place)
{
    Node *node = document_node(document, NODE_SCALAR, place);
    node->value = document_spell(document, text, place);
    return node;
}

void node_append(Node *parent, Node *child)
{
    Branch *branch = (Branch *)parent;
    child->parent = parent;
    if (branch->last)
        branch->last->next = child;
    else
        parent->first = child;
    branch->last = child;
}

void document_append_copy(Document *document, Node *map, const Node *entry)
{
    Node *copy = document_copy(document, entry);
    copy->key = entry->key;
    node_append(map, copy);
}

Node *document_copy(Document *document, const Node *node)
{
    Node *copy = document_node(document, node->kind, NOWHERE);
    copy->value = node->value;
    for_each_child (child, node)
        document_append_copy(document, copy, child);
    return copy;
}

void document_put(Document *document, Node *map, const char *key, Node *value)
{
    value->key = document_spell(document, key, value->value.place);
    Node *old = (Node *)node_entry(map, value->key.folded);
    if (!old) {
        node_append(map, value);
        return;
    }
    value->parent = map;
    value->next = old->next;
    const Node **link = &map->first;
    while (*link != old)
        link = &((Node *)*link)->next;
    *link = value;
    if (!value->next)
        ((Branch *)map)->last = value;
}

void put_copy(Document *document, Node *map, const char *key, const Node *value)
{
    document_put(document, map, key, document_copy(document, value));
}

void node_remove(Node *map, const char *key)
{
    const Node *entry = map->first;
    map->first = ((Branch *)map)->last = NULL;
    while (entry) {
        Node *own = (Node *)entry;
        entry = entry->next;
        own->next = NULL;
        if (strcmp(own->key.folded, key) != 0)
            node_append(map, own);
    }
}

const char *entry_text(const Node *map, const char *key)
{
    const Node *entry = node_entry(map, key);
    return entry && entry->kind == NODE_SCALAR ? entry->value.text : "";
}

const Node *entry_list(const Node *map, const char *key)
{
    static const Node EMPTY = {.kind = NODE_LIST};
    const Node *entry = node_entry(map, key);
    return entry ? entry : &EMPTY;
}

void put_text(Document *document, Node *map, const char *key, const char *text)
{
    document_put(document, map, key, document_scalar(document, text, map->value.place));
}

void put_decimal(Document *document, Node *map, const char *key, int64_t thousandths)
{
    char text[DECIMAL_TEXT_SIZE];
    put_text(document, map, key, decimal_write(thousandths, text));
}

Node *put_branch(Document *document, Node *map, const char *key, NodeKind kind)
{
    Node *branch = (Node *)node_entry(map, key);
    if (!branch || branch->kind != kind) {
        branch = document_node(document, kind, map->value.place);
        document_put(document, map, key, branch);
    }
    return branch;
}

void put_item(Document *document, Node *map, const char *key, Node *item)
{
    node_append(put_branch(document, map, key, NODE_LIST), item);
}

bool has_member(const Node *map, const char *key, const char *word)
{
    for_each_child (item, entry_list(map, key))
        if (item->kind == NODE_SCALAR && strcmp(item->value.folded, word) == 0)
            return true;
    return false;
}

void put_member(Document *document, Node *map, const char *key, const char *word)
{
    if (!has_member(map, key, word))
        put_item(document, map, key, document_scalar(document, word, map->value.place));
}

void fill_gaps(Document *document, Node *map, const Node *other)
{
    for_each_child (entry, other) {
        Node *own = (Node *)node_entry(map, entry->key.folded);
        if (!own)
            put_copy(document, map, entry->key.text, entry);
        else if (own->kind == NODE_MAP && entry->kind == NODE_MAP)
            fill_gaps(document, own, entry);
        else if (own->kind == NODE_LIST && entry->first && entry->first->kind == NODE_SCALAR)
            for_each_child (item, entry)
                put_member(document, map, entry->key.folded, item->value.folded);
    }
}

Node *copy_to_place(Document *document, const Node *node, Place place)
{
    Node *copy = document_node(document, node->kind, place);
    copy->value = (Spelling){node->value.text, node->value.folded, place};
    copy->key.place = place;
    for_each_child (child, node) {
        Node *inner = copy_to_place(document, child, place);
        inner->key = (Spelling){child->key.text, child->key.folded, place};
        node_append(copy, inner);
    }
    return copy;
}

bool document_assign(Document *document, Node *map, const char *assignment, GError **error)
{
    if (!g_utf8_validate(assignment, -1, NULL))
        return refuse_at(error, NOWHERE, _("'%s' is not UTF-8 text."), assignment);
    g_auto(GStrv) halves = g_strsplit(assignment, "=", 2);
    if (!halves[0] || !halves[0][0])
        return refuse_at(error, NOWHERE, _("'%s' needs a name: write NAME=VALUE."), assignment);

    g_auto(GStrv) steps = g_strsplit(halves[0], ".", MAX_DOTS);
    for (char **step = steps; *step; step++) {
        g_autofree char *folded = fold_name(*step);
        Node *entry = (Node *)node_entry(map, folded);
        bool descends = step[1] && entry && entry->kind == NODE_MAP;
        if (entry && !descends && !entry->value.place.file)
            return refuse_at(error, NOWHERE, _("'%s' is given twice."), step[1] ? *step : halves[0]);
        if (!descends) {
            entry = step[1] ? document_node(document, NODE_MAP, NOWHERE)
                            : document_scalar(document, halves[1] ? halves[1] : "true", NOWHERE);
            document_put(document, map, *step, entry);
        }
        map = entry;
    }
    return true;
}

bool document_assign_all(Document *document, Node *map, const char *const *assignments, GError **error)
{
    for (; assignments && *assignments; assignments++)
        if (!document_assign(document, map, *assignments, error))
            return false;
    return true;
}

Node *assignments_read(Document *document, const char *const *assignments, GError **error)
{
    Node *map = document_node(document, NODE_MAP, NOWHERE);
    return document_assign_all(document, map, assignments, error) ? map : NULL;
}

const Node *key_entry(const Node *map, const Key *key)
{
    const Node *entry = node_entry(map, key->name);
    return !entry && key->alias ? node_entry(map, key->alias) : entry;
}
