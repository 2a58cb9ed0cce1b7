/* The question of one unit's shooting. */
#include "questions/fantasy/facts.h"

#include "dice/distribution.h"
#include "rules/fantasy/psychology.h"
#include "rules/fantasy/shooting.h"

typedef struct ShootFacts {
    Opponents opponents;
    Shot shot;
    Decimal angle;
} ShootFacts;

enum { CANNOT_SHOOT, TOO_AFRAID, SHOOTS };

typedef struct Shooting {
    Fighter unit, enemy;
    NoteId refusal;
    int32_t volleys, wounds_left;
    Check nerve, hit;
} Shooting;

static Shooting shooting_of(const FantasyRules *rules, const ShootFacts *facts)
{
    Shooting shooting = {.unit = fighter_from(&facts->opponents.unit), .enemy = fighter_from(&facts->opponents.enemy)};
    shooting.refusal = why_cannot_shoot(rules, &shooting.unit, &facts->shot);
    shooting.volleys = volley_count(rules, &shooting.unit, &facts->shot);
    shooting.wounds_left = shooting.enemy.models * shooting.enemy.profile->wounds;
    shooting.nerve = fear_test(rules, &shooting.unit, &shooting.enemy, MOMENT_SHOOTING);
    shooting.hit = shooting_hit_roll(rules, &shooting.unit, &shooting.enemy, &facts->shot);
    return shooting;
}

static int32_t killed_by(const Shooting *shooting, int32_t wounds)
{
    return shooting->enemy.models - models_with(shooting->enemy.profile, greater(shooting->wounds_left - wounds, 0));
}

static int settle_shoot(Inquiry *inquiry, const void *rules, const void *facts)
{
    Shooting shooting = shooting_of(rules, facts);
    if (shooting.refusal)
        return CANNOT_SHOOT;
    int outcome = TOO_AFRAID;
    int32_t wounds = 0;
    for (int32_t volley = 0; volley < shooting.volleys && wounds < shooting.wounds_left; volley++) {
        if (!inquiry_roll(inquiry, THE_UNIT, THE_ENEMY, &shooting.nerve))
            continue;
        outcome = SHOOTS;
        int32_t hits = inquiry_roll(inquiry, THE_UNIT, THE_ENEMY, &shooting.hit);
        wounds += roll_harm(inquiry, THE_UNIT, shooting.unit.profile->weapon.strength, &shooting.enemy, hits);
    }
    inquiry_measure(inquiry, "kills", killed_by(&shooting, wounds));
    return outcome;
}

static void explain_shooting(Inquiry *inquiry, const Shooting *shooting)
{
    if (shooting->volleys > 1)
        inquiry_note(inquiry, NOTE(F55_TWO_VOLLEYS, THE_UNIT, THE_ENEMY, shooting->volleys));
    if (has_trait(&shooting->enemy, TERROR))
        inquiry_explain(inquiry, THE_UNIT, THE_ENEMY, &shooting->nerve);
    inquiry_explain(inquiry, THE_UNIT, THE_ENEMY, &shooting->hit);
    explain_harm(inquiry, THE_UNIT, shooting->unit.profile->weapon.strength, &shooting->enemy);
    inquiry_value(inquiry, "to_hit", check_target(&shooting->hit));
    inquiry_value(inquiry, "shots", shooting->hit.dice.count);
    inquiry_value(inquiry, "volleys", shooting->volleys);
}

/* The chances of each number of kills, then of wounds, then of volleys loosed. */
static size_t shoot_workspace(const void *rules, const void *facts)
{
    Shooting shooting = shooting_of(rules, facts);
    return sizeof(double) * (size_t)(shooting.enemy.models + shooting.wounds_left + shooting.volleys + 3);
}

static void shoot_odds(Inquiry *inquiry, const void *rules, const void *facts, void *workspace)
{
    Shooting shooting = shooting_of(rules, facts);
    if (shooting.refusal) {
        inquiry_note(inquiry, NOTE(shooting.refusal, THE_UNIT, THE_ENEMY));
        inquiry_chance(inquiry, CANNOT_SHOOT, 1);
        return;
    }
    explain_shooting(inquiry, &shooting);

    double *kills = workspace;
    double *wounds = kills + shooting.enemy.models + 1;
    double *loosed = wounds + shooting.wounds_left + 1;
    double per_shot =
        check_chance(&shooting.hit) * harm_chance(shooting.unit.profile->weapon.strength, &shooting.enemy);
    double mean = 0;
    binomial_capped(shooting.volleys, check_chance(&shooting.nerve), shooting.volleys, loosed);
    for (int32_t volleys = 0; volleys <= shooting.volleys; volleys++) {
        inquiry_chance(inquiry, volleys > 0 ? SHOOTS : TOO_AFRAID, loosed[volleys]);
        binomial_capped(volleys * shooting.hit.dice.count, per_shot, shooting.wounds_left, wounds);
        for (int32_t count = 0; count <= shooting.wounds_left; count++) {
            kills[killed_by(&shooting, count)] += loosed[volleys] * wounds[count];
            mean += loosed[volleys] * wounds[count] * killed_by(&shooting, count);
        }
    }
    inquiry_value(inquiry, "kills", mean);
    inquiry_spread(inquiry, "kills", kills, shooting.enemy.models + 1);
}

static Note prepare_shoot(const void *rules, void *given)
{
    ShootFacts *facts = given;
    facts->shot.angle = divide_up(facts->angle, ONE);
    return prepare_opponents(rules, facts);
}

static const Key SHOOT_KEYS[] = {
    {UNIT_FACT(N_("The shooters, with their weapon"))},
    {ENEMY_FACT(N_("The target"))},
    {"distance", KEY_DECIMAL, offsetof(ShootFacts, shot.distance), .max = MAX_DISTANCE, .help = N_("Inches to it")},
    {"moved", KEY_CHOICE, offsetof(ShootFacts, shot.moved),
     .choices = (const char *const[]){"none", "march", "run", NULL},
     .help = N_("How the shooters moved this turn (F50)")},
    {"angle", KEY_DECIMAL, offsetof(ShootFacts, angle), .max = WHOLE(180),
     .help = N_("Degrees from their front to the target (F51)")},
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
    .outcomes = (const char *const[]){"cannot_shoot", "too_afraid", "shoots", NULL},
    .prepare = prepare_shoot,
    .settle = settle_shoot,
    .odds = shoot_odds,
    .workspace = shoot_workspace,
};
