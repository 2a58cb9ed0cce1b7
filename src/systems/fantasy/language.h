/* X2, X3: the checks, stats and facts that fantasy offers to traits. */
#pragma once

#include "engine/extras/book.h"

typedef enum FantasyCheck {
    ON_HIT,
    ON_SHOOT,
    ON_WOUND,
    ON_SAVE,
    ON_WARD,
    ON_MORALE,
    ON_BREAK,
    ON_FEAR,
    ON_TERROR,
    ON_PANIC,
    ON_RALLY,
    ON_MONSTER,
    ON_STUPIDITY,
    ON_FLIGHT,
    ON_PURSUIT,
    ON_SEARCH,
    ON_CAST,
    ON_MISFIRE,
    ON_TERRAIN,
} FantasyCheck;

typedef enum Stat {
    STAT_MOVE,
    STAT_MELEE,
    STAT_SHOOTING,
    STAT_STRENGTH,
    STAT_TOUGHNESS,
    STAT_INITIATIVE,
    STAT_ATTACKS,
    STAT_MORALE,
    STAT_SAVE,
    STAT_WARD,
    STAT_FRONT,
    STAT_ORDER,
    STAT_IMPACT,
} Stat;

enum {
    FACT_UNIT_KIND = FIRST_OWN_FACT,
    FACT_ENEMY_KIND,
    FACT_ENEMY_ARMOUR,
    FACT_ATTACK,
    FACT_CHARGING,
    FACT_CHARGED,
    FACT_FIRST_ROUND,
    FACT_LONG_RANGE,
    FACT_MOVED,
    FACT_COVER,
};

extern const TraitLanguage FANTASY_LANGUAGE;
extern const Key FANTASY_TRAIT_KEYS[];
