/* The questions of shooting and of powers, with the fast odds of the models that they kill. */
#include "engine/dice/distribution.h"
#include "systems/fantasy/attack.h"
#include "systems/fantasy/psychology.h"
#include "systems/fantasy/questions/facts.h"

#include <string.h>

static UnitId roller_of(AttackStep step, UnitId attacker)
{
    return target_rolls(step) ? !attacker : attacker;
}

void explain_attack(Inquiry *inquiry, UnitId attacker, const Attack *attack)
{
    for (AttackStep step = STEP_MISFIRE; step < STEP_DONE; step++) {
        Check check = attack_check(attack, step, step == STEP_HIT ? amount_most(attack->attempts) : 1);
        if (step == STEP_HIT && attack->attempts.dice.count > 0)
            check.subject = X6_EACH_TO_HIT;
        UnitId roller = roller_of(step, attacker);
        if (check.dice.count > 0 || (step == STEP_HIT && check.subject != NO_NOTE))
            inquiry_explain(inquiry, roller, !roller, &check);
        else if (step == STEP_HITS && attack_multiplies_hits(attack))
            inquiry_note(inquiry, NOTE(X6_HITS, attacker, !attacker, attack->hits.fixed));
        else if (step == STEP_DAMAGE && attack_multiplies_wounds(attack))
            inquiry_note(inquiry, NOTE(X6_DAMAGE, attacker, !attacker, attack->damage.fixed));
    }
}

/* The same attack made several times on one target, each time with a chance of being made at all. */
typedef struct Barrage {
    Attack attack;
    int32_t times;
    double chance;
    int32_t wounds; /* that the target has left */
} Barrage;

static int32_t models_with_wounds(const Barrage *barrage, int32_t wounds)
{
    return divide_up(wounds, barrage->attack.model_wounds);
}

/* The most unsaved hits that can matter. */
static int32_t most_unsaved(const Barrage *barrage)
{
    return lesser((int32_t)attack_most_hits(&barrage->attack) * barrage->times, barrage->wounds);
}

static bool barrage_within_limits(const Barrage *barrage)
{
    const double most_steps = 1e9;
    const Attack *attack = &barrage->attack;
    if (attack_most_hits(attack) > MAX_HANDFUL)
        return false;
    double hits = most_unsaved(barrage);
    double damage_steps = attack_multiplies_wounds(attack) ? (double)barrage->wounds * attack->model_wounds : 0;
    return hits * ((double)attack_most_hits(attack) * barrage->times + damage_steps) <= most_steps;
}

/* The chances of kills, of wounds lost, of unsaved hits in all and from one attack, and then scratch. */
static size_t barrage_workspace(const Barrage *barrage)
{
    size_t length = (size_t)(attack_multiplies_wounds(&barrage->attack) ? barrage->wounds : most_unsaved(barrage)) + 1;
    return sizeof(double) * (2 * ((size_t)barrage->wounds + 1) + (2 + ATTACK_SCRATCH) * length);
}

/* Gives "kills" as a value and as a spread. */
static void barrage_odds(Inquiry *inquiry, const Barrage *barrage, double *workspace)
{
    int32_t wounds = barrage->wounds;
    int32_t models = models_with_wounds(barrage, wounds);
    int32_t cap = most_unsaved(barrage);
    double *kills = workspace;
    double *lost = kills + models + 1;
    double *unsaved = lost + wounds + 1;
    double *each = unsaved + cap + 1;
    double *scratch = each + cap + 1;

    attack_unsaved(&barrage->attack, cap, each, scratch);
    counts_risk(each, barrage->chance, cap);
    counts_set(unsaved, 0, cap);
    counts_add_times(unsaved, each, EXACTLY(barrage->times), cap, scratch);
    attack_wounds(&barrage->attack, unsaved, cap, wounds, lost, scratch);
    for (int32_t count = 0; count <= wounds; count++)
        kills[models - models_with_wounds(barrage, wounds - count)] += lost[count];
    inquiry_value(inquiry, "kills", counts_mean(kills, models));
    inquiry_spread(inquiry, "kills", kills, models + 1);
}

