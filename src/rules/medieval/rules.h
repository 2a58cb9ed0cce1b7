/* The numbers and switches of rules/medieval.yaml. */
#pragma once

#include "rules/medieval/notes.h"
#include "rules/medieval/profile.h"

typedef struct GradeRules {
    int32_t test;
    int32_t losses, out_of; /* the critical share */
} GradeRules;

typedef struct MedievalRules {
    GradeRules grades[GRADE_COUNT];
    int32_t easiest_test, hardest_test, support_bonus, rite_cycles;
    Length support_range, voice_range;
    Decimal greater_mass, heavier_attack_odds, overwhelming_odds;
    int32_t shooting_window, melee_window, recovery_cycles, flight_cycles, active_defence;
    Decimal demoralised_penalty, bonus_per_win;
    int32_t victorious_wins, promotion_percent, guard_games;
} MedievalRules;

extern const Rulebook medieval_rulebook;
