/* The numbers and switches of rulebook.yaml, and what the rules offer to traits. */
#pragma once

#include "engine/battle/price.h"
#include "engine/extras/book.h"
#include "systems/fantasy/notes.h"
#include "systems/fantasy/profile.h"

typedef enum BreakTrigger { TRIGGER_WOUNDS, TRIGGER_RESULT } BreakTrigger;
typedef enum BreakPenalty { PENALTY_RESULTS, PENALTY_WOUNDS } BreakPenalty;
typedef enum PursuitLosses { PURSUIT_MODELS, PURSUIT_WOUNDS } PursuitLosses;
typedef enum TerrorFailure { TERROR_HALT, TERROR_FLEE } TerrorFailure;
typedef enum TerrainRounding { ROUND_PENALTY, ROUND_DISTANCE } TerrainRounding;

typedef struct SizeLimits {
    int32_t fewest, most, fewest_elite, most_elite;
} SizeLimits;

typedef struct FantasyRules {
    BreakTrigger break_trigger;
    BreakPenalty break_penalty;
    PursuitLosses pursuit_losses;
    TerrorFailure terror_failure;
    TerrainRounding terrain_rounding;

    SizeLimits infantry_size, mounted_size, ogre_size, large_size;
    int32_t infantry_front, mounted_front, large_front, monster_front;
    int32_t leader_bonus, standard_bonus, musician_bonus, character_attackers;
    Length banner_range;

    int32_t morale_cap, general_fallen, ruler_fallen, character_composure, models_per_bonus, hatred_morale;
    int32_t numbers_ceiling; /* one more than `numbers_cap`, so that 0 can be none */
    int32_t flight_dice, mounted_flight_dice, panic_percent;
    Length panic_range, terror_range;

    int32_t flank_bonus, rear_bonus, bloodless_rounds, breakthrough_dice;
    Length parting_distance;
    int32_t uphill_penalty, obstacle_penalty, wall_penalty, uphill_bonus, obstacle_bonus;

    int32_t rough_heavy_percent, difficult_heavy_percent, difficult_percent, turn_step, free_turn;
    Length skirmish_penalty;

    int32_t front_arc, flank_arc, turn_penalty, long_range_penalty, soft_cover, hard_cover, large_target_bonus;
    int32_t bow_volleys;
    Length day_sight;
    TraitNames fighters_earn, shooters_earn;
    PriceWeights prices;

    TraitBook traits; /* large, and last: see rulebook_defaults() */
} FantasyRules;

extern const Rulebook fantasy_rulebook;
extern const Key FANTASY_PRICE_TERMS[];

/* X2, X3: the checks, stats and facts that fantasy offers to traits. */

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
