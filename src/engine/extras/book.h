/* X1: the traits that a game knows. The book is part of the constant rules; a unit holds only a TraitSet. */
#pragma once

#include "engine/base/bind.h"
#include "engine/base/note.h"

enum { MAX_LISTED_TRAITS = 32, MAX_TRAITS = 2 * MAX_LISTED_TRAITS, MAX_EFFECTS = 6 };

/* The words of the user's own that a note can show. Labels below LABEL_BUILT_IN are the traits of a TraitBook. Those of
 * a unit belong to the note's `unit`. */
enum {
    NO_LABEL = -1,
    LABEL_BUILT_IN = MAX_TRAITS, /* and on, for each built-in trait */
    TRAIT_LABELS = LABEL_BUILT_IN + 32,
    LABEL_STRANGER = TRAIT_LABELS, /* the name of a unit's trait that nothing defines */
    LABEL_SUGGESTION,              /* a sentence that offers the nearest trait in its place */
    LABEL_MOUNT,
    LABEL_POWER,                             /* and on, for each of a unit's powers */
    LABEL_REMINDER = 64 * NOTES_PER_SUBJECT, /* and on, for each effect of each trait */
};

/* Labels take the numbers that no note has, so that a phrase can show either. */
static inline bool is_label(int32_t value)
{
    return value < NOTES_PER_SUBJECT || value >= LABEL_REMINDER;
}

/* A bit for each trait of a TraitBook. */
typedef uint64_t TraitSet;

enum { MAX_NAMED_TRAITS = 12 };

