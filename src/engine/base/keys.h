/* A list of keys describes a struct once. Defaults, parsing, help and JSON are all read from it. */
#pragma once

#include "engine/base/amount.h"

typedef enum KeyType {
    KEY_INTEGER, /* int32_t */
    KEY_DECIMAL, /* Decimal or Length */
    KEY_ROLL,    /* int32_t, written 4 or 4+; `none` and `-` are 0 */
    KEY_FLAG,    /* bool */
    KEY_CHOICE,  /* an enum that indexes `choices` */
    KEY_SET,     /* uint32_t, a BIT for each of `choices` */
    KEY_TEXT,    /* char[size], as typed */
    KEY_WORD,    /* char[size], folded so that it can be compared */
    KEY_POINT,   /* Point, written [x, y] */
    KEY_CODED,   /* an int32_t that `codec` reads and writes */
    KEY_RECORD,  /* a struct described by `keys` */
    KEY_GROUP,   /* the same, but its keys stand among this list's own */
    KEY_LIST,    /* up to `max` items of `size` bytes, each described by keys[0] */
    KEY_MAP,     /* a KEY_LIST written as a map: keys[0] takes each name and keys[1] its value */
    KEY_NODE,    /* const Node *, which the caller reads */
} KeyType;

typedef struct Codec {
    const char *expects; /* completes "must be ...": "a card such as QS" */
    bool (*read)(const char *folded, int32_t *value);
    void (*write)(int32_t value, char text[WORD_SIZE]);
} Codec;

/* What becomes of a scenario's key when its unit or army is taken to another battle, by a campaign or a study.
 * Each scope is narrower than the one before. */
typedef enum KeyScope {
    SCOPE_LASTING,   /* it goes along */
    SCOPE_ARMY,      /* it goes with the whole army, but not with one unit: who commands whom */
    SCOPE_CONDITION, /* how a unit is on the day. A study takes it along, and a campaign does not */
    SCOPE_PLACING,   /* written for this battle alone: a place, a plan, an aim */
    SCOPE_SCRIPT,    /* the same, and it tells the listed units what to do, so that no other could join in */
} KeyScope;

struct Fault;
struct Node;

/* A list ends with an empty key. A number whose `initial` is out of its range is absent until it is given. */
typedef struct Key {
    const char *name;
    KeyType type;
    size_t offset;
    int32_t min, max, initial;
    const char *const *choices; /* ends with NULL */
    const struct Key *keys;
    const Codec *codec;
    size_t size;
    size_t count_at; /* the offset of a list's int32_t count */
    size_t given_at; /* GIVEN_AT() a bool that says whether the user gave this key */
    bool required;
    bool sparse;     /* it is not written out while it has its default */
    bool merges;     /* a KEY_MAP keeps the entries that it had, unless they are named again */
    bool lists_keys; /* an unknown key in this KEY_RECORD is answered with all the known ones */
    const char *help;
    const char *label; /* for a form, where the name means something else in another list */

    KeyScope scope;
    const char *refers_to; /* the key of its side, such as "units", that lists what this KEY_TEXT names */
    bool is_size;          /* it says how many models a unit has */

    const char *alias;        /* another name for it */
    size_t dice_at;           /* GIVEN_AT() the Dice of a KEY_INTEGER that may be written D6 or 2D3+1 */
    const struct Key *others; /* the KEY_LIST, in the same record, for what a KEY_SET names beyond its choices */
    /* Judges the value as a whole, once it is bound into `record`. */
    bool (*verify)(const struct Node *node, const void *record, struct Fault *fault);
} Key;

#define GIVEN_AT(type, field) (offsetof(type, field) + 1)

#define for_each_key(key, keys) for (const Key *(key) = (keys); (key)->name; (key)++)

/* Sets every key of a zeroed record to its default. */
void keys_initialise(const Key *keys, void *record);
void key_initialise(const Key *key, void *record);

/* It looks inside groups. NULL if there is none. */
const Key *key_named(const Key *keys, const char *name);

int32_t key_number(const Key *key, const void *record);
void key_set_number(const Key *key, void *record, int32_t value);
/* A KEY_INTEGER with its dice, if it has any. */
Amount key_amount(const Key *key, const void *record);
const void *key_item(const Key *key, const void *record, int32_t index);
int32_t key_item_count(const Key *key, const void *record);
/* False for what is optional, has no default and was not given. */
bool key_has_value(const Key *key, const void *record);

/* The index of a name in a list that ends with NULL, or -1. */
int32_t choice_index(const char *const *choices, const char *name);

/* The numbers and switches of a rulebook.yaml, and the struct that holds them. */
typedef struct Rulebook {
    const char *name;
    const Key *keys;
    size_t size;
    const struct TraitLanguage *language; /* what its traits may say, if it has traits as data (X1) */
    size_t traits_at;                     /* then the offset of its TraitBook, which ends the struct */
} Rulebook;

/* What players may write in other languages, from data/words/. */

typedef struct Aliases {
    const char *english;
    const char *others; /* parted by ", " */
} Aliases;

/* The trait that a folded name is an alias of, or else the name itself. */
const char *trait_in_english(const char *folded);
