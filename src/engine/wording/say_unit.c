/* A name cannot be declined, so a language with cases puts a noun before it to take them. */
#include "engine/wording/say.h"

#include "engine/wording/translate.h"

#include <string.h>

/* TRANSLATORS: the forms of a noun, each after the name of its case. See "Names" in po/README.md. */
static const char *const NOUNS[] = {[NOUN_UNIT] = NC_("stand-in name", "Unit"),
                                    [NOUN_CHARACTER] = NC_("stand-in name", "Character"),
                                    [NOUN_MONSTER] = NC_("stand-in name", "Monster")};

const char *noun_word(Noun noun)
{
    return NOUNS[noun];
}

/* What follows "gen=" in "nom=отряд|gen=отряда", or NULL. `wanted` is the rest of a placeholder, as in "gen}". */
static const char *find_form(const char *forms, const char *wanted)
{
    size_t length = strcspn(wanted, "}");
    for (; *forms; forms += strspn(forms, "|")) {
        if (strncmp(forms, wanted, length) == 0 && forms[length] == '=')
            return forms + length + 1;
        forms += strcspn(forms, "|");
    }
    return NULL;
}

void say_unit(FILE *out, const Voice *voice, UnitId unit, const char *style)
{
    Calling calling = voice->calling_of ? voice->calling_of(voice->context, unit) : (Calling){NOUNS[NOUN_UNIT]};
    const char *name = voice->name_of(voice->context, NAMED_UNIT, unit);
    const char *wanted = *style == ':' ? style + 1 : calling.nameless ? "Nom" : NULL;
    const char *form = wanted ? find_form(translate_in("stand-in name", calling.noun), wanted) : NULL;
    if (!form) {
        fputs(name, out);
        return;
    }
    fwrite(form, 1, strcspn(form, "|"), out);
    if (!calling.nameless)
        fprintf(out, translate_in("name after its noun", " '%s'"), name);
}
