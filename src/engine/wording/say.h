/* Turns notes and checks into a referee's sentences. */
#pragma once

#include "engine/dice/roll.h"
#include "engine/wording/phrase.h"
#include "engine/wording/text.h"

typedef enum Named { NAMED_UNIT, NAMED_SIDE, NAMED_WING, NAMED_OBJECTIVE, NAMED_AREA, NAMED_BY_RULESET } Named;

/* The noun for a unit, in English. It stands alone if the unit has no name. */
typedef struct Calling {
    const char *noun;
    bool nameless;
} Calling;

const char *noun_word(Noun noun);

/* Where a sentence finds its names. */
typedef struct Voice {
    const char *(*name_of)(const void *context, Named what, int32_t index);
    const void *context;
    bool centimetres;
    /* The words for a label (engine/extras/book.h), needed only where units have extras. */
    const char *(*label_of)(const void *context, UnitId unit, Label label);
    Calling (*calling_of)(const void *context, UnitId unit); /* optional: without it, each is a unit with a name */
    bool turns_are_cycles;
} Voice;

/* The note's own words, and the same with its rule number worked in. */
void say_note(FILE *out, const Voice *voice, Note note);
void say_cited(FILE *out, const Voice *voice, Note note);
/* Any text with a phrase's placeholders, which the note's units and values fill. */
void say_text(FILE *out, const Voice *voice, const char *text, Note note);
/* "+1 flank". `subject` gives its units. */
void say_term(FILE *out, const Voice *voice, Note subject, Term term, bool cite);
/* A cited note, or a whole check: its subject, every term, what it needs and what was rolled. The caller frees it. */
char *account_text(const Voice *voice, const Account *account);

/* A check's terms, with its re-roll as the last. */
int32_t listed_count(const Check *check);
Term listed_term(const Check *check, int32_t index);
/* What a term, or all of a check's, adds to a total. People count it in, but the check's result is whole. */
Decimal term_fraction(Term term);
Decimal check_fraction(const Check *check);

/* An account point by point: one sentence for each term, and one for what the check needs. */
typedef void ItemHandler(void *context, NoteId cited, const char *text);
void itemise_account(const Voice *voice, const Account *account, ItemHandler *handle, void *context);
