#include "referee/book.h"

#include "engine/extras/book.h"
#include "engine/wording/text.h"

#include <stdlib.h>
#include <string.h>

const void *settings_read(const Rulebook *rulebook, const Node *settings, const Node *library, Fault *fault)
{
    char *defaults = allocated(calloc(1, rulebook->size));
    TraitList *traits = NULL;
    if (rulebook->language) {
        TraitBook *book = (TraitBook *)(defaults + rulebook->traits_at);
        book->language = rulebook->language;
        book->library = traits = library ? allocated(calloc(1, sizeof *traits)) : NULL;
    }
    if ((!traits || bind_record(library, (const Key[]){*rulebook->language->traits_key, {0}}, traits, fault)) &&
        bind_record(settings, rulebook->keys, defaults, fault))
        return defaults;
    free(traits);
    free(defaults);
    return NULL;
}

void *settings_copy(const Rulebook *rulebook, const void *defaults)
{
    size_t used = rulebook->language ? rulebook->traits_at + offsetof(TraitBook, own.traits) : rulebook->size;
    return memcpy(allocated(malloc(rulebook->size)), defaults, used);
}
