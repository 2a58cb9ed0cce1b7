/* The rules of a war: what becomes of two armies between one battle and the next, under any ruleset with a field. */
#pragma once

#include "engine/base/keys.h"
#include "engine/dice/check.h"

enum {
    W2_RECOVERY = WAR_NOTES,
    W2_FALLEN,
    W2_HELD_THE_FIELD,
    W3_RETURN,
    W3_FLED,
    W3_CAPTIVES,
    W3_FINDS_HIS_WAY,
    W4_SURVIVAL,
    W4_SLAIN,
    W5_VETERANS_TRAIT,
};

typedef struct WarRules {
    int32_t winning_lead, battles;
    int32_t fallen_return, fled_return, captives_return, slain_survive, victor_bonus;
    int32_t experience_per_trait, most_traits;
    int32_t income_percent, spoils_percent, levy_percent;
    int32_t victor_edge, strength_edge, most_edge;
} WarRules;

extern const Rulebook war_rulebook;

/* W1. `lead` is the first side's victories less the second's. */
bool war_is_decided(const WarRules *rules, int32_t lead, int32_t battles_fought);

/* How a unit's models came to be absent. The slain and the straggler are units of one model. */
typedef enum Absence { ABSENT_FALLEN, ABSENT_FLED, ABSENT_CAPTIVE, ABSENT_SLAIN, ABSENT_STRAGGLER } Absence;

/* W2 to W4: how many of them come back. */
Check recovery_check(const WarRules *rules, Absence absence, int32_t models, bool side_won);

/* W5 */
int32_t experience_gained(bool came_through, bool side_won, int32_t fights_won);
bool earns_trait(const WarRules *rules, int32_t experience, int32_t traits_earned);

/* W6, in whole points. */
typedef struct Income {
    int32_t pay, spoils, levy;
} Income;

/* `worth` is that of its troops and its treasury. */
Income income_due(const WarRules *rules, int32_t establishment, int32_t worth, bool side_won);

/* W9: by how many chances in 100 the first side is to be better than even. `last_result` is 1 if it won the last
 * battle, and -1 if it lost. A strength is in percent of the establishment. */
int32_t earned_edge(const WarRules *rules, int32_t last_result, int32_t first_strength, int32_t second_strength);