/* The question of one unit's shooting. */

typedef struct Shooting {
    Fighter unit, enemy;
    NoteId refusal;
    Check nerve;
    Barrage volleys;
} Shooting;

static Shooting shooting_of(const FantasyRules *rules, const ShootFacts *facts)
{
    const Opponents *opponents = &facts->opponents;
    Fighter unit = fighter_from(&opponents->unit);
    Fighter enemy = fighter_from(&opponents->enemy);
    take_aim(&unit, &enemy, &facts->shot);
    Fighter struck = struck_by(&opponents->unit, &opponents->enemy, &enemy);
    Shooting shooting = {unit,
                         enemy,
                         why_cannot_shoot(rules, &unit, &facts->shot),
                         fear_test(rules, &unit, &enemy, MOMENT_SHOOTING),
                         {.times = volley_count(rules, &unit, &facts->shot),
                          .wounds = wounds_stated(&opponents->enemy, opponents->unit.aim == AIM_MOUNT)}};
    shooting_attack(&shooting.volleys.attack, rules, &unit, &enemy, &struck, &facts->shot);
    shooting.volleys.chance = check_chance(&shooting.nerve) * attack_reliability(&shooting.volleys.attack);
    return shooting;
}

static int settle_shoot(Inquiry *inquiry, const void *rules, const void *facts)
{
    return play_staged(inquiry, rules, facts, &SHOOT_QUESTION);
}

static void explain_shooting(Inquiry *inquiry, const ShootFacts *facts, const Shooting *shooting)
{
    const Barrage *volleys = &shooting->volleys;
    explain_traits(inquiry, THE_UNIT, &shooting->unit);
    explain_traits(inquiry, THE_ENEMY, &shooting->enemy);
    explain_aim(inquiry, THE_UNIT, &facts->opponents);
    if (volleys->times > 1)
        inquiry_note(inquiry, NOTE(F55_TWO_VOLLEYS, THE_UNIT, THE_ENEMY, volleys->times));
    if (has_trait(&shooting->enemy, TERROR))
        inquiry_explain(inquiry, THE_UNIT, THE_ENEMY, &shooting->nerve);
    explain_attack(inquiry, THE_UNIT, &volleys->attack);
    if (volleys->attack.hit.override == NO_OVERRIDE)
        inquiry_value(inquiry, "to_hit", check_target(&volleys->attack.hit));
    inquiry_value(inquiry, "shots", attack_mean_attempts(&volleys->attack));
    inquiry_value(inquiry, "volleys", volleys->times);
}

static size_t shoot_workspace(const void *rules, const void *facts)
{
    Shooting shooting = shooting_of(rules, facts);
    return barrage_workspace(&shooting.volleys);
}

static void shoot_odds(Inquiry *inquiry, const void *rules, const void *facts, void *workspace)
{
    Shooting shooting = shooting_of(rules, facts);
    if (shooting.refusal) {
        inquiry_note(inquiry, NOTE(shooting.refusal, THE_UNIT, THE_ENEMY));
        inquiry_chance(inquiry, CANNOT_SHOOT, 1);
        return;
    }
    explain_shooting(inquiry, facts, &shooting);

    double never_dares = 1;
    double never_shoots = 1;
    for (int32_t volley = 0; volley < shooting.volleys.times; volley++) {
        never_dares *= 1 - check_chance(&shooting.nerve);
        never_shoots *= 1 - shooting.volleys.chance;
    }
    inquiry_chance(inquiry, TOO_AFRAID, never_dares);
    inquiry_chance(inquiry, MISFIRES, never_shoots - never_dares);
    inquiry_chance(inquiry, SHOOTS, 1 - never_shoots);
    barrage_odds(inquiry, &shooting.volleys, workspace);
}

