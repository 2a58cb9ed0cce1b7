#include "engine/wording/phrase.h"

#include "engine/system.h"

#include <string.h>

const Phrasebook *phrasebook_at(int index)
{
    static const Phrasebook *const OWN[] = {&battle_phrases, &command_phrases, &ground_phrases, &umpire_phrases,
                                            &war_phrases};
    if (index < COUNT_OF(OWN))
        return OWN[index];
    const System *system = system_at(index - COUNT_OF(OWN));
    return system ? system->phrases : NULL;
}

static const Phrase *phrase_in(const Phrasebook *book, NoteId id)
{
    int index = id - book->subject;
    return index >= 0 && index < book->count && book->phrases[index].name ? &book->phrases[index] : NULL;
}

const Phrase *phrase_of(NoteId id)
{
    const Phrasebook *book = NULL;
    for (int number = 0; (book = phrasebook_at(number)); number++)
        if (phrase_in(book, id))
            return phrase_in(book, id);
    return NULL;
}

const Phrase *phrase_in_cycles(NoteId id)
{
    return phrase_in(&cycle_phrases, id) ? phrase_in(&cycle_phrases, id) : phrase_of(id);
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
