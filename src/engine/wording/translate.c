#include "engine/wording/translate.h"

#include <stdio.h>
#include <string.h>

/* The start of a .mo file, as gettext's manual describes it. Its two lists are sorted by the English. */
typedef struct MoHeader {
    uint32_t magic, revision, count, originals_at, translations_at;
} MoHeader;

typedef struct MoString {
    uint32_t length, at;
} MoString;

typedef struct Catalogue {
    const char *code;
    const unsigned char *compiled;
    uint32_t (*plural_form)(uint32_t n);
} Catalogue;

/* A catalogue's Plural-Forms header is an expression in C. */
#define ENTRY(code, plural) \
    extern const unsigned char code##_catalogue[]; \
    static uint32_t code##_plural_form(uint32_t n) \
    { \
        return (plural); \
    }
#include "languages.def"
#undef ENTRY

static const Catalogue CATALOGUES[] = {
    {"en"},
#define ENTRY(code, plural) {#code, code##_catalogue, code##_plural_form},
#include "languages.def"
#undef ENTRY
};

static _Thread_local Language spoken;

const char *language_code(Language language)
{
    return language >= 0 && language < COUNT_OF(CATALOGUES) ? CATALOGUES[language].code : NULL;
}

Language language_coded(const char *code)
{
    for_each_language (language)
        if (strcmp(language_code(language), code) == 0)
            return language;
    return NO_LANGUAGE;
}

Language language_spoken(void)
{
    return spoken;
}

Language speak(Language language)
{
    Language before = spoken;
    spoken = language;
    return before;
}

static const char *text_at(const unsigned char *compiled, uint32_t list_at, uint32_t index)
{
    MoString span;
    memcpy(&span, compiled + list_at + index * sizeof span, sizeof span);
    return (const char *)compiled + span.at;
}

/* NULL if there is no translation. The empty text would find the catalogue's header. */
static const char *look_up(const char *text)
{
    const unsigned char *compiled = CATALOGUES[spoken].compiled;
    if (!compiled || !text || !*text)
        return NULL;
    MoHeader header;
    memcpy(&header, compiled, sizeof header);
    for (uint32_t low = 0, high = header.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        int order = strcmp(text, text_at(compiled, header.originals_at, middle));
        if (order == 0)
            return text_at(compiled, header.translations_at, middle);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

const char *translate(const char *text)
{
    const char *found = look_up(text);
    return found ? found : text;
}

uint32_t plural_form(int32_t count)
{
    return spoken == ENGLISH ? magnitude(count) != 1 : CATALOGUES[spoken].plural_form((uint32_t)magnitude(count));
}

const char *translate_count(const char *one, const char *many, int32_t count)
{
    const char *found = look_up(one);
    if (!found)
        return plural_form(count) == 0 ? one : many;
    for (uint32_t form = plural_form(count); form > 0; form--)
        found += strlen(found) + 1;
    return found;
}

const char *translate_in(const char *context, const char *text)
{
    char key[2 * NAME_SIZE];
    snprintf(key, sizeof key, "%s\004%s", context, text);
    const char *found = look_up(key);
    return found ? found : text;
}

const char *translate_name(const char *name)
{
    return translate_in("name", name);
}

const char *translate_outcome(const char *name)
{
    const char *own = translate_in("outcome", name);
    return own == name ? translate_name(name) : own;
}