static Note prepare_shoot(const void *rules, void *given)
{
    ShootFacts *facts = given;
    facts->shot.angle = divide_up(facts->angle, ONE);
    facts->shot.turned = divide_up(facts->turned, ONE);
    Note refusal = prepare_opponents_at(rules, &facts->opponents, facts->shot.distance);
    if (refusal.id != NO_NOTE)
        return refusal;
    Shooting shooting = shooting_of(rules, facts);
    return barrage_within_limits(&shooting.volleys) ? NOTHING_TO_NOTE : NOTE(X6_TOO_MUCH_WORK, THE_UNIT, THE_ENEMY);
}

static const Key SHOOT_KEYS[] = {
    {UNIT_FACT(N_("The shooters, with their weapon"))},
    {ENEMY_FACT(N_("The target"))},
    {"distance", KEY_DECIMAL, offsetof(ShootFacts, shot.distance), .max = MAX_DISTANCE, .help = N_("Inches to it")},
    {"moved", KEY_CHOICE, offsetof(ShootFacts, shot.moved), .choices = MOVED_NAMES,
     .help = N_("How the shooters moved this turn (F50)")},
    {"angle", KEY_DECIMAL, offsetof(ShootFacts, angle), .max = WHOLE(180),
     .help = N_("Degrees from their front to the target (F51)")},
    {"turned", KEY_DECIMAL, offsetof(ShootFacts, turned), .max = WHOLE(180),
     .help = N_("Degrees that they have already turned on the spot (F51)")},
    {"flank", KEY_FLAG, offsetof(ShootFacts, shot.flank), .help = N_("Riders shoot to their flank (F52)")},
    {"cover", KEY_CHOICE, offsetof(ShootFacts, shot.cover), .choices = COVER_NAMES,
     .help = N_("The target's cover (F53)")},
    {"through_friends", KEY_FLAG, offsetof(ShootFacts, shot.through_friends),
     .help = N_("A friend is in the way (F54)")},
    {0},
};

const Question SHOOT_QUESTION = {
    "fantasy.shoot",
    N_("May it shoot, what does it need, and how many does it kill?"),
    "unit.models=15 unit.weapon.kind=bow enemy.models=20 enemy.save=5 distance=10 cover=soft",
    FANTASY_QUESTION(SHOOT_KEYS, ShootFacts),
    .outcomes = (const char *const[]){"cannot_shoot", "too_afraid", "shoots", "misfires", NULL},
    .prepare = prepare_shoot,
    .settle = settle_shoot,
    .odds = shoot_odds,
    .workspace = shoot_workspace,
};

/* The question of a spell or a prayer. */

typedef struct Casting {
    Fighter unit, target;
    const Power *power;
    NoteId refusal;
    Check roll;
    Barrage hits; /* made no times, by a power that gives a trait */
} Casting;

static Casting casting_of(const CastFacts *facts)
{
    const Opponents *opponents = &facts->opponents;
    Casting casting = {fighter_from(&opponents->unit), fighter_from(&opponents->enemy),
                       &opponents->unit.profile.powers[facts->power]};
    Fighter struck = struck_by(&opponents->unit, &opponents->enemy, &casting.target);
    casting.refusal = why_cannot_cast(&casting.unit, facts->power, facts->distance);
    casting.roll = casting_roll(&casting.unit, facts->power, &casting.target);
    casting.hits =
        (Barrage){power_attack(&casting.unit, facts->power, &struck), !casting.power->trait[0],
                  check_chance(&casting.roll), wounds_stated(&opponents->enemy, opponents->unit.aim == AIM_MOUNT)};
    return casting;
}

static int settle_cast(Inquiry *inquiry, const void *rules, const void *facts)
{
    return play_staged(inquiry, rules, facts, &CAST_QUESTION);
}