/* The traits that a unit names beyond its ruleset's built-in ones. */
typedef struct TraitNames {
    TraitSet set;   /* empty until the names are resolved */
    TraitSet auras; /* those of it that reach other units (X3) */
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

/* A ruleset's facts begin with WORD_FACT_KEYS, and numbers its own from FIRST_OWN_FACT. */
enum { FACT_UNIT_HAS, FACT_ENEMY_HAS, FACT_ENEMY_LACKS, FIRST_OWN_FACT, MAX_FACTS = 16 };

/* A fact's value is a BIT of its choices, or one of these. A fact that does not arise is 0, and meets no condition. */
enum { FACT_FALSE = BIT(0), FACT_TRUE = BIT(1) };

typedef struct Conditions {
    char words[FIRST_OWN_FACT][WORD_SIZE];
    uint32_t wanted[MAX_FACTS]; /* the values that will do; 0 for any */
} Conditions;

/* What an effect does. */
typedef enum Verb { VERB_MODIFY, VERB_REROLL, VERB_WAIVE, VERB_FORBID, VERB_SIXES_SKIP, VERB_RAISE_TO } Verb;
typedef enum Roller { ROLLER_BEARER, ROLLER_ENEMY } Roller;
typedef enum Audience { AUDIENCE_FRIENDS, AUDIENCE_ENEMIES } Audience;

enum { REMINDER_SIZE = 200 };

/* X2, X3: what one line of a trait says. */
typedef struct Effect {
    uint32_t checks, stats, grants; /* a BIT for each of the ruleset's names */
    char note[REMINDER_SIZE];
    int32_t modify, reroll, raise_to;
    bool waive, forbid, sixes_skip, conditional;
    Roller roller;
    Conditions when;
    Length radius;
    Audience audience;
} Effect;

/* A check or a stat, as traits see it. */
typedef struct TraitTopic {
    uint32_t verbs, facts; /* a BIT for each that it offers */
    const char *help;
    NoteId note;   /* for a stat: tells the trait {0} and the change {1} */
    bool low_wins; /* for a stat: it is a roll to reach, so that a bonus lowers it */
} TraitTopic;

/* The words that a ruleset offers its traits. Each list of names ends with NULL. */
typedef struct TraitLanguage {
    const char *const *check_names, *const *stat_names, *const *built_in_names;
    const TraitTopic *checks, *stats;
    const Key *facts;
    const Key *traits_key; /* binds a TraitList */
} TraitLanguage;

extern const char *const VERB_NAMES[], *const ROLLER_NAMES[], *const AUDIENCE_NAMES[];
extern const Codec FLAG_FACT_CODEC, REROLL_CODEC;

#define WORD_FACT(fact) KEY_WORD, offsetof(Conditions, words[fact]), .size = WORD_SIZE
#define CHOICE_FACT(fact, names) \
    KEY_SET, offsetof(Conditions, wanted[fact]), .choices = (names), .min = 1, .sparse = true
#define FLAG_FACT(fact) KEY_CODED, offsetof(Conditions, wanted[fact]), .codec = &FLAG_FACT_CODEC

/* clang-format off */
#define WORD_FACT_KEYS \
    {"unit.has", WORD_FACT(FACT_UNIT_HAS), .help = N_("The unit has this trait or tag")}, \
    {"enemy.has", WORD_FACT(FACT_ENEMY_HAS), .help = N_("Its enemy has this trait or tag")}, \
    {"enemy.lacks", WORD_FACT(FACT_ENEMY_LACKS), .help = N_("Its enemy has no such trait or tag")}

#define EFFECT_KEY(type, field) type, offsetof(Effect, field), .sparse = true

/* The keys of an effect, in one ruleset's words. */
#define EFFECT_KEYS(check_names, stat_names, built_in_names, facts) \
    {"check", EFFECT_KEY(KEY_SET, checks), .choices = (check_names), .help = N_("The checks that it alters")}, \
    {"stat", EFFECT_KEY(KEY_SET, stats), .choices = (stat_names), .help = N_("The stats that it changes")}, \
    {"grants", EFFECT_KEY(KEY_SET, grants), .choices = (built_in_names), .help = N_("Built-in traits that it gives")}, \
    {"note", KEY_TEXT, offsetof(Effect, note), .size = REMINDER_SIZE, .help = N_("A reminder to the umpire")}, \
    {"modify", EFFECT_KEY(KEY_INTEGER, modify), .min = -20, .max = 20, \
     .help = N_("Positive favours whoever rolls the check or has the stat")}, \
    {"reroll", EFFECT_KEY(KEY_CODED, reroll), .codec = &REROLL_CODEC, .help = N_("Failures are rolled once more")}, \
    {"waive", EFFECT_KEY(KEY_FLAG, waive), .help = N_("The check is passed with no roll")}, \
    {"forbid", EFFECT_KEY(KEY_FLAG, forbid), .help = N_("The check is failed with no roll")}, \
    {"sixes_skip", EFFECT_KEY(KEY_FLAG, sixes_skip), \
     .help = N_("A six to hit needs no roll to wound; a six to wound allows no armour save")}, \
    {"raise_to", EFFECT_KEY(KEY_INTEGER, raise_to), .min = 1, .max = 20, \
     .help = N_("The stat becomes this, unless it is better already")}, \
    {"rolled_by", EFFECT_KEY(KEY_CHOICE, roller), .choices = ROLLER_NAMES, \
     .help = N_("Whose check it alters: the bearer's, or its enemy's against it")}, \
    {"when", KEY_RECORD, offsetof(Effect, when), .keys = (facts), .given_at = GIVEN_AT(Effect, conditional), \
     .lists_keys = true, .help = N_("Facts that must all hold, as the bearer sees them")}, \
    {"radius", EFFECT_KEY(KEY_DECIMAL, radius), .max = WHOLE(1000), .help = N_("It reaches other units so near")}, \
    {"affects", EFFECT_KEY(KEY_CHOICE, audience), .choices = AUDIENCE_NAMES, \
     .help = N_("Whom the radius reaches: the bearer and its friends, or its enemies")}
/* clang-format on */

/* For the `verify` of a ruleset's effect key: the effect does one thing, and its topic offers that and its facts. */
bool effect_verify(const TraitLanguage *language, const Node *node, const Effect *effect, Fault *fault);

typedef struct DataTrait {
    char name[WORD_SIZE];
    int32_t count;
    Effect effects[MAX_EFFECTS];
} DataTrait;

/* Only the first `count` traits are initialised, so that an empty list costs nothing to copy. */
typedef struct TraitList {
    int32_t count;
    DataTrait traits[MAX_LISTED_TRAITS];
} TraitList;

/* The library's traits are numbered from 0, and the user's own from MAX_LISTED_TRAITS. */
typedef struct TraitBook {
    const TraitLanguage *language;
    const TraitList *library;
    TraitList own;
} TraitBook;

/* clang-format off */
/* The two keys of each entry in a TraitList. */
#define TRAIT_ENTRY_KEYS(effect_key, verify_trait) \
    {"name", KEY_WORD, offsetof(DataTrait, name), .size = WORD_SIZE}, \
    {"effects", KEY_LIST, offsetof(DataTrait, effects), .min = 1, .max = MAX_EFFECTS, .keys = (effect_key), \
     .size = sizeof(Effect), .count_at = offsetof(DataTrait, count), .verify = (verify_trait)}

/* The key for the TraitList at `start` in a record. */
#define TRAITS_KEY(start, entry_keys) \
    {"traits", KEY_MAP, (start) + offsetof(TraitList, traits), .max = MAX_LISTED_TRAITS, .keys = (entry_keys), \
     .size = sizeof(DataTrait), .count_at = (start) + offsetof(TraitList, count), .merges = true, .sparse = true, \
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
/* Fills in the names' sets, and returns the first name that the book lacks, or NULL. */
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
