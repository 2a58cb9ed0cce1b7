#include "systems/fantasy/melee.h"

#include "systems/fantasy/data_traits.h"
#include "systems/fantasy/psychology.h"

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

bool blunder_strikes_last(const Fighter *enemy, Approach approach, bool enemy_ran)
{
    return why_helpless(enemy, (Stance){.first_round = true, .caught_running = enemy_ran, .struck_from = approach}) ==
           NO_NOTE;
}

/* F31, F63 */
int32_t strike_priority(const Fighter *unit, Stance stance)
{
    enum { FIRST = 10000, LAST = -10000, EACH_ORDER = 4 * FIRST };
    int32_t order = EACH_ORDER * stat_of(STAT_ORDER, 0, unit, NULL);
    if (stance.first_round && stance.blundered)
        return order + LAST;
    return order + (stance.first_round && stance.charged ? FIRST : initiative_of(unit));
}

/* F25, F26 */
Amount attacks_amount(const Fighter *unit)
{
    Amount attacks = {stat_of(STAT_ATTACKS, unit->profile->attacks, unit, NULL), unit->profile->attack_dice};
    return amount_times(attacks, is_berserk(unit) ? 2 : 1);
}

/* Without those that are left to the dice. */
static int32_t attacks_each(const Fighter *unit)
{
    return attacks_amount(unit).fixed;
}

/* F8 */
int32_t models_at_character(const FantasyRules *rules, const Fighter *attacker, int32_t fighting)
{
    return lesser(has_trait(attacker, CHARACTER) ? fighting : fighting / 2, rules->character_attackers);
}

/* F20, F24, F30 */
Check melee_hit_roll(const Fighter *unit, const Fighter *enemy, Stance stance, int32_t models)
{
    int32_t skill = stat_of(STAT_MELEE, unit->profile->melee, unit, enemy);
    int32_t enemy_skill = stat_of(STAT_MELEE, enemy->profile->melee, enemy, unit);
    int32_t needed = skill > enemy_skill ? 3 : enemy_skill > 2 * skill ? 5 : 4;
    Check check = check_at_least(F30_TO_HIT, D6S(models * attacks_each(unit)), stance.frightened ? 6 : needed,
                                 stance.frightened ? F20_SIXES_ONLY : F30_SKILL);
    check_detail(&check, skill, enemy_skill);
    check_limit(&check, stance.frightened ? 6 : BEST_ROLL, 6);
    cite_stat(&check, STAT_MELEE, unit->profile->melee, unit, enemy);
    cite_stat(&check, STAT_ATTACKS, unit->profile->attacks, unit, NULL);
    if (is_berserk(unit))
        check_remark(&check, has_trait(unit, MADNESS) ? F25_ATTACKS_DOUBLED : F26_ATTACKS_DOUBLED);
    if (stance.first_round && hates(unit, enemy))
        check.reroll = F24_REROLL;
    alter(&check, BIT(ON_HIT), unit, enemy);
    return check;
}

/* F30. A modifier moves the roll that the table gives, and cannot make possible what the table does not. */
static Check wound_roll(const Fighter *attacker, int32_t strength, const Fighter *target, int32_t hits)
{
    enum { LAST_ON_A_SIX = 3 };
    int32_t toughness = stat_of(STAT_TOUGHNESS, target->profile->toughness, target, attacker);
    int32_t lead = toughness - strength;
    Check check = check_at_least(F30_TO_WOUND, D6S(hits), 4 + lead, F30_STRENGTH);
    check_detail(&check, strength, toughness);
    cite_stat(&check, STAT_TOUGHNESS, target->profile->toughness, target, attacker);
    check_limit(&check, lead > LAST_ON_A_SIX ? 7 : BEST_ROLL, lead > LAST_ON_A_SIX ? 7 : 6);
    if (bears_traits(attacker) || bears_traits(target)) {
        check.base = check_target(&check);
        alter(&check, BIT(ON_WOUND), attacker, target);
    }
    return check;
}

static Check saving_roll(Harm stage, const Fighter *attacker, int32_t strength, const Fighter *target, int32_t wounds)
{
    enum { NO_SAVE = 7 };
    bool armour = stage == HARM_SAVE;
    Stat stat = armour ? STAT_SAVE : STAT_WARD;
    int32_t own = armour ? target->profile->save : target->profile->ward;
    own = own ? own : NO_SAVE;
    int32_t save = stat_of(stat, own, target, attacker);
    Check check = check_at_least(armour ? F30_ARMOUR_SAVE : F30_WARD_SAVE, D6S(save < NO_SAVE ? wounds : 0), save,
                                 armour ? F30_SAVE : F30_WARD);
    check_limit(&check, BEST_ROLL, check.highest);
    cite_stat(&check, stat, own, target, attacker);
    if (armour && strength > PLAIN_STRENGTH)
        check_add_term(&check, (Term){F30_PIERCED, PLAIN_STRENGTH - strength, {strength}});
    if (save < NO_SAVE)
        alter(&check, BIT(armour ? ON_SAVE : ON_WARD), target, attacker);
    return check;
}

Check harm_roll_by(Harm stage, const Fighter *attacker, int32_t strength, const Fighter *target, int32_t hits)
{
    return stage == HARM_WOUND ? wound_roll(attacker, strength, target, hits)
                               : saving_roll(stage, attacker, strength, target, hits);
}

double harm_chance(int32_t strength, const Fighter *target)
{
    double chance = 1;
    for (Harm stage = HARM_WOUND; stage < HARM_DONE; stage++) {
        int32_t own = stage == HARM_SAVE ? target->profile->save : target->profile->ward;
        if (stage != HARM_WOUND && !own && !bears_traits(target))
            continue;
        Check check = harm_roll_by(stage, NULL, strength, target, 1);
        chance *= stage == HARM_WOUND ? check_chance(&check) : 1 - check_chance(&check);
    }
    return chance;
}

/* F33 */
NoteId why_no_breakthrough(Stance stance, bool has_broken_through)
{
    if (!stance.first_round || !stance.charged)
        return F33_NOT_ON_THE_CHARGE;
    return has_broken_through ? F33_ONCE_A_TURN : NO_NOTE;
}

Check breakthrough_roll(const FantasyRules *rules)
{
    return check_total(F33_BREAKTHROUGH_ROLL, D6S(rules->breakthrough_dice));
}
