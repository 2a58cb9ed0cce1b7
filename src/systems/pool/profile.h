/* A detachment, and the circumstances in which it meets one clash. */
#pragma once

#include "engine/base/keys.h"
#include "engine/base/note.h"

enum { MAX_POOL_DICE = 1000000, MAX_ADVANTAGES = 16, MAX_WEAR = 3, LOWEST_RATING = 1, HIGHEST_RATING = 9 };

typedef enum Nature { MORTAL, EXALT, CELESTIAL } Nature;

typedef struct Advantage {
    char category[WORD_SIZE];
    int32_t level;
} Advantage;

/* P10: these belong to the situation, so each clash may set them. */
typedef struct PoolCircumstances {
    int32_t position, under_fire, charms;
} PoolCircumstances;

enum { MAX_NAMED_HEROES = 8 };

typedef struct HeroNames {
    char names[MAX_NAMED_HEROES][NAME_SIZE];
    int32_t count;
} HeroNames;

extern const Key HERO_NAME_KEY;
/* The rest of a key for a HeroNames. */
#define HERO_NAMES_AT(type, field) \
    KEY_LIST, offsetof(type, field), .max = MAX_NAMED_HEROES, .keys = &HERO_NAME_KEY, .size = NAME_SIZE, \
                                     .count_at = offsetof(type, field) + offsetof(HeroNames, count), .sparse = true

typedef struct Detachment {
    char category[WORD_SIZE];
    int32_t units, heroes, value;
    HeroNames named;
    int32_t command, war, wits; /* `command` and `war` are 0 unless given */
    Nature nature;
    bool ignores_span;
    int32_t attack, defence, wear;
    Advantage advantages[MAX_ADVANTAGES];
    int32_t advantage_count;
    PoolCircumstances circumstances;
} Detachment;

typedef struct PoolSheet {
    Detachment detachment;
    HeroNames fallen; /* P10: their fate is the game master's */
} PoolSheet;

extern const Key CIRCUMSTANCE_KEYS[];
extern const Key DETACHMENT_KEYS[];

/* What keeps it from fighting, or NOTHING_TO_NOTE. */
Note detachment_refusal(const Detachment *detachment, UnitId unit);
/* Names alone are enough to count them. */
int32_t detachment_heroes(const Detachment *detachment);
int32_t detachment_blocks(const Detachment *detachment);
const char *detachment_category(const Detachment *detachment);
int32_t advantage_against(const Detachment *detachment, const Detachment *enemy);
void lose_blocks(PoolSheet *sheet, int32_t blocks);
void move_hero_name(HeroNames *from, int32_t index, HeroNames *to);
