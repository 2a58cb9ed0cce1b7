#include "systems/medieval/record.h"

/* M31 */
Decimal victory_bonus(const MedievalRules *rules, int32_t fights_won)
{
    return fights_won >= rules->victorious_wins ? fights_won * rules->bonus_per_win : 0;
}

/* M30 */
Decimal record_melee_modifier(const MedievalRules *rules, int32_t fights_won, bool demoralised)
{
    return victory_bonus(rules, fights_won) - (demoralised ? rules->demoralised_penalty : 0);
}

/* M32 */
Promotion promotion_of(const MedievalRules *rules, const ServiceRecord *record, UnitId unit)
{
    static const Grade NEXT[] = {
        [MILITIA] = RECRUIT, [RECRUIT] = REGULAR, [REGULAR] = VETERAN, [MERCENARY] = VETERAN, [VETERAN] = GUARD};
    Grade grade = record->grade;
    int32_t games = record->victorious_games + 1;
    if (record->fights_won < rules->victorious_wins)
        return (Promotion){grade, false,
                           NOTE(M31_NOT_VICTORIOUS, unit, NO_UNIT, record->fights_won, rules->victorious_wins)};
    if (record->models * 100 < record->mustered * rules->promotion_percent)
        return (Promotion){grade, false, NOTE(M32_TOO_FEW_LEFT, unit, NO_UNIT, record->models, record->mustered)};
    if (grade == GUARD)
        return (Promotion){grade, true, NOTE(M32_ALREADY_GUARD, unit, NO_UNIT)};
    if (grade == VETERAN && games < rules->guard_games)
        return (Promotion){grade, true, NOTE(M32_NOT_YET_GUARD, unit, NO_UNIT, games, rules->guard_games)};
    return (Promotion){NEXT[grade], true, NOTE(M32_PROMOTED, unit, NO_UNIT, record->models, record->mustered)};
}
