#include "systems/fantasy/attacks.h"

#include "systems/fantasy/data_traits.h"
#include "systems/fantasy/ground.h"
#include "systems/fantasy/mount.h"

#include <string.h>

static Circumstances round_of(Stance stance, Stance enemy_stance)
{
    return (Circumstances){.attack = ATTACK_MELEE,
                           .charging = stance.first_round && stance.charged,
                           .charged = stance.first_round && enemy_stance.charged,
                           .first_round = stance.first_round};
}

void engage(Fighter *unit, Stance stance, Fighter *enemy, Stance enemy_stance)
{
    unit->circumstances = round_of(stance, enemy_stance);
    enemy->circumstances = round_of(enemy_stance, stance); // NOLINT(readability-suspicious-call-argument)
}

void take_aim(Fighter *unit, Fighter *enemy, const Shot *shot)
{
    unit->circumstances = enemy->circumstances = (Circumstances){.attack = ATTACK_SHOOTING,
                                                                 .cover = (uint8_t)shot->cover,
                                                                 .long_range = at_long_range(unit, shot),
                                                                 .moved = shot->moved != PACE_NONE};
}

static Amount at_least_one(Amount amount)
{
    return amount_most(amount) > 0 ? amount : EXACTLY(1);
}

/* Most attacks lack most rolls, and clearing all their terms would be much of a battle's work. */
static void leave_unrolled(Check *check)
{
    memset(check, 0, offsetof(Check, terms));
}

/* One sure hit, to which the caller adds. */
static void begin_attack(Attack *attack, const Fighter *unit, int32_t strength, const Fighter *struck)
{
    attack->attempts = attack->hits = attack->damage = EXACTLY(1);
    attack->attempts_subject = NO_NOTE;
    attack->model_wounds = struck->profile->wounds;
    leave_unrolled(&attack->misfire);
    leave_unrolled(&attack->hit);
    leave_unrolled(&attack->save);
    leave_unrolled(&attack->ward);
    attack->wound = harm_roll_by(HARM_WOUND, unit, strength, struck, 1);
    if (struck->profile->save || bears_traits(struck))
        attack->save = harm_roll_by(HARM_SAVE, unit, strength, struck, 1);
    if (struck->profile->ward || bears_traits(struck))
        attack->ward = harm_roll_by(HARM_WARD, unit, strength, struck, 1);
}

/* A six spares one roll to wound, and only one that could have succeeded. */
static void settle_hit_roll(Attack *attack)
{
    Check *hit = &attack->hit;
    hit->dice.count = 1;
    if (hit->tops_apart && (attack_multiplies_hits(attack) || check_is_hopeless(&attack->wound))) {
        hit->tops_apart = false;
        hit->term_count -= hit->terms[hit->term_count - 1].note == X2_SIXES_SKIP;
    }
}

static void make_certain(Check *check, NoteId subject, NoteId reason)
{
    *check = check_at_least(subject, ONE_D6, 1, reason);
    check->override = ALWAYS_SUCCEEDS;
}

static void ignore_save(Attack *attack)
{
    attack->save.override = ALWAYS_FAILS;
    check_remark(&attack->save, X6_IGNORES_SAVE);
}

static void melee_attack(Attack *attack, const Fighter *unit, const Fighter *enemy, Stance stance, int32_t models)
{
    begin_attack(attack, unit, stat_of(STAT_STRENGTH, unit->profile->strength, unit, enemy), enemy);
    cite_stat(&attack->wound, STAT_STRENGTH, unit->profile->strength, unit, enemy);
    attack->attempts = amount_times(attacks_amount(unit), models);
    attack->attempts_subject = X6_ATTACKS_ROLL;
    attack->hit = melee_hit_roll(unit, enemy, stance, 1);
    settle_hit_roll(attack);
}

int32_t impact_each(const Fighter *unit)
{
    return stat_of(STAT_IMPACT, 0, unit, NULL);
}

/* At the mount's strength, if it has one. */
static void impact_attack(Attack *attack, const Fighter *unit, const Fighter *enemy, int32_t models)
{
    const Profile *profile = unit->profile;
    begin_attack(attack, unit, profile->has_mount && !unit->unhorsed ? profile->mount.strength : profile->strength,
                 enemy);
    attack->attempts = EXACTLY(models * impact_each(unit));
    make_certain(&attack->hit, X2_IMPACT_HITS, NO_NOTE);
    cite_stat(&attack->hit, STAT_IMPACT, 0, unit, NULL);
}

