/* The words for each note. Each system has a Phrasebook, and the engine's own are in phrases.c.
 *
 * A phrase may hold {unit}, {other}, and the note's values as {0}, {1} and {2}. A value may name its style:
 * {0:length}, {0:decimal}, {0:signed}, {0:card}, {0:terrain}, {0:area}, {0:side}, {0:wing}, {0:objective}, {0:name}, or
 * {0:note} for another phrase or for a label, which stands for words of the user's own (engine/extras/book.h). A term
 * that has {0:fraction} adds that decimal to its check's total. A translation may also have {1|рана|раны|ран}, for the
 * form of a word that goes with a value, and {unit:gen}, for a name with its noun in that case. What happened is told
 * in the past tense, which suits a regiment and a lone monster alike. */
#pragma once

#include "engine/base/note.h"

typedef struct Phrase {
    const char *name; /* the note's own: its rule number, if it has one, and then its type */
    const char *text;
    const char *plural; /* optional; chosen by the first value */
    bool is_heading;    /* it begins a part of the log */
    bool is_secret;     /* as a unit's condition, only its own side is shown it */
} Phrase;

typedef struct Phrasebook {
    NoteId subject;
    const Phrase *phrases;
    int count;
} Phrasebook;

/* SAY(id, text), perhaps with flags after it */
#define SAY(id, ...) [(id) % NOTES_PER_SUBJECT] = {#id, __VA_ARGS__}
#define SAY_COUNT(id, one, many) [(id) % NOTES_PER_SUBJECT] = {#id, (one), (many)}

extern const Phrasebook battle_phrases, command_phrases, ground_phrases, umpire_phrases, war_phrases, cycle_phrases;
/* All but the last of those, and then the systems'. NULL past the last. */
const Phrasebook *phrasebook_at(int index);

/* NULL if the note has no words. */
const Phrase *phrase_of(NoteId id);
/* The same, for a ruleset whose turns are cycles. */
const Phrase *phrase_in_cycles(NoteId id);

enum { RULE_NUMBER_SIZE = 8, NOTE_TYPE_SIZE = 48 };

/* "F12", or an empty string for a note that cites no rule. Returns `rule`. */
const char *note_rule(NoteId id, char rule[RULE_NUMBER_SIZE]);
/* "break_test": the note's name in JSON. Returns `type`. */
const char *note_type(NoteId id, char type[NOTE_TYPE_SIZE]);