static size_t cast_workspace(const void *rules, const void *facts)
{
    (void)rules;
    Casting casting = casting_of(facts);
    return barrage_workspace(&casting.hits);
}

static void effect_odds(Inquiry *inquiry, const CastFacts *facts, const Casting *casting, void *workspace)
{
    if (casting->hits.times > 0) {
        explain_aim(inquiry, THE_UNIT, &facts->opponents);
        explain_attack(inquiry, THE_UNIT, &casting->hits.attack);
        barrage_odds(inquiry, &casting->hits, workspace);
        return;
    }
    Label trait = trait_named(facts->opponents.book, casting->power->trait);
    inquiry_note(inquiry, NOTE(X7_GIVES_TRAIT, THE_UNIT, THE_ENEMY, casting->power->turns, trait));
    inquiry_value(inquiry, "turns", casting->power->turns);
}

static void cast_odds(Inquiry *inquiry, const void *rules, const void *facts, void *workspace)
{
    (void)rules;
    Casting casting = casting_of(facts);
    if (casting.refusal) {
        inquiry_note(inquiry, NOTE(casting.refusal, THE_UNIT, THE_ENEMY, casting.power->range));
        inquiry_chance(inquiry, CANNOT_CAST, 1);
        return;
    }
    explain_traits(inquiry, THE_UNIT, &casting.unit);
    explain_traits(inquiry, THE_ENEMY, &casting.target);
    inquiry_explain(inquiry, THE_UNIT, THE_ENEMY, &casting.roll);
    if (check_needs_dice(&casting.roll))
        inquiry_value(inquiry, "target", check_target(&casting.roll));
    inquiry_chance(inquiry, FAILS, 1 - casting.hits.chance);
    inquiry_chance(inquiry, CAST, casting.hits.chance);
    effect_odds(inquiry, facts, &casting, workspace);
}

static char plain_letter(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : strchr("_-", letter) && letter ? ' ' : letter;
}

static bool same_name(const char *one, const char *other)
{
    for (; *one && plain_letter(*one) == plain_letter(*other); one++)
        other++;
    return *one == *other;
}

static Note prepare_cast(const void *rules, void *given)
{
    CastFacts *facts = given;
    const Profile *caster = &facts->opponents.unit.profile;
    Note refusal = prepare_opponents_at(rules, &facts->opponents, facts->distance);
    if (refusal.id != NO_NOTE)
        return refusal;
    while (facts->name[0] && caster->power_count > 0 && !same_name(facts->name, caster->powers[facts->power].name))
        if (++facts->power == caster->power_count)
            return NOTE(X7_NO_SUCH_POWER, THE_UNIT, NO_UNIT, LABEL_POWER);
    Casting casting = casting_of(facts);
    return barrage_within_limits(&casting.hits) ? NOTHING_TO_NOTE : NOTE(X6_TOO_MUCH_WORK, THE_UNIT, THE_ENEMY);
}

static const Key CAST_KEYS[] = {
    {UNIT_FACT(N_("The caster, with its powers"))},
    {ENEMY_FACT(N_("The target, whether foe or friend"))},
    {"power", KEY_TEXT, offsetof(CastFacts, name), .size = NAME_SIZE,
     .help = N_("Which power; by default its first (X7)")},
    {"distance", KEY_DECIMAL, offsetof(CastFacts, distance), .max = MAX_DISTANCE, .help = N_("Inches to the target")},
    {0},
};

const Question CAST_QUESTION = {
    "fantasy.cast",
    N_("Is a power cast, and what does it do?"),
    "unit.power.name=Fireball unit.power.cast=6 unit.power.hits=2D6 enemy.models=20 distance=12",
    FANTASY_QUESTION(CAST_KEYS, CastFacts),
    .outcomes = (const char *const[]){"cannot_cast", "fails", "cast", NULL},
    .prepare = prepare_cast,
    .settle = settle_cast,
    .odds = cast_odds,
    .workspace = cast_workspace,
};
