#include "systems/fantasy/psychology.h"

#include "systems/fantasy/data_traits.h"
#include "systems/fantasy/morale.h"

#include <string.h>

/* F22 */
static NoteId immunity(const Fighter *unit)
{
    return has_trait(unit, UNSHAKEABLE) ? F22_UNSHAKEABLE : has_trait(unit, IMMUNE) ? F22_IMMUNE : NO_NOTE;
}

/* F4, F7, F22, F25 */
NoteId steadfastness(const Fighter *unit)
{
    if (immunity(unit) != NO_NOTE)
        return immunity(unit);
    if (has_trait(unit, STUBBORN))
        return F22_STUBBORN;
    if (unit->traits & COMMANDER_TRAITS)
        return F7_COMMANDER;
    return has_trait(unit, BODYGUARD) ? F4_BODYGUARD : has_trait(unit, MADNESS) ? F25_MADNESS : NO_NOTE;
}

/* F24 */
bool hates(const Fighter *unit, const Fighter *enemy)
{
    const Tags *hated = &unit->profile->hates;
    const Tags *tags = &enemy->profile->tags;
    for (int32_t one = 0; one < hated->count; one++)
        for (int32_t other = 0; other < tags->count; other++)
            if (strcmp(hated->words[one], tags->words[other]) == 0)
                return true;
    return has_trait(unit, HATRED);
}

/* F21, F22, F24, F26, F27 */
static NoteId fearlessness(const Fighter *unit, const Fighter *enemy)
{
    NoteId steadfast = steadfastness(unit);
    if (steadfast != NO_NOTE)
        return steadfast;
    if (has_trait(unit, TERROR))
        return F21_FEARS_NOTHING;
    if (has_trait(unit, FRENZY))
        return F26_FRENZY;
    if (has_trait(unit, COLD_BLOODED))
        return F27_COLD_BLOODED;
    return hates(unit, enemy) ? F24_HATRED : NO_NOTE;
}

/* F20, F21, F23 */
static NoteId fear_exemption(const Fighter *unit, const Fighter *enemy, Moment moment)
{
    if (!is_frightening(enemy))
        return F20_NOT_FEARSOME;
    NoteId fearless = fearlessness(unit, enemy);
    if (fearless != NO_NOTE)
        return fearless;

    bool hardened = has_trait(unit, FEAR) || has_trait(unit, STUPID);
    if (has_trait(enemy, TERROR))
        return hardened && moment != MOMENT_MELEE_START ? F21_ONLY_FEAR : NO_NOTE;
    if (hardened)
        return has_trait(unit, FEAR) ? F20_FEARSOME_TOO : F23_FEARS_ONLY_TERROR;
    return moment == MOMENT_MELEE_START ? NO_NOTE : F20_ONLY_AT_START;
}

Check fear_test(const FantasyRules *rules, const Fighter *unit, const Fighter *enemy, Moment moment)
{
    NoteId subject = !has_trait(enemy, TERROR)   ? F20_FEAR_TEST
                     : moment == MOMENT_SHOOTING ? F21_TERROR_BEFORE_VOLLEY
                                                 : F21_TERROR_TEST;
    NoteId exemption = fear_exemption(unit, enemy, moment);
    return exemption != NO_NOTE ? check_waived(subject, exemption) : morale_test_against(rules, unit, enemy, subject);
}

/* F21 */
bool flees_from_fright(const FantasyRules *rules, Moment moment)
{
    return moment == MOMENT_NEARBY && rules->terror_failure == TERROR_FLEE;
}

/* F23 */
Check stupidity_roll(const Fighter *unit)
{
    NoteId exemption = has_trait(unit, STUPID) ? immunity(unit) : F23_NOT_STUPID;
    if (exemption != NO_NOTE)
        return check_waived(F23_STUPIDITY_TEST, exemption);
    Check check = check_total(F23_STUPIDITY_TEST, ONE_D6);
    alter(&check, BIT(ON_STUPIDITY), unit, NULL);
    return check;
}

Whim stupid_whim(int32_t roll)
{
    return roll <= 1 ? WHIM_IDLE : roll == 2 ? WHIM_STUMBLES : WHIM_ACTS;
}

/* F28 */
Check monster_test(const FantasyRules *rules, const Fighter *unit)
{
    NoteId exemption = unit->profile->kind != KIND_MONSTER ? F28_NOT_A_MONSTER
                       : has_trait(unit, RIDDEN)           ? F28_RIDDEN
                                                           : immunity(unit);
    return exemption != NO_NOTE ? check_waived(F28_MONSTER_TEST, exemption)
                                : morale_test(rules, unit, F28_MONSTER_TEST);
}

Check monster_whim_roll(void)
{
    return check_total(F28_WHIM, ONE_D6);
}

Whim monster_whim(int32_t roll)
{
    return roll <= 1 ? WHIM_LEAVES : roll >= 6 ? WHIM_ATTACKS : WHIM_IDLE;
}
