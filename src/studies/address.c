#include "studies/address.h"

#include "engine/battle/ruleset.h"
#include "engine/wording/translate.h"

/* A node, and what is left of the folded key beneath it. */
typedef struct Cursor {
    Node *node;
    const char *rest;
} Cursor;

/* Names may hold dots, so the longest that fits is the one meant. */
static void try_name(Cursor *best, const Node *node, const char *name, const char *key)
{
    size_t length = strlen(name);
    if (g_str_has_prefix(key, name) && key[length] == '.' && (!best->node || key + length + 1 > best->rest))
        *best = (Cursor){(Node *)node, key + length + 1};
}

static Cursor item_of(const Node *list, const char *key, Nearest *nearest)
{
    Cursor best = {0};
    int number = 0;
    for_each_child (item, list) {
        const Node *name = item->kind == NODE_MAP ? node_entry(item, "name") : NULL;
        g_autofree char *numeral = g_strdup_printf("%d", ++number);
        try_name(&best, item, numeral, key);
        if (name && name->kind == NODE_SCALAR) {
            try_name(&best, item, name->value.folded, key);
            nearest_offer(nearest, name->value.text);
        }
    }
    return best;
}

static bool is_house_rule(const Ruleset *ruleset, const char *name)
{
    for (int index = 0; index < MAX_RULEBOOKS && ruleset->rulebooks[index]; index++)
        if (key_named(ruleset->rulebooks[index]->keys, name))
            return true;
    return false;
}

static bool find_in_armies(const Node *root, const char *key, Cursor *best, Nearest *nearest, GError **error)
{
    for_each_child (side, node_entry(root, "sides")) {
        const Spelling *side_name = &node_entry(side, "name")->value;
        Cursor own = {0};
        try_name(&own, side, side_name->folded, key);
        nearest_offer(nearest, side_name->text);
        for_each_child (unit, node_entry(side, "units")) {
            const Spelling *name = &node_entry(unit, "name")->value;
            g_autofree char *full_name = g_strjoin("/", side_name->folded, name->folded, NULL);
            try_name(&own, unit, name->folded, key);
            try_name(&own, unit, full_name, key);
            nearest_offer(nearest, name->text);
        }
        if (own.node && own.rest == best->rest)
            return refuse_at(error, NOWHERE, _("Both sides have a unit '%s'. Name its side too, as in '%s/%s'."),
                             nearest->given, side_name->text, nearest->given);
        if (own.node && (!best->node || own.rest > best->rest))
            *best = own;
    }
    return true;
}

static bool find_start(const Draft *draft, ScenarioSource *copy, const char *key, Cursor *start, GError **error)
{
    g_autofree char *word = g_strndup(key, strcspn(key, "."));
    Nearest nearest = nearest_to(word);
    Cursor named = {0};
    *start = (Cursor){copy->root, key};
    if (!find_in_armies(copy->root, key, &named, &nearest, error))
        return false;
    if (named.node) {
        *start = named;
        return true;
    }
    if (node_entry(copy->root, word))
        return true;
    if (is_house_rule(draft->loaded->scenario.ruleset, word))
        start->node = put_branch(copy->document, copy->root, "house_rules", NODE_MAP);
    else if (strchr(key, '.') && !g_str_equal(word, "field") && !g_str_equal(word, "house_rules"))
        return refuse_unknown(error, NOWHERE, _("There is no side, unit or house rule '%s'."), &nearest);
    return true;
}

static bool descend(Document *document, Cursor *cursor, GError **error)
{
    g_autofree char *word = g_strndup(cursor->rest, strcspn(cursor->rest, "."));
    Nearest nearest = nearest_to(word);
    if (cursor->node->kind == NODE_LIST) {
        Cursor item = item_of(cursor->node, cursor->rest, &nearest);
        if (!item.node)
            return refuse_unknown(error, NOWHERE, _("That list has no item '%s' with keys to set."), &nearest);
        *cursor = item;
        return true;
    }
    if (cursor->node->kind != NODE_MAP)
        return refuse_at(error, NOWHERE, _("'%s' is asked of a plain value, which has no keys."), word);
    Node *entry = (Node *)node_entry(cursor->node, word);
    cursor->node = entry && entry->kind != NODE_EMPTY ? entry : put_branch(document, cursor->node, word, NODE_MAP);
    cursor->rest += strlen(word) + 1;
    return true;
}

bool address_set(const Draft *draft, ScenarioSource *copy, const char *key, const char *value, GError **error)
{
    g_autofree char *folded = fold_name(key);
    Cursor cursor;
    if (!find_start(draft, copy, folded, &cursor, error))
        return false;
    while (cursor.node->kind != NODE_MAP || strchr(cursor.rest, '.'))
        if (!descend(copy->document, &cursor, error))
            return false;
    if (g_strv_contains((const char *[]){"name", "sides", "army", NULL}, cursor.rest) ||
        (g_str_equal(cursor.rest, "units") && cursor.node->parent == node_entry(copy->root, "sides")))
        return refuse_at(error, NOWHERE, _("'%s' cannot be varied."), key);
    document_put(copy->document, cursor.node, cursor.rest, document_scalar(copy->document, value, NOWHERE));
    return true;
}
