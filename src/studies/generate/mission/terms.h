/* What sets one mission apart from another, as data. */
#pragma once

#include "studies/generate/mission.h"

/* What a side is in its mission. */
typedef enum Cast { CAST_ATTACKER, CAST_DEFENDER, CAST_COUNT } Cast;

typedef struct CastTerms {
    int32_t strength;   /* in a hundred of the points: about what makes the mission even */
    Intent intent;      /* INTENT_NONE leaves its plan to its player */
    const char *orders; /* open its briefing */
} CastTerms;

typedef struct MissionTerms {
    const char *name, *title, *summary;
    const char *words;        /* that people also call it by, parted by commas */
    const char *battle_title; /* for landscape_title() */
    const char *situation;    /* opens the common briefing; it takes the defender's name and then the attacker's */
    uint32_t needs;
    int32_t length; /* in a hundred of the ruleset's usual turns */
    int32_t stakes; /* what its objectives are worth at no tilt, in a hundred of the larger army */
    Cast first;     /* to move; CAST_COUNT leaves it to a die */
    CastTerms casts[CAST_COUNT];
} MissionTerms;

/* Its texts are in English. */
const MissionTerms *mission_terms(Mission mission);
