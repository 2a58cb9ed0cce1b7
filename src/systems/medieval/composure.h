/* What shakes a medieval unit, and what it does then (M11, M12, M15 to M19). */
#pragma once

#include "systems/medieval/resolve.h"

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
typedef struct Plight {
    Resolve resolve;
    Stage stage;
    uint32_t threats;                            /* of Threat */
    int32_t mustered, shot_losses, melee_losses; /* the losses within their windows */
    int32_t fled_cycles;
    bool shaken, remnant, surrounded, safe;

    /* For active defence (M19). */
    int32_t models;
    bool shooters, knights_charge, failed_before;
} Plight;

/* Those of the one test, and all that a composure test reads. */
extern const Key RESOLVE_KEYS[], COMPOSURE_KEYS[];

#define GRADE_KEY(offset) \
    "grade", KEY_CHOICE, (offset), .choices = GRADE_NAMES, .initial = REGULAR, .help = N_("Its quality (M1)")
#define STAGE_KEY(offset) "stage", KEY_CHOICE, (offset), .choices = STAGE_NAMES, .help = N_("What it is doing (M3)")
#define SUPPORT_KEY(offset) "support", KEY_SET, (offset), .choices = SUPPORT_NAMES, .help = N_("What heartens it (M10)")
#define PROVIDENCE_KEY(offset) "providence", KEY_INTEGER, (offset), .min = -1, .max = 1

typedef enum Conduct {
    CONDUCT_UNTESTED,
    CONDUCT_OBEYS,
    CONDUCT_HALTS,
    CONDUCT_RETREATS,
    CONDUCT_FLEES,
    CONDUCT_RALLIES,
    CONDUCT_LEAVES_FIELD,
    CONDUCT_FIGHTS_ON,
    CONDUCT_SURRENDERS,
} Conduct;

/* M11: the fewest losses that are critical. */
int32_t least_critical_losses(const MedievalRules *rules, Grade grade, int32_t mustered);
bool is_heavier_attack(const MedievalRules *rules, Weight weight, int32_t figures, Weight enemy_weight,
                       int32_t enemies);
bool is_overwhelmed(const MedievalRules *rules, int32_t figures, int32_t enemies);
bool is_remnant(const MedievalRules *rules, int32_t figures, int32_t mustered);

/* Each cause for a test, and each loss or threat that falls short of being one. */
typedef struct Causes {
    bool critical;
    int32_t count;
    Note notes[THREAT_COUNT + 5];
} Causes;

/* Empty for a unit that is surrounded or in flight, which tests on other grounds. */
Causes composure_causes(const MedievalRules *rules, const Plight *plight, UnitId unit);
Check composure_test(const MedievalRules *rules, const Plight *plight);
Conduct conduct_after(const MedievalRules *rules, const Plight *plight, const Check *test, bool passed);

/* For a unit that has just failed its test while attacking, shooting or defending. */
Check active_defence_test(const MedievalRules *rules, const Plight *plight);
/* How many figures fight on for half the cycle, after a test that was not waived. */
int32_t figures_resisting(const Plight *plight, int32_t result);
