/* The questions of shooting and of powers, with the fast odds of the models that they kill. */
#include "engine/dice/distribution.h"
#include "systems/fantasy/questions/facts.h"

#include <string.h>

void explain_attack(Inquiry *inquiry, UnitId attacker, const Attack *attack)
{
    for (AttackStep step = STEP_MISFIRE; step < STEP_DONE; step++) {
        Check check = attack_check(attack, step, step == STEP_HIT ? amount_most(attack->attempts) : 1);
        if (step == STEP_HIT && attack->attempts.dice.count > 0)
            check.subject = X6_EACH_TO_HIT;
        UnitId roller = target_rolls(step) ? !attacker : attacker;
        if (check.dice.count > 0 || (step == STEP_HIT && check.subject != NO_NOTE))
            inquiry_explain(inquiry, roller, !roller, &check);
        else if (step == STEP_HITS && attack_multiplies_hits(attack))
            inquiry_note(inquiry, NOTE(X6_HITS, attacker, !attacker, attack->hits.fixed));
        else if (step == STEP_DAMAGE && attack_multiplies_wounds(attack))
            inquiry_note(inquiry, NOTE(X6_DAMAGE, attacker, !attacker, attack->damage.fixed));
    }
}

/* X4: those of the half that is aimed at. */
static int32_t target_wounds(const RangedFacts *facts)
{
    return wounds_stated(&facts->opponents.enemy, facts->opponents.unit.aim == AIM_MOUNT);
}

static Fighter struck_half(const RangedFacts *facts, const Fighter *whole)
{
    const UnitFacts *enemy = &facts->opponents.enemy;
    if (!has_monstrous_mount(&enemy->profile))
        return *whole;
    return facts->opponents.unit.aim == AIM_MOUNT ? mount_alone(whole, &enemy->mount) : rider_alone(whole);
}

static int64_t most_hits(const Attack *attack)
{
    return (int64_t)amount_most(attack->attempts) * amount_most(attack->hits);
}

/* The most unsaved hits that can matter. */
static int32_t most_unsaved(const RangedFacts *facts)
{
    return lesser((int32_t)most_hits(&facts->barrage.attack) * facts->barrage.times, target_wounds(facts));
}

/* Past MAX_HANDFUL hits, an attack can be neither rolled nor worked out. */
static Note refuse_too_much_work(const RangedFacts *facts)
{
    const double most_steps = 1e9;
    const Attack *attack = &facts->barrage.attack;
    double hits = (double)most_hits(attack);
    double damage_steps = attack_multiplies_wounds(attack) ? (double)target_wounds(facts) * attack->model_wounds : 0;
    bool too_much =
        hits > MAX_HANDFUL || most_unsaved(facts) * (hits * facts->barrage.times + damage_steps) > most_steps;
    return too_much ? NOTE(X6_TOO_MUCH_WORK, THE_UNIT, THE_ENEMY) : NOTHING_TO_NOTE;
}

/* The chances of kills, of wounds lost, of unsaved hits in all and from one attack, and then scratch. */
static size_t barrage_workspace(const void *rules, const void *given)
{
    (void)rules;
    const RangedFacts *facts = given;
    size_t wounds = (size_t)target_wounds(facts);
    size_t length = (attack_multiplies_wounds(&facts->barrage.attack) ? wounds : (size_t)most_unsaved(facts)) + 1;
    return sizeof(double) * (2 * (wounds + 1) + (2 + ATTACK_SCRATCH) * length);
}

/* Gives "kills" as a value and as a spread. `chance` is that of each attack being made. */
static void barrage_odds(Inquiry *inquiry, const RangedFacts *facts, double chance, double *workspace)
{
    const Attack *attack = &facts->barrage.attack;
    int32_t wounds = target_wounds(facts);
    int32_t models = divide_up(wounds, attack->model_wounds);
    int32_t cap = most_unsaved(facts);
    double *kills = workspace;
    double *lost = kills + models + 1;
    double *unsaved = lost + wounds + 1;
    double *each = unsaved + cap + 1;
    double *scratch = each + cap + 1;

    attack_unsaved(attack, cap, each, scratch);
    counts_risk(each, chance, cap);
    counts_set(unsaved, 0, cap);
    counts_add_times(unsaved, each, EXACTLY(facts->barrage.times), cap, scratch);
    attack_wounds(attack, unsaved, cap, wounds, lost, scratch);
    for (int32_t count = 0; count <= wounds; count++)
        kills[models - divide_up(wounds - count, attack->model_wounds)] += lost[count];
    inquiry_value(inquiry, "kills", counts_mean(kills, models));
    inquiry_spread(inquiry, "kills", kills, models + 1);
}

/* The question of one unit's shooting. */

