#include "rules/fantasy/melee.h"

#include "rules/fantasy/psychology.h"

enum { BEST_ROLL = 2, PLAIN_STRENGTH = 3 };

/* F32 */
NoteId why_helpless(const Fighter *unit, Stance stance)
{
    if (!stance.first_round)
        return NO_NOTE;
    if (approach_on(unit, stance.struck_from) == FROM_REAR)
        return F32_TAKEN_IN_REAR;
    return stance.caught_running ? F32_CAUGHT_RUNNING : NO_NOTE;
}

/* F31, F63 */
int32_t strike_priority(const Fighter *unit, Stance stance)
{
    enum { FIRST = 1000, LAST = -1000 };
    if (stance.first_round && stance.blundered)
        return LAST;
    return stance.first_round && stance.charged ? FIRST : unit->profile->initiative;
}

/* F25, F26 */
int32_t attacks_each(const Fighter *unit)
{
    return unit->profile->attacks * (is_berserk(unit) ? 2 : 1);
}

/* F8 */
int32_t models_at_character(const FantasyRules *rules, const Fighter *attacker, int32_t fighting)
{
    return lesser(has_trait(attacker, CHARACTER) ? fighting : fighting / 2, rules->character_attackers);
}

/* F20, F24, F30 */
Check melee_hit_roll(const Fighter *unit, const Fighter *enemy, Stance stance, int32_t models)
{
    int32_t skill = unit->profile->melee;
    int32_t enemy_skill = enemy->profile->melee;
    int32_t needed = skill > enemy_skill ? 3 : enemy_skill > 2 * skill ? 5 : 4;
    Check check = check_at_least(F30_TO_HIT, D6S(models * attacks_each(unit)), stance.frightened ? 6 : needed,
                                 stance.frightened ? F20_SIXES_ONLY : F30_SKILL);
    check_detail(&check, skill, enemy_skill);
    check_limit(&check, stance.frightened ? 6 : BEST_ROLL, 6);
    if (is_berserk(unit))
        check_remark(&check, has_trait(unit, MADNESS) ? F25_ATTACKS_DOUBLED : F26_ATTACKS_DOUBLED);
    if (stance.first_round && hates(unit, enemy))
        check.reroll = F24_REROLL;
    return check;
}

/* F30 */
static Check wound_roll(int32_t strength, const Fighter *target, int32_t hits)
{
    enum { LAST_ON_A_SIX = 3 };
    int32_t lead = target->profile->toughness - strength;
    Check check = check_at_least(F30_TO_WOUND, D6S(hits), 4 + lead, F30_STRENGTH);
    check_detail(&check, strength, target->profile->toughness);
    check_limit(&check, lead > LAST_ON_A_SIX ? 7 : BEST_ROLL, lead > LAST_ON_A_SIX ? 7 : 6);
    return check;
}

static Check saving_roll(NoteId subject, int32_t save, NoteId basis, int32_t wounds)
{
    Check check = check_at_least(subject, D6S(save ? wounds : 0), save ? save : 7, basis);
    check_limit(&check, BEST_ROLL, check.highest);
    return check;
}

static Check armour_save(int32_t strength, const Fighter *target, int32_t wounds)
{
    Check check = saving_roll(F30_ARMOUR_SAVE, target->profile->save, F30_SAVE, wounds);
    if (strength > PLAIN_STRENGTH)
        check_add_term(&check, (Term){F30_PIERCED, PLAIN_STRENGTH - strength, {strength}});
    return check;
}

Check harm_roll(Harm stage, int32_t strength, const Fighter *target, int32_t hits)
{
    if (stage == HARM_WOUND)
        return wound_roll(strength, target, hits);
    if (stage == HARM_SAVE)
        return armour_save(strength, target, hits);
    return saving_roll(F30_WARD_SAVE, target->profile->ward, F30_WARD, hits);
}

int32_t hits_after(Harm stage, int32_t hits, int32_t result)
{
    return stage == HARM_WOUND ? result : hits - result;
}

double harm_chance(int32_t strength, const Fighter *target)
{
    double chance = 1;
    for (Harm stage = HARM_WOUND; stage < HARM_DONE; stage++) {
        Check check = harm_roll(stage, strength, target, 1);
        chance *= stage == HARM_WOUND ? check_chance(&check) : 1 - check_chance(&check);
    }
    return chance;
}

/* F33 */
Check breakthrough_roll(const FantasyRules *rules)
{
    return check_total(F33_BREAKTHROUGH_ROLL, D6S(rules->breakthrough_dice));
}
