/* Stands in for wording/translate.c, since WebAssembly has no gettext. */
#include "wording/translate.h"

const char *translate(const char *text)
{
    return text;
}

const char *translate_count(const char *one, const char *many, int32_t count)
{
    return magnitude(count) == 1 ? one : many;
}
