/* What a unit's fights do for it, in this game and the next (M30 to M32). */
#pragma once

#include "systems/medieval/rules.h"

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
Decimal record_melee_modifier(const MedievalRules *rules, int32_t fights_won, bool demoralised);
Promotion promotion_of(const MedievalRules *rules, const ServiceRecord *record, UnitId unit);
