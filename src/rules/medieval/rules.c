#include "rules/medieval/rules.h"

static const Key GRADE_KEYS[] = {
    {"test", KEY_INTEGER, offsetof(GradeRules, test), .min = 1, .max = 10, .help = N_("What it needs on a D6")},
    {"losses", KEY_INTEGER, offsetof(GradeRules, losses), .min = 1, .max = 100,
     .help = N_("The top of the fraction at which losses are critical")},
    {"out_of", KEY_INTEGER, offsetof(GradeRules, out_of), .min = 1, .max = 100,
     .help = N_("The bottom of that fraction")},
    {0},
};

#define GRADE(grade) KEY_RECORD, (grade) * sizeof(GradeRules), .keys = GRADE_KEYS, .help = N_("One grade")

static const Key GRADES_KEYS[] = {
    {"militia", GRADE(MILITIA)},
    {"recruit", GRADE(RECRUIT)},
    {"regular", GRADE(REGULAR)},
    {"mercenary", GRADE(MERCENARY)},
    {"veteran", GRADE(VETERAN)},
    {"guard", GRADE(GUARD)},
    {0},
};

#define NUMBER(field, least, most) KEY_INTEGER, offsetof(MedievalRules, field), .min = (least), .max = (most)
#define DECIMAL(field, most) KEY_DECIMAL, offsetof(MedievalRules, field), .max = WHOLE(most)

static const Key KEYS[] = {
    {"grades", KEY_RECORD, offsetof(MedievalRules, grades), .keys = GRADES_KEYS,
     .help = N_("Each grade's test, and the share of losses that is critical (M11, M13)")},
    {"support_range", DECIMAL(support_range, 3000),
     .help = N_("Centimetres within which friends or a camp support (M10)")},
    {"greater_mass", DECIMAL(greater_mass, 100),
     .help = N_("Friends are a greater mass above this many times its figures (M10)")},
    {"rite_cycles", NUMBER(rite_cycles, 0, 1000), .help = N_("The last cycle in which a rite supports (M10)")},
    {"shooting_window", NUMBER(shooting_window, 1, 8), .help = N_("Cycles over which losses to shooting add up (M11)")},
    {"melee_window", NUMBER(melee_window, 1, 8), .help = N_("Cycles over which losses in melee add up (M11)")},
    {"heavier_attack_odds", DECIMAL(heavier_attack_odds, 100),
     .help = N_("A heavier enemy is critical above this many times its figures (M12)")},
    {"overwhelming_odds", DECIMAL(overwhelming_odds, 100), .help = N_("The odds in figures that overwhelm (M12)")},
    {"support_bonus", NUMBER(support_bonus, 0, 5), .help = N_("How much easier support makes a test (M13)")},
    {"easiest_test", NUMBER(easiest_test, 1, 6), .help = N_("No test needs less than this (M13)")},
    {"hardest_test", NUMBER(hardest_test, 1, 7), .help = N_("No test needs more than this (M13)")},
    {"recovery_cycles", NUMBER(recovery_cycles, 1, 100),
     .help = N_("Cycles after which a supported unit ends its retreat (M16)")},
    {"flight_cycles", NUMBER(flight_cycles, 1, 100),
     .help = N_("Cycles of flight that take a unit off the field (M17)")},
    {"active_defence", NUMBER(active_defence, 1, 6), .help = N_("What active defence needs on a D6 (M19)")},
    {"voice_range", DECIMAL(voice_range, 3000), .help = N_("Centimetres that the commander's voice carries (M21)")},
    {"demoralised_penalty", DECIMAL(demoralised_penalty, 10),
     .help = N_("What a demoralised unit loses in melee (M30)")},
    {"victorious_wins", NUMBER(victorious_wins, 1, 100), .help = N_("Fights won that make a unit victorious (M31)")},
    {"bonus_per_win", DECIMAL(bonus_per_win, 10), .help = N_("A victorious unit's melee bonus for each win (M31)")},
    {"promotion_percent", NUMBER(promotion_percent, 0, 100),
     .help = N_("The share of its figures that it must keep to rise (M32)")},
    {"guard_games", NUMBER(guard_games, 1, 100), .help = N_("Victorious games that make a veteran guard (M32)")},
    {0},
};

const Rulebook medieval_rulebook = {"medieval", KEYS, sizeof(MedievalRules)};
