#include "formats/traits.h"

#include "wording/translate.h"

#include <string.h>

TraitBook *trait_book_of(const Rulebook *rulebook, const void *settings)
{
    return rulebook->language ? (TraitBook *)((const char *)settings + rulebook->traits_at) : NULL;
}

static bool add_trait(TraitBook *book, const DataTrait *trait, Place place, GError **error)
{
    Label known = trait_named(book, trait->name);
    /* Both were zeroed, padding and all, before they were read. */
    if (known >= TRAITS_A_TABLE)
        return memcmp((const char *)trait_at(book, known), (const char *)trait, sizeof *trait) == 0 ||
               refuse_at(error, place, _("The trait '%s' is already defined differently."), trait->name);
    if (book->own.count == TRAITS_A_TABLE)
        return refuse_at(error, place, _("A game has more than %d traits of its own, which is the limit."),
                         TRAITS_A_TABLE);
    memcpy(&book->own.traits[book->own.count++], trait, sizeof *trait);
    return true;
}

bool traits_read(TraitBook *book, const Node *traits, GError **error)
{
    if (!traits)
        return true;
    g_autofree TraitTable *table = g_new(TraitTable, 1);
    table->count = 0;
    Fault fault;
    if (!bind_value(traits, book->language->traits_key, table, &fault))
        return refuse_fault(error, &fault);
    const DataTrait *trait = table->traits;
    for_each_child (entry, traits)
        if (!add_trait(book, trait++, entry->key.place, error))
            return false;
    return true;
}

bool trait_library_read(TraitBook *book, const Node *traits, GPtrArray *memory, GError **error)
{
    if (!book || !traits)
        return true;
    TraitTable *table = g_new0(TraitTable, 1);
    g_ptr_array_add(memory, table);
    book->library = table;
    Fault fault;
    return bind_value(traits, book->language->traits_key, table, &fault) || refuse_fault(error, &fault);
}

/* The scalar that names it under a `traits` or `trait` key; failing that, one that lists it between commas. */
static const Node *find_mention(const Node *node, const char *name, bool among_traits, bool whole)
{
    if (node->kind == NODE_SCALAR)
        return among_traits && (whole ? g_str_equal(node->value.folded, name) : !!strstr(node->value.folded, name))
                   ? node
                   : NULL;
    for_each_child (child, node) {
        bool inside = child->key.folded ? g_str_has_prefix(child->key.folded, "trait") : among_traits;
        const Node *found = find_mention(child, name, inside, whole);
        if (found)
            return found;
    }
    return NULL;
}

bool refuse_unknown_trait(const TraitBook *book, const char *name, const Node *unit, GError **error)
{
    Nearest nearest = nearest_to(name);
    for (Label label = 0; label < TRAIT_LABELS; label++)
        if (*trait_label(book, label))
            nearest_offer(&nearest, trait_label(book, label));
    const Node *mention = find_mention(unit, name, false, true);
    mention = mention ? mention : find_mention(unit, name, false, false);
    return refuse_unknown(error, (mention ? mention : unit)->value.place, _("There is no trait '%s'."), &nearest);
}
