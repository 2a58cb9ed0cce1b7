/* What the files that write a handout share. */
#pragma once

#include "engine/battle/paper.h"
#include "engine/wording/battle_voice.h"
#include "engine/wording/translate.h"
#include "render/paper/paper.h"

/* A space at which no line breaks. */
#define BOUND "\u00a0"

/* Writes items into a handout. It points into itself, so it must stay where it was started. */
typedef struct Typist {
    Printer printer;
    const LoadedScenario *loaded;
    const Battle *battle;
    BattleVoice voice;
    json_t *handout_items;
    json_t *items; /* those, or else the ones of the group that is open */
    /* While a card is written: its words and its figures, each by the name of its key. */
    json_t *kinds, *figures;
} Typist;

/* typist.c. A `char *` that is passed is taken, and freed. */
void typist_start(Typist *typist, const LoadedScenario *loaded, const Battle *battle, json_t *items);
char *words_text(const Typist *typist, Words words);
char *length_text(const Typist *typist, Length length);
char *with_capital(char *text);
/* Adds to a list in words, after `separator` unless it is the first. NULL adds nothing. */
void list_in(GString *list, const char *separator, char *text);

void begin_group(Typist *typist);
void type_title(Typist *typist, const char *text, const char *aside);
void type_heading(Typist *typist, const char *text, const char *aside);
/* `lead` may be NULL. Nothing is typed for an empty text. */
void type_text(Typist *typist, char *lead, char *text);
/* After anything but a row, a row begins a table and is its head. */
void type_row(Typist *typist);
void type_cell(Typist *typist, char *text);
/* `titles` end with NULL. */
void type_head(Typist *typist, const char *const *titles);
/* Drops a table's columns that are empty below the head, or all of it if it has only a head. */
void tidy_table(Typist *typist);

/* The units that a side knows of as the battle begins, by the numbers that its pages give them: its own first. */
typedef struct Roster {
    View view;
    UnitId units[MAX_UNITS];
    int32_t own, count;
} Roster;

/* places.c */
typedef struct Letters {
    char text[4];
} Letters;

/* A to Z, and then AA. The terrain has the first, as it was written, and the objectives the rest. */
Letters letters_of(int32_t index);
/* "W 12, N 6.5": from the nearest edges. */
char *place_text(const Typist *typist, Point point);
const char *edge_title(Edge compass);
void type_places(Typist *typist);

/* drawing.c. With a NULL roster it shows no units. */
void type_map(Typist *typist, const Roster *roster);
/* victory.c. With a NULL roster, as both sides may know it. */
void type_victory(Typist *typist, const Roster *roster);
/* army.c */
void type_army(Typist *typist, const Roster *roster);
/* card.c */
void type_card(Typist *typist, UnitId id, int32_t number);
char *points_text(int64_t points);
/* Whether a key is one to tell of, where it is not at its default. */
typedef bool KeyFilter(const Key *key);
/* "night, weapon: bow", for those keys. `keys` may be NULL. */
char *settings_text(const Key *keys, const void *record, size_t size, KeyFilter *is_wanted);
/* traits.c: what a trait of that name does, in a few words. */
char *trait_text(const Typist *typist, const char *name);
