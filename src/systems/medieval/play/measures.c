/* What a unit's price is made of (H7): how it fares against standard troops, by the same checks as in a battle. */
#include "engine/battle/price.h"
#include "systems/medieval/play/play.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* Figures that it kills, each by what such a figure is worth. */
    BLOWS = MEASURE_BASE + 1,
    CHARGE,
    VOLLEY,
    PURSUIT,
    /* What it can take. */
    FIGURES,    /* with less and less for each */
    ENDURANCE,  /* rounds of melee before its losses are critical */
    SHELTER,    /* the same in volleys */
    NERVE,      /* in a composure test */
    STEADINESS, /* the same, which tells more between poor troops */
    RESOLVE,    /* once things have gone wrong: to rally, to resist and to fight on when surrounded */
    /* How else it fights and moves. */
    OBEDIENCE,
    PACE,
    RANGE,
    SUPPLY,
    SUPPORT, /* what its auras do for other troops */
    VOICE,
    RIDING,
    KNIGHTLY,
    HEAVINESS,
    LANCE,
    HIRED,
    ARCING,
    STANDING,
};

/* Shooters fight hand to hand as well as any, so their missiles are no rival term. */
const Key MEDIEVAL_PRICE_TERMS[] = {
    PRICE_TERM("melee", 0, FACTOR("blows", BLOWS), FACTOR("charge", CHARGE), FACTOR("pursuit", PURSUIT),
               FACTOR("figures", FIGURES), FACTOR("endurance", ENDURANCE), FACTOR("shelter", SHELTER),
               FACTOR("nerve", NERVE), FACTOR("steadiness", STEADINESS), FACTOR("resolve", RESOLVE),
               FACTOR("obedience", OBEDIENCE), FACTOR("pace", PACE), FACTOR("weight", HEAVINESS),
               SIGNED_FACTOR("riding", RIDING), SIGNED_FACTOR("knights", KNIGHTLY), SIGNED_FACTOR("lance", LANCE),
               SIGNED_FACTOR("mercenary", HIRED)),
    PRICE_TERM("presence", 2, FACTOR("figures", FIGURES), FACTOR("endurance", ENDURANCE),
               FACTOR("steadiness", STEADINESS), FACTOR("pace", PACE), SIGNED_FACTOR("riding", RIDING)),
    PRICE_TERM("missiles", 3, FACTOR("volley", VOLLEY), FACTOR("range", RANGE), FACTOR("supply", SUPPLY),
               SIGNED_FACTOR("arcing", ARCING), SIGNED_FACTOR("standing", STANDING), SIGNED_FACTOR("riding", RIDING)),
    PRICE_TERM("support", 4, FACTOR("support", SUPPORT)),
    PRICE_TERM("command", 5, FACTOR("voice", VOICE)),
    {0},
};

typedef struct StandardEnemy {
    MedievalProfile profile;
    double share;        /* of the enemies that a unit meets */
    double figure_worth; /* beside that of a medium regular's */
} StandardEnemy;

static const StandardEnemy STANDARD_TROOPS[] = {
    {{REGULAR, ARM_FOOT, WEIGHT_MEDIUM, 20}, 0.22, 1},   {{RECRUIT, ARM_FOOT, WEIGHT_LIGHT, 24}, 0.10, 0.6},
    {{VETERAN, ARM_FOOT, WEIGHT_HEAVY, 20}, 0.28, 1.8},  {{REGULAR, ARM_HORSE, WEIGHT_LIGHT, 12}, 0.08, 0.8},
    {{REGULAR, ARM_HORSE, WEIGHT_HEAVY, 12}, 0.14, 1.7}, {{VETERAN, ARM_KNIGHTS, WEIGHT_HEAVY, 12}, 0.18, 2.4},
};
static const MedievalProfile *const SOLDIERS = &STANDARD_TROOPS[0].profile;

#define for_each_standard(troops, list) \
    for (const StandardEnemy *(troops) = (list); (troops) < (list) + COUNT_OF(list); (troops)++)

/* What is added to a rate of kills, so that the harmless are worth something and the invulnerable not everything. */
static const double SCRATCH = 0.1;

static Combatant combatant_from(const MedievalProfile *profile, ActiveTraits active)
{
    return (Combatant){troops_from(profile, active), FACE_FRONT, profile->models};
}

static Combatant standard(const StandardEnemy *troops)
{
    return combatant_from(&troops->profile, (ActiveTraits){0});
}

static double likely_successes(Check roll)
{
    return roll.dice.count * check_chance(&roll);
}

/* Melee. */

typedef enum MeleeRound { ROUND_CHARGING, ROUND_CHARGED, ROUND_LATER } MeleeRound;

