/* What a file may say: a unit as its army list describes it, its plan, its traits, and the numbers of rulebook.yaml. */
#pragma once

#include "engine/battle/price.h"
#include "engine/extras/traits.h"
#include "systems/medieval/notes.h"

enum { MAX_FIGURES = 10000, USUAL_FIGURES = 20, MAX_VOLLEYS = 1000 };

typedef enum Grade { MILITIA, RECRUIT, REGULAR, MERCENARY, VETERAN, GUARD, GRADE_COUNT } Grade;
typedef enum Arm { ARM_FOOT, ARM_HORSE, ARM_KNIGHTS } Arm;
typedef enum Weight { WEIGHT_LIGHT, WEIGHT_MEDIUM, WEIGHT_HEAVY, WEIGHT_KNIGHTS } Weight;
typedef enum Stage { STAGE_ADVANCING, STAGE_STANDING, STAGE_RETREATING, STAGE_FLEEING } Stage;
typedef enum MedievalTrait { MEDIEVAL_GENERAL, MEDIEVAL_LANCE } MedievalTrait;
typedef enum MissileKind { MISSILE_BOW, MISSILE_THROWN, MISSILE_OTHER, MISSILE_KINDS } MissileKind;

typedef struct Missile {
    MissileKind kind;
    Length range;
    int32_t volleys; /* 0 for the usual supply of its kind */
} Missile;

typedef struct MedievalProfile {
    Grade grade;
    Arm arm;
    Weight weight; /* as written; see weight_of() */
    int32_t models, mustered, victorious_games;
    uint32_t traits; /* of MedievalTrait */
    TraitNames named_traits;
    Missile weapon;
    bool armed, officer, dismounted_knights;
} MedievalProfile;

extern const char *const GRADE_NAMES[];
extern const char *const ARM_NAMES[];
extern const char *const STAGE_NAMES[];
extern const char *const MISSILE_NAMES[];
extern const char *const TROOP_WEIGHT_NAMES[]; /* with knights, as weight_of() gives it */
extern const Key MEDIEVAL_PROFILE_KEYS[];

#define GRADE_KEY(offset) \
    "grade", KEY_CHOICE, (offset), .choices = GRADE_NAMES, .initial = REGULAR, .help = N_("Its quality (M1)")

/* Fills the defaults that depend on other keys. */
void medieval_profile_complete(MedievalProfile *profile);
/* M2: knights are heavier than all. */
Weight weight_of(const MedievalProfile *profile);

typedef enum MedievalCheck {
    AT_MORALE,
    AT_COMPOSURE,
    AT_RALLY,
    AT_SURROUNDED,
    AT_ENTHUSIASM,
    AT_ACTIVE_DEFENCE,
    AT_MELEE,
    AT_SHOOT,
    AT_DUEL,
    AT_PURSUIT,
} MedievalCheck;

typedef enum MedievalStat { MEDIEVAL_MOVE, MEDIEVAL_FRONT } MedievalStat;

/* A unit as the fighting rules and its traits see it. With no traits, `active` is zero. */
typedef struct Troops {
    Grade grade;
    Arm arm;
    Weight weight;     /* as weight_of() gives it */
    uint32_t built_in; /* of MedievalTrait */
    ActiveTraits active;
    bool charging, first_round, fieldworks, supported;
} Troops;

/* Looks up the traits that a profile names, and adds what they grant. Returns a name that the book lacks, or NULL. */
const char *medieval_profile_resolve(const TraitBook *book, MedievalProfile *profile);
Troops troops_from(const MedievalProfile *profile, ActiveTraits active);
/* `checks` has a BIT for each MedievalCheck. `enemy` may be NULL. */
void troops_alter(Check *check, uint32_t checks, const Troops *unit, const Troops *enemy);
int32_t troops_stat(MedievalStat stat, int32_t value, const Troops *unit, const Troops *enemy, Check *reasons);

typedef struct GradeRules {
    int32_t test;
    int32_t losses, out_of; /* the critical share */
    Decimal melee;
} GradeRules;

typedef struct MedievalRules {
    GradeRules grades[GRADE_COUNT];
    int32_t easiest_test, hardest_test, support_bonus, rite_cycles;
    Length support_range, voice_range;
    Decimal greater_mass, heavier_attack_odds, overwhelming_odds;
    int32_t shooting_window, melee_window, recovery_cycles, remnant_percent, remnant_penalty, flight_cycles,
        active_defence;
    Decimal demoralised_penalty, bonus_per_win;
    int32_t victorious_wins, promotion_percent, guard_games;

    Length threat_range, feint_range, safe_range, sight;
    Length foot_move, heavy_foot_move, horse_move, knights_move;
    int32_t charge_percent, rough_percent, difficult_percent, free_turn;
    Decimal weights[WEIGHT_KNIGHTS + 1];
    Decimal charge_bonus, flank_bonus, rear_bonus, fieldworks_bonus, mounted_at_fieldworks, uphill_bonus, wall_bonus;
    int32_t front, front_percent, figures_per_kill, greatest_margin, greatest_loss_percent;
    int32_t figures_per_die, kill_light, kill_others, shooting_arc;
    int32_t heavy_armour, knights_armour, piercing, volleys[MISSILE_KINDS];
    int32_t cut_down, ride_down, collapse_percent, company_collapse_percent;
    bool rout_dismays;
    PriceWeights prices;

    TraitBook traits; /* large, and last: see rulebook_defaults() */
} MedievalRules;

extern const Rulebook medieval_rulebook;
extern const Key MEDIEVAL_PRICE_TERMS[];