static int settle_shoot(Inquiry *inquiry, const void *rules, const void *facts)
{
    return play_staged(inquiry, rules, facts, &SHOOT_QUESTION);
}

static void explain_shooting(Inquiry *inquiry, const RangedFacts *facts)
{
    const Barrage *volleys = &facts->barrage;
    explain_traits(inquiry, facts, THE_UNIT);
    const Fighter *enemy = explain_traits(inquiry, facts, THE_ENEMY);
    explain_aim(inquiry, facts, THE_UNIT);
    if (volleys->times > 1)
        inquiry_note(inquiry, NOTE(F55_TWO_VOLLEYS, THE_UNIT, THE_ENEMY, volleys->times));
    if (has_trait(enemy, TERROR))
        inquiry_explain(inquiry, THE_UNIT, THE_ENEMY, &volleys->test);
    explain_attack(inquiry, THE_UNIT, &volleys->attack);
    if (volleys->attack.hit.override == NO_OVERRIDE)
        inquiry_value(inquiry, "to_hit", check_target(&volleys->attack.hit));
    inquiry_value(inquiry, "shots", amount_mean(volleys->attack.attempts));
    inquiry_value(inquiry, "volleys", volleys->times);
}

static void shoot_odds(Inquiry *inquiry, const void *rules, const void *facts, void *workspace)
{
    (void)rules;
    const Barrage *volleys = &((const RangedFacts *)facts)->barrage;
    if (volleys->refusal) {
        inquiry_note(inquiry, NOTE(volleys->refusal, THE_UNIT, THE_ENEMY));
        inquiry_chance(inquiry, CANNOT_SHOOT, 1);
        return;
    }
    explain_shooting(inquiry, facts);

    double shoots = check_chance(&volleys->test) * attack_reliability(&volleys->attack);
    double never_dares = 1;
    double never_shoots = 1;
    for (int32_t volley = 0; volley < volleys->times; volley++) {
        never_dares *= 1 - check_chance(&volleys->test);
        never_shoots *= 1 - shoots;
    }
    inquiry_chance(inquiry, TOO_AFRAID, never_dares);
    inquiry_chance(inquiry, MISFIRES, never_shoots - never_dares);
    inquiry_chance(inquiry, SHOOTS, 1 - never_shoots);
    barrage_odds(inquiry, facts, shoots, workspace);
}

static Note prepare_shoot(const void *rules, void *given)
{
    RangedFacts *facts = given;
    Shot *shot = &facts->shot;
    shot->angle = divide_up(facts->angle, ONE);
    shot->turned = divide_up(facts->turned, ONE);
    Note refusal = prepare_opponents_at(rules, &facts->opponents, shot->distance);
    if (refusal.id != NO_NOTE)
        return refusal;
    Fighter *unit = &facts->opponents.unit.fighter;
    Fighter *enemy = &facts->opponents.enemy.fighter;
    take_aim(unit, enemy, shot);
    Fighter struck = struck_half(facts, enemy);
    facts->barrage = (Barrage){why_cannot_shoot(rules, unit, shot), fear_test(rules, unit, enemy, MOMENT_SHOOTING),
                               .times = volley_count(rules, unit, shot)};
    shooting_attack(&facts->barrage.attack, rules, unit, enemy, &struck, shot);
    return refuse_too_much_work(facts);
}

static const Key SHOOT_KEYS[] = {
    {UNIT_FACT(N_("The shooters, with their weapon"))},
    {ENEMY_FACT(N_("The target"))},
    {"distance", KEY_DECIMAL, offsetof(RangedFacts, shot.distance), .max = MAX_DISTANCE, .help = N_("Inches to it")},
    {"moved", KEY_CHOICE, offsetof(RangedFacts, shot.moved), .choices = MOVED_NAMES,
     .help = N_("How the shooters moved this turn (F50)")},
    {"angle", KEY_DECIMAL, offsetof(RangedFacts, angle), .max = WHOLE(180),
     .help = N_("Degrees from their front to the target (F51)")},
    {"turned", KEY_DECIMAL, offsetof(RangedFacts, turned), .max = WHOLE(180),
     .help = N_("Degrees that they have already turned on the spot (F51)")},
    {"flank", KEY_FLAG, offsetof(RangedFacts, shot.flank), .help = N_("Riders shoot to their flank (F52)")},
    {"cover", KEY_CHOICE, offsetof(RangedFacts, shot.cover), .choices = COVER_NAMES,
     .help = N_("The target's cover (F53)")},
    {"through_friends", KEY_FLAG, offsetof(RangedFacts, shot.through_friends),
     .help = N_("A friend is in the way (F54)")},
    {0},
};

