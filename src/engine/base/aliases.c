#include "engine/base/aliases.h"

#include "engine/base/basics.h"

#include <string.h>

static const Aliases TRAITS[] = {
#include "traits_aliases.def"
};

static bool is_listed(const char *folded, const char *list)
{
    size_t length = strlen(folded);
    for (const char *at = list; at; at = strchr(at, ',')) {
        at += strspn(at, ", ");
        if (strcspn(at, ",") == length && strncmp(at, folded, length) == 0)
            return true;
    }
    return false;
}

const char *trait_in_english(const char *folded)
{
    for (int index = 0; index < COUNT_OF(TRAITS); index++)
        if (is_listed(folded, TRAITS[index].others))
            return TRAITS[index].english;
    return folded;
}
