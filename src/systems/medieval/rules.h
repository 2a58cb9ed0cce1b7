/* The numbers and switches of its rulebook.yaml. */
#pragma once

#include "systems/medieval/notes.h"
#include "systems/medieval/traits.h"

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
    int32_t shooting_window, melee_window, recovery_cycles, remnant_percent, flight_cycles, active_defence;
    Decimal demoralised_penalty, bonus_per_win;
    int32_t victorious_wins, promotion_percent, guard_games;

    Length threat_range, safe_range, sight;
    Length foot_move, heavy_foot_move, horse_move, knights_move;
    int32_t charge_percent, rough_percent, difficult_percent, free_turn;
    Decimal weights[WEIGHT_KNIGHTS + 1];
    Decimal charge_bonus, flank_bonus, rear_bonus, fieldworks_bonus, mounted_at_fieldworks;
    int32_t front, front_percent, figures_per_kill, greatest_margin, greatest_loss_percent;
    int32_t figures_per_die, kill_light, kill_others, shooting_arc;
    int32_t cut_down, ride_down, collapse_percent;
    bool rout_dismays;

    TraitBook traits; /* large, and last: see rulebook_defaults() */
} MedievalRules;

extern const Rulebook medieval_rulebook;
