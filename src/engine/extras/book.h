/* X1: the traits that a game knows. The book is part of the constant rules; a unit holds only a TraitSet. */
#pragma once

#include "engine/extras/effect.h"
#include "engine/extras/labels.h"
#include "engine/extras/trait_names.h"

typedef struct DataTrait {
    char name[WORD_SIZE];
    int32_t count;
    Effect effects[MAX_EFFECTS];
} DataTrait;

/* Only the first `count` traits are initialised, so that an empty table costs nothing to copy. */
typedef struct TraitTable {
    int32_t count;
    DataTrait traits[TRAITS_A_TABLE];
} TraitTable;

/* The library's traits are numbered from 0, and the user's own from TRAITS_A_TABLE. */
typedef struct TraitBook {
    const TraitLanguage *language;
    const TraitTable *library;
    TraitTable own;
} TraitBook;

/* clang-format off */
/* The two keys of each entry in a TraitTable. */
#define TRAIT_ENTRY_KEYS(effect_key, verify_trait) \
    {"name", KEY_WORD, offsetof(DataTrait, name), .size = WORD_SIZE}, \
    {"effects", KEY_LIST, offsetof(DataTrait, effects), .min = 1, .max = MAX_EFFECTS, .keys = (effect_key), \
     .size = sizeof(Effect), .count_at = offsetof(DataTrait, count), .verify = (verify_trait)}

/* The key for the TraitTable at `start` in a record. */
#define TRAITS_KEY(start, entry_keys) \
    {"traits", KEY_TABLE, (start) + offsetof(TraitTable, traits), .max = TRAITS_A_TABLE, .keys = (entry_keys), \
     .size = sizeof(DataTrait), .count_at = (start) + offsetof(TraitTable, count), .merges = true, .sparse = true, \
     .help = N_("Special rules of your own; see 'hetman rules extras' (X1)")}
/* clang-format on */

bool trait_verify(const TraitLanguage *language, const Node *node, const DataTrait *trait, Fault *fault);

static inline TraitSet trait_bit(Label trait)
{
    return (TraitSet)1 << trait;
}

/* NULL where the book has no trait of that number. */
const DataTrait *trait_at(const TraitBook *book, Label trait);
/* A trait of the user's, of the library or built in, looked for in that order, and then by its aliases; or NO_LABEL. */
Label trait_named(const TraitBook *book, const char *folded);
/* Fills in `names->set`, and returns the first name that the book lacks, or NULL. */
const char *traits_resolve(const TraitBook *book, TraitNames *names);
/* The words for a label of a trait or a reminder; empty if it has none. */
const char *trait_label(const TraitBook *book, Label label);

/* Whether its bearer is the better for a trait (1) or the worse (-1), going by the signs of its effects. */
int32_t trait_leaning(const TraitBook *book, Label trait);
/* The most that all the book's traits together could add to these stats. */
int32_t traits_headroom(const TraitBook *book, uint32_t stats);

/* X3: those of a unit's traits that reach its friends, or its enemies, so far away. */
TraitSet traits_reaching(const TraitBook *book, TraitSet held, Audience audience, Length distance);

/* It has no numbers of its own: traits are set in the house rules of the ruleset that they serve. */
extern const Rulebook extras_rulebook;
