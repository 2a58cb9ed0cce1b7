#include "systems/medieval/traits.h"

enum {
    FACT_UNIT_GRADE = FIRST_OWN_FACT,
    FACT_UNIT_ARM,
    FACT_ENEMY_ARM,
    FACT_ENEMY_WEIGHT,
    FACT_SUPPORTED,
    FACT_CHARGING,
    FACT_CHARGED,
    FACT_FIRST_ROUND,
    FACT_FIELDWORKS,
};

static const char *const ENEMY_WEIGHT_NAMES[] = {"light", "medium", "heavy", "knights", NULL};

static const Key FACTS[] = {
    WORD_FACT_KEYS,
    {"unit.grade", CHOICE_FACT(FACT_UNIT_GRADE, GRADE_NAMES), .help = N_("The unit's grade")},
    {"unit.arm", CHOICE_FACT(FACT_UNIT_ARM, ARM_NAMES), .help = N_("The unit's arm")},
    {"enemy.arm", CHOICE_FACT(FACT_ENEMY_ARM, ARM_NAMES), .help = N_("Its enemy's arm")},
    {"enemy.weight", CHOICE_FACT(FACT_ENEMY_WEIGHT, ENEMY_WEIGHT_NAMES), .help = N_("Its enemy's weight")},
    {"supported", FLAG_FACT(FACT_SUPPORTED), .help = N_("The unit has moral support")},
    {"charging", FLAG_FACT(FACT_CHARGING), .help = N_("It is the first round of a melee into which the unit charged")},
    {"charged", FLAG_FACT(FACT_CHARGED), .help = N_("It is the first round, and the unit's enemy charged it")},
    {"first_round", FLAG_FACT(FACT_FIRST_ROUND), .help = N_("It is the first round of a melee")},
    {"fieldworks", FLAG_FACT(FACT_FIELDWORKS), .help = N_("The unit defends fieldworks")},
    {0},
};

enum {
    ALONE = BIT(FACT_UNIT_HAS) | BIT(FACT_UNIT_GRADE) | BIT(FACT_UNIT_ARM),
    HEART = ALONE | BIT(FACT_SUPPORTED),
    FACING = ALONE | BIT(FACT_ENEMY_HAS) | BIT(FACT_ENEMY_LACKS) | BIT(FACT_ENEMY_ARM) | BIT(FACT_ENEMY_WEIGHT),
    ROUND = FACING | BIT(FACT_CHARGING) | BIT(FACT_CHARGED) | BIT(FACT_FIRST_ROUND) | BIT(FACT_FIELDWORKS),

    TEST = BIT(VERB_MODIFY) | BIT(VERB_REROLL) | BIT(VERB_WAIVE) | BIT(VERB_FORBID),
};

static const char *const CHECK_NAMES[] = {"morale", "composure", "rally", "surrounded", "enthusiasm", "active_defence",
                                          "melee",  "shoot",     "duel",  "pursuit",    NULL};

static const TraitTopic CHECKS[] = {
    [AT_MORALE] = {TEST, HEART, N_("Every test of M13")},
    [AT_COMPOSURE] = {TEST, HEART, N_("The test at the end of a cycle, surrounded or not (M15, M18)")},
    [AT_RALLY] = {TEST, HEART, N_("The test to stop a flight (M17)")},
    [AT_SURROUNDED] = {TEST, HEART, N_("The test not to surrender (M18)")},
    [AT_ENTHUSIASM] = {TEST, HEART, N_("The test to break off and obey (M20, M22)")},
    [AT_ACTIVE_DEFENCE] = {TEST, ALONE, N_("Active defence, for a unit that may roll it (M19)")},
    [AT_MELEE] = {BIT(VERB_MODIFY), ROUND, N_("Its score in melee (M42)")},
    [AT_SHOOT] = {TEST, FACING, N_("To kill with a missile (M43)")},
    [AT_DUEL] = {TEST, FACING, N_("The challenger's roll in a duel (M45)")},
    [AT_PURSUIT] = {TEST, FACING, N_("To cut down the fleeing (M44)")},
};

