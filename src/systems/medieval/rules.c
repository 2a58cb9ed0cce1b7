#include "systems/medieval/rules.h"

#include "engine/battle/unit.h"

const char *const GRADE_NAMES[] = {"militia", "recruit", "regular", "mercenary", "veteran", "guard", NULL};
const char *const ARM_NAMES[] = {"foot", "horse", "knights", NULL};
const char *const STAGE_NAMES[] = {"advancing", "standing", "retreating", "fleeing", NULL};
static const char *const WEIGHT_NAMES[] = {"light", "medium", "heavy", NULL};
static const char *const MEDIEVAL_TRAIT_NAMES[] = {"general", "lance", NULL};
const char *const MISSILE_NAMES[] = {"bow", "thrown", "other", NULL};

static const Key MISSILE_KEYS[] = {
    {"kind", KEY_CHOICE, offsetof(Missile, kind), .choices = MISSILE_NAMES, .help = N_("What it shoots with")},
    {"range", KEY_DECIMAL, offsetof(Missile, range), .min = 1, .max = WHOLE(1000), .initial = WHOLE(30),
     .help = N_("In centimetres")},
    {"volleys", KEY_INTEGER, offsetof(Missile, volleys), .min = 1, .max = MAX_VOLLEYS,
     .help = N_("How many times it can shoot in a battle. By default, as the rules give for its kind (M43)")},
    {0},
};

#define AT(field) offsetof(MedievalProfile, field)

const Key MEDIEVAL_PROFILE_KEYS[] = {
    {GRADE_KEY(AT(grade))},
    {"arm", KEY_CHOICE, AT(arm), .choices = ARM_NAMES, .help = N_("What troops they are (M2)")},
    {"weight", KEY_CHOICE, AT(weight), .choices = WEIGHT_NAMES, .initial = WEIGHT_MEDIUM,
     .help = N_("How heavily it is armed; knights are heavier than all (M2)")},
    {"models", KEY_INTEGER, AT(models), .min = 1, .max = MAX_FIGURES, .is_size = true,
     .help = N_("How many figures it has. By default 20 (M2)")},
    {"mustered", KEY_INTEGER, AT(mustered), .min = 1, .max = MAX_FIGURES,
     .help = N_("How many it began with. By default, its models (M2)")},
    {"weapon", KEY_RECORD, AT(weapon), .keys = MISSILE_KEYS, .given_at = GIVEN_AT(MedievalProfile, armed),
     .help = N_("Its missile weapon, if any")},
    {"traits", KEY_SET, AT(traits), .choices = MEDIEVAL_TRAIT_NAMES, .others = OTHER_TRAITS(AT(named_traits)),
     .help = N_("It has the commander in chief, or is a knight's retinue (M10, M12)")},
    {"officer", KEY_FLAG, AT(officer), .help = N_("Its detachment's officer is with it (M21)")},
    {"dismounted_knights", KEY_FLAG, AT(dismounted_knights), .help = N_("Knights stand in its ranks (M10)")},
    {"victorious_games", KEY_INTEGER, AT(victorious_games), .max = 1000,
     .help = N_("Earlier games that it ended victorious with half its figures (M32)")},
    {0},
};

void medieval_profile_complete(MedievalProfile *profile)
{
    if (profile->models == 0)
        profile->models = profile->mustered ? lesser(USUAL_FIGURES, profile->mustered) : USUAL_FIGURES;
    if (profile->mustered == 0)
        profile->mustered = profile->models;
}

Weight weight_of(const MedievalProfile *profile)
{
    return profile->arm == ARM_KNIGHTS ? WEIGHT_KNIGHTS : profile->weight;
}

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

const char *const TROOP_WEIGHT_NAMES[] = {"light", "medium", "heavy", "knights", NULL};

