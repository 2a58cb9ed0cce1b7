/* A detachment, and the circumstances in which it meets one clash. */
#pragma once

#include "base/keys.h"
#include "base/note.h"

enum { MAX_POOL_DICE = 1000000, MAX_ADVANTAGES = 16, MAX_WEAR = 3, LOWEST_RATING = 1, HIGHEST_RATING = 9 };

typedef enum Nature { MORTAL, EXALT, CELESTIAL } Nature;

typedef struct Advantage {
    char category[WORD_SIZE];
    int32_t level;
} Advantage;

/* P10: these belong to the situation, so each clash may set them. */
typedef struct Circumstances {
    int32_t position, under_fire, charms;
} Circumstances;

typedef struct Detachment {
    char category[WORD_SIZE];
    int32_t units, heroes, value;
    int32_t command, war, wits; /* `command` and `war` are 0 unless given */
    Nature nature;
    bool ignores_span;
    int32_t attack, defence, wear;
    Advantage advantages[MAX_ADVANTAGES];
    int32_t advantage_count;
    Circumstances circumstances;
} Detachment;

extern const Key CIRCUMSTANCE_KEYS[];
extern const Key DETACHMENT_KEYS[];

/* What keeps it from fighting, or NOTHING_TO_NOTE. */
Note detachment_refusal(const Detachment *detachment, UnitId unit);
int32_t detachment_blocks(const Detachment *detachment);
int32_t advantage_against(const Detachment *detachment, const Detachment *enemy);
/* P6: heroes fall last. */
void detachment_lose(Detachment *detachment, int32_t blocks);