/* M41: riders who are charged in front charge too. */
static double kills_in_round(const MedievalRules *rules, Combatant unit, Combatant enemy, MeleeRound round)
{
    enum { FACES = 6 };
    unit.troops.first_round = enemy.troops.first_round = round != ROUND_LATER;
    unit.troops.charging = round == ROUND_CHARGING || (round == ROUND_CHARGED && unit.troops.arm != ARM_FOOT);
    enemy.troops.charging = round == ROUND_CHARGED || (round == ROUND_CHARGING && enemy.troops.arm != ARM_FOOT);
    Check ours = melee_roll(rules, &unit, &enemy);
    Check theirs = melee_roll(rules, &enemy, &unit);
    Decimal lead = melee_score(&ours, ours.modifier) - melee_score(&theirs, theirs.modifier);
    double kills = 0;
    for (int32_t gap = 1 - FACES; gap < FACES; gap++) {
        Decimal margin = lead + WHOLE(gap);
        kills += (FACES - abs(gap)) * (margin > 0 ? kills_by_margin(rules, &unit, &enemy, margin) : margin == 0);
    }
    return kills / (FACES * FACES);
}

/* A melee's first round, and two more. */
static double steady_kills(const MedievalRules *rules, Combatant unit, Combatant enemy, MeleeRound first)
{
    return (kills_in_round(rules, unit, enemy, first) + 2 * kills_in_round(rules, unit, enemy, ROUND_LATER)) / 3;
}

static double blows_of(const MedievalRules *rules, Combatant unit, bool charges)
{
    double blows = SCRATCH;
    for_each_standard (troops, STANDARD_TROOPS)
        blows += troops->share * troops->figure_worth *
                 (charges ? kills_in_round(rules, unit, standard(troops), ROUND_CHARGING)
                          : steady_kills(rules, unit, standard(troops), ROUND_CHARGED));
    return blows;
}

static double bearable_losses(const MedievalRules *rules, const Combatant *unit)
{
    const GradeRules *grade = &rules->grades[unit->troops.grade];
    return SCRATCH + (double)unit->figures * grade->losses / grade->out_of;
}

/* The unit's size is left out of what the enemy kills, which M42 limits by it. */
static double endurance_of(const MedievalRules *rules, Combatant unit)
{
    Combatant usual = unit;
    usual.figures = USUAL_FIGURES;
    double suffered = SCRATCH;
    for_each_standard (troops, STANDARD_TROOPS)
        suffered += troops->share * steady_kills(rules, standard(troops), usual, ROUND_CHARGING);
    return bearable_losses(rules, &unit) / suffered;
}

/* Shooting. */

static double shelter_of(const MedievalRules *rules, Combatant unit)
{
    Troops shooters = standard(&STANDARD_TROOPS[0]).troops;
    double suffered = SCRATCH;
    for (MissileKind weapon = 0; weapon < MISSILE_KINDS; weapon++)
        suffered += likely_successes(volley_roll(rules, &shooters, USUAL_FIGURES, weapon, &unit.troops, COVER_NONE)) /
                    MISSILE_KINDS;
    return bearable_losses(rules, &unit) / suffered;
}

static double useful_length(Length length)
{
    enum { TABLE = 180 };
    return 1 + useful_part((double)length / ONE, TABLE);
}

/* Morale. */

static UnitSituation situation_of(const Combatant *unit, uint32_t support, int32_t providence)
{
    UnitSituation situation = {{unit->troops.grade, unit->troops.arm, support, 1, providence},
                               STAGE_STANDING,
                               .mustered = unit->figures,
                               .models = unit->figures,
                               .shaken = true};
    take_traits(&situation.morale, &unit->troops);
    return situation;
}

/* The chance to pass a composure test. It is taken to find support half of the time. */
static double composure_of(const MedievalRules *rules, UnitSituation situation)
{
    double passes = pass_chance(composure_test(rules, &situation));
    situation.morale.support |= BIT(SUPPORT_WON_FIGHT);
    return (passes + pass_chance(composure_test(rules, &situation))) / 2;
}

static double nerve_of(const MedievalRules *rules, UnitSituation situation)
{
    return 1 / (1.5 - composure_of(rules, situation));
}

static double resolve_of(const MedievalRules *rules, UnitSituation situation)
{
    double resists = pass_chance(active_defence_test(rules, &situation));
    situation.surrounded = true;
    double fights_on = pass_chance(composure_test(rules, &situation));
    situation.surrounded = false;
    situation.stage = STAGE_FLEEING;
    situation.safe = true;
    return 1 + (resists + fights_on + pass_chance(composure_test(rules, &situation))) / 3;
}

