/* Morale: what heartens and shakes a unit, its tests, how orders reach it, and its record (M10 to M32). */
#pragma once

#include "systems/medieval/rules.h"

/* The one test that all of a medieval unit's morale comes down to (M10, M13, M14). */

/* In the order of their notes. */
typedef enum Support {
    SUPPORT_FLANK_HEAVIER,
    SUPPORT_FLANK_MASSES,
    SUPPORT_FLANK_KNIGHTS,
    SUPPORT_ADVANCE,
    SUPPORT_WON_FIGHT,
    SUPPORT_CAMP,
    SUPPORT_FIELDWORKS,
    SUPPORT_COMMANDER,
    SUPPORT_RITE,
    SUPPORT_DISMOUNTED_KNIGHTS,
    SUPPORT_COUNT,
} Support;

extern const char *const SUPPORT_NAMES[];

typedef struct Morale {
    Grade grade;
    Arm arm;
    uint32_t support; /* of Support: all that is present, whether or not it helps this unit now */
    int32_t cycle, providence;
    uint32_t built_in;                         /* of MedievalTrait */
    TraitSet held, from_friends, from_enemies; /* ActiveTraits without the pointer, so that a sheet can hold this */
} Morale;

void take_traits(Morale *morale, const Troops *unit);
Troops troops_under_test(const MedievalRules *rules, const Morale *morale);

bool is_supported(const MedievalRules *rules, const Morale *morale);

/* In the order of their notes. */
typedef enum Threat {
    THREAT_HEAVIER_ATTACK,
    THREAT_KNIGHTS_CHARGE,
    THREAT_OUTFLANKED,
    THREAT_REAR,
    THREAT_FRIENDS_DESTROYED,
    THREAT_COMMANDER_KILLED,
    THREAT_KNIGHT_KILLED,
    THREAT_OVERWHELMED,
    THREAT_COUNT,
} Threat;

extern const char *const THREAT_NAMES[];

/* A unit at the end of a cycle. */
typedef struct UnitSituation {
    Morale morale;
    Stage stage;
    uint32_t threats;                            /* of Threat */
    int32_t mustered, shot_losses, melee_losses; /* the losses within their windows */
    int32_t fled_cycles;
    bool shaken, remnant, surrounded, safe;

    /* For active defence (M19). */
    int32_t models;
    bool shooters, knights_charge, failed_before;
} UnitSituation;

/* Those of the one test, and all that a composure test reads. */
extern const Key MORALE_FACT_KEYS[], COMPOSURE_KEYS[];

#define STAGE_KEY(offset) "stage", KEY_CHOICE, (offset), .choices = STAGE_NAMES, .help = N_("What it is doing (M3)")
#define SUPPORT_KEY(offset) "support", KEY_SET, (offset), .choices = SUPPORT_NAMES, .help = N_("What heartens it (M10)")
#define PROVIDENCE_KEY(offset) "providence", KEY_INTEGER, (offset), .min = -1, .max = 1

typedef enum Reaction {
    REACTION_UNTESTED,
    REACTION_OBEYS,
    REACTION_HALTS,
    REACTION_RETREATS,
    REACTION_FLEES,
    REACTION_RALLIES,
    REACTION_LEAVES_FIELD,
    REACTION_FIGHTS_ON,
    REACTION_SURRENDERS,
} Reaction;

/* M11: the fewest losses that are critical. */
int32_t least_critical_losses(const MedievalRules *rules, Grade grade, int32_t mustered);
bool is_remnant(const MedievalRules *rules, int32_t figures, int32_t mustered);

/* Each cause for a test, and each loss or threat that falls short of being one. */
typedef struct Causes {
    bool critical;
    int32_t count;
    Note notes[THREAT_COUNT + 5];
} Causes;

/* Empty for a unit that is surrounded or in flight, which tests on other grounds. */
Causes composure_causes(const MedievalRules *rules, const UnitSituation *situation, UnitId unit);
Check composure_test(const MedievalRules *rules, const UnitSituation *situation);
Reaction reaction_to(const MedievalRules *rules, const UnitSituation *situation, const Check *test, bool passed);

/* For a unit that has just failed its test while attacking, shooting or defending. */
Check active_defence_test(const MedievalRules *rules, const UnitSituation *situation);
/* How many figures fight on for half the cycle, after a test that was not waived. */
int32_t figures_resisting(const UnitSituation *situation, int32_t result);

/* Being carried away, and how orders arrive (M20 to M22). */

typedef enum Channel { BY_VOICE, BY_OFFICER, BY_PLAN } Channel;

/* Failing, the unit goes on with what carried it away. */
Check enthusiasm_test(const MedievalRules *rules, const Morale *morale);

/* `distance` is to the commander in chief. */
Channel order_channel(const MedievalRules *rules, Length distance, bool officer);
Note channel_note(const MedievalRules *rules, Channel channel, UnitId unit, Length distance);
bool orders_lag(Arm arm);
/* For an order that has reached the unit. Waived for all whose orders do not lag. */
Check order_test(const MedievalRules *rules, const Morale *morale);

/* What a unit's fights do for it, in this game and the next (M30 to M32). */

typedef struct ServiceRecord {
    Grade grade;
    int32_t fights_won, mustered, models;
    int32_t victorious_games; /* before this one */
} ServiceRecord;

typedef struct Promotion {
    Grade grade;
    bool victorious_game; /* this game adds to the count */
    Note reason;
} Promotion;

Decimal victory_bonus(const MedievalRules *rules, int32_t fights_won);
Promotion promotion_of(const MedievalRules *rules, const ServiceRecord *record, UnitId unit);
