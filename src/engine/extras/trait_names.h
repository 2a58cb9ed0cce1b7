/* X1: the traits that a unit names beyond its ruleset's built-in ones. */
#pragma once

#include "engine/base/keys.h"

/* A bit for each trait of a TraitBook. */
typedef uint64_t TraitSet;

enum { MAX_NAMED_TRAITS = 12 };

typedef struct TraitNames {
    TraitSet set; /* empty until the names are resolved */
    int32_t count;
    char words[MAX_NAMED_TRAITS][WORD_SIZE];
} TraitNames;

/* The key that lists the TraitNames at `start` in a record. */
#define TRAIT_NAMES_KEY(start) \
    KEY_LIST, (start) + offsetof(TraitNames, words), .max = MAX_NAMED_TRAITS, .size = WORD_SIZE, \
                                                     .keys = &(const Key){"trait", KEY_WORD, .size = WORD_SIZE}, \
                                                     .count_at = (start) + offsetof(TraitNames, count)

/* The `others` of a set of built-in traits. */
#define OTHER_TRAITS(start) \
    (&(const Key){"traits", TRAIT_NAMES_KEY(start), \
                  .help = N_("or any that 'hetman rules extras' lists or you define")})
