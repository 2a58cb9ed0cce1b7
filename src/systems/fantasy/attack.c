#include "systems/fantasy/attack.h"

#include "engine/battle/notes.h"
#include "engine/dice/distribution.h"

Check amount_roll(NoteId subject, Amount amount)
{
    Check check = check_total(subject, amount.dice);
    check.modifier = amount.fixed;
    return check;
}

/* NULL for a step that rolls an amount. */
static const Check *test_at(const Attack *attack, AttackStep step)
{
    switch (step) {
    case STEP_MISFIRE:
        return &attack->misfire;
    case STEP_HIT:
        return &attack->hit;
    case STEP_WOUND:
        return &attack->wound;
    case STEP_SAVE:
        return &attack->save;
    case STEP_WARD:
        return &attack->ward;
    default:
        return NULL;
    }
}

/* The dice of a step, and its result if it has none. */
static inline Amount amount_at(const Attack *attack, AttackStep step, int32_t count)
{
    const Check *test = test_at(attack, step);
    if (test)
        return amount_times((Amount){.dice = test->dice}, step == STEP_MISFIRE ? 1 : count);
    if (step == STEP_DAMAGE)
        return attack_multiplies_wounds(attack) ? attack->damage : EXACTLY(1);
    return step == STEP_ATTEMPTS ? attack->attempts : amount_times(attack->hits, count);
}

static void write_check(const Attack *attack, AttackStep step, Amount amount, Check *check)
{
    const Check *test = test_at(attack, step);
    if (test)
        *check = *test;
    else
        *check = amount_roll(step == STEP_ATTEMPTS ? attack->attempts_subject
                             : step == STEP_HITS   ? X6_HITS_ROLL
                                                   : X6_DAMAGE_ROLL,
                             amount);
    check->dice = amount.dice;
}

Check attack_check(const Attack *attack, AttackStep step, int32_t count)
{
    Check check;
    write_check(attack, step, amount_at(attack, step, count), &check);
    return check;
}

bool attack_next(const Attack *attack, AttackProgress *progress, Check *check)
{
    while (progress->step != STEP_DONE) {
        Amount amount = amount_at(attack, progress->step, progress->count);
        if (amount.dice.count > 0) {
            write_check(attack, progress->step, amount, check);
            return true;
        }
        attack_apply(attack, progress, amount.fixed);
    }
    return false;
}

/* Damage past a model's last wound is lost. */
static int32_t wounds_after_damage(const Attack *attack, int32_t wounds_left, int32_t damage)
{
    return wounds_left > 0 ? wounds_left - lesser(damage, (wounds_left - 1) % attack->model_wounds + 1) : 0;
}

static void take_successes(AttackProgress *progress, const Check *check, int32_t result)
{
    progress->count = progress->skipping + check_successes(check, result) - check_tops(check, result);
    progress->skipping = check_tops(check, result);
}

static void count_result(const Attack *attack, AttackProgress *progress, int32_t result)
{
    switch (progress->step) {
    case STEP_MISFIRE:
        progress->misfired = attack->misfire.dice.count > 0 && result == 0;
        break;
    case STEP_ATTEMPTS:
    case STEP_HITS:
        progress->count = result;
        break;
    case STEP_HIT:
        if (attack->hit.dice.count > 0)
            take_successes(progress, &attack->hit, result);
        break;
    case STEP_WOUND:
        take_successes(progress, &attack->wound, result);
        break;
    case STEP_SAVE:
    case STEP_WARD:
        progress->count += progress->skipping - result;
        progress->skipping = 0;
        break;
    default:
        progress->wounds_left = wounds_after_damage(attack, progress->wounds_left, result);
        progress->count--;
    }
}

void attack_apply(const Attack *attack, AttackProgress *progress, int32_t result)
{
    count_result(attack, progress, result);
    progress->step += progress->step < STEP_DAMAGE;
    if (progress->step == STEP_DAMAGE && !attack_multiplies_wounds(attack)) {
        progress->wounds_left -= lesser(progress->count, progress->wounds_left);
        progress->count = 0;
    }
    bool spent = progress->step > STEP_ATTEMPTS && progress->count + progress->skipping == 0;
    if (progress->misfired || spent || (progress->step == STEP_DAMAGE && progress->wounds_left == 0))
        progress->step = STEP_DONE;
}

