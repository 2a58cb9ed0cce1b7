#include "session/game/aliases.h"

#include "engine/base/keys.h"

#include <string.h>

#define ENDINGS "(endings)"
enum { SHORTEST_STEM = 3 };

static const Aliases ORDERS[] = {
#include "orders_aliases.def"
};

static GHashTable *index_aliases(void)
{
    GHashTable *table = g_hash_table_new(g_str_hash, g_str_equal);
    for (const Aliases *row = ORDERS; row < ORDERS + COUNT_OF(ORDERS); row++) {
        if (!g_hash_table_contains(table, row->english))
            g_hash_table_insert(table, (char *)row->english, g_ptr_array_new());
        g_auto(GStrv) others = g_strsplit(row->others, ",", -1);
        for (char **alias = others; *alias; alias++)
            g_ptr_array_add(g_hash_table_lookup(table, row->english), words_of(*alias));
    }
    return table;
}

/* The words of each alias, or NULL. */
static const GPtrArray *aliases_of(const char *english)
{
    static GHashTable *table;
    if (g_once_init_enter(&table))
        g_once_init_leave(&table, index_aliases());
    return g_hash_table_lookup(table, english);
}

/* The "I" of "Legion I" is not the Polish for "and". */
static bool begins_with(Span span, Span alias)
{
    for (int index = 0; index < alias.count; index++)
        if (index >= span.count || !g_str_equal(span.at[index].plain, alias.at[index].plain))
            return false;
    return !g_str_equal(span.at->text, "I");
}

bool take_alias(Span *span, const char *choices)
{
    int longest = 0;
    for (const char *at = choices; *at; at += strspn(at, "|")) {
        char english[WORD_SIZE];
        size_t length = strcspn(at, "|");
        g_strlcpy(english, at, MIN(length + 1, sizeof english));
        at += length;
        const GPtrArray *aliases = aliases_of(english);
        for (guint index = 0; aliases && index < aliases->len; index++) {
            Span alias = span_of(aliases->pdata[index]);
            if (alias.count > longest && begins_with(*span, alias))
                longest = alias.count;
        }
    }
    if (longest > 0)
        *span = span_from(*span, longest);
    return longest > 0;
}

bool is_alias(const char *text, const char *choices)
{
    if (strlen(text) > MAX_LINE_BYTES || !g_utf8_validate(text, -1, NULL))
        return false;
    g_autoptr(GArray) words = words_of(text);
    Span span = span_of(words);
    return take_alias(&span, choices) && span.count == 0;
}

static bool is_ending(const char *plain)
{
    const GPtrArray *endings = aliases_of(ENDINGS);
    for (guint index = 0; index < endings->len; index++)
        if (g_str_equal(plain, span_of(endings->pdata[index]).at->plain))
            return true;
    return !*plain;
}

bool share_a_stem(const Word *one, const Word *other)
{
    const char *first = one->plain;
    const char *second = other->plain;
    for (int letters = 1; *first && g_utf8_get_char(first) == g_utf8_get_char(second); letters++) {
        first = g_utf8_next_char(first);
        second = g_utf8_next_char(second);
        if (letters >= SHORTEST_STEM && is_ending(first) && is_ending(second))
            return true;
    }
    return false;
}