const Question SHOOT_QUESTION = {
    "fantasy.shoot",
    N_("May it shoot, what does it need, and how many does it kill?"),
    "unit.models=15 unit.weapon.kind=bow enemy.models=20 enemy.save=5 distance=10 cover=soft",
    FANTASY_QUESTION(SHOOT_KEYS, RangedFacts),
    .outcomes = (const char *const[]){"cannot_shoot", "too_afraid", "shoots", "misfires", NULL},
    .prepare = prepare_shoot,
    .settle = settle_shoot,
    .odds = shoot_odds,
    .workspace = barrage_workspace,
};

/* The question of a spell or a prayer. */

static int settle_cast(Inquiry *inquiry, const void *rules, const void *facts)
{
    return play_staged(inquiry, rules, facts, &CAST_QUESTION);
}

static void cast_odds(Inquiry *inquiry, const void *rules, const void *given, void *workspace)
{
    (void)rules;
    const RangedFacts *facts = given;
    const Barrage *casting = &facts->barrage;
    const Power *power = &facts->opponents.unit.profile.powers[facts->power];
    if (casting->refusal) {
        inquiry_note(inquiry, NOTE(casting->refusal, THE_UNIT, THE_ENEMY, power->range));
        inquiry_chance(inquiry, CANNOT_CAST, 1);
        return;
    }
    explain_traits(inquiry, facts, THE_UNIT);
    explain_traits(inquiry, facts, THE_ENEMY);
    inquiry_explain(inquiry, THE_UNIT, THE_ENEMY, &casting->test);
    if (check_needs_dice(&casting->test))
        inquiry_value(inquiry, "target", check_target(&casting->test));
    double chance = check_chance(&casting->test);
    inquiry_chance(inquiry, FAILS, 1 - chance);
    inquiry_chance(inquiry, CAST, chance);

    if (power->trait[0]) {
        Label trait = trait_named(facts->opponents.book, power->trait);
        inquiry_note(inquiry, NOTE(X7_GIVES_TRAIT, THE_UNIT, THE_ENEMY, power->turns, trait));
        inquiry_value(inquiry, "turns", power->turns);
        return;
    }
    explain_aim(inquiry, facts, THE_UNIT);
    explain_attack(inquiry, THE_UNIT, &casting->attack);
    barrage_odds(inquiry, facts, chance, workspace);
}

static char plain_letter(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : strchr("_-", letter) && letter ? ' ' : letter;
}

static bool names_match(const char *one, const char *other)
{
    for (; *one && plain_letter(*one) == plain_letter(*other); one++)
        other++;
    return *one == *other;
}

static Note prepare_cast(const void *rules, void *given)
{
    RangedFacts *facts = given;
    const Profile *caster = &facts->opponents.unit.profile;
    Note refusal = prepare_opponents_at(rules, &facts->opponents, facts->shot.distance);
    if (refusal.id != NO_NOTE)
        return refusal;
    while (facts->name[0] && caster->power_count > 0 && !names_match(facts->name, caster->powers[facts->power].name))
        if (++facts->power == caster->power_count)
            return NOTE(X7_NO_SUCH_POWER, THE_UNIT, NO_UNIT, LABEL_POWER);
    const Fighter *unit = &facts->opponents.unit.fighter;
    const Fighter *target = &facts->opponents.enemy.fighter;
    Fighter struck = struck_half(facts, target);
    facts->barrage =
        (Barrage){why_cannot_cast(unit, facts->power, facts->shot.distance), casting_roll(unit, facts->power, target),
                  power_attack(unit, facts->power, &struck), !caster->powers[facts->power].trait[0]};
    return refuse_too_much_work(facts);
}

static const Key CAST_KEYS[] = {
    {UNIT_FACT(N_("The caster, with its powers"))},
    {ENEMY_FACT(N_("The target, whether foe or friend"))},
    {"power", KEY_TEXT, offsetof(RangedFacts, name), .size = NAME_SIZE,
     .help = N_("Which power; by default its first (X7)")},
    {"distance", KEY_DECIMAL, offsetof(RangedFacts, shot.distance), .max = MAX_DISTANCE,
     .help = N_("Inches to the target")},
    {0},
};

const Question CAST_QUESTION = {
    "fantasy.cast",
    N_("Is a power cast, and what does it do?"),
    "unit.power.name=Fireball unit.power.cast=6 unit.power.hits=2D6 enemy.models=20 distance=12",
    FANTASY_QUESTION(CAST_KEYS, RangedFacts),
    .outcomes = (const char *const[]){"cannot_cast", "fails", "cast", NULL},
    .prepare = prepare_cast,
    .settle = settle_cast,
    .odds = cast_odds,
    .workspace = barrage_workspace,
};
