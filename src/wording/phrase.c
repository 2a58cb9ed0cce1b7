#include "wording/phrase.h"

#include <string.h>

#define ENTRY(name) extern const Phrasebook name##_phrases;
#include "phrasebooks.def"
#undef ENTRY

static const Phrasebook *const BOOKS[] = {
#define ENTRY(name) &name##_phrases,
#include "phrasebooks.def"
#undef ENTRY
};

const Phrase *phrase_of(NoteId id)
{
    for (int book = 0; book < COUNT_OF(BOOKS); book++) {
        int index = id - BOOKS[book]->subject;
        if (index >= 0 && index < BOOKS[book]->count && BOOKS[book]->phrases[index].name)
            return &BOOKS[book]->phrases[index];
    }
    return NULL;
}

static size_t rule_length(const char *name)
{
    size_t digits = strspn(name + 1, "0123456789");
    return digits > 0 ? digits + 1 : 0;
}

const char *note_rule(NoteId id, char rule[RULE_NUMBER_SIZE])
{
    const char *name = phrase_of(id)->name;
    size_t length = rule_length(name);
    memcpy(rule, name, length);
    rule[length] = '\0';
    return rule;
}

const char *note_type(NoteId id, char type[NOTE_TYPE_SIZE])
{
    const char *name = phrase_of(id)->name;
    size_t length = rule_length(name);
    name += length > 0 ? length + 1 : 0;
    for (length = 0; name[length] && length < NOTE_TYPE_SIZE - 1; length++)
        type[length] = (char)(name[length] >= 'A' && name[length] <= 'Z' ? name[length] - 'A' + 'a' : name[length]);
    type[length] = '\0';
    return type;
}
