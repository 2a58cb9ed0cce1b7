/* What the core has to say, as data. src/engine/wording/ turns a note into a sentence. */
#pragma once

#include "engine/base/basics.h"

/* Each subject numbers its notes from its own start, in its own notes.h. A note's name begins with its rule. */
typedef int32_t NoteId;

enum {
    BATTLE_SUBJECT = 1,
#define ENTRY(system) system##_subject,
#include "systems.def"
#undef ENTRY
    COMMAND_SUBJECT, /* wings, plans and the players' reasons */
    GROUND_SUBJECT,
    UMPIRE_SUBJECT, /* what is no rule's */
    WAR_SUBJECT,
};

enum {
    NO_NOTE = 0,
    NOTES_PER_SUBJECT = 256,
    BATTLE_NOTES = BATTLE_SUBJECT * NOTES_PER_SUBJECT,
    COMMAND_NOTES = COMMAND_SUBJECT * NOTES_PER_SUBJECT,
    GROUND_NOTES = GROUND_SUBJECT * NOTES_PER_SUBJECT,
    UMPIRE_NOTES = UMPIRE_SUBJECT * NOTES_PER_SUBJECT,
    WAR_NOTES = WAR_SUBJECT * NOTES_PER_SUBJECT,
};
#define SYSTEM_NOTES(system) (system##_subject * NOTES_PER_SUBJECT)

/* An index into a battle's units, or a question's. */
typedef int32_t UnitId;
enum { NO_UNIT = -1 };

/* What a unit is, for the languages that put a word before its name. */
typedef enum Noun { NOUN_UNIT, NOUN_CHARACTER, NOUN_MONSTER } Noun;

/* A value that stands for words of the user's own, such as the name of a trait. engine/extras/book.h numbers them. */
typedef int32_t Label;

enum { NOTE_VALUES = 3 };

typedef struct Note {
    NoteId id;
    UnitId unit, other;
    int32_t values[NOTE_VALUES];
} Note;

/* NOTE(id, unit, other, values...) */
#define NOTE(...) NOTE_PADDED(__VA_ARGS__, 0, 0, 0, 0)
#define NOTE_PADDED(id, unit, other, a, b, c, ...) ((Note){(id), (unit), (other), {(a), (b), (c)}})
#define NOTHING_TO_NOTE NOTE(NO_NOTE, NO_UNIT, NO_UNIT)