static double chance_or(const Check *check, double unrolled)
{
    return check->dice.count > 0 ? check_chance(check) : unrolled;
}

double attack_reliability(const Attack *attack)
{
    return chance_or(&attack->misfire, 1);
}

double amount_mean(Amount amount)
{
    return amount.fixed + amount.dice.count * (amount.dice.sides + 1) / 2.0;
}

/* The chance that a hit goes unsaved: one that must roll to wound, or one that has skipped that roll. */
static double harm_chance_of(const Attack *attack, bool wounds_unrolled)
{
    double tops = wounds_unrolled ? 0 : check_top_chance(&attack->wound);
    double others = wounds_unrolled ? 1 : check_chance(&attack->wound) - tops;
    return (tops + others * (1 - chance_or(&attack->save, 0))) * (1 - chance_or(&attack->ward, 0));
}

/* The chance that an attempt which makes one hit ends unsaved. */
static double single_chance(const Attack *attack)
{
    double tops = check_top_chance(&attack->hit);
    return (chance_or(&attack->hit, 1) - tops) * harm_chance_of(attack, false) +
           (tops > 0 ? tops * harm_chance_of(attack, true) : 0);
}

double attack_likely_wounds(const Attack *attack)
{
    double damage =
        amount_mean(attack->damage) < attack->model_wounds ? amount_mean(attack->damage) : attack->model_wounds;
    return attack_reliability(attack) * amount_mean(attack->attempts) * amount_mean(attack->hits) *
           single_chance(attack) * damage;
}

void attack_unsaved(const Attack *attack, int32_t cap, double *chances, double *scratch)
{
    double hit = chance_or(&attack->hit, 1);
    double harm = harm_chance_of(attack, false);
    double single = single_chance(attack);
    if (attack->attempts.dice.count == 0 && !attack_multiplies_hits(attack)) {
        binomial_capped(attack->attempts.fixed, single, cap, chances);
        return;
    }

    size_t length = (size_t)cap + 1;
    double *per_attempt = scratch;
    if (attack_multiplies_hits(attack)) {
        double *per_hit = chances;
        binomial_capped(1, harm, cap, per_hit);
        counts_set(per_attempt, 0, cap);
        counts_add_times(per_attempt, per_hit, attack->hits, cap, scratch + length);
        counts_risk(per_attempt, hit, cap);
    } else {
        binomial_capped(1, single, cap, per_attempt);
    }
    counts_set(chances, 0, cap);
    counts_add_times(chances, per_attempt, attack->attempts, cap, scratch + length);
}

/* Moves the chances of wounds lost on by one unsaved hit. */
static void take_damage(const Attack *attack, const double *damage, int32_t wounds_left, double *lost)
{
    for (int32_t before = wounds_left - 1; before >= 0; before--) {
        double chance = lost[before];
        lost[before] = 0;
        for (int32_t dealt = 1; chance > 0 && dealt <= lesser(attack->model_wounds, wounds_left); dealt++)
            lost[wounds_left - wounds_after_damage(attack, wounds_left - before, dealt)] += chance * damage[dealt];
    }
}

void attack_wounds(const Attack *attack, const double *unsaved, int32_t cap, int32_t wounds_left, double *lost,
                   double *scratch)
{
    bool multiplies = attack_multiplies_wounds(attack);
    for (int32_t count = 0; count <= wounds_left; count++)
        lost[count] = !multiplies && count <= cap ? unsaved[count] : 0;
    if (!multiplies)
        return;

    double *damage = scratch;
    double *so_far = scratch + wounds_left + 1;
    counts_of_amount(damage, attack->damage, lesser(attack->model_wounds, wounds_left), so_far);
    counts_set(so_far, 0, wounds_left);
    for (int32_t hits = 0; hits <= cap; hits++) {
        for (int32_t count = 0; count <= wounds_left; count++)
            lost[count] += unsaved[hits] * so_far[count];
        take_damage(attack, damage, wounds_left, so_far);
    }
}
