/* The question of one unit's shooting. */
#include "systems/fantasy/questions/harm.h"

#include "engine/extras/attack_odds.h"
#include "systems/fantasy/psychology.h"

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
    if (volleys->attack.hit.fate == FATE_OPEN)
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
