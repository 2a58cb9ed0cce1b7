#include "wording/translate.h"

#include <libintl.h>

static const char DOMAIN[] = "hetman";

const char *translate(const char *text)
{
    return dgettext(DOMAIN, text);
}

const char *translate_count(const char *one, const char *many, int32_t count)
{
    return dngettext(DOMAIN, one, many, (unsigned long)magnitude(count));
}
