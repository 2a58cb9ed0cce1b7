/* What a ruleset puts on paper for the table. It gives words and numbers to a Printer, and knows nothing of pages.
 * Every number comes from the rules in force, by the function that a battle calls wherever there is one. */
#pragma once

#include "engine/battle/ruleset.h"

/* A text for the catalogue, with the placeholders of a phrase (engine/wording/phrase.h). Or else an identifier, or a
 * note whose type is one. */
typedef struct Words {
    const char *text;
    int32_t values[NOTE_VALUES];
    const char *name;
    NoteId type_of;
} Words;

/* WORDS(text, values...) */
#define WORDS(...) WORDS_PADDED(__VA_ARGS__, 0, 0, 0, 0)
#define WORDS_PADDED(text, a, b, c, ...) ((Words){(text), {(a), (b), (c)}})
#define NAMED(identifier) ((Words){.name = (identifier)})
#define NO_WORDS WORDS("")

/* A number left at which something changes. Its box and all after it are drawn so. */
typedef struct Threshold {
    int32_t left; /* 0 for none */
    Words words;
} Threshold;

/* Boxes to cross off: one for each of `count` things, or for each of their wounds. */
typedef struct LossTrack {
    Words label;
    int32_t count, wounds;
    Threshold shaded, heavy;
} LossTrack;

typedef struct Printer Printer;
struct Printer {
    /* Begins a part of the reference sheet. `rules` are the numbers of those that it is from. */
    void (*section)(Printer *printer, Words title, const char *rules);
    /* `lead` stands before it in bold. */
    void (*line)(Printer *printer, Words lead, Words words);
    /* Each of the check's terms that has an amount, if there is any. */
    void (*modifiers)(Printer *printer, Words lead, const Check *check);
    /* After anything but a row, a row begins a table and is its head. */
    void (*row)(Printer *printer, Words first);
    void (*cell)(Printer *printer, Words words);
    /* On a card: a figure, or an identifier for what the unit is. It takes the place of any key of that name. */
    void (*stat)(Printer *printer, const char *name, Words value);
    void (*track)(Printer *printer, LossTrack track);
};

enum { MOST_TOPICS = 32 };

/* Each is optional. */
typedef struct PaperHooks {
    void (*reference)(const Battle *battle, Printer *printer);
    /* Lines on how a battle is won: beyond its points and goals if it has a field, and otherwise all. */
    void (*victory)(const Battle *battle, Printer *printer);
    void (*stats)(const Battle *battle, UnitId unit, Printer *printer);
    /* A few words on a built-in trait, by its index in the TraitLanguage. */
    Words (*trait)(const Battle *battle, int32_t trait);
    /* For traits that are data: what to call a check or a stat, where its name alone would not be understood. */
    const char *check_titles[MOST_TOPICS], *stat_titles[MOST_TOPICS];
    /* Its tracks and the tests that losses bring. `models` is all that it has without this hook. */
    void (*losses)(const Battle *battle, UnitId unit, LossTrack models, Printer *printer);
} PaperHooks;

static inline void print_line(Printer *printer, Words words)
{
    printer->line(printer, NO_WORDS, words);
}

/* What each die needs: "4+", "6, 4+" for a roll with a follow-up, or a dash. */
Words needed_words(const Check *check);
/* Adds those of another check's modifiers that it lacks, so that ones which never meet can be listed together. */
void gather_modifiers(Check *all, const Check *check);