static const char *const STAT_NAMES[] = {"move", "front", NULL};

static const TraitTopic STATS[] = {
    [MEDIEVAL_MOVE] = {BIT(VERB_MODIFY), ALONE, N_("Its move, in centimetres (M41)"), X2_MOVE},
    [MEDIEVAL_FRONT] = {BIT(VERB_MODIFY), ROUND, N_("The most figures that count in melee (M42)"), X2_FRONT},
};

static bool verify_effect(const Node *node, const void *effect, Fault *fault)
{
    return effect_verify(&MEDIEVAL_LANGUAGE, node, effect, fault);
}

static bool verify_trait(const Node *node, const void *trait, Fault *fault)
{
    return trait_verify(&MEDIEVAL_LANGUAGE, node, trait, fault);
}

static const Key EFFECT[] = {EFFECT_KEYS(CHECK_NAMES, STAT_NAMES, MEDIEVAL_TRAIT_NAMES, FACTS), {0}};
static const Key EACH_EFFECT = {"effect", KEY_RECORD, .keys = EFFECT, .lists_keys = true, .verify = verify_effect};

const Key MEDIEVAL_TRAIT_KEYS[] = {TRAIT_ENTRY_KEYS(&EACH_EFFECT, verify_trait)};
static const Key TABLE = TRAITS_KEY(0, MEDIEVAL_TRAIT_KEYS);

const TraitLanguage MEDIEVAL_LANGUAGE = {CHECK_NAMES, STAT_NAMES, MEDIEVAL_TRAIT_NAMES, CHECKS, STATS, FACTS, &TABLE};

const char *medieval_profile_resolve(const TraitBook *book, MedievalProfile *profile)
{
    const char *unknown_trait = traits_resolve(book, &profile->named_traits);
    profile->traits |= traits_granted((ActiveTraits){book, profile->named_traits.set});
    return unknown_trait;
}

Troops troops_from(const MedievalProfile *profile, ActiveTraits bearing)
{
    bool any = bearing.held | bearing.from_friends | bearing.from_enemies;
    return (Troops){profile->grade, profile->arm, weight_of(profile), profile->traits,
                    any ? bearing : (ActiveTraits){0}};
}

static uint32_t fact_of(bool flag)
{
    return flag ? FACT_TRUE : FACT_FALSE;
}

static const Party *describe(Party *party, const Troops *unit, const Troops *enemy)
{
    if (!unit)
        return NULL;
    *party = (Party){unit->bearing, unit->built_in,
                     .facts = {
                         [FACT_UNIT_GRADE] = BIT(unit->grade),
                         [FACT_UNIT_ARM] = BIT(unit->arm),
                         [FACT_ENEMY_ARM] = enemy ? BIT(enemy->arm) : 0,
                         [FACT_ENEMY_WEIGHT] = enemy ? BIT(enemy->weight) : 0,
                         [FACT_SUPPORTED] = fact_of(unit->supported),
                         [FACT_CHARGING] = fact_of(unit->charging),
                         [FACT_CHARGED] = fact_of(enemy && enemy->charging),
                         [FACT_FIRST_ROUND] = fact_of(unit->first_round),
                         [FACT_FIELDWORKS] = fact_of(unit->fieldworks),
                     }};
    return party;
}

void troops_alter(Check *check, uint32_t checks, const Troops *unit, const Troops *enemy)
{
    Party parties[2];
    if (unit->bearing.book || (enemy && enemy->bearing.book))
        traits_alter(check, checks, describe(&parties[0], unit, enemy), describe(&parties[1], enemy, unit));
}

int32_t troops_stat(MedievalStat stat, int32_t value, const Troops *unit, const Troops *enemy, Check *reasons)
{
    Party parties[2];
    if (!unit->bearing.book)
        return value;
    return traits_change(stat, value, describe(&parties[0], unit, enemy), describe(&parties[1], enemy, unit), reasons);
}