static const Key FACTS[] = {
    WORD_FACT_KEYS,
    {"unit.grade", CHOICE_FACT(FACT_UNIT_GRADE, GRADE_NAMES), .help = N_("The unit's grade")},
    {"unit.arm", CHOICE_FACT(FACT_UNIT_ARM, ARM_NAMES), .help = N_("The unit's arm")},
    {"enemy.arm", CHOICE_FACT(FACT_ENEMY_ARM, ARM_NAMES), .help = N_("Its enemy's arm")},
    {"enemy.weight", CHOICE_FACT(FACT_ENEMY_WEIGHT, TROOP_WEIGHT_NAMES), .help = N_("Its enemy's weight")},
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

static const TraitLanguage MEDIEVAL_LANGUAGE;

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

static const Key MEDIEVAL_TRAIT_KEYS[] = {TRAIT_ENTRY_KEYS(&EACH_EFFECT, verify_trait)};
static const Key OWN_TRAITS_KEY = TRAITS_KEY(0, MEDIEVAL_TRAIT_KEYS);

static const TraitLanguage MEDIEVAL_LANGUAGE = {CHECK_NAMES, STAT_NAMES, MEDIEVAL_TRAIT_NAMES, CHECKS,
                                                STATS,       FACTS,      &OWN_TRAITS_KEY};

const char *medieval_profile_resolve(const TraitBook *book, MedievalProfile *profile)
{
    const char *unknown_trait = traits_resolve(book, &profile->named_traits);
    profile->traits |= traits_granted((ActiveTraits){book, profile->named_traits.set});
    return unknown_trait;
}

Troops troops_from(const MedievalProfile *profile, ActiveTraits active)
{
    bool any = active.held | active.from_friends | active.from_enemies;
    return (Troops){profile->grade, profile->arm, weight_of(profile), profile->traits,
                    any ? active : (ActiveTraits){0}};
}

static uint32_t fact_of(bool flag)
{
    return flag ? FACT_TRUE : FACT_FALSE;
}

static const Party *describe(Party *party, const Troops *unit, const Troops *enemy)
{
    if (!unit)
        return NULL;
    *party = (Party){unit->active, unit->built_in,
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
    if (unit->active.book || (enemy && enemy->active.book))
        traits_alter(check, checks, describe(&parties[0], unit, enemy), describe(&parties[1], enemy, unit));
}

int32_t troops_stat(MedievalStat stat, int32_t value, const Troops *unit, const Troops *enemy, Check *reasons)
{
    Party parties[2];
    if (!unit->active.book)
        return value;
    return traits_change(stat, value, describe(&parties[0], unit, enemy), describe(&parties[1], enemy, unit), reasons);
}

static const Key GRADE_KEYS[] = {
    {"test", KEY_INTEGER, offsetof(GradeRules, test), .min = 1, .max = 10, .help = N_("What it needs on a D6")},
    {"losses", KEY_INTEGER, offsetof(GradeRules, losses), .min = 1, .max = 100,
     .help = N_("The top of the fraction at which losses are critical")},
    {"out_of", KEY_INTEGER, offsetof(GradeRules, out_of), .min = 1, .max = 100,
     .help = N_("The bottom of that fraction")},
    {"melee", KEY_DECIMAL, offsetof(GradeRules, melee), .min = -WHOLE(10), .max = WHOLE(10),
     .help = N_("What it adds in melee")},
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

#define WEIGHT(weight) KEY_DECIMAL, (weight) * sizeof(Decimal), .max = WHOLE(10), .help = N_("What it adds in melee")

static const Key WEIGHTS_KEYS[] = {
    {"light", WEIGHT(WEIGHT_LIGHT)},
    {"medium", WEIGHT(WEIGHT_MEDIUM)},
    {"heavy", WEIGHT(WEIGHT_HEAVY)},
    {"knights", WEIGHT(WEIGHT_KNIGHTS)},
    {0},
};

#define SUPPLY(kind) KEY_INTEGER, (kind) * sizeof(int32_t), .max = MAX_VOLLEYS, .help = N_("Volleys, or 0 for no limit")

static const Key VOLLEYS_KEYS[] = {
    {"bow", SUPPLY(MISSILE_BOW)},
    {"thrown", SUPPLY(MISSILE_THROWN)},
    {"other", SUPPLY(MISSILE_OTHER)},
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
    {"remnant_percent", NUMBER(remnant_percent, 0, 100),
     .help = N_("The share of its figures at which a unit tests every cycle (M16)")},
    {"remnant_penalty", NUMBER(remnant_penalty, 0, 5),
     .help = N_("How much harder a remnant's composure test is (M16)")},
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
    {"threat_range", DECIMAL(threat_range, 3000),
     .help = N_("Centimetres within which an enemy threatens a flank, the rear or a way out (M12, M18)")},
    {"feint_range", DECIMAL(feint_range, 3000), .help = N_("Centimetres within which a feigned flight tempts (M20)")},
    {"rout_dismays", KEY_FLAG, offsetof(MedievalRules, rout_dismays),
     .help = N_("Friends who break count as destroyed (M12)")},
    {"safe_range", DECIMAL(safe_range, 3000),
     .help = N_("Centimetres from any enemy at which a fleeing unit is safe (M17)")},
    {"sight", DECIMAL(sight, 3000), .help = N_("Centimetres that a unit can see (M40)")},
    {"foot_move", DECIMAL(foot_move, 500), .help = N_("The move of light and medium foot (M41)")},
    {"heavy_foot_move", DECIMAL(heavy_foot_move, 500), .help = N_("The move of heavy foot (M41)")},
    {"horse_move", DECIMAL(horse_move, 500), .help = N_("The move of horse (M41)")},
    {"knights_move", DECIMAL(knights_move, 500), .help = N_("The move of knights (M41)")},
    {"charge_percent", NUMBER(charge_percent, 0, 200), .help = N_("What a charge or flight adds to a move (M41)")},
    {"rough_percent", NUMBER(rough_percent, 0, 100), .help = N_("The share of a move left on rough ground (M41)")},
    {"difficult_percent", NUMBER(difficult_percent, 0, 100),
     .help = N_("The share of a move left on difficult ground (M41)")},
    {"free_turn", NUMBER(free_turn, 0, 360), .help = N_("Degrees that a unit turns at no cost (M41)")},
    {"weights", KEY_RECORD, offsetof(MedievalRules, weights), .keys = WEIGHTS_KEYS,
     .help = N_("What each weight adds in melee (M42)")},
    {"charge_bonus", DECIMAL(charge_bonus, 10), .help = N_("What charging adds in melee (M42)")},
    {"flank_bonus", DECIMAL(flank_bonus, 10), .help = N_("What striking a flank adds (M42)")},
    {"rear_bonus", DECIMAL(rear_bonus, 10), .help = N_("What striking the rear adds (M42)")},
    {"fieldworks_bonus", DECIMAL(fieldworks_bonus, 10), .help = N_("What defending fieldworks adds (M42)")},
    {"wall_bonus", DECIMAL(wall_bonus, 10), .help = N_("What defending a wall adds instead (M42)")},
    {"uphill_bonus", DECIMAL(uphill_bonus, 10), .help = N_("What the higher ground adds (M42)")},
    {"mounted_at_fieldworks", DECIMAL(mounted_at_fieldworks, 10),
     .help = N_("What riders lose against fieldworks (M42)")},
    {"front", NUMBER(front, 1, 10000), .help = N_("The most figures that count in a melee or pursuit (M42, M44)")},
    {"front_percent", NUMBER(front_percent, 0, 100),
     .help = N_("The share that counts instead, if that is more (M42)")},
    {"figures_per_kill", NUMBER(figures_per_kill, 1, 100),
     .help = N_("The winner's figures that kill one for each point of the margin (M42)")},
    {"greatest_margin", NUMBER(greatest_margin, 1, 30), .help = N_("The most points of a margin that count (M42)")},
    {"greatest_loss_percent", NUMBER(greatest_loss_percent, 1, 100),
     .help = N_("The most of a unit that can fall in one round (M42)")},
    {"figures_per_die", NUMBER(figures_per_die, 1, 100),
     .help = N_("Figures for each die in shooting or pursuit (M43, M44)")},
    {"kill_light", NUMBER(kill_light, 2, 6), .help = N_("What a shot needs against light troops (M43)")},
    {"kill_others", NUMBER(kill_others, 2, 6), .help = N_("What a shot needs against the rest (M43)")},
    {"heavy_armour", NUMBER(heavy_armour, 0, 3), .help = N_("How much harder heavy troops are to shoot (M43)")},
    {"knights_armour", NUMBER(knights_armour, 0, 3), .help = N_("How much harder knights are to shoot (M43)")},
    {"piercing", NUMBER(piercing, 0, 3), .help = N_("How much of that a crossbow or a gun ignores (M43)")},
    {"volleys", KEY_RECORD, offsetof(MedievalRules, volleys), .keys = VOLLEYS_KEYS,
     .help = N_("How many times each kind of weapon can shoot in a battle (M43)")},
    {"shooting_arc", NUMBER(shooting_arc, 0, 180), .help = N_("Degrees to either side within which foot shoot (M43)")},
    {"cut_down", NUMBER(cut_down, 2, 6),
     .help = N_("What a die needs to cut down an enemy who has turned his back (M44)")},
    {"ride_down", NUMBER(ride_down, 2, 6), .help = N_("The same for riders against foot (M44)")},
    {"collapse_percent", NUMBER(collapse_percent, 1, 100),
     .help = N_("The share of its points, lost or in flight, at which an army collapses (M46)")},
    {"company_collapse_percent", NUMBER(company_collapse_percent, 1, 100),
     .help = N_("The same with company morale, if no company has broken by then (M46)")},
    PRICES_KEY(offsetof(MedievalRules, prices), MEDIEVAL_PRICE_TERMS),
    TRAITS_KEY(offsetof(MedievalRules, traits.own), MEDIEVAL_TRAIT_KEYS),
    {0},
};

const Rulebook medieval_rulebook = {"medieval", KEYS, sizeof(MedievalRules), &MEDIEVAL_LANGUAGE,
                                    offsetof(MedievalRules, traits)};
