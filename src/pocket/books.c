#include "pocket/books.h"

#include "pocket/pocket.h"
#include "rules/extras/book.h"

#include <stdlib.h>
#include <string.h>

const Book *book_of(const Rulebook *rulebook)
{
    const Book *book = BOOKS;
    while (book->rulebook != rulebook)
        book++;
    return book;
}

/* The native program read these same trees to generate them, so a fault is a bug. */
static void *read_built_in(const Node *tree, const Key *keys, void *record)
{
    Fault fault;
    if (!record || !bind_record(tree, keys, record, &fault))
        abort();
    return record;
}

static void *read_defaults(const Book *book)
{
    const Rulebook *rulebook = book->rulebook;
    char *defaults = calloc(1, rulebook->size);
    if (defaults && rulebook->language) {
        TraitBook *traits = (TraitBook *)(defaults + rulebook->traits_at);
        traits->language = rulebook->language;
        if (book->library)
            traits->library = read_built_in(book->library, (const Key[]){*rulebook->language->traits_key, {0}},
                                            calloc(1, sizeof(TraitTable)));
    }
    return read_built_in(book->settings, rulebook->keys, defaults);
}

void *book_rules(const Rulebook *rulebook, const Node *house_rules, Fault *fault)
{
    static const void *defaults[MAX_BOOKS];
    const Book *book = book_of(rulebook);
    if (!defaults[book - BOOKS])
        defaults[book - BOOKS] = read_defaults(book);
    void *rules = memcpy(pocket_borrow(rulebook->size), defaults[book - BOOKS], rulebook->size);
    return !house_rules || bind_record(house_rules, rulebook->keys, rules, fault) ? rules : NULL;
}