/* What it does for other troops. */

static double might_of(const MedievalRules *rules, ActiveTraits active)
{
    Combatant unit = combatant_from(SOLDIERS, active);
    return (blows_of(rules, unit, false) + blows_of(rules, unit, true)) * endurance_of(rules, unit) *
           nerve_of(rules, situation_of(&unit, 0, 0)) * sqrt(shelter_of(rules, unit));
}

/* The share by which soldiers are the better for these auras, or the worse. */
static double gain_from(const MedievalRules *rules, ActiveTraits active)
{
    if (!(active.from_friends | active.from_enemies))
        return 0;
    double ratio = might_of(rules, active) / might_of(rules, (ActiveTraits){0});
    return 2 * (ratio - 1) / (ratio + 1);
}

static double support_of(const MedievalRules *rules, TraitSet held)
{
    /* One more friend, and half as often an enemy, is taken to be within each of these. */
    static const Length NEIGHBOURS[] = {WHOLE(5), WHOLE(15), WHOLE(25), WHOLE(40)};
    const TraitBook *book = &rules->traits;
    double support = 0;
    for (const Length *gap = NEIGHBOURS; held && gap < NEIGHBOURS + COUNT_OF(NEIGHBOURS); gap++) {
        ActiveTraits friend = {book, .from_friends = traits_reaching(book, held, AUDIENCE_FRIENDS, *gap)};
        ActiveTraits enemy = {book, .from_enemies = traits_reaching(book, held, AUDIENCE_ENEMIES, *gap)};
        support += gain_from(rules, friend) - gain_from(rules, enemy) / 2;
    }
    return support > 0 ? support : 0;
}

void measure_medieval_unit(const Battle *battle, UnitId id, Measures *measures)
{
    enum { ENOUGH_VOLLEYS = 6 };
    const MedievalRules *rules = rules_of(battle);
    const MedievalSheet *sheet = sheet_of(battle, id);
    const MedievalProfile *profile = &sheet->profile;
    Combatant unit = combatant_from(profile, (ActiveTraits){&rules->traits, profile->named_traits.set});
    double *of = measures->of;
    of[BLOWS] = blows_of(rules, unit, false);
    of[CHARGE] = blows_of(rules, unit, true);
    of[PURSUIT] = SCRATCH;
    for_each_standard (troops, STANDARD_TROOPS) {
        Troops enemy = standard(troops).troops;
        double worth = troops->share * troops->figure_worth;
        of[PURSUIT] += worth * likely_successes(pursuit_blows(rules, &unit.troops, unit.figures, &enemy));
        if (profile->armed)
            of[VOLLEY] += worth * likely_successes(volley_roll(rules, &unit.troops, unit.figures, profile->weapon.kind,
                                                               &enemy, COVER_NONE));
    }
    of[FIGURES] = useful_part(unit.figures, USUAL_FIGURES);
    of[ENDURANCE] = endurance_of(rules, unit);
    of[SHELTER] = shelter_of(rules, unit);

    UnitSituation situation = situation_of(&unit, profile->dismounted_knights ? BIT(SUPPORT_DISMOUNTED_KNIGHTS) : 0,
                                           sheet->has_providence ? sheet->providence : 0);
    of[NERVE] = nerve_of(rules, situation);
    of[STEADINESS] = SCRATCH + composure_of(rules, situation);
    of[RESOLVE] = resolve_of(rules, situation);
    of[OBEDIENCE] = 1 + pass_chance(enthusiasm_test(rules, &situation.morale));

    of[PACE] = useful_length(troops_move(rules, &unit.troops));
    of[RANGE] = useful_length(profile->weapon.range);
    of[SUPPLY] = 1 + useful_part(volleys_left(battle, id), ENOUGH_VOLLEYS);
    of[SUPPORT] = support_of(rules, profile->named_traits.set);
    of[VOICE] = profile->traits & BIT(MEDIEVAL_GENERAL) ? 2 : profile->officer;
    of[RIDING] = measure_of_flag(profile->arm != ARM_FOOT);
    of[KNIGHTLY] = measure_of_flag(profile->arm == ARM_KNIGHTS);
    of[HEAVINESS] = 2 + weight_of(profile);
    of[HIRED] = measure_of_flag(profile->grade == MERCENARY);
    of[LANCE] = measure_of_flag(profile->traits & BIT(MEDIEVAL_LANCE));
    of[ARCING] = measure_of_flag(profile->weapon.kind == MISSILE_BOW);
    of[STANDING] = measure_of_flag(medieval_shooting_pace(battle, id) == PACE_NONE);
}