Fighter striker_in(const Fighter *unit, Striker striker, const Profile *mount)
{
    if (striker == STRIKER_IMPACT || !unit->profile->has_mount)
        return *unit;
    return striker == STRIKER_RIDER ? rider_alone(unit) : mount_alone(unit, mount);
}

int32_t striker_priority(const Fighter *part, Striker striker, Stance stance)
{
    if (striker == STRIKER_IMPACT)
        return impact_each(part) > 0 ? BEFORE_ANY_BLOW - 1 : NEVER_STRIKES;
    return strike_priority(part, stance);
}

void striker_attack(Attack *attack, const Fighter *part, Striker striker, const Fighter *struck, Stance stance,
                    int32_t models)
{
    if (striker == STRIKER_IMPACT)
        impact_attack(attack, part, struck, models);
    else
        melee_attack(attack, part, struck, stance, models);
    if (striker == STRIKER_MOUNT) {
        attack->attempts_subject = X4_MOUNT_ATTACKS_ROLL;
        attack->hit.subject = X4_MOUNT_TO_HIT;
        attack->wound.subject = X4_MOUNT_TO_WOUND;
    }
}

Amount pursuit_attacks(const FantasyRules *rules, const Fighter *unit, Striker striker, const Profile *mount)
{
    if (striker == STRIKER_MOUNT && !unit->profile->has_mount)
        return EXACTLY(0);
    Fighter part = striker_in(unit, striker, mount);
    return amount_times(attacks_amount(&part), fighting_models(rules, &part));
}

static Check misfire_test(const Fighter *unit)
{
    Check check = check_at_least(X6_MISFIRE_TEST, ONE_D6, 2, X6_MISFIRE_RISK);
    alter(&check, BIT(ON_MISFIRE), unit, NULL);
    return check;
}

void shooting_attack(Attack *attack, const FantasyRules *rules, const Fighter *unit, const Fighter *enemy,
                     const Fighter *struck, const Shot *shot)
{
    const Weapon *weapon = &unit->profile->weapon;
    begin_attack(attack, unit, weapon->strength, struck);
    attack->attempts = amount_times(at_least_one(weapon->shots), shooting_models(unit, shot));
    attack->attempts_subject = X6_SHOTS_ROLL;
    attack->hits = at_least_one(weapon->hits);
    attack->damage = at_least_one(weapon->damage);
    if (weapon->never_misses)
        make_certain(&attack->hit, F53_TO_HIT, X6_NEVER_MISSES);
    else
        attack->hit = shooting_hit_roll(rules, unit, enemy, shot);
    settle_hit_roll(attack);
    if (weapon->ignores_save)
        ignore_save(attack);
    if (weapon->misfire)
        attack->misfire = misfire_test(unit);
}

NoteId why_cannot_cast(const Fighter *unit, int32_t power, Length distance)
{
    if (power >= unit->profile->power_count)
        return X7_NO_POWER;
    return distance > unit->profile->powers[power].range ? X7_OUT_OF_RANGE : NO_NOTE;
}

Check casting_roll(const Fighter *unit, int32_t power, const Fighter *target)
{
    int32_t needed = unit->profile->powers[power].cast;
    Check check = check_reach(X7_CASTING_ROLL, TWO_D6, needed, X7_POWER);
    check_detail(&check, LABEL_POWER + power, needed);
    check_limit(&check, 2, check.highest);
    alter(&check, BIT(ON_CAST), unit, target);
    return check;
}

Attack power_attack(const Fighter *unit, int32_t power, const Fighter *struck)
{
    const Power *used = &unit->profile->powers[power];
    Fighter caster = *unit;
    Fighter target = *struck;
    caster.circumstances = target.circumstances = (Circumstances){.attack = ATTACK_POWER};
    Attack attack = {0};
    begin_attack(&attack, &caster, used->strength, &target);
    attack.hits = used->hits;
    attack.damage = at_least_one(used->damage);
    if (used->ignores_save)
        ignore_save(&attack);
    return attack;
}

Attack stray_attack(int32_t hits, int32_t strength, const Fighter *struck)
{
    Attack attack = {0};
    begin_attack(&attack, NULL, strength, struck);
    attack.attempts = EXACTLY(hits);
    attack.wound.subject = F30_STRAY_TO_WOUND;
    return attack;
}
